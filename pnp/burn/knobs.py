"""Parts that butt together to parts that lock.

Each pair of neighbours gets its own knobs once every seam is fixed, so no seam can slice one.
They are round where there is room, and elsewhere a group of whole spaces is the knob.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Point, STRtree
from shapely.affinity import translate

from pnp.burn.seams import BoardToSplit, Halves, tidy
from pnp.model.geometry import Size
from pnp.model.planar import Region, box_of, lines, union

_RADII = (7.0, 5.5, 4.2, 3.2)
_KNOB_SPACING = 30.0
_TRIES = 6  # How many places are tried for each knob that is wanted.


class _Knob(NamedTuple):
    region: Region
    giver: int  # The half, 0 or 1, that the knob is cut from and that gets the socket.
    at: float  # The distance along the seam.
    merit: float = 0.0  # How much further from the ideal place this knob is still preferred.


def locked(
    parts: list[Region], board: BoardToSplit, room: Size, in_spaces: bool
) -> list[Region] | None:
    """The parts with knobs, or None if they do not lock. `in_spaces` lets knobs enter spaces."""
    parts = list(parts)
    every_pair = itertools.combinations(range(len(parts)), 2)
    pairs = [(i, j) for i, j in every_pair if parts[i].dwithin(parts[j], 0.01)]
    grips = dict.fromkeys(pairs, 0.0)
    for may_enter in (False, True) if in_spaces else (False,):
        waiting = [pair for pair in pairs if grips[pair] < 1]
        while waiting:
            i, j = waiting.pop(0)
            others = union(part for n, part in enumerate(parts) if n not in (i, j))
            halves, grip = _join_pair((parts[i], parts[j]), others, board, room, may_enter)
            (parts[i], parts[j]), grips[i, j] = halves, grips[i, j] + grip
            best_case = grips | dict.fromkeys(waiting, 1.0)
            if not in_spaces and not _hold_together(len(parts), best_case):
                return None
        if _hold_together(len(parts), grips):
            return parts
    return None


def _hold_together(count: int, grips: dict[tuple[int, int], float]) -> bool:
    """Whether all parts lock into one. Two groups lock if their seams' grips add up to 1."""
    groups = list(range(count))
    while True:
        between: dict[tuple[int, ...], float] = defaultdict(float)
        for (i, j), grip in grips.items():
            between[tuple(sorted((groups[i], groups[j])))] += grip
        held = [(a, b) for (a, b), grip in between.items() if grip >= 1 and a != b]
        if not held:
            return len(set(groups)) == 1
        kept, merged = held[0]
        groups = [kept if group == merged else group for group in groups]


def _join_pair(
    halves: Halves, others: Region, board: BoardToSplit, room: Size, may_enter: bool
) -> tuple[Halves, float]:
    """The halves with knobs, and their grip. A long seam's lone round knob is a hinge: 0.5."""
    shared = shapely.line_merge(halves[0].boundary.intersection(halves[1].buffer(0.02)))
    seam = max(lines(shared), key=lambda line: line.length, default=None)
    if seam is None or seam.length < 15:
        return halves, 0
    spaces = [] if may_enter else board.spaces
    knobs = _round_knobs(halves, seam, spaces, board.thickness)
    needed = 2 if seam.length > 70 else 1
    wanted = max(round(seam.length / 90), needed)
    joined, count = _with_knobs(halves, knobs, seam.length, wanted, board, room)
    if count < needed and not may_enter:
        groups = _knobs_of_spaces(halves, seam, board)
        knobs = [knob for knob in groups if not knob.region.dwithin(others, board.thickness)]
        wanted = 2 if len({knob.at for knob in knobs}) > 7 else 1
        blocky, more = _with_knobs(halves, knobs, seam.length, wanted, board, room)
        if more:
            return blocky, 1
    return joined, count / needed


