"""Whether one piece is another, turned. On a table a tile has no top.

A face is summed up by its moments, the integrals of z^k along its lines. Turning it only turns
those, so no drawing is needed.
"""

from __future__ import annotations

import cmath
import itertools
import math
from collections.abc import Iterable, Iterator

from pnp.model.component import Printable
from pnp.model.findings import Finding
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Image, Node, Text
from pnp.preflight.alike import look_alike, values_of

_TURNS = sorted({*range(15, 360, 15), *range(72, 360, 72)})
_ORDERS = range(7)
_MOST_COMPARED = 200
_NEAR = 2e-4  # This is measured in widths of the piece.

Moments = dict[object, list[complex]]  # Each paint, word or picture has its own.


def check_turned(items: list[Printable]) -> Iterator[Finding]:
    if not items[0].component.kind.is_loose:
        return
    groups: dict[object, dict[str, Printable]] = {}
    for item in items:
        words = tuple(sorted(probe.words for probe in item.front.probes))
        key = words, item.front.outline, item.back and item.back.key
        groups.setdefault(key, {}).setdefault(item.front.key, item)
    alike = (list(group.values())[:_MOST_COMPARED] for group in groups.values() if len(group) > 1)
    pairs = [pair for group in alike for pair in _turns_of_each_other(group)]
    if pairs:
        yield look_alike(pairs, "when one is turned", "alike")


def _turns_of_each_other(items: list[Printable]) -> Iterator[tuple[Printable, Printable]]:
    outline = items[0].front.outline
    length, moment, *_ = _integrals(_runs(outline.path))
    middle, scale = moment / length, 1 / max(outline.box.size)
    onto = Matrix.move(-middle.real, -middle.imag).then(Matrix.scale(scale))
    edge: Moments = {"": _integrals(_runs(outline.path.transformed(onto)))}
    turns = [turn for turn in _TURNS if _match(edge, edge, turn)]
    if not turns:
        return
    whole = onto.bounds(outline.box).grown(-_NEAR)
    summed = [(item, _moments([item.front.art], onto, whole, {})) for item in items]
    for (a, first), (b, second) in itertools.combinations(summed, 2):
        if first.keys() != second.keys() or _match(first, second, 0):
            continue  # They differ in what they show, or else are alike without being turned.
        if any(_match(first, second, turn) for turn in turns) and values_of(a) != values_of(b):
            yield a, b


def _match(first: Moments, second: Moments, turn: int) -> bool:
    step = cmath.rect(1, math.radians(turn))
    return all(
        abs(first[key][k] * step**k - second[key][k]) < _NEAR / 2**k
        for key in first
        for k in _ORDERS
    )


def _moments(nodes: Iterable[Node], matrix: Matrix, whole: Box, found: Moments) -> Moments:
    for node in nodes:
        if isinstance(node, Group):
            _moments(node.children, node.transform.then(matrix), whole, found)
            continue
        key: object
        if isinstance(node, Text):
            key, path = (node.words, node.fill), _corner((node.x, node.y), node.size)
        elif isinstance(node, Image):
            key, path = node.bitmap.key, _corner(node.box.corners[0], node.box.width)
        else:
            plain = isinstance(node.fill, Colour)
            paint = node.fill if plain else getattr(node.fill, "colours", None)
            key, path = (paint, node.stroke, getattr(node.fill, "tile", None)), node.path
        path = path.transformed(matrix)
        is_ground = all(map(path.bounds.covers, whole.corners))  # Its bleed may be uneven.
        more = _integrals([] if is_ground else _runs(path))
        found[key] = [a + b for a, b in zip(found.get(key, [0j] * len(more)), more, strict=True)]
    return found


def _corner(at: Point, size: float) -> Path:
    """This stands for words or a picture: it shows where they are, and which way up."""
    return Path.through([(at[0] + size, at[1]), at, (at[0], at[1] + size / 2)], closed=False)


def _runs(path: Path) -> list[list[complex]]:
    starts = [i for i, (verb, _) in enumerate(path.segments) if verb == "M"]
    runs = []
    for start, end in itertools.pairwise([*starts, len(path.segments)]):
        points = [complex(*point) for point in Path(path.segments[start:end]).samples]
        runs.append(points + points[:1] if path.segments[end - 1][0] == "Z" else points)
    return runs


def _integrals(runs: list[list[complex]]) -> list[complex]:
    lines = [(a, b) for run in runs for a, b in itertools.pairwise(run) if abs(b - a) > 1e-9]
    return [
        sum(((b ** (k + 1) - a ** (k + 1)) * abs(b - a) / (b - a) for a, b in lines), 0j) / (k + 1)
        for k in _ORDERS
    ]
