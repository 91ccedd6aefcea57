"""Rows of cells to a table: find the header, and name each value by its column."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pnp.model.errors import InputError, Place, combined, located
from pnp.model.findings import Finding
from pnp.model.limits import LONGEST, MOST_PIECES, too_long
from pnp.model.values import Shown, Value, key_of, literal, maybe_number, quoted
from pnp.read.encoding import decode
from pnp.read.files import MEGABYTE, read_bytes
from pnp.read.tables.cells import Cells, Row, check_column_count, letters
from pnp.read.tables.delimited import split_rows
from pnp.read.tables.header import count_columns, header_row
from pnp.read.tables.worksheet import PICTURE, UNCALCULATED

SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".xlsb")
_BROKEN = re.compile(r"#(N/A|REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
_MOST_FAULTS = 20
_MOST_TEXT = 10  # This is in megabytes. A workbook may be larger, because it may hold pictures.


class Entry(NamedTuple):
    """One row: its values by column name, and how many pieces have them."""

    values: dict[str, Value]
    copies: int
    at: Place


class Table(NamedTuple):
    count_column: str | None
    entries: list[Entry]
    notes: list[Finding]


def read_table(
    file: Path, name: str, encoding: str | None = None, sheet: str | None = None
) -> Table:
    return _parsed(read_bytes(file, name, 50), name, encoding, sheet)


@lru_cache(maxsize=4)  # a bare spreadsheet is read once to find its columns, and once for its cards
def _parsed(data: bytes, name: str, encoding: str | None, sheet: str | None) -> Table:
    # By content: programs save CSV as .xls, and people rename workbooks to .csv.
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from pnp.read.tables.workbook import read_workbook

        return _table(read_workbook(data, name, sheet))
    if len(data) > _MOST_TEXT * MEGABYTE:
        raise InputError(f"This file is over {_MOST_TEXT} MB.", "Save a smaller copy.", name)
    text, guessed = decode(data, name, encoding)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        fix = "Open it, and save it as xlsx or CSV."
        raise InputError("This is a web page or XML, not a table.", fix, name)
    if sheet is not None:
        raise InputError("This is a text file, which has no sheets.", "Leave the sheet out.", name)
    notes = []
    if guessed:
        word = next((w for w in re.split(r'[\t\n ,;|"]', text) if not w.isascii()), "")
        message = f"this was read as {guessed}, which gives {quoted(word)}; if that is wrong, "
        message += "save it as CSV UTF-8, or give its `encoding` beside `file` in the game file"
        notes.append(Finding("note" if guessed == "cp1252" else "warning", message, name))
    return _table(Cells(name, split_rows(text, name), notes))


def _tidy(cell: str) -> str:
    text = cell.strip().strip("\u200b")
    return Shown.of(text, cell.number) if isinstance(cell, Shown) else text


def _table(cells: Cells) -> Table:
    rows = [Row(row.line, [_tidy(cell) for cell in row.cells]) for row in cells.rows]
    rows = [row for row in rows if any(row.cells)]
    if not rows:
        raise InputError("This table is empty.", "Give it a row of column names.", cells.name)
    start = header_row([row.cells for row in cells.rows if any(map(_tidy, row.cells))])
    header, body = rows[start], rows[start + 1 :]
    if start:
        cells.note_row(header, "note", "the column names are here; rows above are skipped")
    names = _column_names(cells, header)
    counter = next(iter(count_columns(names)), None)
    entries, faults = [], []
    unnamed: dict[int, Row] = {}
    for row in body:
        if row.cells == header.cells:
            continue  # A header may be repeated for each printed page, or where files were joined.
        if len(names) > 1 and cells.spans.get((row.line, min(names)), -1) >= max(names):
            cells.note_row(row, "note", "this row is a heading, so it is left out")
            continue  # It is one cell, merged across the whole table.
        _fill_merged(cells, row, names)
        padded = row.cells + [""] * (len(header.cells) - len(row.cells))
        try:
            for column, cell in enumerate(row.cells):
                _check_cell(cells, header, row, column)
                if cell and column not in names:
                    unnamed.setdefault(column, row)
            copies = 1 if counter is None else _copies(padded[counter], cells.place(row, counter))
        except InputError as error:
            faults.append(error)
            if len(faults) == _MOST_FAULTS:
                break
            continue
        if any(padded[i] for i in names):
            values = {name: _value(padded[i]) for i, name in names.items() if i != counter}
            entries.append(Entry(values, copies, Place(cells.name, row.line)))
    if faults:
        raise combined(faults)
    _warn_of_headings(cells, body, counter)
    for column, row in unnamed.items():
        message = f"column {letters(column)} has no name, so it is left out"
        cells.notes.append(Finding("warning", message, str(cells.place(row, column))))
    if _is_total(entries):
        at = str(entries.pop().at)
        cells.notes.append(Finding("note", "this row is a total, so it is left out", at))
    return Table(None if counter is None else names[counter], entries, cells.notes)


def _warn_of_headings(cells: Cells, body: list[Row], counter: int | None) -> None:
    """A heading that is not a merged cell looks just like a card that has only a name."""
    unmerged = (row for row in body if (row.line, 0) not in cells.spans)
    lone = [row for row in unmerged if sum(map(bool, row.cells)) == 1]
    full = [row for row in body if counter is not None and any(row.cells[counter : counter + 1])]
    message = "this row has one cell and no count; if it is a heading, give it a count of 0"
    if full and len(lone) + len(full) == len(body) and len(body[0].cells) > 2:
        for row in lone:
            cells.note_row(row, "warning", message)


def _fill_merged(cells: Cells, row: Row, names: dict[int, str]) -> None:
    for column in range(len(row.cells) if cells.spans else 0):
        for other in range(column + 1, cells.spans.get((row.line, column), column) + 1):
            row.cells[other] = row.cells[column] if other in names else ""


def _column_names(cells: Cells, header: Row) -> dict[int, str]:
    names: dict[int, str] = {}
    seen: dict[str, int] = {}
    fix = "Rename or remove one of them."
    check_column_count(sum(map(bool, header.cells)), Place(cells.name, header.line))
    for column, cell in enumerate(header.cells):
        if not cell:
            continue
        _check_cell(cells, header, header, column)
        names[column] = " ".join(cell.lower().split())
        first = seen.setdefault(key_of(cell), column)
        if first != column:
            cause = f'Columns {letters(first)} and {letters(column)} are both called "{cell}".'
            raise InputError(cause, fix, cells.place(header, column))
    if len(counts := count_columns(names)) > 1:
        first, second = counts[:2]
        cause = f'Columns "{header.cells[first]}" and "{header.cells[second]}" both give the count.'
        raise InputError(cause, fix, cells.place(header, second))
    return names


def _check_cell(cells: Cells, header: Row, row: Row, column: int) -> None:
    cell, width = row.cells[column], len(header.cells)
    if cell and column >= width and not cells.has_addresses:
        cause = f"This row has more cells than the {width} that line {header.line} names."
        fix = "Put a cell that holds the separator in double quotes, or name the extra column."
    elif len(cell) > LONGEST:
        raise located(too_long("cell"), cells.place(row, column))
    elif cell == PICTURE:
        cause = "This cell holds a picture, which pnp cannot take out of a workbook."
        fix = "Save it as a file beside the workbook, and type the file's name here."
    elif cell == UNCALCULATED:
        cause = "This formula has never been calculated, so the file holds no value for it."
        fix = "Open the workbook in a spreadsheet program, and save it."
    elif _BROKEN.fullmatch(cell) and column < width and header.cells[column]:
        cause = f'The cell under "{header.cells[column]}" shows {cell}: its formula is broken.'
        fix = "Mend the formula or type the value, and save again."
    else:
        return
    raise InputError(cause, fix, cells.place(row, column))


def _value(cell: str) -> Value:
    plain = literal(str(cell))
    return cell if isinstance(cell, Shown) and plain != cell.number else plain


def _copies(cell: str, at: Place) -> int:
    if not cell:
        return 1
    may_be_thousands = type(cell) is str and re.fullmatch(r"\d+[.,]\d{3}", cell)
    try:
        number = None if may_be_thousands else maybe_number(cell)
    except InputError:
        number = None
    if number is None or number != int(number) or not 0 <= number <= MOST_PIECES:
        cause = f"The count {quoted(cell)} is not a whole number from 0 to {MOST_PIECES:,}."
        fix = "Write it in plain digits, such as 2. Empty means 1, and 0 leaves the piece out."
        raise InputError(cause, fix, at)
    return int(number)


def _is_total(entries: list[Entry]) -> bool:
    """Whether the last row is called Total, holds only numbers, and adds up the others' counts."""
    if len(entries) < 2:
        return False
    words = [v for v in entries[-1].values.values() if isinstance(v, str) and v[:1].isalpha()]
    named = [word.lower().rstrip(":") for word in words] in (["total"], ["totals"], ["sum"])
    return named and entries[-1].copies == sum(entry.copies for entry in entries[:-1])
