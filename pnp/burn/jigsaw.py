"""Split a board that is larger than the sheet into few parts, which lock and spare its spaces."""

from __future__ import annotations

import itertools
import math
from typing import NamedTuple

import numpy as np
import shapely

from pnp.burn.knobs import locked
from pnp.burn.seams import BoardToSplit
from pnp.model.geometry import Size
from pnp.model.planar import Region, box_of, polygons

_SPARE_PARTS = 2  # How many more parts than the fewest possible are tried along one side.
_MOST_TRIED = 9
_CRUMB = 0.1  # The beam would burn away a part of this many square millimetres.
_WAYS = 3  # How many sets of seams are tried for each number of columns and rows.


class Split(NamedTuple):
    parts: list[Region]
    locks: bool = True
    seams_cross_spaces: bool = False
    knobs_enter_spaces: bool = False


@np.errstate(all="ignore")  # GEOS divides by zero on slivers, and recovers.
def split(body: Region, spaces: list[Region], room: Size, thickness: float) -> Split | None:
    """The fewest parts that fit `room`, all lying the same way, or None if no split fits."""
    if found := _split_between_spaces(BoardToSplit(body, spaces, thickness), room):
        return found
    found = _split_between_spaces(BoardToSplit(body, [], thickness), room) if spaces else None
    return found and found._replace(seams_cross_spaces=True)


def _split_between_spaces(board: BoardToSplit, room: Size) -> Split | None:
    """Up to half as many parts again are accepted, if that keeps the knobs out of the spaces."""
    butted: list[tuple[list[Region], Size]] = []
    divisions = _divisions(board.body, room)
    for counts, way in divisions:
        most = 1.5 * len(butted[0][0]) if butted else 3 * math.prod(divisions[0][0])
        if math.prod(counts) > most or len(butted) >= _MOST_TRIED:
            break
        for parts in itertools.islice(board.divided(counts, way), _WAYS):
            if joined := locked(parts, board, way, in_spaces=False):
                return Split(joined)
            butted.append((parts, way))
    for parts, way in butted if board.spaces else ():
        if joined := locked(parts, board, way, in_spaces=True):
            return Split(joined, knobs_enter_spaces=True)
    return Split(butted[0][0], locks=False) if butted else None


def split_through(body: Region, holes: list[Region], room: Size) -> list[Region] | None:
    """Split a layer of pockets, which is glued down and so needs no knobs. The seams run through
    the middles of pockets, where they cross the strips between pockets and do not thin them."""
    for counts, way in _divisions(body, room):
        stops = []
        for axis, count in enumerate(counts):
            low, high = body.bounds[axis], body.bounds[axis + 2]
            middles = [hole.centroid.coords[0][axis] for hole in holes]
            even = (low + (high - low) * i / count for i in range(1, count))
            stops.append([low, *(min(middles, key=lambda m: abs(m - at)) for at in even), high])
        cells = itertools.product(itertools.pairwise(stops[1]), itertools.pairwise(stops[0]))
        parts: list[Region] = [
            part
            for (top, bottom), (left, right) in cells
            for part in polygons(body.intersection(shapely.box(left, top, right, bottom)))
            if part.area > _CRUMB
        ]
        if all(way.holds(box_of(part).size) for part in parts):
            return parts
    return None


def _divisions(body: Region, sheet: Size) -> list[tuple[tuple[int, int], Size]]:
    """The numbers of columns and rows to try, fewest parts first, each with the sheet's turn."""
    size, ways = box_of(body).size, []
    for room in (sheet, sheet.turned()):
        least = [math.ceil(size[i] / room[i] - 1e-9) for i in (0, 1)]
        spans = (range(n, n + _SPARE_PARTS + n // 2 + 1) for n in least)
        ways += [((a, b), room) for a, b in itertools.product(*spans) if 1 < a * b <= 64]
    return sorted(ways, key=lambda way: math.prod(way[0]))
