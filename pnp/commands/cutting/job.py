"""What every job for a cutter or a pen chooses, draws and gathers to say."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from pnp.commands.checks import checked, raise_if_failed
from pnp.commands.game import Game, PathLike
from pnp.commands.steps import chosen_components, has_backs, head_of, output_folder
from pnp.impose.extent import check_extent
from pnp.impose.nets import standee_in_wood
from pnp.impose.plan import unfolded
from pnp.layout.faces import Faces
from pnp.model.cutter import Figures, Pass, Setup
from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.game import Component
from pnp.model.geometry import Matrix, decimal
from pnp.model.limits import MOST_CUT, MOST_PRINTED
from pnp.model.outline import Outline
from pnp.model.sheet import Document, Printable, Sheet
from pnp.model.stock import BACKS, PrintRun, RenderOptions
from pnp.model.values import to_choice
from pnp.preflight.checks import in_wood, on_paper, with_findings
from pnp.read.run import Words, flag, to_words
from pnp.read.stock import to_paper, usual_paper
from pnp.system.folder import write_folder
from pnp.write.description import job_description
from pnp.write.files import files_of

Files = Iterator[tuple[dict[str, Any], bytes]]
Progress = Callable[[str, int, int], None]


class Job:
    def __init__(
        self,
        game: Game,
        only: Words | None,
        backs: str | None,
        paper: str | None,
        strict: bool,
        force: bool,
        progress: Progress | None,
        notes: list[Finding],
    ) -> None:
        self.source, self.backs, self.progress = game, backs, progress
        mode = flag("backs", lambda value: to_choice(value, BACKS), backs) or "long-edge"
        self.run = PrintRun(flag("paper", to_paper, paper) or usual_paper(), backs=mode)
        self.game, self.report = checked(game, strict, force)
        self.force = force
        self.is_picked = only is not None
        self.components = chosen_components(self.game, flag("only", to_words, only))
        self.findings = list(notes)

    def step(self, stage: str) -> Callable[[int, int], None]:
        return lambda done, total: self.progress(stage, done, total) if self.progress else None

    def faces(self, finish: RenderOptions) -> Faces:
        return Faces(self.game, self.source._library, finish)

    def keep(self, kept: list[Component], what: str) -> list[Component]:
        left = ", ".join(c.name for c in self.components if c not in kept)
        if not kept:
            fix = f"Print them with `pnp build`, or name one with --only: {left}."
            raise InputError(f"This game has only {what}.", fix, self.game.file.name)
        if left:
            self.findings.append(Finding("note", f"{what} are left to `pnp build`: {left}"))
        return kept

    def for_wood(self) -> list[Component]:
        kept = [c for c in self.components if c.is_cut or self.is_picked]
        return self.keep(kept, "cards and paper aids")

    def drawn(
        self,
        faces: Faces,
        components: list[Component],
        blanks: float | None = None,
        thickness: float = 3.0,
    ) -> list[list[Printable]]:
        if blanks and not any(map(takes_blanks, components)):
            raise InputError(
                "There are no round or square tokens or tiles to put on them.",
                "Leave this out.",
                "--blanks",
            )
        if blanks and blanks < 5:
            raise InputError(
                "These are too small to burn.", "Give their width, such as 38mm.", "--blanks"
            )
        odd = [c.name for c in components if c.kind in ("token", "tile") and not takes_blanks(c)]
        if blanks and odd:
            message = f"blanks are round or square, so these are made as usual: {', '.join(odd)}"
            self.findings.append(Finding("note", message, "--blanks"))
        most = MOST_PRINTED if faces.render.in_wood else MOST_CUT
        check_extent(components, self.run.paper.size, most)
        wanted = [
            (c, self._blank(c, blanks), has_backs(c, self.backs, self.run)) for c in components
        ]
        groups = faces.printables(wanted, self.step("Drawing"))
        self.findings += (
            in_wood(groups, self.game) if faces.render.in_wood else on_paper(groups, None)
        )
        return [self._flat(items, faces, thickness) for items in groups]

    def _flat(self, items: list[Printable], faces: Faces, thickness: float) -> list[Printable]:
        component = items[0].component
        if component.kind == "standee" and faces.render.in_wood:
            return [part for item in items for part in standee_in_wood(item, faces, thickness)]
        parts = (
            unfolded(items, faces)
            if component.kind in ("die", "box", "standee", "screen")
            else [items]
        )
        # Of a die, only its net: the stickers are for a bought one.
        return parts[0] if component.faces else [item for part in parts for item in part]

    def _blank(self, component: Component, across: float | None) -> Outline | None:
        if not across or not takes_blanks(component):
            return None
        box = component.outline.box
        if across > box.width + 0.01 and any(
            c.grid for c in self.game.components.values() if c.kind == "board"
        ):
            message = (
                f"they are larger than {component.name} ({decimal(box.width, 1)} mm), "
                "and the board stays as it is"
            )
            self.findings.append(Finding("warning", message, "--blanks"))
        return component.outline.placed(Matrix.scale(across / box.width))

    def described(self, name: str, timed: list[tuple[Pass, Figures]], setup: Setup) -> Files:
        data = job_description(self.game, [(one, figures.cut) for one, figures in timed], setup)
        yield {"path": f"{name}-job.json", "sheets": []}, data

    def guide(self, name: str, pages: list[Sheet]) -> Files:
        document = Document(f"{name}-guide", f"{self.game.name}: guide", tuple(pages))
        return files_of(self.game, [document], ["pdf"], 150, lambda done, total: None)

    def write(self, folder: PathLike | None, command: str, files: Files) -> dict[str, Any]:
        head = head_of(
            self.game,
            raise_if_failed(with_findings(self.report, self.findings, self.game), self.force),
        )
        return write_folder(output_folder(self.source, folder), command, head, files)


def takes_blanks(component: Component) -> bool:
    """Only discs and squares can be bought by one width."""
    outline = component.outline
    is_square = outline.is_rectangle and abs(outline.box.width - outline.box.height) < 0.01
    is_plain = not component.forms and len(component.form.squares) < 2
    return component.kind in ("token", "tile") and is_plain and (outline.is_circle or is_square)
