"""The built-in games, found without loading any of them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from pnp.read.files import built_in


@cache
def built_in_games() -> dict[str, Path]:
    files = sorted((built_in("templates") / "games").glob("*/game.yaml"))
    return {file.parent.name: file for file in files}
