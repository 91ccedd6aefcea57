"""The two-sided page from which a printer's offset, skew and scale are read."""

from __future__ import annotations

from pnp.impose.backs import corrected
from pnp.layout.typesetter import Typesetter
from pnp.model.errors import InputError, option_at
from pnp.model.geometry import Box, Point, Size
from pnp.model.paint import BLACK, Colour
from pnp.model.path import Path
from pnp.model.scene import Node, Shape, Stroke
from pnp.model.sheet import Document, Sheet
from pnp.model.stock import PrintRun
from pnp.read.printers import ACROSS, DOWN, REACH, TARGETS_APART

_LEAST_PAPER = Size(ACROSS + 40, DOWN + 60)
_PEN = Stroke(BLACK, 0.15)


def calibration(run: PrintRun, setter: Typesetter) -> Document:
    size = run.paper.size
    if not size.holds(_LEAST_PAPER):
        cause = f"The test page needs upright paper of at least {_LEAST_PAPER}."
        raise InputError(cause, "Use A4 or Letter.", option_at("paper"))
    x, y = size.width / 2, size.height / 2
    targets = {"top": (x, y - TARGETS_APART / 2), "bottom": (x, y + TARGETS_APART / 2)}
    values = {"backs": run.backs, "across": ACROSS, "down": DOWN}
    panel = Box.centred((x + 4, y - 8), 138, 148)
    front = [setter.from_layout("calibration-front", values, panel), *_rulers(setter, (x, y))]
    back: list[Node] = [setter.from_layout("calibration-back", values, panel)]
    for name, centre in targets.items():
        front += [_cross(centre, 8), setter.centred_words("Prick here", (x + 20, centre[1]), 3.2)]
        back += _grid(setter, name, centre)
    first = corrected(Sheet(size, marks=tuple(front), side="front"), run.printer)
    second = corrected(Sheet(size, marks=tuple(back), side="back"), run.printer)
    duplex = None if run.backs == "separate" else run.backs
    return Document("calibration", "Printer calibration", (first, second), duplex)


def _cross(centre: Point, arm: float, pen: Stroke = _PEN) -> Shape:
    x, y = centre
    lines = [((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))]
    return Shape(Path.strokes(lines), None, pen)


def _rulers(setter: Typesetter, centre: Point) -> list[Node]:
    x, y = centre
    left, right, top, bottom = x - ACROSS / 2, x + ACROSS / 2, y - DOWN / 2, y + DOWN / 2
    level, upright = y + 78, left - 6
    across = [((left, level), (right, level))]
    across += [((end, level - 3), (end, level + 3)) for end in (left, right)]
    down = [((upright, top), (upright, bottom))]
    down += [((upright - 3, end), (upright + 3, end)) for end in (top, bottom)]
    return [
        Shape(Path.strokes(across), None, _PEN),
        Shape(Path.strokes(down), None, _PEN),
        setter.centred_words(f"across: should be {ACROSS:g} mm", (x, level - 3), 3.2),
        setter.centred_words(f"down: should be {DOWN:g} mm", (upright + 3, y), 3.2, -90),
    ]


def _grid(setter: Typesetter, name: str, centre: Point) -> list[Node]:
    x, y = centre
    steps = range(-REACH, REACH + 1)
    lines = [((x + n, y - REACH), (x + n, y + REACH)) for n in steps]
    lines += [((x - REACH, y + n), (x + REACH, y + n)) for n in steps]
    even = [line for line, n in zip(lines, [*steps, *steps], strict=True) if n % 2 == 0]
    nodes: list[Node] = [
        Shape(Path.strokes(lines), None, Stroke(Colour(150, 150, 150), 0.08)),
        Shape(Path.strokes(even), None, Stroke(Colour(70, 70, 70), 0.1)),
        _cross(centre, REACH + 1, Stroke(BLACK, 0.22)),
        setter.centred_words(f"--{name}", (x - 30, y), 4.5, weight=700),
        setter.centred_words("right (first number)", (x, y - REACH - 6.5), 2.8),
        setter.centred_words("down (second number)", (x + 28, y), 2.8),
    ]
    for n in (-6, -3, 0, 3, 6):
        nodes.append(setter.centred_words(str(n), (x + n, y - REACH - 2.6), 2.5))
        nodes.append(setter.centred_words(str(n), (x + REACH + 3.2, y + n), 2.5))
    return nodes
