"""Which of a game's values `--symbols` and `--colours` replace, and in what order."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pnp.model.component import Component
from pnp.model.layout import Element
from pnp.model.source import Fields
from pnp.model.values import key_of, to_text
from pnp.read.language.expression import NAME

Slots = tuple[str, ...]
_USED_BY = {"symbols": "icon", "colours": "fill"}


def read_slots(key: str, fields: Fields, components: dict[str, Component]) -> Slots:
    """If the game lists none, take the first column that is drawn as an icon, or used as a fill."""
    if key in fields:
        slots = tuple(item.text() for item in fields[key].items())
        if len(set(map(key_of, slots))) != len(slots):
            raise fields[key].error("A value is listed twice here.", "Remove one.")
        return slots
    for component in components.values():
        for column in (*_columns(component.front.elements, _USED_BY[key]), key[:-1]):
            values = (to_text(piece.record.get(column)) for piece in component.pieces)
            if found := {key_of(value): value for value in values if value}:
                return tuple(found.values())
    return ()


def _columns(elements: tuple[Element, ...], key: str) -> Iterator[str]:
    for element in elements:
        setting = element.fields.get(key)
        if setting and (match := re.fullmatch(rf"\$({NAME})", str(setting.content))):
            yield key_of(match[1])
        yield from _columns(element.children, key)
