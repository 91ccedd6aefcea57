"""What a spreadsheet file holds, before anything is known of its meaning."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pnp.model.errors import Place
from pnp.model.findings import Finding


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


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)
