"""Rows to a CSV file that a spreadsheet opens as text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the byte order mark.


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    is_live = cell.lstrip()[:1] in ("=", "+", "-", "@") or cell[:1] in ("\t", "\r")
    return f"'{cell}" if is_live else cell
