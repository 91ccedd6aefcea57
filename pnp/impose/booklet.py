"""Pages to sheets that fold into a booklet: two pages a side, the outermost sheet first."""

from __future__ import annotations

from pnp.impose.backs import behind, mirror_of, turns_sideways
from pnp.impose.placing import printable, without_band
from pnp.model.component import Printable
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Shape, Stroke
from pnp.model.sheet import Placement, Sheet
from pnp.model.stock import PrintRun

_INNER = 8.0  # from the fold to the words


def booklet_sheets(item: Printable, run: PrintRun) -> list[tuple[Sheet, Sheet]]:
    size, page = run.paper.size, item.front.outline.box
    rotation = 90 * (size.height > size.width)
    centre = Box(0, 0, *size).centre
    turn = Matrix.turn(rotation, centre)
    # The caption's band is left clear on both sides, so that the fold is in the paper's middle.
    narrow, low = without_band(printable(run))[::-1]
    spread = turn.bounds(
        Box.centred(
            centre, 2 * narrow.width - printable(run).width, 2 * low.height - printable(run).height
        )
    )
    half = spread.width / 2 - _INNER
    halves = [spread._replace(x=x, width=half) for x in (spread.x, spread.right - half)]
    mirror = mirror_of(size, run.backs == "separate" or turns_sideways(size, run.backs))
    total = 4 * -(-len(item.pages) // 4)
    ends = [
        ((centre[0], y), (centre[0], y + step)) for y, step in ((spread.y, 4), (spread.bottom, -4))
    ]
    fold = Group((Shape(Path.strokes(ends), None, Stroke(Colour(150, 150, 150), 0.15)),), turn)
    pairs = []
    for n in range(0, total // 2, 2):
        fronts, backs = [], []
        for box, outer, inner in ((halves[0], total - n, total - n - 1), (halves[1], n + 1, n + 2)):
            matrix = Matrix.onto(page, box.fitted(page.width / page.height)).then(turn)
            leaf = Placement(
                item.piece,
                "",
                item.front,
                matrix,
                item.front.outline.offset(0.5).path,
                matrix.bounds(page),
                rotation,
            )
            if outer <= len(item.pages):
                fronts.append(leaf._replace(side=item.page_side(outer), face=item.pages[outer - 1]))
            if inner <= len(item.pages):
                backs.append(
                    behind(leaf, item.pages[inner - 1], mirror)._replace(side=item.page_side(inner))
                )
        title, stock = f"{item.component.title} (booklet)", item.component.stock
        pairs.append(
            (
                Sheet(size, tuple(fronts), (fold,), title, stock, "front"),
                Sheet(size, tuple(backs), (), title, stock, "back"),
            )
        )
    return pairs
