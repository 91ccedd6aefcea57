"""Which of a game's values `--symbols` and `--colours` replace, and in what order."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pnp.model.component import Component
from pnp.model.layout import Element
from pnp.model.source import Setting
from pnp.model.values import key_of, to_text
from pnp.read.language.expression import NAME

_USED_BY = {"symbols": "icon", "colours": "fill"}


def declared_slots(setting: Setting) -> tuple[str, ...]:
    slots = tuple(item.text() for item in setting.items())
    if len(set(map(key_of, slots))) != len(slots):
        raise setting.error("A value is listed twice here.", "Remove one.")
    return slots


def inferred_slots(key: str, components: list[Component]) -> tuple[str, ...]:
    """The values of the first column that is drawn as an icon, or used as a fill."""
    for component in components:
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
