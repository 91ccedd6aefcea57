"""`pnp build`: the printable set."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from pnp.commands.job import OUTPUT, Groups, PaperJob, Progress
from pnp.commands.load import Game
from pnp.commands.reprinting import Selection, folder_for
from pnp.commands.shared_options import DPI, VERSION
from pnp.impose.documents import impose
from pnp.impose.extent import check_extent
from pnp.impose.plan import printed_outline
from pnp.impose.version import with_version_mark
from pnp.model.component import Component
from pnp.model.errors import InputError, option_at
from pnp.model.findings import option_finding
from pnp.model.limits import MOST_PRINTED
from pnp.model.options import Option, one_of, switch
from pnp.model.outline import Outline
from pnp.model.output import Files
from pnp.model.sheet import Document
from pnp.model.stock import Printer, PrintRun, RenderOptions
from pnp.model.values import Value, to_choice, to_mm, to_text, to_whole
from pnp.read.flags import PathLike, Words, at_most, to_offset, to_words
from pnp.read.printers import FLIPS, read_printer
from pnp.read.stock import read_labels, usual_paper
from pnp.read.where import Where
from pnp.write.files import FORMATS, files_of

_PAPER, _BACKS, _REPRINTS = "the paper", "the backs", "reprints"
_INKS = {"full": "Full colour", "low": "Save ink"}


def _to_formats(value: Value) -> list[str]:
    return [to_choice(word, FORMATS) for word in to_words(value)]


class BuildJob(PaperJob):
    command = "build"
    watch = switch(
        "Watch",
        "build again whenever a file of the game is saved",
        group=OUTPUT,
        is_keyword=False,
        studio=None,
    )
    format = Option(
        "Formats", "default: pdf", _to_formats, "pdf,svg,png", default="pdf", group=OUTPUT
    )
    dpi = replace(DPI, default=300)
    margin = Option(
        "Margin", "the edge that the printer cannot reach", at_most(1000), "6mm", group=_PAPER
    )
    bleed = Option("Bleed", "colour beyond the cut", at_most(10), "3mm", group=_PAPER)
    gutters = switch("Gutters", "space cards apart, each with its own bleed", group=_PAPER)
    booklet = switch("Booklet", "rules as a folded booklet, or pages", None, group=_PAPER)
    ink = one_of("Ink", "low leaves broad backgrounds white", _INKS, default="full", group=_PAPER)
    stickers = Option(
        "Stickers",
        "token faces as stickers for poker chips",
        to_mm,
        "25mm",
        group=_PAPER,
        studio="main",
        needs="takes_labels",
    )
    back_offset = Option(
        "Back offset",
        "move the backs right and down, such as 1mm,-0.5mm",
        to_offset,
        "X,Y",
        group=_BACKS,
    )
    printer = Option(
        "Printer",
        "correct for a printer that `pnp calibrate` has measured",
        read_printer,
        "NAME",
        group=_BACKS,
        listed="printers",
        is_path=True,
    )
    reverse_backs = switch(
        "Reverse the backs", "with separate: the last sheet's back first", group=_BACKS
    )
    turn_backs = switch("Turn the backs", "with separate: backs upside down", group=_BACKS)
    since = Option(
        "Changed since",
        "only what differs from this output folder, manifest or PDF",
        to_text,
        "OLD",
        group=_REPRINTS,
        studio="reprint",
        is_path=True,
    )
    where: Option[Where] = Option(
        "Or pieces with",
        "only the pieces with this value",
        lambda value: value,
        "NAME=VALUE",
        group=_REPRINTS,
        studio="reprint",
        is_repeated=True,
    )
    version = replace(VERSION, studio="reprint")
    labels = Option(
        "On labels",
        "token faces on a label sheet",
        read_labels,
        "NAME|FILE",
        group=_PAPER,
        studio="reprint",
        listed="labels",
        is_path=True,
        needs="takes_labels",
    )
    skip = Option(
        "Labels gone",
        "with --labels: so many are gone from the sheet",
        to_whole,
        "N",
        default=0,
        group=_REPRINTS,
        studio="reprint",
        needs="takes_labels",
    )

    @cached_property
    def run(self) -> PrintRun:
        printer, (dx, dy) = self.printer or Printer(), self.back_offset or (0.0, 0.0)
        paper = self.paper or (self.labels.paper if self.labels else usual_paper())
        run = PrintRun(
            paper=paper,
            bleed=self.bleed,
            gutters=bool(self.gutters),
            backs=self.backs or printer.backs or "long-edge",
            reverse_backs=bool(self.reverse_backs),
            turn_backs=bool(self.turn_backs),
            printer=printer._replace(offset=(printer.offset[0] + dx, printer.offset[1] + dy)),
            labels=self.labels,
            stickers=self.stickers,
            skip=self.skip or 0,
        )
        margin = self.read("margin", at_most(min(paper.size) / 5))
        return run if margin is None else run._replace(margin=margin)

    def render_options(self) -> RenderOptions:
        return RenderOptions(
            bleed=max(RenderOptions().bleed, self.bleed or 0),
            dpi=self.dpi or 300,
            low_ink=self.ink == "low",
            draft=bool(self.draft),
            booklet=self.booklet if self.run.backs in FLIPS else False,
        )

    def usual_folder(self) -> Path:
        return folder_for(super().usual_folder(), self.since, self.where)

    def choose(self) -> list[Component]:
        components, run, render = super().choose(), self.run, self.render_options()
        _check_run(run, components)
        check_extent(components, run.paper.size, MOST_PRINTED)
        self._earlier_folder = None if self.is_in_memory else self.output_folder
        self._selection = Selection(
            self.data, components, self._earlier_folder, self.since, self.where
        )
        if "png" in (self.format or ()):
            from pnp.write.png import pixels_of

            pixels_of(run.paper.size, render.dpi)  # A page that is too large is refused here.
        has_rules = any(c.kind.prose and c.kind.is_page for c in components)
        if self.booklet and not (render.booklet and has_rules):
            fix = "It needs rules in Markdown, and --backs long-edge, short-edge or separate."
            raise InputError("There is nothing to fold into a booklet.", fix, option_at("booklet"))
        if (measured := run.printer.backs) not in (None, run.backs) and run.backs in FLIPS:
            message = (
                f"it was measured with --backs {measured}, so its offset may not suit {run.backs}"
            )
            self.findings.append(option_finding("warning", "printer", message))
        return components

    def outline_for(self, component: Component) -> Outline | None:
        return printed_outline(component, self.run)

    def documents(self, groups: Groups) -> list[Document]:
        selection = self._selection
        chosen = selection.of(groups, self.run, self.render_options(), is_whole=self.only is None)
        self.manifest.printed_set, self.manifest.reprint = selection.printed_set, selection.reprint
        self.findings += selection.findings
        chosen = with_version_mark(chosen, self.version, self.setter)
        return impose(chosen, self.run, self.setter, selection.is_partial)

    def files(self, groups: Groups) -> Files:
        documents, formats, dpi = self.documents(groups), self.format or ["pdf"], self.dpi or 300
        printed, progress = self.manifest.printed_set, self.stage("Writing")
        files = files_of(
            self.data, documents, formats, dpi, progress, printed, self._earlier_folder
        )
        return chain(files, self._selection.files())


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
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Check the game, write the printable set, and return its manifest.

    Raises `RuleError`, and writes nothing, if a rule is broken and `force` is not given.
    """
    return BuildJob(**locals()).to_folder()


def _check_run(run: PrintRun, components: list[Component]) -> None:
    if run.labels and run.stickers:
        raise InputError(
            "Labels and stickers cannot both be made at once.", "Give one.", option_at("labels")
        )
    if (run.labels or run.stickers) and not any(c.kind.takes_labels for c in components):
        at = option_at("labels" if run.labels else "stickers")
        raise InputError("There are no tokens to put on them.", "Leave this flag out.", at)
    if run.skip and not run.labels:
        raise InputError(
            "This is for a used sheet of labels.", "Add --labels NAME.", option_at("skip")
        )
    if run.labels and run.skip >= (count := len(run.labels.corners)):
        raise InputError(
            f"A sheet has only {count} labels.", f"Give 0 to {count - 1}.", option_at("skip")
        )
    if run.stickers and run.stickers < 5:
        raise InputError(
            "These are too small to cut out.", "25mm suits a poker chip.", option_at("stickers")
        )
    if (run.reverse_backs or run.turn_backs) and run.backs != "separate":
        at = option_at("reverse_backs" if run.reverse_backs else "turn_backs")
        raise InputError("This is for a stack that is turned by hand.", "Add --backs separate.", at)
