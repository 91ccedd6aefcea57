"""Bad input: where it is, what is wrong, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple


class Place(NamedTuple):
    """A file or a flag, and a line or a cell in it."""

    file: str
    spot: int | str | None = None

    def __str__(self) -> str:
        return self.file if self.spot is None else f"{self.file}:{self.spot}"


class InputError(Exception):
    """Something that the user gave cannot be used. `str()` gives the place, cause and fix."""

    def __init__(self, cause: str, fix: str = "", at: Place | str | None = None) -> None:
        super().__init__(cause, fix, at)
        self.cause = cause
        self.fix = fix
        self.at = None if at is None else str(at)

    def __str__(self) -> str:
        head = f"{self.at}: {self.cause}" if self.at else self.cause
        return f"{head}\n  {self.fix}" if self.fix else head


def located(error: InputError, at: Place | str | None) -> InputError:
    """`error` with a place; one that it has already is nearer the fault, and stays."""
    if error.at is None and at is not None:
        error.at = str(at)
    return error


@contextmanager
def faults_at(place: Place | str | None) -> Iterator[None]:
    """`located`, for a block. Code that runs for every piece uses `try`, which is free."""
    try:
        yield
    except InputError as error:
        raise located(error, place) from None


def combined(errors: Sequence[InputError]) -> InputError:
    """One error that lists them all, giving a fix that several share only once."""
    if len(errors) == 1:
        return errors[0]
    by_fix: dict[str, list[str]] = {}
    for error in errors:
        by_fix.setdefault(error.fix, []).append(str(InputError(error.cause, at=error.at)))
    blocks = [str(InputError("\n".join(causes), fix)) for fix, causes in by_fix.items()]
    return InputError(f"{len(errors)} faults:\n" + "\n".join(blocks))


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    letters = sorted(word.lower())  # two swapped letters look far apart to difflib
    matches = [name for name in by_lower if len(name) == len(word) and sorted(name) == letters]
    matches = matches or get_close_matches(word.lower(), by_lower, n=1, cutoff=0.62)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for a name that is not known: the nearest one, or else the choices."""
    names = list(known)
    if match := nearest(word, names):
        return f'Did you mean "{match}"?'
    more = ", ..." if len(names) > 30 else "."
    return f"Use one of: {', '.join(names[:30])}{more}" if names else ""
