"""One entry of `components` to a `Component`."""

from __future__ import annotations

import re

from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.game import KINDS, Component, Layout, Piece, Record, Records
from pnp.model.geometry import Box
from pnp.model.grid import Grid
from pnp.model.outline import SHAPES, Outline, outline_in
from pnp.model.source import Fields, Scope, Setting
from pnp.model.values import Length, Value, to_choice, to_mm, to_switch, to_text, to_whole
from pnp.read.art.library import Library
from pnp.read.bare.fronts import front_lines
from pnp.read.bare.roles import CARD_LAYOUTS, find_roles
from pnp.read.document import parse_document
from pnp.read.grids import read_grid
from pnp.read.layouts import Layouts
from pnp.read.pieces import MOST_PIECES, read_pieces, single
from pnp.read.stock import to_size

_KEYS = (
    *("kind", "title", "shape", "size", "radius", "safe", "grid", "stock"),
    *("pieces", "count", "when", "front", "back", "optional-back", "faces", "sticker"),
)


def read_component(
    name: str, setting: Setting, layouts: Layouts, scope: Scope, notes: list[Finding]
) -> Component:
    if not re.fullmatch(r"[^\W\d][\w -]*", name):
        raise setting.error(
            f'"{name}" cannot name a component.', "Use letters, digits and hyphens."
        )
    fields = setting.fields(_KEYS, ("kind",))
    kind = fields["kind"].read(lambda value: to_choice(value, tuple(KINDS)), scope)
    grid = read_grid(fields["grid"], scope) if "grid" in fields else None
    copies = 1
    if "count" in fields:
        copies = fields["count"].read(lambda value: to_whole(value, 0, MOST_PIECES), scope)
    if "when" in fields and not fields["when"].holds(scope):
        copies = 0
    pieces = read_pieces(name, fields.get("pieces") or single(setting), copies, scope, notes)

    for key in ("back", "shape", "grid", "radius") if kind == "die" else ("faces", "sticker"):
        if key in fields:
            raise fields[key].error(f"A {kind} has no `{key}`.", "Remove it, or change the `kind`.")
    faces: tuple[Value, ...] = (1, 2, 3, 4, 5, 6) if kind == "die" else ()

    def text(key: str, otherwise: str) -> str:
        return fields[key].read(to_text, scope) if key in fields else otherwise

    return Component(
        name=name,
        title=text("title", name.replace("-", " ").replace("_", " ").capitalize()),
        kind=kind,
        outline=_outline(kind, fields, grid, setting, scope),
        safe=fields["safe"].read(_distance, scope) if "safe" in fields else KINDS[kind].safe,
        stock=text("stock", KINDS[kind].stock),
        pieces=pieces,
        front=_front(kind, fields.get("front"), pieces, layouts, setting),
        back=layouts.read(fields["back"]) if "back" in fields else None,
        at=fields.get("size", setting).key_at or setting.at,
        grid=grid,
        faces=fields["faces"].read(_six, scope) if "faces" in fields else faces,
        sticker=fields["sticker"].read(_distance, scope) if "sticker" in fields else 14.0,
        back_is_optional="optional-back" in fields
        and fields["optional-back"].read(to_switch, scope),
        is_page=kind == "sheet" and "size" not in fields and grid is None,
    )


def _front(
    kind: str, front: Setting | None, pieces: tuple[Piece, ...], layouts: Layouts, at: Setting
) -> Layout:
    """A card that only names a shared layout, or none, has its columns matched to the parts."""
    if kind != "card" or (front and front.content not in CARD_LAYOUTS):
        return layouts.read(front) if front else layouts.named(kind, at)
    rows = {id(piece.values): piece.values for piece in pieces}
    roles = find_roles(list(rows.values()), Library(at.home).knows)
    return layouts.read(
        parse_document(
            "\n".join(front_lines(roles, front.text() if front else roles.layout)),
            "(the default front)",
            at.home,
        )
    )


def _six(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, list) or len(value) != 6:
        raise InputError("A die has six faces.", "Write them like [0, 0, 1, 1, 2, 2].")
    return tuple(value)


def _distance(value: Value) -> float:
    return to_mm(value, may_be_zero=True)


def _outline(kind: str, fields: Fields, grid: Grid | None, at: Setting, scope: Scope) -> Outline:
    shape = "rectangle" if grid else KINDS[kind].shape
    if "shape" in fields:
        shape = fields["shape"].read(lambda value: to_choice(value, SHAPES), scope)
    if grid:
        for key in ("size", "shape"):
            if key in fields and (key == "size" or shape != "rectangle"):
                raise fields[key].error(
                    f"A grid sets its own {key}.", f"Remove `{key}`; the grid's `margin` adds room."
                )
        size, radius = grid.size, 0.0
    elif "size" in fields:
        size, radius = fields["size"].read(lambda value: to_size(value, shape), scope)
        if abs(size.width - size.height) > 1e-6 and shape in ("circle", "square"):
            other = "oval" if shape == "circle" else "rectangle"
            if "shape" in fields or kind == "die":
                raise fields["size"].error(
                    f"A {shape} cannot be {size}.", f"Give one length, or use `shape: {other}`."
                )
            shape = "rectangle"
        if min(size) < 3:
            raise fields["size"].error(f"{size} is too small to cut out.", "Make it 3mm or more.")
    elif KINDS[kind].size:
        size, radius = to_size(KINDS[kind].size, shape)
    else:
        raise at.error(f"This {kind} has no size.", "Give it a `grid` or a `size`.")
    if "radius" in fields:
        radius = fields["radius"].read(_distance, scope)
    return outline_in(shape, Box(0, 0, *size), radius)


def as_records(component: Component) -> Records:
    """The component as expressions and rules see it."""
    width, height = component.outline.box.size
    facts: dict[str, Value] = {"width": Length(width), "height": Length(height)}
    if grid := component.grid:
        cells = [
            Record(
                {
                    "number": number,
                    "row": cell.row,
                    "column": cell.column,
                    "x": Length(cell.outline.middle[0]),
                    "y": Length(cell.outline.middle[1]),
                }
            )
            for number, cell in enumerate(grid.cells, 1)
        ]
        facts |= {"cells": Records(cells, "cell", {}), "pitch": Length(grid.pitch)}
    return Records([piece.record for piece in component.pieces], component.kind, facts)
