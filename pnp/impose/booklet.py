"""Pages to sheets that fold into a booklet: two pages a side, the outermost sheet first."""

from __future__ import annotations

import math

from pnp.impose.backs import behind, mirror_of, turns_sideways
from pnp.impose.placing import printable, titles, without_band
from pnp.model.component import Printable
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Shape, Stroke
from pnp.model.sheet import Placement, Sheet
from pnp.model.stock import PrintRun

_INNER = 8.0  # The margin between the fold and a page.
_FOLD_MARK = Stroke(Colour(150, 150, 150), 0.15)


def booklet_sheets(item: Printable, run: PrintRun) -> list[tuple[Sheet, Sheet]]:
    size, page = run.paper.size, item.front.outline.box
    rotation = 90 if size.height > size.width else 0
    centre = Box(0, 0, *size).centre
    turn = Matrix.turn(rotation, centre)
    # The caption's band is left clear on both sides, so that the fold is in the paper's middle.
    area = printable(run)
    low, narrow = without_band(area)
    clear = Box.centred(centre, 2 * narrow.width - area.width, 2 * low.height - area.height)
    spread = turn.bounds(clear)
    half = spread.width / 2 - _INNER
    halves = [spread._replace(x=x, width=half) for x in (spread.x, spread.right - half)]
    mirror = mirror_of(size, run.backs == "separate" or turns_sideways(size, run.backs))
    total = 4 * math.ceil(len(item.pages) / 4)
    x, top, bottom = centre[0], spread.y, spread.bottom
    ticks = Path.strokes([((x, top), (x, top + 4)), ((x, bottom), (x, bottom - 4))])
    fold = Group((Shape(ticks, None, _FOLD_MARK),), turn)
    clip = item.front.outline.offset(0.5).path
    contents, stock = titles([item], " (booklet)"), item.component.stock
    pairs = []
    for n in range(0, total // 2, 2):
        fronts, backs = [], []
        for box, outer, inner in ((halves[0], total - n, total - n - 1), (halves[1], n + 1, n + 2)):
            onto = Matrix.onto(page, box.fitted(page.width / page.height)).then(turn)
            leaf = Placement(item.piece, "", item.front, onto, clip, onto.bounds(page), rotation)
            if outer <= len(item.pages):
                fronts.append(leaf._replace(side=item.page_side(outer), face=item.pages[outer - 1]))
            if inner <= len(item.pages):
                reverse = behind(leaf, item.pages[inner - 1], mirror)
                backs.append(reverse._replace(side=item.page_side(inner)))
        front = Sheet(size, tuple(fronts), (fold,), contents, stock, "front")
        pairs.append((front, Sheet(size, tuple(backs), (), contents, stock, "back")))
    return pairs
