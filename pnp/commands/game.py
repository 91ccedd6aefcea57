"""`pnp.load`, and the game that it gives."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from pnp.model.game import GameData
from pnp.model.values import to_text, to_whole
from pnp.read.art.library import Library
from pnp.read.game import GameChoices, find_game, read_game
from pnp.read.run import Words, flag, to_words
from pnp.read.themes.theme import ThemeOverrides
from pnp.write.manifest import piece_json

PathLike = str | os.PathLike[str]


class Game:
    """A game as it was read, with the user's choices applied. `load` makes one."""

    def __init__(self, game: GameData, library: Library) -> None:
        self._game = game
        self._library = library

    @property
    def name(self) -> str:
        return self._game.name

    @property
    def players(self) -> int:
        return self._game.players

    @property
    def pieces(self) -> list[dict[str, Any]]:
        """One entry per physical piece, as `pnp pieces --json` prints them."""
        return [piece_json(p) for c in self._game.components.values() for p in c.pieces]

    def __repr__(self) -> str:
        return f"<pnp.Game {self.name!r} for {self.players}>"


def load(
    game: PathLike,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    theme: PathLike | None = None,
    symbols: Words | None = None,
    colours: Words | None = None,
    colors: Words | None = None,
    font: PathLike | None = None,
    sheet: str | None = None,
) -> Game:
    """Read a built-in game, a game folder or file, a spreadsheet, or a folder of pictures."""
    overrides = ThemeOverrides(
        flag("symbols", to_words, symbols),
        flag("colours", to_words, colors if colours is None else colours),
        flag("font", to_text, font),
    )
    choices = GameChoices(
        flag("players", to_whole, players),
        options or {},
        flag("theme", to_text, theme),
        overrides,
        flag("sheet", to_text, sheet),
    )
    return Game(*read_game(find_game(os.fspath(game)), choices))


def loaded_from(game: Game) -> GameData:
    if not isinstance(game, Game):
        raise TypeError(f"expected a game from pnp.load(), not {type(game).__name__}")
    return game._game
