"""Planned sheets to files' worth of pages: in order, numbered, captioned, and corrected."""

from __future__ import annotations

from pnp.impose import backs
from pnp.impose.caption import with_caption
from pnp.impose.guide import guide_sheet
from pnp.impose.plan import Plan, fewest_sheets, plan_sheets
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Printable
from pnp.model.geometry import Box, Matrix
from pnp.model.sheet import Document, Sheet
from pnp.model.stock import PrintRun


def impose(
    groups: list[list[Printable]], run: PrintRun, setter: Typesetter, is_partial: bool = False
) -> list[Document]:
    """Each group is the pieces of one component. A partial set has no guide: its owner has one."""
    if not groups:
        return []
    game, plan = setter.game, (fewest_sheets if is_partial else plan_sheets)(groups, run, setter)
    guide = Sheet(run.paper.size, title="This guide", stock="plain paper", side="guide")
    duplex = run.backs if plan.pairs and run.backs != "separate" else None
    sheets = _in_order([] if is_partial else [guide], plan, duplex is not None)
    if not is_partial:
        sheets[0] = guide_sheet(guide, sheets, groups, plan.maps, run, setter)

    numbers = {id(sheet): n for n, pair in enumerate(plan.pairs, 1) for sheet in pair}

    def finished(sheet: Sheet, page: int | None) -> Sheet:
        if sheet.side == "blank":
            return with_caption(
                sheet, ["Blank, so that the next page is a front"], run.margin, setter
            )
        parts = [
            f"Page {page} of {len(sheets)}" if page else "",
            sheet.title,
            f"on {sheet.stock}, at 100%",
            game.name,
        ]
        if id(sheet) in numbers:
            parts.insert(0, f"{sheet.side.capitalize()} {numbers[id(sheet)]} of {len(plan.pairs)}")
        sheet = with_caption(sheet, parts, run.margin, setter)
        if sheet.side == "back" and run.turn_backs:
            sheet = backs.transformed(sheet, Matrix.turn(180, Box(0, 0, *sheet.size).centre))
        return backs.corrected(sheet, run.printer)

    pages = tuple(finished(sheet, page) for page, sheet in enumerate(sheets, 1))
    if duplex or not plan.pairs:
        return [Document(game.slug, game.name, pages, duplex, run.printer)]
    reverses = [finished(back, None) for _, back in plan.pairs]
    return [
        Document(f"{game.slug}-fronts", f"{game.name}: fronts", pages, None, run.printer),
        Document(
            f"{game.slug}-backs",
            f"{game.name}: backs",
            tuple(reverses[:: -1 if run.reverse_backs else 1]),
            None,
            run.printer,
        ),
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
