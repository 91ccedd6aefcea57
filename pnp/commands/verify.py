"""The options of `pnp verify`. `measure/` does the work."""

from __future__ import annotations

from pnp.commands.shared_options import JSON
from pnp.model.options import Command, argument
from pnp.read.flags import a_text


class VerifyCommand(Command):
    path = argument("a PDF, an output folder, or one sheet of a cutter's job", a_text("PATH"))
    json = JSON
