"""A machine's or a material's name, or its file, to what it is."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pnp.model.cutter import LAYERS, Machine, Material, Pace, Registration
from pnp.model.errors import InputError, faults_at, suggest
from pnp.model.geometry import Size
from pnp.model.paint import BLACK, Colour
from pnp.model.source import Fields, Setting
from pnp.model.values import (
    Value,
    key_of,
    to_choice,
    to_length,
    to_mm,
    to_number,
    to_switch,
    to_text,
)
from pnp.read.colours import to_colour
from pnp.read.document import check_format, read_document
from pnp.read.files import home_of
from pnp.read.flags import at_most, to_words
from pnp.read.profiles import is_a_path, profile_file, saved_profiles
from pnp.read.stock import NOTHING, stock, to_pair, to_paper

T = TypeVar("T")
FORMATS = ("svg", "dxf", "pdf")
STRIPS, STRIP = 10, 10.0  # the test piece's figures, which every saved profile relies on
FITS = (-0.4, -0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3)  # each hole's path, less the plug's
_WIDEST_KERF = 3.0
_COLOURS = {"engrave": BLACK, "score": Colour(0, 0, 255), "cut": Colour(255, 0, 0)}
_KEYS = {
    "machines": (
        *("tool", "bed", "formats", "colours", "line", "dxf", "pace", "advice"),
        *("marks", "print-area", "material", "kerf", "clearance"),
    ),
    "materials": ("thickness", "kerf", "grain", "sheet"),
}


def names_of(topic: str) -> list[str]:
    return list(dict.fromkeys([*stock(topic), *saved_profiles(topic)]))


def _fields(topic: str, name: str, within: tuple[Setting, ...] = ()) -> Fields:
    """The user's own comes before a built-in, and may extend the one that it hides."""
    found = [entry for key, entry in stock(topic).items() if key_of(key) == key_of(name)]
    file = profile_file(topic, name)
    if within and is_a_path(name):
        file = within[-1].home.base / file
    is_open = any(s.home == home_of(file) and s.at.file == file.name for s in within)
    if (is_a_path(name) or os.path.exists(file)) and not is_open:
        found = [read_document(file, home_of(file))]
    if not found and is_open:
        raise InputError(f'"{name}" extends itself.', "Extend another one.")
    if not found:
        fix = f"{suggest(name, names_of(topic))} Or name a .yaml file that describes yours."
        raise InputError(f'"{name}" is not a {topic[:-1]} that pnp knows.', fix)
    setting = found[0]
    if "format" in setting.entries():
        check_format(setting.entries())
    fields = setting.fields(("format", "name", "extend", *_KEYS[topic]))
    if "extend" in fields:
        with faults_at(fields["extend"].at):
            return _fields(topic, fields["extend"].text(), (*within, setting)) | fields
    needed = "bed" if topic == "machines" else "thickness"
    if needed not in fields:
        raise setting.error(f'"{needed}" is missing here.', f"Add it, or `extend` a {topic[:-1]}.")
    return fields


def _read(fields: Fields, key: str, convert: Callable[[Value], T], otherwise: T) -> T:
    return fields[key].read(convert, NOTHING) if key in fields else otherwise


def to_kerf(value: Value) -> float:
    if to_length(value).mm < 0:
        raise InputError(
            "A kerf cannot be negative: it is the width that the beam burns away.",
            "Give one such as 0.15mm, or 0 if the machine's software allows for it.",
        )
    return at_most(_WIDEST_KERF)(value)


def to_sheet(value: Value) -> Size:
    """A size, or a paper's name, which lies on its long side."""
    size = to_pair(value) or Size(*sorted(to_paper(value).size, reverse=True))
    if not all(20 <= side <= 5000 for side in size):
        raise InputError(f"{size} cannot be used.", "Each side must be 20 to 5000 mm.")
    return size


def to_formats(value: Value) -> tuple[str, ...]:
    formats = tuple(dict.fromkeys(to_choice(word, FORMATS) for word in to_words(value)))
    if not formats:
        raise InputError("No format is named.", f"Use {', '.join(FORMATS)}.")
    return formats


def _to_speed(value: Value) -> float:
    if (speed := to_number(to_text(value).removesuffix("mm/s"))) <= 0:
        raise InputError("A pace must be above zero.", "Give it in millimetres a second.")
    return speed


def read_machine(name: str) -> Machine:
    fields = _fields("machines", name)
    read = partial(_read, fields)

    def inner(key: str, keys: tuple[str, ...], needed: tuple[str, ...] = ()) -> Fields:
        return fields[key].fields(keys, needed) if key in fields else {}

    colours = {k: _read(inner("colours", LAYERS), k, to_colour, _COLOURS[k]) for k in LAYERS}
    if len({colour.hex for colour in colours.values()}) < len(LAYERS):
        raise fields["colours"].error("Two layers have one colour.", "Change one.")
    pace = inner("pace", Pace._fields)
    marks = inner("marks", Registration._fields, Registration._fields)
    return Machine(
        name=fields["name"].text() if "name" in fields else os.path.basename(name),
        tool=read("tool", partial(to_choice, choices=("laser", "knife")), "laser"),
        bed=fields["bed"].read(to_sheet, NOTHING),
        formats=read("formats", to_formats, FORMATS),
        colours=colours,
        line=read("line", to_mm, 0.025),
        dxf=read("dxf", partial(to_choice, choices=("full", "plain")), "full"),
        pace=Pace(**{key: value.read(_to_speed, NOTHING) for key, value in pace.items()}),
        advice=fields["advice"].text() if "advice" in fields else "",
        marks=Registration(**{k: v.read(to_mm, NOTHING) for k, v in marks.items()})
        if marks
        else None,
        print_area=read("print-area", to_sheet, None),
        material=fields["material"].text() if "material" in fields else None,
        kerf=read("kerf", to_kerf, None),
        clearance=read("clearance", at_most(5), None),
    )


def read_material(name: str) -> Material:
    fields = _fields("materials", name)
    thickness = fields["thickness"].read(to_mm, NOTHING)
    return Material(
        name=fields["name"].text() if "name" in fields else os.path.basename(name),
        thickness=thickness,
        kerf=_read(fields, "kerf", to_kerf, 0.15),
        grain=_read(fields, "grain", to_switch, False),
        sheet=_read(fields, "sheet", to_sheet, None),
    )


def kerf_from(value: Value) -> float:
    """The test piece's strips, pushed together, have each lost one kerf."""
    length, whole = to_mm(value), STRIPS * STRIP
    if not whole - STRIPS <= length <= whole:
        raise InputError(
            f"The strips cannot measure {length:g} mm: they were cut from {whole:g} mm.",
            f"Push all {STRIPS} together and measure again. If it is far out, the file was scaled.",
        )
    return (whole - length) / STRIPS
