"""Names and sizes of papers, cards and label sheets to what they measure."""

from __future__ import annotations

import locale
import os
import re
import sys
from functools import cache
from pathlib import Path

from pnp.model.errors import InputError, suggest
from pnp.model.geometry import Box, Size
from pnp.model.outline import SHAPES, outline_in, size_of
from pnp.model.source import Scope, Setting
from pnp.model.stock import Labels, Paper
from pnp.model.values import Length, Value, key_of, to_choice, to_mm, to_number, to_text, to_whole
from pnp.read.document import check_format, read_document
from pnp.read.files import built_in, home_of

NOTHING = Scope({})
_PAIR = re.compile(r"\s*([0-9.,/]+)\s*([a-z\"]*)\s*[x×*]\s*([0-9.,/]+)\s*([a-z\"]*)\s*")
# The regions whose usual paper is Letter, as Unicode's CLDR lists them.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


@cache
def stock(name: str) -> dict[str, Setting]:
    file = built_in("templates") / "stock" / f"{name}.yaml"
    return read_document(file, home_of(file)).entries()


def _named(table: str, name: str) -> tuple[str, Setting] | None:
    return next((item for item in stock(table).items() if key_of(item[0]) == key_of(name)), None)


def to_pair(value: Value) -> Size | None:
    """`63x88mm`, `2.5in x 3.5in` or `[63mm, 88mm]`."""
    if isinstance(value, list) and len(value) == 2:
        return Size(to_mm(value[0]), to_mm(value[1]))
    if isinstance(value, str) and (match := _PAIR.fullmatch(value.lower())):
        width, first, height, second = match.groups()
        if not first and not second:
            unit, other = (
                ("in", "mm") if max(map(to_number, (width, height))) < 18 else ("mm", "in")
            )
            raise InputError(
                f'"{value}" has no unit.', f"Write {width}x{height}{unit}, or use {other}."
            )
        return Size(to_mm(width + (first or second)), to_mm(height + (second or first)))
    return None


def to_size(value: Value, shape: str) -> tuple[Size, float]:
    """A piece's size, and the corner radius that a named card size comes with."""
    if pair := to_pair(value):
        return pair, 0.0
    text = to_text(value)
    if isinstance(value, Length) or not text[:1].isalpha():
        return size_of(shape, to_mm(value)), 0.0
    found = _named("cards", text)
    if not found:
        raise InputError(f'"{text}" is not a card size.', suggest(text, stock("cards")))
    fields = found[1].entries()
    return to_size(fields["size"].text(), shape)[0], to_mm(fields["radius"].text())


def to_paper(value: Value) -> Paper:
    text = to_text(value)
    if found := _named("papers", text):
        fields = found[1].entries()
        return Paper(fields["name"].text(), to_size(fields["size"].text(), "rectangle")[0])
    size = to_pair(value)
    if size is None:
        fix = suggest(text, stock("papers"))
        raise InputError(f'"{text}" is not a paper.', f"{fix} Or give a size: 200x280mm.")
    if not all(50 <= side <= 5000 for side in size):
        raise InputError(f"Paper of {size} cannot be used.", "Each side must be 50 to 5000 mm.")
    return Paper(str(size), size)


def usual_paper() -> Paper:
    """Letter or A4, by the user's region."""
    names = (os.environ.get(key) for key in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    region = re.search(r"[_-]([A-Z]{2})\b", name)
    return to_paper("letter" if region and region[1] in _LETTER else "a4")


def read_labels(name: str) -> Labels:
    """A built-in label sheet, or the user's own file."""
    if found := _named("labels", name):
        return _labels(*found)
    file = Path(name).expanduser()
    if file.suffix.lower() not in (".yaml", ".yml") and not os.path.isfile(file):
        fix = f"{suggest(name, stock('labels'))} Or name a .yaml file that describes yours."
        raise InputError(f'"{name}" is not a label sheet.', fix)
    return _labels(file.stem, read_document(file, home_of(file)))


def _labels(name: str, setting: Setting) -> Labels:
    needed = ("paper", "size", "grid", "first", "pitch")
    fields = setting.fields(("format", "name", "shape", "radius", *needed), needed)
    check_format(fields)
    paper = fields["paper"].read(to_paper, NOTHING)
    shape, radius = "circle", 0.0
    if "shape" in fields:
        shape = fields["shape"].read(lambda value: to_choice(value, SHAPES), NOTHING)
    if "radius" in fields:
        radius = fields["radius"].read(lambda value: to_mm(value, True), NOTHING)
    size = fields["size"].read(lambda value: to_size(value, shape)[0], NOTHING)
    columns, rows = (
        item.read(lambda v: to_whole(v, 1, 100), NOTHING) for item in _two(fields["grid"])
    )
    left, top = (item.read(lambda v: to_mm(v, True), NOTHING) for item in _two(fields["first"]))
    across, down = (item.read(to_mm, NOTHING) for item in _two(fields["pitch"]))
    if (columns > 1 and across < size.width - 0.01) or (rows > 1 and down < size.height - 0.01):
        raise fields["pitch"].error(
            "At this pitch the labels overlap.", "Measure from one label's centre to the next."
        )
    corners = tuple(
        (left + i * across, top + j * down) for j in range(rows) for i in range(columns)
    )
    if not paper.size.holds(Size(corners[-1][0] + size.width, corners[-1][1] + size.height)):
        raise fields["grid"].error(
            f"These labels run off {paper.name} paper.",
            "Check `grid` (columns, then rows), `first` and `pitch`.",
        )
    title = fields["name"].text() if "name" in fields else name
    return Labels(title, paper, outline_in(shape, Box(0, 0, *size), radius), corners)


def _two(setting: Setting) -> list[Setting]:
    items = setting.items()
    if len(items) not in (1, 2):
        raise setting.error("This needs two values.", "Write [across, down].")
    return [items[0], items[-1]]
