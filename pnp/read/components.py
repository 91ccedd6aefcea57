"""One entry of `components` to a `Component`."""

from __future__ import annotations

import re
from dataclasses import replace

from pnp.model.component import Component, ComponentDraft, Kind
from pnp.model.errors import InputError, suggest
from pnp.model.findings import Finding
from pnp.model.piece import Form, Piece, Record, Records
from pnp.model.source import YES_NO, Key, Keys, Scope, Setting
from pnp.model.values import (
    Length,
    Value,
    is_true,
    key_of,
    match_key,
    to_choice,
    to_switch,
    to_text,
)
from pnp.read.layouts import Layouts, ids_in
from pnp.read.pieces import read_pieces, single, to_count
from pnp.read.shapes import distance, read_forms

_CARD_SIZES = ("poker", "standard", "bridge", "tarot", "mini-american", "mini-european")
_KEYS: Keys = {
    "title": "What the guide calls it.",
    "stock": "What the guide says to print it on.",
    "shape": Key(
        "A named shape, an icon, an SVG file, or squares such as XXX/.X.", holds="outline"
    ),
    "size": Key("One length, both sides as 63x88mm, or a card size.", _CARD_SIZES),
    "radius": "Of its corners.",
    "safe": "How far content keeps from the edge.",
    "clearance": "The play between pieces that are made of cells.",
    "grid": Key("A board's spaces, or a tile's sub-cells.", holds="grid"),
    "pieces": "A spreadsheet, or a list of entries with their values, `each`, `count` and `when`.",
    "count": "Copies of all its pieces.",
    "when": "A condition for having any.",
    "front": Key("A list of elements, or a layout's name.", holds="layout"),
    "back": Key("A list of elements, or a layout's name.", holds="layout"),
    "change": Key("Keys to replace in its layouts' elements, by id.", holds_named="element"),
    "optional-back": Key("Print the backs only when --backs is given.", YES_NO),
    "hidden": "Whether its pieces must look alike from behind, or a value that sorts such piles.",
    "holds": "The components that must fit this board's spaces, or this box.",
    "laser": Key("Whether pnp laser and pnp woodburn make it unasked.", YES_NO),
    "rim": Key("Whether a patterned rim stands for its colour in wood.", YES_NO),
}
# What the default layouts show. They are a piece's values, and not its component's keys.
_VALUES = ("lines", "columns", "name", "colour", "icon", "symbol", "value", "text")
_ONE_NAME = re.compile(r"\$\{? *([\w-]+) *\}?")


def component_keys(kinds: dict[str, type[Kind]]) -> Keys:
    own = {key: words for kind in kinds.values() for key, words in kind.keys.items()}
    return {"kind": Key("What it is, which sets its size, stock and look.", kinds), **_KEYS, **own}


def read_component(
    name: str, setting: Setting, layouts: Layouts, scope: Scope, notes: list[Finding]
) -> Component:
    if not re.fullmatch(r"[^\W\d][\w -]*", name):
        raise setting.error(
            f'"{name}" cannot name a component.', "Use letters, digits and hyphens."
        )
    for key, own in setting.entries().items():
        if key_of(key) in _VALUES:
            fix = f"Move it into `pieces`: `pieces: [{{{key}: ...}}]`."
            raise InputError(f'"{key}" is a value of a piece.', fix, own.key_at or own.at)
    kinds = layouts.vocabulary.kinds
    fields = setting.fields(component_keys(kinds), ("kind",))
    kind = kinds[fields["kind"].read(lambda value: to_choice(value, tuple(kinds)), scope)]()
    for key, own in fields.items():
        if key in kind.refuses or key not in ("kind", *_KEYS, *kind.keys):
            raise own.error(f"A {kind.name} has no `{key}`.", "Remove it, or change the `kind`.")
    copies = fields["count"].read(to_count, scope) if "count" in fields else 1
    if "when" in fields and not fields["when"].holds(scope):
        copies = 0
    pieces = read_pieces(name, fields.get("pieces") or single(setting), copies, scope, notes)
    draft = ComponentDraft(setting, fields, pieces, scope, layouts)
    kind.read(draft)
    pieces, form, forms = draft.pieces, draft.form, dict[str, Form]()
    if form is None:
        form, forms = read_forms(kind, fields, setting, pieces, scope, notes)
    column = "shape" in fields and _ONE_NAME.fullmatch(str(fields["shape"].content))
    component = Component(
        name=name,
        title=draft.get("title", to_text, name.replace("-", " ").replace("_", " ").capitalize()),
        kind=kind,
        form=form,
        forms=forms,
        safe=draft.get("safe", distance, kind.safe),
        stock=draft.get("stock", to_text, kind.stock),
        pieces=pieces,
        front=draft.front or draft.layout("front", kind.front or kind.name),
        back=layouts.read(fields["back"]) if "back" in fields else None,
        at=fields.get("size", setting).key_at or setting.at,
        back_is_optional=draft.get("optional-back", to_switch, False),
        is_cut=draft.get("laser", to_switch, kind.is_cut),
        has_rim=draft.get("rim", to_switch, True),
        holds=fields.get("holds"),
        hidden=_piles(fields["hidden"], pieces, scope) if "hidden" in fields else None,
        shape_column=key_of(column[1]) if column else "",
    )
    return _changed(component, fields["change"], layouts) if "change" in fields else component


def _changed(component: Component, setting: Setting, layouts: Layouts) -> Component:
    """Keys replaced by `id` in the layouts it has, so that a default one need not be copied."""
    front, back = component.front, component.back
    for name, change in setting.entries().items():
        if name not in (ids := ids_in(front.elements + (back.elements if back else ()))):
            raise change.error(f'No element has the id "{name}".', suggest(name, ids))
        front = front._replace(elements=layouts.changed(front.elements, name, change))
        back = back and back._replace(elements=layouts.changed(back.elements, name, change))
    return replace(component, front=front, back=back)


def _piles(setting: Setting, pieces: tuple[Piece, ...], scope: Scope) -> dict[str, str]:
    """For each hidden piece, the pile that it must look like."""
    if setting.formula is None:
        return dict.fromkeys((p.id for p in pieces), "") if setting.read(to_switch, scope) else {}
    piles = {piece.id: setting.evaluate(Scope(piece.record, scope)) for piece in pieces}
    return {piece: match_key(pile) for piece, pile in piles.items() if is_true(pile)}


def as_records(component: Component) -> Records:
    """The component as expressions and rules see it."""
    width, height = component.outline.box.size
    facts: dict[str, Value] = {"width": Length(width), "height": Length(height)}
    if faces := component.kind.faces:
        facts["faces"] = Records([Record({"face": face}) for face in faces], "face", {})
    if grid := component.grid:
        cells, routes = (
            [Record(one) for one in found] for found in (grid.facts(), grid.route_facts())
        )
        facts |= {"cells": Records(cells, "cell", {}), "routes": Records(routes, "route", {})}
        facts["pitch"] = Length(grid.pitch)
    return Records([piece.record for piece in component.pieces], component.kind.name, facts)
