"""Put a staged set of files in place of the old one, or undo that, whoever began it.

No system can rename several files at once. So the moves are written down first, and the last
one, of the manifest, decides: until it is made, they can all be undone. If a build is killed
before that, the next command that writes to the folder undoes them.
"""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

MANIFEST = "manifest.json"
STAGE, _LOCK = ".pnp-stage-", ".pnp-lock"
NEW, _OLD, _PLAN = "new", "old", "plan.json"


def is_plain_name(name: str) -> bool:
    """A manifest or a plan is only a file: it must not name anything hidden, or outside."""
    parts = name.split("/")
    return name.isprintable() and all(p and p[0] != "." and Path(p).name == p for p in parts)


def folders_to(root: Path, names: Iterable[str]) -> list[Path]:
    """The folders between `root` and the named files, outermost first."""
    inner = map(Path, {name.rpartition("/")[0] for name in names})
    return sorted({root / up for path in inner for up in (path, *path.parents)} - {root})


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder, and wait for it. A lock dies with its process."""
    from filelock import FileLock

    lock = FileLock(folder.absolute() / _LOCK)
    with ExitStack() as held:
        while not lock.is_locked:
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):  # Another build made the folder, then removed it.
                held.enter_context(lock)
        try:
            yield
        finally:
            # It is removed while it is held, and filelock refuses a lock on a file that is gone.
            # Windows forbids this, and there filelock removes the file itself.
            with suppress(OSError):
                (folder / _LOCK).unlink()


def swap(stage: Path, old: list[str], new: list[str]) -> None:
    """The caller holds the lock. Whatever happens, the stage is settled."""
    folder = stage.parent
    try:
        (stage / _OLD).mkdir()
        (stage / _PLAN).write_bytes(json.dumps({_OLD: old, NEW: new}).encode())
        for number, name in enumerate(old):
            os.replace(folder / name, stage / _OLD / str(number))
        for path in folders_to(folder, new):
            path.mkdir(exist_ok=True)
        for name in (*new, MANIFEST):
            os.replace(stage / NEW / name, folder / name)
    finally:
        settle(stage)


def settle(stage: Path) -> None:
    """Undo a swap that did not finish, and remove the stage. It is safe to stop and repeat."""
    folder, (old, new) = stage.parent, _read_plan(stage)
    if os.path.lexists(stage / NEW / MANIFEST):
        for name in new:
            if not os.path.lexists(stage / NEW / name) and _is_plain_file(folder / name):
                os.replace(folder / name, stage / NEW / name)
        for number, name in enumerate(old):
            if _is_plain_file(aside := stage / _OLD / str(number)):
                os.replace(aside, folder / name)
    for path in reversed(folders_to(folder, (*old, *new))):
        with suppress(OSError):
            path.rmdir()  # This fails unless it is now empty.
    if old or new:  # The plan goes first, or a half-removed stage would look like a half-made swap.
        (stage / _PLAN).unlink()
    shutil.rmtree(stage, ignore_errors=True)


def _is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)


def _read_plan(stage: Path) -> tuple[list[str], list[str]]:
    """The old and new names. A plan that is damaged or leads out of the folder gives none."""
    file = stage / _PLAN
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if _is_plain_file(file):
            plan = json.loads(file.read_bytes())
            names = [*plan[_OLD], *plan[NEW]]
            folders = [stage / _OLD, stage / NEW, *folders_to(stage / NEW, names)]
            folders += folders_to(stage.parent, names)
            if all(map(is_plain_name, names)) and not any(map(os.path.islink, folders)):
                return list(plan[_OLD]), list(plan[NEW])
    return [], []


def recover(folder: Path) -> None:
    """With the lock held, any stage that is here was left by a build that died."""
    for name in sorted(os.listdir(folder)):
        if name.startswith(STAGE) and not os.path.islink(folder / name):
            settle(folder / name)
