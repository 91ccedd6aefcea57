"""The options of `pnp serve`. `studio/` does the work."""

from __future__ import annotations

from functools import partial

from pnp.model.options import Command, Option, switch
from pnp.model.values import to_text, to_whole


class ServeCommand(Command):
    start = Option(
        "Game",
        "a game to open, or an empty folder to start one in",
        to_text,
        "GAME",
        is_positional=True,
    )
    port = Option("Port", "default: 8642, or any that is free", partial(to_whole, most=65535), "N")
    no_browser = switch("No browser", "only say its address")
