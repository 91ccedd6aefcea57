"""One outline and a rectangle to the tightest regular arrangement of it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnp.model.geometry import EPSILON, Box, Matrix, Point, Size
from pnp.model.outline import Outline


class Slot(NamedTuple):
    """The top left of a piece's own box, and its turn."""

    x: float
    y: float
    rotation: int


class Arrangement(NamedTuple):
    slots: list[Slot]
    size: Size  # The room that the slots take up, with their bleed.


def arrange(
    outline: Outline,
    bleed: float,
    room: Size,
    wanted: int,
    narrow: bool = False,
    turns: tuple[int, ...] = (0, 90),
    tight: bool = False,
) -> Arrangement:
    """Place up to `wanted` copies, at the top, or the left if `narrow`. Bleeds never overlap.

    If `tight`, neighbours touch along whole sides, so that one cut can serve both.
    """
    axis = 0 if narrow else 1
    best = Arrangement([], Size(0, 0))
    for rotation in turns[:1] if outline.is_circle else turns:
        turned, grown = _turned_and_grown(outline, rotation, bleed)
        box = grown.box
        if not room.holds(box.size):
            continue
        for corners in filter(None, _candidates(grown, room, tight)):
            corners = sorted(corners, key=lambda c: (round(c[axis], 3), c[1 - axis]))[:wanted]
            right, bottom = (max(corner[i] for corner in corners) for i in (0, 1))
            size = Size(right + box.width, bottom + box.height)
            score = len(corners), -round(size[axis], 1)
            if score > (len(best.slots), -round(best.size[axis], 1)):
                inset = turned.box.x - box.x, turned.box.y - box.y
                opposite = box.right - turned.box.right, box.bottom - turned.box.bottom
                slots = []
                for x, y, flipped in corners:
                    dx, dy = opposite if flipped else inset
                    slots.append(Slot(x + dx, y + dy, rotation + 180 if flipped else rotation))
                best = Arrangement(slots, size)
    return best


@lru_cache(maxsize=1024)
def _turned_and_grown(outline: Outline, rotation: int, bleed: float) -> tuple[Outline, Outline]:
    turned = outline.placed(Matrix.turn(rotation))
    return turned, turned.offset(bleed)


@lru_cache(maxsize=1024)
def _swapped(shape: Outline) -> Outline:
    return shape.placed(_SWAP)


# The top left of each piece's box with its bleed, and whether the piece is upside down.
_Corners = list[tuple[float, float, bool]]
_SWAP = Matrix(0, 1, 1, 0)
_EVERY_15_DEGREES = [(math.cos(a), math.sin(a)) for a in map(math.radians, range(0, 360, 15))]


def _candidates(shape: Outline, room: Size, tight: bool) -> Iterator[_Corners]:
    width, height = shape.box.size
    xs, ys = _steps(room.width, width, width), _steps(room.height, height, height)
    grid = [(x, y, False) for y in ys for x in xs]
    yield grid if shape.is_rectangle or not tight else grid[:1]
    if shape.is_rectangle:
        return
    yield from _in_rows(shape, room, tight)
    for corners in _in_rows(_swapped(shape), room.turned(), tight):
        yield [(y, x, flipped) for x, y, flipped in corners]


def _steps(room: float, length: float, step: float, start: float = 0.0) -> list[float]:
    count = math.floor((room - length - start) / step + EPSILON) + 1
    return [start + i * step for i in range(count)]


def _in_rows(shape: Outline, room: Size, tight: bool) -> Iterator[_Corners]:
    width, height = shape.box.size
    spare = room.width - width
    # Spreading a row to the full width lets the next one sink deeper into it.
    most = math.floor(spare / (width / 2) + EPSILON)
    halves = [width / 2, *(spare / n for n in range(max(most - 2, 1), most + 1))]
    # Rows of a shape with a level side would meet only at points, and so share no cuts.
    is_level = any(abs(x) < EPSILON for x, _ in shape.normals)
    if tight:
        halves = [] if is_level else halves[:1]
    for half in halves:
        step = max(height / 2, *(_clearance(shape, shape, (dx, 0), 1) for dx in (half, -half)))
        yield [
            (x, y, False)
            for row, y in enumerate(_steps(room.height, height, step))
            for x in _steps(room.width, width, 2 * half, half * (row % 2))
        ]
    if len(shape.core) in (3, 5) and (is_level or not tight):
        flipped = shape.placed(Matrix.turn(180, shape.box.centre))
        clear = _clearance(shape, flipped, (0, 0), 0), _clearance(flipped, shape, (0, 0), 0)
        xs = _steps(room.width, width, max(width / 2, *clear))
        ys = _steps(room.height, height, height)
        yield [(x, y, i % 2 == 1) for y in ys for i, x in enumerate(xs)]


@lru_cache(maxsize=4096)
def _clearance(fixed: Outline, moving: Outline, shift: Point, axis: int) -> float:
    """How far `moving`, once shifted, must slide along an axis to be clear of `fixed`."""
    if fixed.is_circle:
        return math.sqrt(max((2 * fixed.radius) ** 2 - shift[1 - axis] ** 2, 0))
    directions = [*fixed.normals, *((-x, -y) for x, y in moving.normals)]
    if len(directions) > 32:  # A curve has hundreds of normals, and they add nothing.
        directions = []
    return min(
        (fixed.reach((x, y)) + moving.reach((-x, -y)) - shift[0] * x - shift[1] * y) / (x, y)[axis]
        for x, y in directions + _EVERY_15_DEGREES
        if (x, y)[axis] > 0.01
    )


def leftovers(room: Box, used: Size, tall: bool) -> list[Box]:
    """What is left beside and below a block in the top left corner, by two straight cuts."""
    width, height = (used.width, room.height) if tall else (room.width, used.height)
    beside = Box(room.x + used.width, room.y, room.width - used.width, height)
    below = Box(room.x, room.y + used.height, width, room.height - used.height)
    return [box for box in (beside, below) if min(box.size) > 3]
