"""Shapes made of squares: their text pictures, their turns, and every one of a size."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from pnp.model.errors import InputError

Squares = tuple[tuple[int, int], ...]  # Each square's column and row, from 0, in reading order.
MOST_SQUARES = 400
_PICTURE = re.compile(r"[Xx#Oo.\-_/|\s]*[Xx#][Xx#Oo.\-_/|\s]*")


def is_picture(text: str) -> bool:
    return len(text) < 5000 and bool(_PICTURE.fullmatch(text))


def tidied(squares: Iterable[tuple[int, int]]) -> Squares:
    listed = list(squares)
    left, top = min(x for x, _ in listed), min(y for _, y in listed)
    return tuple(sorted(((x - left, y - top) for x, y in listed), key=lambda s: s[::-1]))


def turned(squares: Squares, degrees: int) -> Squares:
    """The shape turned clockwise."""
    for _ in range(degrees // 90):
        squares = tidied((-y, x) for x, y in squares)
    return squares


def squares_in(text: str) -> Squares:
    """`XX/.X`, or the same on separate lines."""
    if not is_picture(text):
        raise InputError(f'"{text[:40]}" is not a picture of squares.', "Write one like XXX/.X.")
    rows = re.split(r"\s*[/|]\s*|\n", text.strip("\n"))
    if not any(re.search(r"[^ ]{2}", row) for row in rows) and re.search(r"[.\-_Oo]", text):
        rows = [row.replace(" ", "") for row in rows]  # Spaces were typed between the squares.
    squares = tidied((x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in "Xx#")
    if len(squares) > MOST_SQUARES:
        raise InputError(f"This shape has over {MOST_SQUARES} squares.", "Make it a board.")
    reached, edge = {squares[0]}, [squares[0]]
    while edge:
        found = (_neighbours(edge.pop()) & set(squares)) - reached
        reached |= found
        edge += found
    if loose := [square for square in squares if square not in reached]:
        x, y = loose[0]
        raise InputError(
            f"The square in row {y + 1}, column {x + 1} of {picture_of(squares)} is not joined on.",
            "Squares must meet along a side. Add one between them, or make two pieces.",
        )
    return squares


def _neighbours(square: tuple[int, int]) -> set[tuple[int, int]]:
    x, y = square
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}


def picture_of(squares: Squares) -> str:
    width, height = (max(square[i] for square in squares) + 1 for i in (0, 1))
    return "/".join("".join(".X"[(x, y) in squares] for x in range(width)) for y in range(height))


@cache
def free_polyominoes(size: int) -> tuple[Squares, ...]:
    """Every shape of `size` squares, lying on its long side. Turns and flips count as one."""
    if size == 1:
        return (((0, 0),),)
    larger = {
        _standard_form(tidied((*squares, added)))
        for squares in free_polyominoes(size - 1)
        for square in squares
        for added in _neighbours(square) - set(squares)
    }
    return tuple(sorted(larger, key=_order))


def _order(squares: Squares) -> tuple[int, Squares]:
    return squares[-1][1], tuple((y, x) for x, y in squares)


def _standard_form(squares: Squares) -> Squares:
    sides = squares, tidied((-x, y) for x, y in squares)
    return min((turned(side, turn) for side in sides for turn in (0, 90, 180, 270)), key=_order)
