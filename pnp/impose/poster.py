"""A board to pages at full size. Each part is cut along its seam and laid over the one before."""

from __future__ import annotations

import itertools
from typing import NamedTuple

from pnp.impose.placing import guide_colour, printable, turned_to, without_band
from pnp.impose.seams import pages_needed, seams
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Printable
from pnp.model.errors import InputError
from pnp.model.face import Face
from pnp.model.geometry import Box, Point, Size
from pnp.model.paint import BLACK, WHITE
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.model.sheet import Placement, Sheet
from pnp.model.stock import PrintRun
from pnp.model.values import Length, Value

OVERLAPS = (10.0, 6.0)
BLEED = 3.0
_MOST_PAGES = 200
_LINE = 0.2


class Tiling(NamedTuple):
    area: Box
    rotation: int
    overlap: float
    regions: list[Box]


def tiling(item: Printable, run: PrintRun) -> Tiling:
    size = item.front.outline.box.size
    whole = printable(run)

    def room(area: Box, rotation: int) -> Size:
        return area.size.turned() if rotation else area.size

    def pages(way: tuple[Box, float, int]) -> int:
        area, overlap, rotation = way
        across, down = (pages_needed(size[i], room(area, rotation)[i], overlap) for i in (0, 1))
        return across * down

    # In order of preference: the caption's band and a wide overlap go only to save a page.
    ways = [
        (a, o, r)
        for areas in (without_band(whole), [whole])
        for o in OVERLAPS
        for r in (0, 90)
        for a in areas
    ]
    area, overlap, rotation = way = min(ways, key=pages)
    if pages(way) > _MOST_PAGES:
        raise InputError(
            f"{item.component.name}: {size} would take {pages(way)} sheets of {run.paper.name}.",
            f"The most is {_MOST_PAGES}. Check its size, or choose a larger --paper.",
            item.component.at,
        )
    spaces = [cell.outline for cell in item.component.grid.cells] if item.component.grid else []
    xs, ys = (seams(size[i], room(area, rotation)[i], overlap, spaces, i) for i in (0, 1))
    regions = [
        Box(left, top, right - left, bottom - top)
        for top, bottom in itertools.pairwise(ys)
        for left, right in itertools.pairwise(xs)
    ]
    return Tiling(area, rotation, overlap, regions)


def map_values(item: Printable, regions: list[Box], side: str = "front") -> dict[str, Value]:
    """What the shared `assembly-map` layout draws."""
    width, height = item.front.outline.box.size
    parts = [
        {"number": number}
        | {
            key: Length(0, 100 * value / whole)
            for key, value, whole in zip(Box._fields, region, (width, height) * 2, strict=True)
        }
        for number, region in enumerate(regions, 1)
    ]
    return {
        "of": item.piece.record,
        "side": side,
        "title": item.component.title,
        "parts": parts,
        "view": [Length(60), Length(60 * height / width)],
    }


def poster_sheets(
    item: Printable, side: str, plan: Tiling, run: PrintRun, setter: Typesetter
) -> list[Sheet]:
    face, named = item.face(side), item.side if side == "front" else side
    board, count = face.outline.box, len(plan.regions)
    bleed = BLEED if run.bleed is None else run.bleed
    sheets = []
    for number, region in enumerate(plan.regions, 1):
        flaps = [
            plan.overlap if a < b - 1e-6 else 0.0
            for a, b in ((region.right, board.right), (region.bottom, board.bottom))
        ]
        needed = Box(region.x, region.y, region.width + flaps[0], region.height + flaps[1])
        size = needed.size.turned() if plan.rotation else needed.size
        spot, panel = _spot(size, plan.area, bleed, wants_map=count > 1)
        matrix = turned_to(needed, (spot.x, spot.y), plan.rotation)
        inked = Box.union((needed, region.grown(bleed))).within(matrix.inverse().bounds(plan.area))
        clip = Path.rectangle(inked)
        placement = Placement(
            item.piece, named, face, matrix, clip, matrix.bounds(region), plan.rotation
        )
        marks: list[Node] = [
            Group(
                tuple(_marks(face, region, inked, setter)),
                matrix,
                Path.rectangle(inked.grown(_LINE)),
            )
        ]
        title = item.component.title + (" (back)" if named == "back" else "")
        if count > 1:
            placement = placement._replace(part=(number, count), region=region)
            title += f", part {number} of {count}"
        if panel:
            values = {"map": map_values(item, plan.regions, side), "part": number}
            marks.append(setter.from_layout("assembly-panel", values, panel))
        sheets.append(
            Sheet(run.paper.size, (placement,), tuple(marks), title, item.component.stock)
        )
    return sheets


def _spot(size: Size, area: Box, bleed: float, wants_map: bool) -> tuple[Box, Box | None]:
    """Where the part goes, and a panel for the assembly map if there is room beside it."""
    spot = Box.centred(area.centre, *size)
    gutter = bleed + 4
    beside, below = (area.size[i] - size[i] - bleed - gutter for i in (0, 1))
    if wants_map and beside >= 30 and area.height >= 150:
        spot = spot._replace(x=area.x + bleed)
        return spot, Box(spot.right + gutter, area.y + 3, min(beside, 60), 140)
    if wants_map and below >= 30 and area.width >= 130:
        spot = spot._replace(y=area.y + bleed)
        return spot, Box(area.x + 3, spot.bottom + gutter, min(area.width - 6, 170), min(below, 50))
    return spot, None


def _marks(face: Face, region: Box, inked: Box, setter: Typesetter) -> list[Node]:
    """In the board's coordinates. Seam marks are on waste, or on a flap that will be hidden."""
    board = face.outline.box
    edge = Stroke(guide_colour(face), _LINE)
    nodes: list[Node] = [Shape(face.outline.path, None, edge, operation="none")]
    for axis, is_flap in itertools.product((0, 1), (False, True)):
        at = region[axis] + region[axis + 2] * is_flap
        if not 1e-6 < at < board[axis + 2] - 1e-6:
            continue
        sign = 1 if is_flap else -1

        def point(
            out: float, along: float, axis: int = axis, at: float = at, sign: int = sign
        ) -> Point:
            return (at + sign * out, along) if axis == 0 else (along, at + sign * out)

        start, end = inked[1 - axis], inked[1 - axis] + inked[3 - axis]
        # The flap's first millimetre stays in full colour, so a loose join shows no pale line.
        pale = Box.around((point(1.0 * is_flap, start), point(20, end)))
        nodes.append(Shape(Path.rectangle(pale), WHITE.faded(0.72), operation="none"))
        line = Path.strokes([(point(_LINE / 2, start), point(_LINE / 2, end))])
        nodes.append(
            Shape(
                line, None, Stroke(BLACK, _LINE, dash=(2, 2) if is_flap else ()), operation="none"
            )
        )
        for share in (0.1, 0.5, 0.9):
            along = region[1 - axis] + region[3 - axis] * share
            arrow = Path.through([point(0.2, along), point(3, along - 1.8), point(3, along + 1.8)])
            nodes.append(Shape(arrow, BLACK, operation="none"))
        for share in (0.3, 0.7) if is_flap else ():
            centre = point(3.8, region[1 - axis] + region[3 - axis] * share)
            nodes.append(
                setter.centred_words("Glue the next part here", centre, 2.8, 90 if axis == 0 else 0)
            )
    return nodes
