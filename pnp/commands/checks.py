"""`pnp.check`, and the part of it that comes before any file is written."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pnp.commands.game import Game, PathLike, loaded_from
from pnp.layout.faces import Faces
from pnp.model.findings import Report, RuleError
from pnp.model.game import Component, GameData
from pnp.model.paint import Colour
from pnp.model.sheet import Face, LegibilityProbe
from pnp.model.stock import RenderOptions
from pnp.preflight.checks import in_wood, on_paper, with_findings
from pnp.preflight.fit import check_fit
from pnp.read.files import look_for
from pnp.read.parts_list import read_parts
from pnp.rules.parts import check_parts
from pnp.rules.players import check_rules


def check(
    game: Game,
    *,
    parts: PathLike | None = None,
    strict: bool = False,
    draft: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
) -> Report:
    """Hold the game against its rules and parts list and, if they hold, look at every face."""
    loaded = loaded_from(game)
    report = _counted(loaded, parts, strict, other_sets=True)
    if any(finding.level == "error" for finding in report.findings):
        return report
    wanted: list[tuple[Component, None, bool]] = [
        (c, None, c.back is not None) for c in loaded.components.values()
    ]
    faces = Faces(loaded, game._library, RenderOptions(draft=draft))
    tell = progress or (lambda stage, done, total: None)
    groups = faces.printables(wanted, lambda done, total: tell("Drawing", done, total))
    game._library.verify()
    wooden = Faces(loaded, game._library, RenderOptions(draft=draft, in_wood=True))
    cut = wooden.printables([one for one in wanted if one[0].is_cut and len(one[0].pieces) > 1])
    found = list(in_wood(cut, loaded))
    for done, items in enumerate(groups):
        tell("Checking", done, len(groups))
        found += on_paper([items], behind)
    return with_findings(report, [*faces.findings, *found], loaded)


def behind(face: Face, one: LegibilityProbe) -> list[Colour]:
    from pnp.preflight.behind import colours_behind

    return colours_behind(face, one)


def _counted(game: GameData, parts: PathLike | None, strict: bool, other_sets: bool) -> Report:
    """What can be said with nothing drawn."""
    report = replace(check_rules(game, other_sets), _is_strict=strict)
    usual = None if game.generated else look_for("parts.txt", game.home)
    if file := Path(parts).expanduser() if parts else usual:
        findings, outcomes = check_parts(read_parts(file, file.name), game)
        report = replace(
            report, findings=(*report.findings, *findings), _outcomes=(*report._outcomes, *outcomes)
        )
    return with_findings(report, check_fit(game), game)


def checked(game: Game, strict: bool, force: bool) -> tuple[GameData, Report]:
    return loaded_from(game), raise_if_failed(
        _counted(loaded_from(game), None, strict, other_sets=False), force
    )


def raise_if_failed(report: Report, force: bool) -> Report:
    if not report.ok and not force:
        raise RuleError(report)
    return report
