"""A component's `pieces` to one record per physical piece."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from pnp.model.errors import InputError, Place, located
from pnp.model.findings import Finding
from pnp.model.limits import MOST_PIECES, weight
from pnp.model.piece import Piece, Record
from pnp.model.source import Scope, Setting
from pnp.model.values import Value, key_of, to_number, to_text, to_whole
from pnp.read.art.library import is_picture
from pnp.read.files import display_name, find
from pnp.read.slips import likely_misspelling_of, piece_slips
from pnp.read.tables.cells import check_column_count, check_table_size
from pnp.read.tables.header import COUNT_COLUMNS
from pnp.read.tables.table import Entry, read_table

MOST_LETTERS = 20_000_000
_WORDS = ("county", "country", "counter", "mount", "court", "fount", "account", "reach", "beach")


def read_pieces(
    component: str, setting: Setting, copies: int, scope: Scope, notes: list[Finding]
) -> tuple[Piece, ...]:
    entries: list[Entry] = []
    total = letters = 0
    names: set[str] = set()
    for entry in itertools.chain.from_iterable(_entries(i, scope, notes) for i in setting.items()):
        entries.append(entry)
        total += entry.copies * copies
        if max(total, len(entries)) > MOST_PIECES:
            raise too_many(entry.at)
        names.update(entry.values)
        check_column_count(len(names), entry.at)
        check_table_size(len(entries), len(names), entry.at)
        try:
            own = weight(entry.values.values(), MOST_LETTERS - letters)
        except InputError as error:
            raise located(error, entry.at) from None
        letters += own * max(entry.copies * copies, 1)
        if letters > MOST_LETTERS:
            cause = f"Written out, these pieces' values are over {MOST_LETTERS:,} letters."
            raise InputError(cause, "Check the counts, and any long lists.", entry.at)
    notes += piece_slips(entries)
    return to_pieces(component, entries, copies)


def to_pieces(component: str, entries: list[Entry], copies: int) -> tuple[Piece, ...]:
    blank = dict.fromkeys(key_of(name) for entry in entries for name in entry.values)
    pieces: list[Piece] = []
    for values, count, at in entries:
        record = Record(blank | {key_of(name): value for name, value in values.items()}, at)
        for _ in range(count * copies):
            pieces.append(Piece(component, f"{component}/{len(pieces) + 1}", values, record))
    return tuple(pieces)


def too_many(at: Place | None = None) -> InputError:
    return InputError(f"This makes over {MOST_PIECES:,} pieces.", "Check the counts.", at)


def to_count(value: Value) -> int:
    """Past the limit, it is the limit that is named."""
    if to_number(value) > MOST_PIECES:
        raise too_many()
    return to_whole(value, 0, MOST_PIECES)


def _entries(item: Setting, scope: Scope, notes: list[Finding]) -> Iterator[Entry]:
    if isinstance(item.content, str) or _names_a_table(item):
        yield from _from_table(item, scope, notes)
        return
    own = {_name(key): setting for key, setting in item.entries().items()}
    _check_commas(own)
    each = own.pop("each").entries() if "each" in own else {}
    when = own.pop("when", None)
    counts = [own.pop(key) for key in COUNT_COLUMNS if key in own]
    if len(counts) > 1:
        raise counts[1].error("The count is given twice.", "Remove one.")
    for setting in (setting for key, setting in each.items() if key_of(key) in COUNT_COLUMNS):
        raise setting.error("The count is inside `each`.", "Move it out, to stand beside `each`.")
    lists = {_name(key): _as_list(setting, scope) for key, setting in each.items()}
    for name in lists.keys() & own.keys():
        raise own[name].error(f'"{name}" is also in `each`.', "Remove one.")
    if math.prod(map(len, lists.values())) > MOST_PIECES:
        raise too_many(item.at)
    for combination in itertools.product(*lists.values()):
        values = dict(zip(lists, combination, strict=True))
        local = Scope({key_of(name): value for name, value in values.items()}, scope)
        if when and not when.holds(local):
            continue
        for name, setting in own.items():
            values[name] = local.names[key_of(name)] = setting.evaluate(local)
        yield Entry(values, counts[0].read(to_count, local) if counts else 1, item.at)


def _names_a_table(item: Setting) -> bool:
    """`file` may also be a piece's own value, such as its picture."""
    file = item.entries().get("file")
    return file is not None and not is_picture(str(file.content))


def _name(key: str) -> str:
    return " ".join(key.lower().split())


def _check_commas(own: dict[str, Setting]) -> None:
    """A piece's keys are free, so these slips would pass unseen."""
    for name, setting in own.items():
        if setting.content == "" and (" " in name or ":" in name or name.endswith(".")):
            raise setting.error(
                f'"{name}" has no value.',
                "Inside braces a comma ends a value. If this is part of one, put this in quotes.",
            )
        meant = ("each",) if isinstance(setting.content, dict) else ("count",)
        is_a_number = isinstance(setting.content, dict) or str(setting.content)[:1] in "0123456789$"
        if is_a_number and name not in _WORDS and (match := likely_misspelling_of(name, meant)):
            raise setting.error(
                f'"{name}" is not a key that belongs here.', f'Did you mean "{match}"?'
            )


def _as_list(setting: Setting, scope: Scope) -> list[Value]:
    value = setting.evaluate(scope)
    if isinstance(value, list):
        return value
    fix = f"Write it in brackets: [{to_text(value)}]."
    if span := re.fullmatch(r"(\d+)\s*(?:[-–]|to|\.\.)\s*(\d+)", to_text(value)):
        fix = f'For each number, write "${{range({span[1]}, {span[2]})}}".'
    raise setting.error("`each` needs a list here.", fix)


def _from_table(item: Setting, scope: Scope, notes: list[Finding]) -> Iterator[Entry]:
    fields = {"file": item}
    if isinstance(item.content, dict):
        fields = item.fields(("file", "sheet", "encoding", "when"))
    encoding = fields["encoding"].text() if "encoding" in fields else None
    try:
        file = find(fields["file"].read(to_text, scope), item.home)
        sheet = fields["sheet"].read(to_text, scope) if "sheet" in fields else None
        table = read_table(file, display_name(file, item.home), encoding, sheet)
    except InputError as error:
        if error.at is None and "." not in fields["file"].text():
            error.fix = "A piece is written like {name: Gold}; plain text names a spreadsheet."
        raise located(error, item.at) from None
    notes += table.notes
    for entry in table.entries:
        local = Scope({key_of(name): value for name, value in entry.values.items()}, scope)
        if "when" not in fields or fields["when"].holds(local):
            yield entry


def single(at: Setting) -> Setting:
    """What `pieces` is when a component does not say: one piece, with no values."""
    return replace(at, content=[replace(at, content={}, formula=None)], formula=None)
