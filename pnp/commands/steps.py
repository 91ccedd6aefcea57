"""What printing, cutting and exporting each decide in the same way."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pnp.commands.game import Game, PathLike
from pnp.commands.reprinting import folder_for
from pnp.model.errors import InputError, suggest
from pnp.model.findings import Report
from pnp.model.game import Component, GameData
from pnp.model.stock import PrintRun
from pnp.model.values import key_of
from pnp.read.where import Where


def chosen_components(game: GameData, only: list[str] | None) -> list[Component]:
    for name in only or ():
        if key_of(name) not in map(key_of, game.components):
            raise InputError(
                f'There is no component "{name}".', suggest(name, game.components), "--only"
            )
    wanted = set(map(key_of, only or game.components))
    chosen = [c for c in game.components.values() if key_of(c.name) in wanted and c.pieces]
    if not chosen:
        raise InputError("There are no pieces to print.", "Check the counts.", game.file.name)
    return chosen


def has_backs(component: Component, asked: str | None, run: PrintRun) -> bool:
    wanted = run.backs != "none" and (asked is not None or not component.back_is_optional)
    is_folded = component.kind in ("box", "standee")  # its back is printed beside its front
    return (wanted or is_folded) and component.back is not None


def output_folder(
    game: Game, folder: PathLike | None, since: PathLike | None = None, where: Where | None = None
) -> Path:
    if folder is None:
        return folder_for(Path("output", game._game.slug), since, where)
    return Path(folder).expanduser()


def head_of(game: GameData, report: Report) -> dict[str, Any]:
    """What a manifest says besides its files."""
    said = report.to_json()
    return {"game": game.name, "findings": said["findings"], "rules": said["rules"]}
