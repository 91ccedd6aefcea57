"""Patterns for a pen to two files: one as seen, to trace, and one mirrored, to iron on."""

from __future__ import annotations

from dataclasses import replace

from pnp.burn.by_hand import FINEST_DETAIL, TICK, PenPattern, pattern_of
from pnp.burn.looks import Looks
from pnp.impose.backs import behind, mirror_of
from pnp.impose.caption import with_caption
from pnp.impose.loose import fits, loose_sheets
from pnp.impose.placing import by_outline, cut_guide, printable, without_band
from pnp.impose.plan import plan_sheets
from pnp.impose.workshop import Illustration, Section, face_nodes, painting_sections, workshop_guide
from pnp.kinds.boards import Board
from pnp.kinds.tokens import Tile
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Component, Printable
from pnp.model.face import Face
from pnp.model.findings import Finding
from pnp.model.geometry import Matrix
from pnp.model.sheet import Document, Sheet
from pnp.model.stock import PrintRun

_MOST_SHOWN = 24
_PRINT = (
    "**Print at actual size** (100%), never “fit to page”. "
    "The ruler on each sheet must measure 50 mm."
)
_LINE_UP = (
    "**Line up each pattern** on sanded wood: the four ticks point at its centre. Tape it down."
)
_JOIN = (
    "**Join a board's parts first:** cut on the line with arrows, "
    "and tape it to the dashed line on the part before."
)
_BURN = (
    "**Burn the lines,** and fill what is black in the pictures below. Try the pen on scrap first."
)
_WAYS = {
    "trace": "**Trace** over graphite paper with a hard pencil.",
    "transfer": (
        "**Iron it on,** print side down. These are mirrored, "
        "and need a laser printer or a copier: ink will not transfer."
    ),
}


def pattern_documents(
    groups: list[list[Printable]], looks: Looks, run: PrintRun, setter: Typesetter
) -> tuple[list[Document], list[Finding]]:
    patterns: dict[object, PenPattern] = {}
    sided = [
        [
            (item, side)
            for side in ("front", "back")
            for item in items
            if side == "front" or looks.has_back(item)
        ]
        for items in groups
    ]
    findings, cards = [], []
    for pairs in sided:
        too_fine, designs = [], 0
        for item, side in pairs:
            look, outline = looks.of(item, side), item.face(side).outline
            if look.key not in patterns:
                patterns[look.key] = pattern_of(look, outline)
                designs += 1
                too_fine += [item.piece.title] * patterns[look.key].is_too_fine
                name = item.piece.title.strip('"') if item.piece.values else item.component.title
                words = setter.plain(name if side == "front" else f"{item.component.title}, back")
                cards.append(
                    Illustration(face_nodes(looks.flat(item).face(side)), outline.box, words)
                )
        if too_fine:
            findings.append(_too_fine(pairs[0][0].component, too_fine, designs))
    boards = [items[0] for items in groups if items[0].component.kind.is_board]
    sections = [Section("How it looks when it is done", 6, cards[:_MOST_SHOWN])]
    sections += painting_sections(looks.paintings(), boards, setter)
    run, documents = run._replace(bleed=TICK, backs="none"), []

    def drawn(pairs: list[tuple[Printable, str]], is_mirrored: bool) -> list[Printable]:
        component = _on_paper(pairs[0][0].component, is_mirrored)
        found = (patterns[looks.of(item, side).key] for item, side in pairs)
        return [
            Printable(
                component,
                i.piece,
                one.mirrored if is_mirrored else one.seen,
                None,
                i.side if side == "front" else side,
            )
            for (i, side), one in zip(pairs, found, strict=True)
        ]

    # What fits a page is packed once, in blocks that are easy to cut apart, and mirrored whole.
    area = without_band(printable(run))[0]
    large = [p for p in sided if not all(fits([item], area, run) for item in drawn(p, False))]
    small = [drawn(pairs, False) for pairs in sided if not any(pairs is p for p in large)]
    blocks = [block for items in small for block in by_outline(items)]
    packed = {"trace": loose_sheets(blocks, area, run, nests=False)}
    mirrors = {pattern.seen.key: pattern.mirrored for pattern in patterns.values()}
    packed["transfer"] = [_mirrored(sheet, mirrors) for sheet in packed["trace"]]
    for way, step in _WAYS.items():
        plan = plan_sheets([drawn(pairs, way == "transfer") for pairs in large], run, setter)
        plan.singles += packed[way]
        steps = [_PRINT, *[_JOIN] * bool(plan.maps), _LINE_UP, step, _BURN]
        sheets = workshop_guide(
            f"Patterns to {way}, on {run.paper.name}", steps, sections, run, setter
        )
        total = len(sheets) + len(plan.singles)
        for sheet in plan.singles:
            sheets.append(_captioned(sheet, len(sheets) + 1, total, way, run, setter))
        name = setter.game.name
        documents.append(Document(f"{setter.game.slug}-{way}", f"{name}: to {way}", tuple(sheets)))
    return documents, findings


def _mirrored(sheet: Sheet, mirrors: dict[str, Face]) -> Sheet:
    over = mirror_of(sheet.size, sideways=True)
    turned = tuple(
        behind(p, mirrors[p.face.key], over)._replace(side=p.side) for p in sheet.placements
    )
    return replace(sheet, placements=turned, marks=tuple(map(cut_guide, turned)))


def _captioned(
    sheet: Sheet, page: int, total: int, way: str, run: PrintRun, setter: Typesetter
) -> Sheet:
    how = "mirrored, to iron on" if way == "transfer" else "to trace"
    parts = [f"Page {page} of {total}", sheet.title, f"{how}, at 100%", setter.game.name]
    return with_caption(sheet, parts, run.margin, setter)


def _on_paper(component: Component, is_mirrored: bool) -> Component:
    """Anything but a board is packed like tiles. Seams must avoid spaces in the mirror too."""
    form = component.form
    if is_mirrored and form.grid:
        form = form._replace(grid=form.grid.placed(Matrix.scale(-1, 1, form.outline.box.centre)))
    kind = Board() if component.kind.is_board or component.kind.is_page else Tile()
    return replace(component, kind=kind, form=form, stock="plain paper")


def _too_fine(component: Component, titles: list[str], designs: int) -> Finding:
    verb = "has" if len(titles) == 1 else "have"
    which = (
        f"{len(titles)} of {designs} designs, such as {titles[0]}, {verb}"
        if designs > 1
        else "it has"
    )
    message = (
        f"{component.name}: {which} detail under {FINEST_DETAIL:g} mm, "
        "too fine to burn by hand. Leave some "
        "out as you trace, or use larger pieces or plainer symbols (--symbols, --theme)"
    )
    return Finding("warning", message, str(component.at), component=component.name)
