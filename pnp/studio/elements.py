"""The elements of a face as the page sees them, and a drag or a new style as a change of file."""

from __future__ import annotations

import math
from typing import Any

from pnp.layout.values import to_length_pair
from pnp.model.component import Component
from pnp.model.errors import InputError, Origin
from pnp.model.face import ElementSpot
from pnp.model.geometry import Point, decimal
from pnp.model.layout import Element
from pnp.model.source import Setting
from pnp.model.values import Length, to_length
from pnp.read.layouts import id_of, ids_in
from pnp.studio import rewrite
from pnp.studio.folder import Folder
from pnp.write.manifest import as_typed

_ANY = ("colour", "fill", "stroke", "radius", "rotate", "opacity")


def _plain(setting: Setting | None) -> Any:
    """What was typed, if no expression is in it."""
    typed = as_typed(setting) if setting else None
    return None if "$" in str(typed) else typed


def _is_own(element: Element, folder: Folder | None) -> bool:
    """Whether it is written whole in one of the game's own YAML files."""
    homes = {setting.home.root for setting in element.fields.values()}
    is_whole = element.at == element.address and element.at.origin is Origin.YAML
    return folder is not None and homes == {folder.root} and is_whole


def _is_named(element: Element, component: Component) -> bool:
    layouts = (layout for layout in (component.front, component.back) if layout)
    return any(id_of(element) in ids_in(layout.elements) for layout in layouts)


def described(spot: ElementSpot, component: Component, folder: Folder | None) -> dict[str, Any]:
    element, fields = spot.element, spot.element.fields
    sort = element.type.name
    content = fields[sort].content if sort in fields else ""
    name = id_of(element) or (content if isinstance(content, str) and content else "")
    keys = (*element.type.style_keys, *_ANY)
    return {
        "label": f"{'shape' if sort == 'frame' else sort} {name[:30]}".strip(),
        "corners": [spot.matrix.apply(corner) for corner in spot.box.corners],
        "at": str(element.at),
        "address": element.address.pointer,
        "editable": folder is not None
        and (_is_own(element, folder) or _is_named(element, component)),
        # A gradient or a pattern has no one box to be typed in.
        "style": {
            k: fields[k].content if k in fields else ""
            for k in keys
            if k not in fields or isinstance(fields[k].content, str)
        },
    }


def _text_of(length: Length, by: float, whole: float) -> str:
    if length.percent and whole:
        return f"{decimal(length.percent + 100 * by / whole, 1)}%"
    return f"{decimal(length.mm + by, 1)}mm"


def moved(spot: ElementSpot, by: Point) -> dict[str, rewrite.Entry]:
    """Its position changes if that is plainly typed. Otherwise it gets an offset."""
    fields, whole = spot.element.fields, spot.within.size
    inverse = spot.outer.inverse()
    (x, y), (u, v) = inverse.apply(by), inverse.apply((0, 0))
    dx, dy = x - u, y - v
    if at := _plain(fields.get("at")):
        return {
            "at": [
                _text_of(*each) for each in zip(to_length_pair(at), (dx, dy), whole, strict=True)
            ]
        }
    entries: dict[str, rewrite.Entry] = {}
    left = [dx, dy]
    for axis, key in enumerate("xy"):
        # With no size of its own, a new position would change how much room it takes.
        has_size = spot.element.type.size_is_box and "size" in fields
        is_sized = has_size or ("width", "height")[axis] in fields
        if is_sized and "at" not in fields and (typed := _plain(fields.get(key))):
            entries[key], left[axis] = _text_of(to_length(typed), left[axis], whole[axis]), 0.0
    if max(map(abs, left)) >= 0.05:
        if "offset" in fields and not _plain(fields["offset"]):
            raise InputError(
                "Its offset is worked out by an expression.",
                "Change it in the file.",
                spot.element.at,
            )
        offset = to_length_pair(_plain(fields.get("offset")) or "0")
        entries["offset"] = [_text_of(*each) for each in zip(offset, left, whole, strict=True)]
    return entries


def resized(spot: ElementSpot, by: Point) -> dict[str, rewrite.Entry]:
    inverse = spot.matrix.inverse()
    grown = (a - b for a, b in zip(inverse.apply(by), inverse.apply((0, 0)), strict=True))
    sides = zip(("width", "height"), spot.box.size, grown, strict=True)
    return {key: f"{decimal(max(side + more, 1), 1)}mm" for key, side, more in sides}


def restyled(spot: ElementSpot, style: dict[str, str]) -> dict[str, rewrite.Entry]:
    keys = (*spot.element.type.style_keys, *_ANY)
    if any(
        key not in keys or (key == spot.element.type.name and not value)
        for key, value in style.items()
    ):
        raise InputError("That cannot be set here.", "Change it in the file.", spot.element.at)
    return {key: value.strip() or None for key, value in style.items()}


def drift(before: ElementSpot, after: ElementSpot) -> Point | None:
    """How far its top left must go to be back where it was."""
    (x, y), (u, v) = (spot.matrix.apply(spot.box.corners[0]) for spot in (before, after))
    return (x - u, y - v) if math.hypot(x - u, y - v) >= 0.1 else None


def rewritten(
    spot: ElementSpot,
    component: Component,
    entries: dict[str, rewrite.Entry],
    folder: Folder,
    game_file: str,
) -> tuple[str, str, str]:
    """A file's name, its new text, and the stamp of the text that this was made from."""
    element = spot.element
    if _is_own(element, folder):
        file = folder.read(element.at.file)
        text = rewrite.set_under(file["text"], element.address.path, entries)
        return file["name"], text, file["stamp"]
    if not _is_named(element, component):
        raise InputError(
            "This is part of a shared layout, and has no `id` to change it by.",
            "Give the component a `front` of its own.",
            element.at,
        )
    file = folder.read(game_file)
    path = ("components", component.name, "change", id_of(element) or "")
    return game_file, rewrite.set_under(file["text"], path, entries), file["stamp"]
