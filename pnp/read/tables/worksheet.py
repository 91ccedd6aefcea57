"""What every workbook reader gives: sheets of cells, each as its program shows it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

EPOCH_1900 = datetime(1899, 12, 30)  # A workbook stores a date as the number of days since this.
# These stand for the text of a cell that has none to read.
UNCALCULATED, PICTURE = "\0formula", "\0picture"


class Merge(NamedTuple):
    """A range of merged cells, counted from 0, that includes its `bottom` and `right`."""

    top: int
    left: int
    bottom: int
    right: int


class Contents(NamedTuple):
    cells: dict[tuple[int, int], str]  # The keys are rows and columns from 0. No text is empty.
    merges: list[Merge]


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    read: Callable[[], Contents]
