"""`pnp.build`: the pipeline for paper."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

from pnp.commands.checks import behind, checked, raise_if_failed
from pnp.commands.game import Game, PathLike, loaded_from
from pnp.commands.reprinting import Selection
from pnp.commands.steps import chosen_components, has_backs, head_of, output_folder
from pnp.impose.documents import impose
from pnp.impose.extent import check_extent
from pnp.impose.plan import printed_outline
from pnp.impose.version import marked
from pnp.layout.faces import Faces
from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.game import Component
from pnp.model.limits import MOST_PRINTED
from pnp.model.stock import BACKS, Printer, PrintRun, RenderOptions
from pnp.model.values import to_choice, to_mm, to_text, to_whole
from pnp.preflight.checks import on_paper, with_findings
from pnp.read.printers import FLIPS, read_printer
from pnp.read.run import Words, at_most, flag, to_offset, to_words
from pnp.read.stock import read_labels, to_paper, usual_paper
from pnp.read.where import Where
from pnp.system.folder import write_folder
from pnp.write.files import FORMATS, files_of


def build(
    game: Game,
    folder: PathLike | None = None,
    *,
    paper: str | None = None,
    format: Words = "pdf",
    only: Words | None = None,
    backs: str | None = None,
    back_offset: Words | None = None,
    printer: PathLike | None = None,
    reverse_backs: bool = False,
    turn_backs: bool = False,
    labels: PathLike | None = None,
    stickers: str | None = None,
    bleed: str | None = None,
    gutters: bool = False,
    booklet: bool | None = None,
    margin: str | None = None,
    dpi: int = 300,
    ink: str = "full",
    since: PathLike | None = None,
    where: Where | None = None,
    skip: int = 0,
    version: str | None = None,
    draft: bool = False,
    strict: bool = False,
    force: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
) -> dict[str, Any]:
    """Check the game, write the printable set, and return its manifest.

    Raises `RuleError`, and writes nothing, if a rule is broken and `force` is not given.
    """
    loaded = loaded_from(game)
    formats = flag("format", lambda v: [to_choice(w, FORMATS) for w in to_words(v)], format)
    label_sheet = flag("labels", read_labels, labels)
    saved = flag("printer", read_printer, printer) or Printer()
    dx, dy = flag("back-offset", to_offset, back_offset) or (0.0, 0.0)
    run = PrintRun(
        paper=flag("paper", to_paper, paper)
        or (label_sheet.paper if label_sheet else usual_paper()),
        bleed=flag("bleed", at_most(10), bleed),
        gutters=gutters,
        backs=flag("backs", lambda value: to_choice(value, BACKS), backs)
        or saved.backs
        or "long-edge",
        reverse_backs=reverse_backs,
        turn_backs=turn_backs,
        printer=saved._replace(offset=(saved.offset[0] + dx, saved.offset[1] + dy)),
        labels=label_sheet,
        stickers=flag("stickers", to_mm, stickers),
        skip=flag("skip", to_whole, skip) or 0,
    )
    if margin is not None:
        run = run._replace(margin=flag("margin", at_most(min(run.paper.size) / 5), margin) or 0.0)
    components = chosen_components(loaded, flag("only", to_words, only))
    _check_run(run, components)
    check_extent(components, run.paper.size, MOST_PRINTED)
    target = output_folder(game, folder, since, where)
    selection = Selection(loaded, components, target, since, where)
    finish = RenderOptions(
        bleed=max(RenderOptions().bleed, run.bleed or 0),
        dpi=flag("dpi", lambda value: to_whole(value, 30, 2400), dpi) or 300,
        low_ink=flag("ink", lambda value: to_choice(value, ("full", "low")), ink) == "low",
        draft=draft,
        booklet=booklet if run.backs in FLIPS else False,
    )
    if "png" in (formats or ()):
        from pnp.write.png import pixels_of

        pixels_of(run.paper.size, finish.dpi)  # refuse it now, and not after the drawing
    if booklet and not (finish.booklet and any(c.blocks and c.is_page for c in components)):
        fix = "It needs rules in Markdown, and --backs long-edge, short-edge or separate."
        raise InputError("There is nothing to fold into a booklet.", fix, "--booklet")

    _, report = checked(game, strict, force)
    tell = progress or (lambda stage, done, total: None)
    faces = Faces(loaded, game._library, finish)
    groups = faces.printables(
        [(c, printed_outline(c, run), has_backs(c, backs, run)) for c in components],
        lambda done, total: tell("Drawing", done, total),
    )
    chosen = selection.of(groups, faces, run, is_whole=only is None)
    chosen = marked(chosen, flag("version", to_text, version), faces)
    documents = impose(chosen, run, faces, selection.is_partial)
    findings: list[Finding] = [*faces.findings, *on_paper(groups, behind if strict else None)]
    if saved.backs not in (None, run.backs) and run.backs in FLIPS:
        message = (
            f"it was measured with --backs {saved.backs}, so its offset may not suit {run.backs}"
        )
        findings.append(Finding("warning", message, "--printer"))
    report = raise_if_failed(with_findings(report, [*findings, *selection.findings], loaded), force)
    head, writing = head_of(loaded, report) | selection.head, partial(tell, "Writing")
    files = files_of(
        loaded, documents, formats or ["pdf"], finish.dpi, writing, head["set"], target
    )
    return write_folder(target, "build", head, chain(files, selection.files()))


def _check_run(run: PrintRun, components: list[Component]) -> None:
    if run.labels and run.stickers:
        raise InputError(
            "Labels and stickers cannot both be made at once.", "Give one.", "--labels"
        )
    if (run.labels or run.stickers) and not any(c.kind == "token" for c in components):
        at = "--labels" if run.labels else "--stickers"
        raise InputError("There are no tokens to put on them.", "Leave this flag out.", at)
    if run.skip and not run.labels:
        raise InputError("This is for a used sheet of labels.", "Add --labels NAME.", "--skip")
    if run.labels and run.skip >= (count := len(run.labels.corners)):
        raise InputError(f"A sheet has only {count} labels.", f"Give 0 to {count - 1}.", "--skip")
    if run.stickers and run.stickers < 5:
        raise InputError(
            "These are too small to cut out.", "25mm suits a poker chip.", "--stickers"
        )
    if (run.reverse_backs or run.turn_backs) and run.backs != "separate":
        at = "--reverse-backs" if run.reverse_backs else "--turn-backs"
        raise InputError("This is for a stack that is turned by hand.", "Add --backs separate.", at)
