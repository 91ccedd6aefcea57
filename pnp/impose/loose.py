"""Pieces that are cut out one by one to packed sheets, shared between components."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from pnp.impose.placing import cut_guide, place
from pnp.model.component import Groups, Printable
from pnp.model.geometry import Box, Matrix
from pnp.model.sheet import Sheet
from pnp.model.stock import PrintRun
from pnp.nest.lattice import Slot, arrange, leftovers

BLEED = 1.5
TWO_SIDED_BLEED = 2.0  # Backs drift, so they need more.
_TIGHTEST = 0.88  # No nest of mixed shapes covers a larger share of its sheets.


@dataclass
class _PackedPage:
    free: list[Box]
    narrow: bool
    tall: bool
    blocks: list[tuple[list[Printable], list[Slot]]] = field(default_factory=list)
    right: float = 0.0


def bleed_for(items: list[Printable], run: PrintRun) -> float:
    if run.bleed is not None:
        return run.bleed
    return TWO_SIDED_BLEED if items[0].back else BLEED


def fits(items: list[Printable], area: Box, run: PrintRun) -> bool:
    size = items[0].front.outline.offset(bleed_for(items, run)).box.size
    return area.size.takes(size)


def loose_sheets(groups: Groups, area: Box, run: PrintRun, nests: bool = True) -> list[Sheet]:
    """Try a few ways to fill and split a sheet. The list is empty if some piece does not fit."""
    if not all(fits(items, area, run) for items in groups):
        return []
    best = _packed_pages(groups, area, run, False, False)
    for narrow, tall in ((False, True), (True, True), (True, False)):
        if len(best) > 1 and len(groups) > 1:
            best = min(best, _packed_pages(groups, area, run, narrow, tall), key=len)
    if nests and len(best) > 1 and len(nested := _nested(groups, area, run, len(best) - 1)):
        best = nested
    return [_sheet(page, area, run) for page in best]


def _nested(groups: Groups, area: Box, run: PrintRun, most: int) -> list[_PackedPage]:
    """Nest the pieces by their true outlines. Empty if that takes more than `most` sheets."""
    grown = [items[0].front.outline.offset(bleed_for(items, run)) for items in groups]
    covered = sum(outline.area * len(items) for outline, items in zip(grown, groups, strict=True))
    is_regular = len(groups) == 1 and grown[0].is_convex
    if is_regular or covered > _TIGHTEST * most * area.width * area.height:
        return []
    from pnp.nest.sheets import Batch, nest

    batches = [Batch(outline, len(items)) for outline, items in zip(grown, groups, strict=True)]
    queues, pages = [iter(items) for items in groups], []
    for spots in nest(batches, area.size, 0.0, most):
        pages.append(_PackedPage([], False, False))
        for batch, x, y, rotation, _ in spots:
            item, turn = next(queues[batch]), Matrix.turn(rotation)
            inner, outer = turn.bounds(item.front.outline.box), turn.bounds(grown[batch].box)
            spot = Slot(area.x + x + inner.x - outer.x, area.y + y + inner.y - outer.y, rotation)
            pages[-1].blocks.append(([item], [spot]))
            pages[-1].right = max(pages[-1].right, area.x + x + outer.width)
    return pages if len(pages) <= most else []


def _packed_pages(
    groups: Groups, area: Box, run: PrintRun, narrow: bool, tall: bool
) -> list[_PackedPage]:
    """Full sheets come first; what is left shares sheets, largest first."""
    pages: list[_PackedPage] = []
    rests = []
    for items in groups:
        outline, bleed = items[0].front.outline, bleed_for(items, run)
        capacity = len(arrange(outline, bleed, area.size, len(items) + 1).slots)
        while capacity > 1 and len(items) >= capacity:
            pages.append(_PackedPage([area], narrow, tall))
            items = _fill(pages[-1], items, run)
        if items:
            rests.append(items)
    for items in sorted(rests, key=lambda r: math.prod(r[0].front.outline.box.size), reverse=True):
        # Keep a component together if some sheet has room for all that is left of it.
        roomy = [page for page in pages if _holds(page, items, run)]
        for page in roomy[:1] or pages:
            items = _fill(page, items, run)
        while items:
            pages.append(_PackedPage([area], narrow, tall))
            items = _fill(pages[-1], items, run)
    return pages


def _holds(page: _PackedPage, items: list[Printable], run: PrintRun) -> bool:
    outline, bleed = items[0].front.outline, bleed_for(items, run)
    blocks = (arrange(outline, bleed, room.size, len(items)) for room in page.free)
    return any(len(block.slots) == len(items) for block in blocks)


def _fill(page: _PackedPage, items: list[Printable], run: PrintRun) -> list[Printable]:
    """Put on `page` all that fit, and return the rest."""
    for room in sorted(page.free, key=lambda box: box.width * box.height):
        if not items:
            break
        outline, bleed = items[0].front.outline, bleed_for(items, run)
        slots, size = arrange(outline, bleed, room.size, len(items), page.narrow)
        if slots:
            spots = [Slot(room.x + x, room.y + y, rotation) for x, y, rotation in slots]
            page.blocks.append((items[: len(slots)], spots))
            page.free = [box for box in page.free if box != room] + leftovers(room, size, page.tall)
            page.right = max(page.right, room.x + size.width)
            items = items[len(slots) :]
    return items


def _sheet(page: _PackedPage, area: Box, run: PrintRun) -> Sheet:
    shift = (area.right - page.right) / 2
    placements = [
        place(item, (x + shift, y), rotation, bleed_for(items, run))
        for items, spots in page.blocks
        for item, (x, y, rotation) in zip(items, spots, strict=True)
    ]
    components = list(dict.fromkeys(items[0].component for items, _ in page.blocks))
    contents = tuple(component.title for component in components)
    guides = tuple(map(cut_guide, placements))
    return Sheet(run.paper.size, tuple(placements), guides, contents, components[0].stock)
