"""The options of `pnp serve`. `studio/` does the work."""

from __future__ import annotations

from pnp.model.options import Command, Heading, Option, argument
from pnp.read.flags import a_number, a_text


class ServeCommand(Command):
    start = argument("a game to open, or an empty folder to start one in", a_text("GAME"), False)
    port = Option("default: 8642, or any that is free", a_number(0, 65535))
    no_browser = Heading().switch("only say its address")
