"""`pnp build --watch`: build again whenever one of the game's files is saved."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pnp.cli.console import complain
from pnp.cli.game import Given
from pnp.model.errors import InputError
from pnp.read.flags import to_words
from pnp.read.game import find_game
from pnp.system.watching import changes


def keep_building(given: Given, build: Callable[[], int]) -> int:
    named = [given["theme"], given["font"], given["labels"], *to_words(given["symbols"] or "")]
    others = [Path(name) for name in named if name and os.path.exists(name)]
    written = [Path(name) for name in (given["folder"] or "output", given["bom"]) if name]
    with suppress(KeyboardInterrupt):  # that is how it is meant to be stopped
        for _ in changes(find_game(given["game"]), others, written):
            try:
                build()
            except InputError as error:
                complain(str(error))
            complain(f"[{time.strftime('%H:%M:%S')}] Watching for changes. Press Ctrl-C to stop.")
    return 0
