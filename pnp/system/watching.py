"""The files that a game is made of, watched for changes."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from pnp.read.files import is_hidden


def changes(
    game: Path,
    others: Iterable[Path] = (),
    ignored: Iterable[Path] = (),
    stop: threading.Event | None = None,
) -> Iterator[bool]:
    """Yield False once watching starts, then True for each save. `game` is a folder or a file."""
    from watchfiles import watch

    root = (game if game.is_dir() else game.parent).resolve()
    extra = [path.resolve() for path in others]
    skipped = [root / "output", *(path.resolve() for path in ignored)]
    # A lone table may lie in a home folder, which is too large to watch whole.
    is_deep = game.is_dir() or game.suffix.lower() in (".yaml", ".yml")

    def matters(_: object, name: str) -> bool:
        path = Path(name)
        if any(path.is_relative_to(other) for other in extra):
            return not is_hidden(path.name)
        is_skipped = any(path.is_relative_to(folder) for folder in skipped if folder != root)
        if is_skipped or not path.is_relative_to(root):
            return False
        is_output = root in skipped and (path.suffix == ".pdf" or path.name == "manifest.json")
        return not (is_output or any(map(is_hidden, path.relative_to(root).parts)) or path == root)

    # A file is watched through its folder, because editors save by replacing it.
    folders = dict.fromkeys([root, *(path if path.is_dir() else path.parent for path in extra)])
    events = watch(
        *folders,
        watch_filter=matters,
        step=12,
        debounce=400,
        stop_event=stop,
        recursive=is_deep,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, found in enumerate(events):
        if number == 0:
            yield False
        if found:
            yield True
