"""Readings from the calibration page to a printer's corrections."""

from __future__ import annotations

import math
import os

from pnp.model.errors import InputError, suggest
from pnp.model.geometry import Point
from pnp.model.source import read_field
from pnp.model.stock import Printer
from pnp.model.values import Value, choice_of, to_mm, to_number
from pnp.read.document import check_format, read_document
from pnp.read.files import home_of
from pnp.read.flags import to_words
from pnp.read.profiles import profile_file, saved_profiles, settings_folder

# These are the calibration page's lengths. Every saved profile relies on them.
TARGETS_APART = 200.0
ACROSS, DOWN = 150.0, 200.0
REACH = 6  # A target's grid runs this many millimetres each way from its centre.
FLIPS = ("long-edge", "short-edge", "separate")


def read_printer(name: str) -> Printer:
    file = profile_file("printers", name)
    if not os.path.exists(file) and file.parent == settings_folder() / "printers":
        fix = f"{suggest(name, saved_profiles('printers'))} To make one: pnp calibrate".strip()
        raise InputError(f'No printer is saved as "{name}".', fix)
    setting = read_document(file, home_of(file))
    fields = setting.fields(("format", "backs", "top", "bottom", "across", "down"))
    check_format(fields)
    top, bottom = (read_field(fields, key, to_reading, (0.0, 0.0)) for key in ("top", "bottom"))
    across = read_field(fields, "across", lambda value: to_measured(value, ACROSS), ACROSS)
    down = read_field(fields, "down", lambda value: to_measured(value, DOWN), DOWN)
    # The targets lie either side of the page's centre, so their mean is the shift there.
    offset = (top[0] + bottom[0]) / 2, (top[1] + bottom[1]) / 2
    angle = math.degrees(math.atan2(top[0] - bottom[0], TARGETS_APART))
    backs = read_field(fields, "backs", choice_of(FLIPS), None)
    return Printer(offset, angle, (ACROSS / across, DOWN / down), backs)


def to_reading(value: Value) -> Point:
    parts = to_words(value)
    numbers = [to_number(part.lower().removesuffix("mm")) for part in parts]
    if len(numbers) != 2 or max(map(abs, numbers)) > REACH + 2:
        fix = "Write right, then down, with a point for decimals: 1.5,-0.5"
        raise InputError(f"A reading is two numbers from -{REACH} to {REACH}.", fix)
    return numbers[0], numbers[1]


def to_measured(value: Value, nominal: float) -> float:
    length = to_mm(value)
    if abs(length / nominal - 1) > 0.025:
        cause = f"{length:g} mm is too far from {nominal:g} mm to be the printer's own error."
        fix = "The page was probably scaled to fit. Print it again at 100%, and measure again."
        raise InputError(cause, fix)
    return length
