"""What a spreadsheet file holds, before anything is known of its meaning."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pnp.model.errors import InputError, Place
from pnp.model.findings import Finding
from pnp.model.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS


class Row(NamedTuple):
    line: int
    cells: list[str]


class Cells(NamedTuple):
    name: str
    rows: list[Row]
    notes: list[Finding]
    has_addresses: bool = False  # a workbook's cells are B7; a text file has lines
    spans: Mapping[tuple[int, int], int] = {}  # by line and column: a merged cell's last column

    def place(self, row: Row, column: int) -> Place:
        return Place(self.name, f"{letters(column)}{row.line}" if self.has_addresses else row.line)


def check_table_size(rows: int, columns: int, at: Place | None = None) -> None:
    if rows > MOST_ROWS or rows * columns > MOST_CELLS:
        over = f"{MOST_ROWS:,} rows" if rows > MOST_ROWS else f"{MOST_CELLS:,} cells"
        fix = "Remove what is not a piece, such as a stray cell far to the right."
        raise InputError(f"This table is too large: it has over {over}.", fix, at)


def check_names(count: int, at: Place) -> None:
    if count > MOST_COLUMNS:
        raise InputError(f"There are over {MOST_COLUMNS:,} columns here.", "Remove some.", at)


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)
