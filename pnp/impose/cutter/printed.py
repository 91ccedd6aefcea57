"""Printed pieces to sheets for a cutter that lines itself up with print, and their cuts."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pnp.burn.kerf import body_with_holes
from pnp.burn.marks import cuts_through
from pnp.burn.parts import printed_part
from pnp.impose import backs
from pnp.impose.cutter.passes import LaidPart, cutting_pass, nest_parts
from pnp.impose.placing import printable
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Printable
from pnp.model.contour import contour
from pnp.model.cutter import Pass, Registration, Setup
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import BLACK
from pnp.model.path import Path
from pnp.model.scene import Node, Shape, Stroke
from pnp.model.sheet import Sheet
from pnp.model.stock import PrintRun

BLEED = 1.0
_CLEAR = 2.0  # of paper round a mark
_ARM = 3.0  # of a cross
_OWN_BLEED = 3.2  # the gap that a program needs, to add bleed of its own


class Printed(NamedTuple):
    cuts: Pass
    front: Sheet
    back: Sheet | None


def paper_for(setup: Setup, run: PrintRun) -> PrintRun:
    """Turned, if that is how it lies on a laser's bed."""
    size, bed = run.paper.size, setup.machine.bed
    is_turned = not setup.machine.marks and not bed.holds(size) and bed.width > bed.height
    return run._replace(paper=run.paper._replace(size=size.turned())) if is_turned else run


def areas_for(setup: Setup, run: PrintRun) -> list[Box]:
    """Where pieces may lie, clear of the marks: between them one way, or the other."""
    machine = setup.machine
    if machine.print_area:
        return [Box(0, 0, *machine.print_area).within(Box(0, 0, *machine.bed))]
    keep = _CLEAR + (machine.marks.length if machine.marks else 2 * _ARM)
    x, y, width, height = _frame(setup, run)
    return [Box(x, y + keep, width, height - 2 * keep), Box(x + keep, y, width - 2 * keep, height)]


def _frame(setup: Setup, run: PrintRun) -> Box:
    marks = setup.machine.marks
    frame = printable(run._replace(margin=marks.inset) if marks else run)
    return frame.within(Box(0, 0, *setup.machine.bed))


def printed_sheets(
    name: str, items: list[Printable], setup: Setup, run: PrintRun, setter: Typesetter
) -> list[Printed]:
    bleed = BLEED if run.bleed is None else run.bleed
    gap = _OWN_BLEED if setup.machine.print_area else 2 * bleed
    by_id = {(item.piece.id, item.side): item for item in items}
    sheets: list[list[LaidPart]] = []
    for stock in dict.fromkeys((item.component.stock, bool(item.back)) for item in items):
        alike = [item for item in items if (item.component.stock, bool(item.back)) == stock]
        made = {
            key: printed_part(i, setup.kerf) for key, i in {_sides(i): i for i in alike}.items()
        }
        parts = [
            made[_sides(i)]._replace(piece=i.piece, component=i.component, side=i.side)
            for i in alike
        ]
        roomy = [
            a for a in areas_for(setup, run) if all(a.size.takes(p.path.box.size) for p in parts)
        ]
        ways = [nest_parts(parts, area, gap, False, False) for area in roomy]
        sheets += min(ways, key=lambda way: len(way))
    result = []
    for number, laid in enumerate(sheets, 1):
        size, title = run.paper.size, f"{name}-{number:02}"
        if setup.machine.print_area:  # its software goes by the box round what is not clear
            box = Box.union(one.placement.box for one in laid)
            laid = [
                one._replace(matrix=one.matrix.then(Matrix.move(-box.x, -box.y))) for one in laid
            ]
            size, bleed = box.size, 0.0
        cuts = cutting_pass(title, laid, size, setup.tabs and setup.tabs + setup.kerf)
        chosen = [by_id[p.piece.id, p.side] for p in cuts.sheet.placements]
        placements = tuple(
            p._replace(face=item.front, clip=_clip(item, bleed))
            for p, item in zip(cuts.sheet.placements, chosen, strict=True)
        )
        front = Sheet(size, placements, title=cuts.sheet.title, stock=chosen[0].component.stock)
        back = None
        if reverses := {item.piece.id: item.back for item in chosen if item.back}:
            is_duplex = run.backs in ("long-edge", "short-edge") and not setup.machine.print_area
            back = backs.reverse_of(
                front, reverses, not is_duplex or backs.turns_sideways(size, run.backs)
            )
            front = replace(front, side="front")
        if not setup.machine.print_area:
            frame, marks = _frame(setup, run), setup.machine.marks
            label = setter.words(
                f"{title}, on {front.stock}", (frame.centre[0] - 25, frame.y - 2.2), 2.5
            )
            front = replace(
                front,
                marks=(*(_squares(frame, marks) if marks else _drawn(_crosses(frame))), *label),
            )
            cuts = cuts if marks else replace(cuts, score=(*_crosses(frame), *cuts.score))
        result.append(
            Printed(replace(cuts, sheet=replace(cuts.sheet, placements=placements)), front, back)
        )
    return result


def _sides(item: Printable) -> tuple[str, str]:
    return item.front.key, item.back.key if item.back else ""


def in_order(sheets: list[Printed]) -> tuple[Sheet, ...]:
    """Printed two-sided from end to end, a sheet with no back needs a blank one."""
    if not any(one.back for one in sheets):
        return tuple(one.front for one in sheets)
    return tuple(
        s for one in sheets for s in (one.front, one.back or Sheet(one.front.size, side="blank"))
    )


def _clip(item: Printable, bleed: float) -> Path:
    """With no bleed, what is clear is what gets cut, so holes must be clear too."""
    outline = item.front.outline
    holes = [] if bleed else cuts_through(item)
    return (contour(body_with_holes(outline, holes)) if holes else outline.offset(bleed)).path


def _crosses(frame: Box) -> list[Path]:
    return [
        Path.through([(x - dx, y - dy), (x + dx, y + dy)], closed=False)
        for x, y in frame.grown(-_ARM).corners[::2]
        for dx, dy in ((_ARM, 0), (0, _ARM))
    ]


def _drawn(paths: list[Path]) -> list[Node]:
    return [Shape(path, None, Stroke(BLACK, 0.2)) for path in paths]


def _squares(frame: Box, marks: Registration) -> list[Node]:
    """A 5 mm square at the top left, and an angle at the top right and the bottom left."""
    pen, arm = Stroke(BLACK, marks.thickness), marks.length
    x, y, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    return [
        Shape(Path.rectangle(Box(x, y, 5, 5)), BLACK, pen),
        Shape(Path.through([(right - arm, y), (right, y), (right, y + arm)], False), None, pen),
        Shape(Path.through([(x, bottom - arm), (x, bottom), (x + arm, bottom)], False), None, pen),
    ]