def _with_knobs(
    halves: Halves, knobs: list[_Knob], length: float, wanted: int, board: BoardToSplit, room: Size
) -> tuple[Halves, int]:
    """Add and count knobs, evenly spread, where both halves still fit the sheet and stay sound."""
    chosen: list[_Knob] = []

    def is_free(knob: _Knob) -> bool:
        for other in chosen:
            if abs(knob.at - other.at) <= _KNOB_SPACING or knob.region.intersects(other.region):
                return False
        return room.holds(box_of(knob.region.envelope | halves[1 - knob.giver].envelope).size)

    for target in (length * (i + 0.5) / wanted for i in range(wanted)):
        best_first = sorted(knobs, key=lambda knob: abs(knob.at - target) - knob.merit)
        for knob in itertools.islice(filter(is_free, best_first), _TRIES):
            giver, taker = halves[knob.giver], halves[1 - knob.giver]
            taker, giver = tidy(taker | (knob.region & giver)), tidy(giver - knob.region)
            if _interlock(giver, taker) and board.are_sound((giver, taker)):
                halves = (taker, giver) if knob.giver else (giver, taker)
                chosen.append(knob)
                break
    return halves, len(chosen)


def _interlock(first: Region, second: Region) -> bool:
    """Whether one cannot be slid off the other, whichever way it is pulled."""
    turns = (math.tau * i / 24 for i in range(24))
    pulled = (translate(first, 2 * math.cos(turn), 2 * math.sin(turn)) for turn in turns)
    return all(one.intersection(second).area > 0.4 for one in pulled)


def _round_knobs(
    halves: Halves, seam: LineString, spaces: list[Region], thickness: float
) -> list[_Knob]:
    """Every round knob that there is room for, on the straight stretches of the seam."""
    wall = union(half.buffer(0.02) for half in halves).boundary
    avoided, places = STRtree(spaces), np.arange(4, seam.length - 3, 2.0)
    knobs = []
    for radius in (radius for radius in _RADII if radius >= thickness):
        a, b, c = (
            shapely.get_coordinates(shapely.line_interpolate_point(seam, along)) @ (1, 1j)
            for along in (np.maximum(places + step, 0) for step in (-radius, 0, radius))
        )
        for side in (1j, -1j):
            # The disc overlaps the seam a little, so its neck is about two thirds of its width.
            middles = b + side * (c - a) * 0.375
            centres = shapely.points(middles.real, middles.imag)
            is_good = abs(c - a) > 1.999 * radius
            is_good &= shapely.distance(wall, centres) > radius + thickness + 0.5
            is_good[avoided.query(centres, "dwithin", radius + 0.5)[0]] = False
            for at, centre in zip(places[is_good], np.asarray(centres)[is_good], strict=True):
                giver = int(halves[1].covers(centre))
                knobs.append(_Knob(centre.buffer(radius, 32), giver, at, radius**2 * 0.8))
    return knobs


def _knobs_of_spaces(halves: Halves, seam: LineString, board: BoardToSplit) -> Iterator[_Knob]:
    """Knobs made of whole spaces: one on the seam as the neck, and a wider head behind it."""
    tree, owned = STRtree(board.zones), [board.spaces_in(half) for half in halves]

    def beside(i: int) -> set[int]:
        edge = board.zones[i].buffer(0.01, 1)
        near = tree.query(edge, "intersects").tolist()
        return {j for j in near if j != i and edge.intersection(board.zones[j]).area > 0.01}

    def along(i: int) -> float:
        return seam.project(Point(board.centres[i]))

    near = set(tree.query(seam, "dwithin", 0.1).tolist())
    for giver, own in enumerate(owned):
        front = {i for i in own & near if beside(i) & owned[1 - giver]}
        for neck in sorted(front):
            head = (beside(neck) & own) - front
            if len(head) == 1:
                (stem,) = head
                head |= {i for i in beside(stem) & own - front if abs(along(i) - along(stem)) > 1}
            if len(head) > 1:
                group = {neck, *head}
                region = board.region_around(group, own - group) & halves[giver].buffer(0.01, 1)
                yield _Knob(region, giver, along(neck))
