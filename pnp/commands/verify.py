"""The options of `pnp verify`. `measure/` does the work."""

from __future__ import annotations

from pnp.commands.shared_options import JSON
from pnp.model.options import Command, Option
from pnp.model.values import to_text


class VerifyCommand(Command):
    path = Option(
        "File",
        "a PDF, an output folder, or one sheet of a cutter's job",
        to_text,
        "PATH",
        is_positional=True,
        is_required=True,
    )
    json = JSON
