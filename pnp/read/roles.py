"""A deck's columns to the parts of a card: which is the title, the text, the cost and so on."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.model.values import Value, is_blank, key_of, to_text
from pnp.read.art import is_picture
from pnp.read.colours import plain_colour
from pnp.read.expression import NAME

CARD_LAYOUTS = ("classic", "modern", "full-art", "quote", "index")
# In order of preference, with the usual words of a few other languages.
_NAMES = {
    "title": "name title cardname cardtitle card heading "
    "nom titre titel nombre título nome naam название",
    "text": "text effect rules rulestext cardtext ability description desc body action prompt "
    "question texte effet effekt beschreibung texto efecto descripción testo effetto tekst текст",
    "flavour": "flavour flavor flavourtext flavortext quote lore",
    "cost": "cost price mana manacost energy coût cout kosten coste costo custo стоимость",
    "type": "type cardtype category kind class suit faction typ tipo soort тип",
    "picture": "picture image art artwork illustration photo icon img pic symbol "
    "file filename bild imagen",
    "colour": "colour couleur farbe",
    "back": "back backimage backpicture backart",
}
_OWN = {*_NAMES, "stats", "details"}
_HUES = ("#2f5d73", "#a83a2c", "#2e7044", "#5b3a86", "#8a6410", "#a32f63", "#1f5f8b", "#4d5359")
_SHORT = 7  # characters: a value that fits in a chip


class Roles(NamedTuple):
    """Column names: one for each part, then those shown as chips and as lines of text."""

    parts: dict[str, str]
    stats: list[str]
    details: list[str]
    types: list[str]

    def __str__(self) -> str:
        words = [f'{part} is "{column}"' for part, column in self.parts.items()]
        rest = ", ".join(f'"{column}"' for column in (*self.stats, *self.details))
        return "; ".join([*words, *([f"also shown: {rest}"] if rest else [])])


def find_roles(rows: Sequence[dict[str, Value]], is_art: Callable[[str], bool]) -> Roles:
    columns: dict[str, list[str]] = {}
    for row in rows:
        for name, value in row.items():
            columns.setdefault(name, []).extend([] if is_blank(value) else [to_text(value)])
    free = {name: values for name, values in columns.items() if values}

    def mostly(test: Callable[[str], object]) -> Callable[[list[str]], bool]:
        return lambda values: 2 * sum(bool(test(v)) for v in values[:40]) > len(values[:40])

    def within(length: int) -> Callable[[list[str]], bool]:
        return lambda values: all(len(re.sub(r":\w[\w/-]*:", "x", v)) <= length for v in values)

    suits: dict[str, Callable[[list[str]], bool]] = {
        "cost": within(_SHORT),
        "type": within(40),
        "picture": mostly(lambda value: is_picture(value) or is_art(value)),
        "back": mostly(is_picture),
        "colour": lambda values: all(map(plain_colour, values)),
    }
    parts: dict[str, str] = {}

    def take(part: str, candidates: Sequence[str]) -> None:
        if part not in parts and candidates:
            parts[part] = candidates[0]
            del free[candidates[0]]

    for part, names in _NAMES.items():
        named = [column for name in names.split() for column in free if key_of(column) == name]
        take(part, [column for column in named if suits.get(part, bool)(free[column])])
    # What no name gave away is told by its content.
    take("picture", [column for column, values in free.items() if mostly(is_picture)(values)])
    prose = [column for column, values in free.items() if sum(map(len, values)) > 30 * len(values)]
    words = [
        c
        for c, values in free.items()
        if c not in prose and mostly(lambda v: re.search(r"[^\W\d]", v))(values)
    ]
    # What follows a named text, such as a question's answer, is no title.
    before = list(columns)[: list(columns).index(parts["text"])] if "text" in parts else list(columns)
    take("title", [c for c in words if c in before and (2 * len(set(free[c])) > len(free[c]) or "text" not in parts)])
    take("text", sorted(prose, key=lambda column: -sum(map(len, free[column]))))
    take("title", [] if "text" in parts else list(free))
    stats = [
        column for column, values in free.items() if within(_SHORT)(values) and len(column) <= 14
    ][:8]
    types = {key_of(value): value for value in columns.get(parts.get("type", ""), [])}
    ordered = {part: parts[part] for part in _NAMES if part in parts}
    return Roles(
        ordered, stats, [column for column in free if column not in stats], list(types.values())
    )


def _quoted(text: str) -> str:
    return json.dumps(text.replace("$", "$$"), ensure_ascii=False)


def _value_of(column: str, roles: Roles) -> str:
    """The expression for a column. One that shares a part's name would be hidden by that part."""
    is_hidden = key_of(column) in _OWN and roles.parts.get(key_of(column)) != column
    name = re.sub(r"\s+", "-", column)
    if (
        re.fullmatch(NAME, name)
        and not is_hidden
        and name not in ("if", "else", "and", "or", "not", "in", "mod", "true", "false")
    ):
        return name
    return f"piece.values['{key_of(column)}']"


def _reference(column: str, roles: Roles) -> str:
    value = _value_of(column, roles)
    return (
        f"${value}"
        if re.fullmatch(NAME, value)
        else json.dumps(f"${{{value}}}", ensure_ascii=False)
    )


def front_lines(roles: Roles, layout: str) -> list[str]:
    """A `front` in YAML, as a user would have written it."""
    lines = [f"extend: {layout}", "with:"]
    for part in ("title", "text", "flavour", "cost", "type", "picture", "colour"):
        if part in roles.parts:
            lines.append(f"  {part}: {_reference(roles.parts[part], roles)}")
        elif part == "colour" and roles.types:
            lines.append("  hues:")
            lines += [
                f'    {_quoted(name).replace("$$", "$")}: "{_HUES[i % len(_HUES)]}"'
                for i, name in enumerate(roles.types)
            ]
            lines.append("  colour: ${lookup(hues, type, 'accent')}")
        else:
            lines.append(f"  {part}: {'accent' if part == 'colour' else _quoted('')}")
    for key, columns in (("stats", roles.stats), ("details", roles.details)):
        lines.append(f"  {key}:" + " []" * (not columns))
        lines += [
            f"    - {{label: {_quoted(column)}, value: {_reference(column, roles)}}}"
            for column in columns
        ]
    return lines


def back_lines(roles: Roles) -> list[str]:
    lines = ["extend: card-back"]
    if "back" in roles.parts:
        lines += [
            "elements:",
            f"  - {{image: {_reference(roles.parts['back'], roles)}, fit: card, size: 100%}}",
        ]
    return lines
