"""Polyominoes to as few rows of a strip as a seeded greedy search finds. A board is a bit mask."""

from __future__ import annotations

import math
import random
from functools import lru_cache
from typing import NamedTuple

from pnp.model.polyomino import Squares, tidied, turned

_STEPS = 2_500_000  # The search is bounded by placings tried, so time never changes its result.
_MOST_TRIES = 400


class LaidSquares(NamedTuple):
    shape: int
    column: int
    row: int
    rotation: int


class _Orientation(NamedTuple):
    """A shape at one turn, with its first square at bit `stride`."""

    shape: int
    rotation: int
    mask: int
    halo: int  # The mask of the squares that touch it.
    lead: int  # How many columns lie left of its first square.
    width: int
    size: int
    rim: int  # How many squares the halo has.


@lru_cache(maxsize=64)
def pack(
    shapes: tuple[tuple[Squares, int], ...],
    columns: int,
    rows: int,
    turns: tuple[int, ...],
    down: bool,
) -> tuple[LaidSquares, ...]:
    """Pack shapes, each given with its count, against the top if `down`, or else the left."""
    if not down:
        # The same search, seen in a mirror along the diagonal, where turns go the other way.
        swapped = tuple((tuple((y, x) for x, y in squares), n) for squares, n in shapes)
        found = pack(swapped, rows, columns, tuple(-turn % 360 for turn in turns), True)
        return tuple(LaidSquares(shape, y, x, -turn % 360) for shape, x, y, turn in found)
    stride = columns + 1  # The extra bit is a wall between rows.
    ways: list[_Orientation] = []
    for i, (squares, _) in enumerate(shapes):
        ways += _orientations(i, squares, turns, stride)
    if not ways:  # No shape is narrow enough.
        return ()
    area = sum(len(squares) * count for squares, count in shapes)
    fewest = math.ceil(area / columns) if columns else 0
    rows = min(rows, area * 2 + max(len(squares) for squares, _ in shapes))
    effort = max(min(area, columns * rows) // 4, 1) * len(ways)
    chance = random.Random(1)
    best: tuple[tuple[int, int], list[LaidSquares]] = (0, 0), []
    for _ in range(max(min(_STEPS // effort, _MOST_TRIES), 1)):
        score, laid = _greedy(ways, [count for _, count in shapes], columns, rows, chance)
        best = max(best, (score, laid), key=lambda pair: pair[0])
        if best[0] == (area, -fewest) or best[0][0] >= columns * rows * 0.99:
            break
    return tuple(best[1])


def _orientations(
    shape: int, squares: Squares, turns: tuple[int, ...], stride: int
) -> list[_Orientation]:
    ways = {}
    for rotation in turns:
        lying = turned(tidied(squares), rotation)
        lead, width = lying[0][0], max(x for x, _ in lying) + 1
        if lying not in ways and width < stride:
            mask = sum(1 << ((y + 1) * stride + x - lead) for x, y in lying)
            halo = (mask << 1 | mask >> 1 | mask << stride | mask >> stride) & ~mask
            rim = halo.bit_count()
            ways[lying] = _Orientation(shape, rotation, mask, halo, lead, width, len(lying), rim)
    return list(ways.values())


def _greedy(
    ways: list[_Orientation], counts: list[int], columns: int, rows: int, chance: random.Random
) -> tuple[tuple[int, int], list[LaidSquares]]:
    """Fill the first free square with whatever hugs its neighbours best, large shapes first."""
    stride = columns + 1
    free = sum(((1 << columns) - 1) << (row + 1) * stride for row in range(rows))
    laid, area, depth = [], 0, 0
    bias = [0.6 * chance.random() for _ in counts]
    while free and ways:
        first = (free & -free).bit_length() - 1
        near = free >> (first - stride)
        row, column = first // stride - 1, first % stride
        best, best_score = None, -math.inf
        for way in ways:
            if near & way.mask == way.mask and 0 <= column - way.lead <= columns - way.width:
                left = near ^ way.mask
                beside_free = left << 1 | left >> 1 | left << stride | left >> stride
                shut_in = way.halo & left & ~beside_free
                score = (
                    6 * (way.halo & ~near).bit_count() / way.rim
                    + 0.5 * way.size
                    + 0.25 * way.rim
                    - 3 * shut_in.bit_count()
                    + bias[way.shape]
                    + 0.5 * chance.random()
                )
                if score > best_score:
                    best, best_score = way, score
        if best is None:
            free ^= 1 << first
            continue
        free ^= best.mask << (first - stride)
        laid.append(LaidSquares(best.shape, column - best.lead, row, best.rotation))
        area += best.size
        depth = max(depth, (first - stride + best.mask.bit_length() - 1) // stride)
        counts[best.shape] -= 1
        if not counts[best.shape]:
            ways = [way for way in ways if way.shape != best.shape]
    return (area, -depth), laid
