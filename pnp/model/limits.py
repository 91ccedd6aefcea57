"""Limits that several stages share. The manual lists them all, and a test holds it to the code."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from pnp.model.errors import InputError

T = TypeVar("T", list[Any], dict[str, Any])

MOST_PIECES = 50_000
MOST_PRINTED, MOST_CUT = 5_000, 1_000  # sheets
LONGEST = 20_000  # letters in a text, or entries in a list that is worked out
DEEPEST = 60  # lists and mappings inside one another
MOST_ELEMENTS, ELEMENTS_PER_CELL = 10_000, 30  # on one face
MOST_COLUMNS, MOST_ROWS, MOST_CELLS = 1_000, 60_000, 1_000_000  # of a table
_MOST_LETTERS = 2_000_000
_LETTERS_PER_ENTRY = 10


class TooMuch(InputError):
    """Finding this took long, so nothing more is tried in search of other faults."""


def weight(values: Iterable[Any], most: int, depth: int = 0) -> int:
    """Count the letters that values take when they are written out. Counting stops past `most`."""
    if depth > DEEPEST:
        raise TooMuch(f"This is nested over {DEEPEST} deep.", "Flatten it.")
    total = 0
    for value in values:
        total += _LETTERS_PER_ENTRY
        if isinstance(value, str):
            total += len(value)
        elif isinstance(value, list):
            total += weight(value, most - total, depth + 1)
            if facts := getattr(value, "facts", None):  # a component's cells
                total += weight(facts.values(), most - total, depth + 1)
        elif isinstance(value, dict):
            total += weight(value.values(), most - total, depth + 1)
        if total > most:
            break
    return total


def check_size(values: T) -> T:
    """A list holds another at no cost, so a few lines could otherwise stand for gigabytes."""
    entries = values.values() if isinstance(values, dict) else values
    if weight(entries, _MOST_LETTERS) > _MOST_LETTERS:
        raise TooMuch(f"Written out, this is over {_MOST_LETTERS:,} letters.", "Make it smaller.")
    return values


def too_long(what: str = "text") -> InputError:
    return InputError(f"This {what} has over {LONGEST:,} letters.", "Make it shorter.")
