"""Put a staged set of files in place of the old one, or undo that, whoever began it.

No system can rename several files at once. So the moves are written down first, and the last
one, of the manifest, decides: until it is made, they can all be undone. A guard process, which
runs this file by itself, does so if the build is killed. If the guard dies too, the next build
does. Only the standard library may be imported here.
"""

from __future__ import annotations

import json
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MANIFEST = "manifest.json"
STAGE = ".pnp-stage-"
NEW, _OLD, _PLAN = "new", "old", "plan.json"


def is_plain_name(name: str) -> bool:
    """A manifest or a plan is only a file: it must not name anything hidden, or outside."""
    parts = name.split("/")
    return name.isprintable() and all(p and p[0] != "." and Path(p).name == p for p in parts)


def folders_to(root: Path, names: Iterable[str]) -> list[Path]:
    """Those between `root` and the files, outermost first."""
    inner = map(Path, {name.rpartition("/")[0] for name in names})
    return sorted({root / up for path in inner for up in (path, *path.parents)} - {root})


@contextmanager
def locked(folder: Path) -> Iterator[bool]:
    """Wait for the folder. Gives False on a drive with no locks. A lock dies with its process."""
    if sys.platform == "win32":
        flags, handle, refusals = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY, None, 0
        while handle is None:
            try:
                handle = os.open(folder / ".pnp-lock", flags)
            except FileExistsError:
                with suppress(OSError):  # opening it so removes one that a power cut left
                    os.close(os.open(folder / ".pnp-lock", os.O_TEMPORARY))
                time.sleep(0.05)
            except PermissionError:  # also for a moment, while the last one is being removed
                if (refusals := refusals + 1) > 20:
                    raise
                time.sleep(0.05)
        is_held = True
    else:
        import fcntl

        handle, is_held = os.open(folder, os.O_RDONLY), False
    try:
        if sys.platform != "win32":
            with suppress(OSError):
                fcntl.flock(handle, fcntl.LOCK_EX)
                is_held = True
        yield is_held
    finally:
        os.close(handle)


def swap(stage: Path, old: list[str], new: list[str]) -> None:
    """The caller holds the lock, and calls `settle` whatever happens."""
    folder = stage.parent
    (stage / _OLD).mkdir()
    (stage / _PLAN).write_bytes(json.dumps({_OLD: old, NEW: new}).encode())
    for number, name in enumerate(old):
        os.replace(folder / name, stage / _OLD / str(number))
    for path in folders_to(folder, new):
        path.mkdir(exist_ok=True)
    for name in (*new, MANIFEST):
        os.replace(stage / NEW / name, folder / name)


def settle(stage: Path) -> None:
    """Undo a swap that did not finish, and remove the stage. It is safe to stop and repeat."""
    folder, (old, new) = stage.parent, _plan(stage)
    if os.path.lexists(stage / NEW / MANIFEST):
        for name in new:
            if not os.path.lexists(stage / NEW / name) and _is_file(folder / name):
                os.replace(folder / name, stage / NEW / name)
        for number, name in enumerate(old):
            if _is_file(aside := stage / _OLD / str(number)):
                os.replace(aside, folder / name)
    for path in reversed(folders_to(folder, (*old, *new))):
        with suppress(OSError):
            path.rmdir()  # only if it is now empty
    if old or new:
        (stage / _PLAN).unlink()  # first, or a half-removed stage would look like a half-made swap
    shutil.rmtree(stage, ignore_errors=True)


def _is_file(path: Path) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)


def _plan(stage: Path) -> tuple[list[str], list[str]]:
    """Nothing, unless it is whole and leads nowhere else: the folder may be a stranger's."""
    file = stage / _PLAN
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if _is_file(file):
            plan = json.loads(file.read_bytes())
            names = [*plan[_OLD], *plan[NEW]]
            ways = [stage / _OLD, stage / NEW, *folders_to(stage / NEW, names)]
            ways += folders_to(stage.parent, names)
            if all(map(is_plain_name, names)) and not any(map(os.path.islink, ways)):
                return list(plan[_OLD]), list(plan[NEW])
    return [], []


def recover(folder: Path) -> None:
    """With the lock held, any stage that is here was left by a build that died."""
    for name in sorted(os.listdir(folder)):
        if name.startswith(STAGE) and not os.path.islink(folder / name):
            settle(folder / name)


@contextmanager
def guarded(stage: Path) -> Iterator[None]:
    """Settle the stage after this block, even if this process is killed inside it."""
    import subprocess

    guard = None
    if sys.executable and not getattr(sys, "frozen", False):
        with suppress(OSError):
            guard = subprocess.Popen(
                [sys.executable, "-I", "-S", __file__, stage.parent.absolute()],
                stdin=subprocess.DEVNULL,
                start_new_session=True,  # out of reach of Ctrl-C, and of a closing terminal
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    try:
        yield
    finally:
        settle(stage)
        if guard:
            guard.kill()
            guard.wait()


if __name__ == "__main__":
    with suppress(OSError), locked(Path(sys.argv[1])) as is_alone:
        if is_alone:
            recover(Path(sys.argv[1]))
