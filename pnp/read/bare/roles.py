"""A deck's columns to the parts of a card: which is the title, the text, the cost and so on."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.model.values import Value, is_blank, key_of, to_text
from pnp.read.art.library import is_picture
from pnp.read.colours import plain_colour

CARD_LAYOUTS = ("classic", "modern", "full-art", "quote", "index")
# Each part's column names are in order of preference, and include a few other languages' words.
NAMES = {
    "title": "name title cardname cardtitle card heading front word "
    "nom titre titel nombre título nome naam nazwa название 名前",
    "text": "text effect rules rulestext cardtext ability description desc body action prompt "
    "question texte effet effekt beschreibung texto efecto descripción testo effetto tekst "
    "opis текст описание эффект 効果",
    "flavour": "flavour flavor flavourtext flavortext quote lore",
    "cost": "cost price mana manacost energy coût cout kosten coste costo custo koszt стоимость",
    "type": "type cardtype category kind class suit faction typ tipo soort тип",
    "picture": "picture image art artwork illustration photo icon img pic symbol "
    "file filename bild imagen",
    "colour": "colour couleur farbe",
    "back": "back backimage backpicture backart",
}
_SHORT = 7  # A value of this many characters fits in a chip.
_MOST_CHIPS = 8

_Column = list[str]  # It holds only the cells that are not empty.


class Roles(NamedTuple):
    """Column names: one for each part, then those shown as chips and as lines of text."""

    parts: dict[str, str]
    stats: list[str]
    details: list[str]
    types: list[str]
    layout: str  # This is the one of the `CARD_LAYOUTS` that suits the columns.
    has_words_back: bool

    def __str__(self) -> str:
        words = [f'{part} is "{column}"' for part, column in self.parts.items()]
        if rest := ", ".join(f'"{column}"' for column in (*self.stats, *self.details)):
            words.append(f"also shown: {rest}")
        return "; ".join(words)


def is_known(column: str) -> bool:
    names = (name for names in NAMES.values() for name in names.split())
    return key_of(column).removesuffix("s") in (name.removesuffix("s") for name in names)


def _mostly(values: _Column, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values[:60]) > len(values[:60])


def _length(value: str) -> int:
    return len(re.sub(r":\w[\w/-]*:", "x", value))


def _is_prose(values: _Column) -> bool:
    return sum(map(len, values)) > 30 * len(values)


def _is_words(values: _Column) -> bool:
    return _mostly(values, re.compile(r"[^\W\d]").search)


def _is_stat(name: str, values: _Column) -> bool:
    is_short = len(name) <= 14 and max(map(_length, values)) <= _SHORT
    return is_short and _mostly(values, re.compile(r"[\d:]|^.$").search)


def _suits(part: str, values: _Column, is_art: Callable[[str], bool]) -> bool:
    """Whether a column that is named for a part holds what that part can show."""
    if part == "cost":
        return max(map(_length, values)) <= 2 * _SHORT
    if part == "picture":
        return _mostly(values, lambda value: is_picture(value) or is_art(value))
    if part == "colour":
        return _mostly(values, plain_colour)
    return part != "type" or max(map(_length, values)) <= 40


def find_roles(rows: Sequence[dict[str, Value]], is_art: Callable[[str], bool]) -> Roles:
    columns: dict[str, _Column] = {}
    for row in rows:
        for name, value in row.items():
            columns.setdefault(name, []).extend([] if is_blank(value) else [to_text(value)])
    columns = {name: values for name, values in columns.items() if values}
    parts = _by_name(columns, is_art)
    _by_content(columns, parts)
    rest = [column for column in columns if column not in parts.values()]
    # A colour is named as well as shown, for those who cannot tell it by eye.
    is_named = "colour" in parts and any(value[0] != "#" for value in columns[parts["colour"]])
    if is_named and parts.setdefault("type", parts["colour"]) != parts["colour"]:
        rest.append(parts["colour"])
    stats = [column for column in rest if _is_stat(column, columns[column])][:_MOST_CHIPS]
    types = {key_of(value): value for value in columns.get(parts.get("type", ""), [])}
    details = [column for column in rest if column not in stats]
    ordered = {part: parts[part] for part in NAMES if part in parts}
    words_back = "back" in parts and not _mostly(columns[parts["back"]], is_picture)
    return Roles(ordered, stats, details, [*types.values()], _layout(columns, parts), words_back)


def _by_name(columns: dict[str, _Column], is_art: Callable[[str], bool]) -> dict[str, str]:
    parts = {}
    for part, names in NAMES.items():
        named = (column for name in names.split() for column in columns if key_of(column) == name)
        if found := next((c for c in named if _suits(part, columns[c], is_art)), None):
            parts[part] = found
    return parts


def _by_content(columns: dict[str, _Column], parts: dict[str, str]) -> None:
    """Add the parts that no column is named for, judging by what the other columns hold."""

    def take(part: str, test: Callable[[str, _Column], object]) -> None:
        free = (c for c, values in columns.items() if c not in parts.values() and test(c, values))
        if part not in parts and (column := next(free, None)):
            parts[part] = column

    take("picture", lambda _, values: _mostly(values, is_picture))
    # What follows a named text, such as a question's answer, is no title.
    order = list(columns)
    early = order[: order.index(parts["text"])] if "text" in parts else order
    varied = [column for column in early if 2 * len(set(columns[column])) > len(columns[column])]
    take("title", lambda c, values: c in varied and _is_words(values) and not _is_prose(values))
    unused = (values for column, values in columns.items() if column not in parts.values())
    longest = max((sum(map(len, values)) for values in unused), default=0)
    take("text", lambda _, values: _is_prose(values) and sum(map(len, values)) == longest)
    if "text" not in parts:
        take("title", lambda column, _: key_of(column) in ("value", "rank", "number"))
        take("title", lambda _, values: _is_words(values))
        take("title", lambda *_: True)


def _layout(columns: dict[str, _Column], parts: dict[str, str]) -> str:
    titles = columns.get(parts.get("title", ""), [])
    if "text" not in parts and _mostly(titles, lambda title: len(title) < 3 or title.isdigit()):
        return "index"
    is_only_words = {"picture", "cost"}.isdisjoint(parts) and not {"title", "text"} <= parts.keys()
    return "quote" if is_only_words else "classic"
