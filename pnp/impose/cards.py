"""Cards of one size to sheets on one grid, so that a stack of them cuts at once."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pnp.impose.placing import EDGE, cut_marks, titles, turned_to
from pnp.model.component import Printable
from pnp.model.geometry import Box, Point, Size
from pnp.model.path import Path
from pnp.model.sheet import Placement, Sheet
from pnp.model.stock import PrintRun

OUTER_BLEED = 2.0
GUTTER_BLEED = 3.0
_GIVE = 0.2  # a tenth of a millimetre of margin is not worth a row of cards
_MARK_GAP = 0.6
_MARK_END = 5.0


def card_sheets(items: list[Printable], area: Box, run: PrintRun) -> list[Sheet]:
    """Butted, so one cut serves two cards, unless the run asks for gutters. Empty if none fits."""
    bleed = run.bleed if run.bleed is not None else GUTTER_BLEED if run.gutters else OUTER_BLEED
    gap = 2 * bleed if run.gutters else 0.0
    card = items[0].front.outline.box.size

    def counts(size: Size) -> tuple[int, int]:
        across, down = (math.floor((area.size[i] + gap + _GIVE) / (size[i] + gap)) for i in (0, 1))
        return across, down

    rotation = 90 if math.prod(counts(card.turned())) > math.prod(counts(card)) else 0
    cell = card.turned() if rotation else card
    columns, rows = counts(cell)
    if not columns * rows:
        return []
    block = Box.centred(
        area.centre, columns * (cell.width + gap) - gap, rows * (cell.height + gap) - gap
    )
    boxes = [
        Box(block.x + i * (cell.width + gap), block.y + j * (cell.height + gap), *cell)
        for j in range(rows)
        for i in range(columns)
    ]
    reach = area.grown(max(run.margin - EDGE, _GIVE))
    marks = tuple(cut_marks(_marks(boxes, block, reach)))
    if max(block.x - area.x, block.y - area.y) < bleed:
        # The caption has only the margin left, so on the roomier sides the bleed keeps out of it.
        is_tall = block.y - area.y > block.x - area.x
        reach = (
            reach._replace(y=area.y, height=area.height)
            if is_tall
            else reach._replace(x=area.x, width=area.width)
        )
        reach = Box.union((reach, block))
    clips: dict[tuple[int, bool, bool], Path] = {}
    sheets = []
    for start in range(0, len(items), len(boxes)):
        batch = items[start : start + len(boxes)]
        placements = []
        for i, (item, box) in enumerate(zip(batch, boxes, strict=False)):
            matrix = turned_to(item.front.outline.box, (box.x, box.y), rotation)
            key = i, i % columns == columns - 1 or i == len(batch) - 1, i + columns >= len(batch)
            if key not in clips:
                bare = (i < columns, key[1], key[2], i % columns == 0)  # top, right, bottom, left
                top, right, bottom, left = (bleed if side or gap else 0.0 for side in bare)
                inked = Box(
                    box.x - left, box.y - top, box.width + left + right, box.height + top + bottom
                )
                clips[key] = Path.rectangle(matrix.inverse().bounds(inked.within(reach)))
            placements.append(
                Placement(item.piece, "front", item.front, matrix, clips[key], box, rotation)
            )
        sheets.append(
            Sheet(run.paper.size, tuple(placements), marks, titles(batch), batch[0].component.stock)
        )
    return sheets


def _marks(boxes: list[Box], block: Box, reach: Box) -> Iterator[tuple[Point, Point]]:
    ends = block.grown(_MARK_END).within(reach)
    starts = block.grown(_MARK_GAP)
    for x in sorted({round(v, 4) for box in boxes for v in (box.x, box.right)}):
        if ends.y < starts.y:
            yield (x, ends.y), (x, starts.y)
            yield (x, starts.bottom), (x, ends.bottom)
    for y in sorted({round(v, 4) for box in boxes for v in (box.y, box.bottom)}):
        if ends.x < starts.x:
            yield (ends.x, y), (starts.x, y)
            yield (starts.right, y), (ends.right, y)
