"""Planned sheets to files' worth of pages: in order, numbered, captioned, and corrected."""

from __future__ import annotations

from pnp.impose import backs
from pnp.impose.caption import with_caption
from pnp.impose.guide import guide_sheet
from pnp.impose.plan import Plan, plan_sheets
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Groups
from pnp.model.geometry import Box, Matrix
from pnp.model.sheet import Document, Sheet
from pnp.model.stock import PrintRun


def impose(
    groups: Groups, run: PrintRun, setter: Typesetter, is_partial: bool = False
) -> list[Document]:
    """Each group is the pieces of one component. A partial set has no guide: its owner has one."""
    if not groups:
        return []
    game, plan = setter.game, plan_sheets(groups, run, setter)
    if is_partial:  # For a few pieces, paper matters more than cutting each deck on its own grid.
        plan = min(plan, plan_sheets(groups, run, setter, mixes=True), key=Plan.sheet_count)
    guide = Sheet(run.paper.size, contents=("This guide",), stock="plain paper", side="guide")
    duplex = run.backs if plan.pairs and run.backs != "separate" else None
    sheets = _in_order([] if is_partial else [guide], plan, duplex is not None)
    if not is_partial:
        sheets[0] = guide_sheet(sheets, groups, plan.maps, run, setter)

    numbers = {id(sheet): n for n, pair in enumerate(plan.pairs, 1) for sheet in pair}

    def finished(sheet: Sheet, page: int | None) -> Sheet:
        if sheet.side == "blank":
            note = "Blank, so that the next page is a front"
            return with_caption(sheet, [note], run.margin, setter)
        position = f"Page {page} of {len(sheets)}" if page else ""
        parts = [position, sheet.title, f"on {sheet.stock}, at 100%", game.name]
        if id(sheet) in numbers:
            parts.insert(0, f"{sheet.side.capitalize()} {numbers[id(sheet)]} of {len(plan.pairs)}")
        sheet = with_caption(sheet, parts, run.margin, setter)
        if sheet.side == "back" and run.turn_backs:
            sheet = backs.transformed(sheet, Matrix.turn(180, Box(0, 0, *sheet.size).centre))
        return backs.corrected(sheet, run.printer)

    pages = tuple(finished(sheet, page) for page, sheet in enumerate(sheets, 1))
    if duplex or not plan.pairs:
        return [Document(game.slug, game.name, pages, duplex, run.printer)]
    reverses = tuple(finished(back, None) for _, back in plan.pairs)
    if run.reverse_backs:
        reverses = reverses[::-1]
    return [
        Document(f"{game.slug}-fronts", f"{game.name}: fronts", pages, None, run.printer),
        Document(f"{game.slug}-backs", f"{game.name}: backs", reverses, None, run.printer),
    ]


def _in_order(first: list[Sheet], plan: Plan, duplex: bool) -> list[Sheet]:
    """Printed two-sided from end to end, no piece may land on the back of another."""
    sheets = [*first, *plan.reading]
    if not duplex:
        return [*sheets, *(front for front, _ in plan.pairs), *plan.singles]
    for leaf in (*plan.pairs, *((single,) for single in plan.singles)):
        if len(sheets) % 2:
            sheets.append(Sheet(sheets[-1].size, side="blank"))
        sheets += leaf
    return sheets
