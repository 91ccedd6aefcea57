"""Run a command, and turn what goes wrong into a message and an exit status."""

from __future__ import annotations

import gc
import os
import sys
from typing import NoReturn

from pnp.cli.commands import COMMANDS
from pnp.cli.console import complain
from pnp.cli.flags import parse
from pnp.model.errors import InputError


def main(arguments: list[str]) -> int:
    try:
        flags = parse(arguments)
        return COMMANDS[flags.command](flags)
    except InputError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        complain("Stopped.")
        return 130


def run() -> NoReturn:
    # A build makes many small objects and frees few, so frequent collection only costs time.
    gc.set_threshold(50_000, 20, 20)
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # as after `pnp list icons | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
