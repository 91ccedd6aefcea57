"""A drawing, or typed points, to the outline of one piece. What would fall apart is refused."""

from __future__ import annotations

import math
from collections.abc import Callable

import shapely
from shapely import LinearRing, LineString, Polygon

from pnp.model.art import Drawing
from pnp.model.contour import contour
from pnp.model.errors import InputError
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.outline import Outline
from pnp.model.path import Path
from pnp.model.planar import Region, box_of, filled, flatten, moved, polygons, union
from pnp.model.source import Scope, Setting
from pnp.model.values import Value, maybe_number, to_length, to_text
from pnp.read.art.svg_shapes import parse_path

_STEPS = 100_000  # Curves are flattened to one part in this many of the drawing's size.
_JOINED = 0.005  # Ends that lie within this share of the drawing's size were meant to meet.


def outline_from(region: Region, sized: Callable[[Box], Box]) -> Outline:
    source = box_of(region)
    return contour(moved(region, Matrix.onto(source, sized(source))))


def region_from_setting(setting: Setting, scope: Scope) -> Region:
    fields = setting.fields(("points", "path", "sides"))
    if len(fields) != 1:
        raise setting.error("A shape needs `points`, `path` or `sides`.", "Give one of them.")
    if "points" in fields:
        return fields["points"].read(lambda value: _enclosed(_through(value)), scope)
    return fields["path"].read(lambda value: _enclosed(parse_path(to_text(value))), scope)


def _through(value: Value) -> Path:
    pairs = value if isinstance(value, list) else []
    if len(pairs) < 3 or not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise InputError("This needs three points or more.", "Write [[0, 0], [10, 0], [5, 8]].")

    def number(value: Value) -> float:
        plain = None if "%" in to_text(value) else maybe_number(value)
        return to_length(value).of(100) if plain is None else plain

    return Path.through([(number(x), number(y)) for x, y in pairs])


def region_from_drawing(drawing: Drawing) -> Region:
    """The region that a drawing fills or, if it fills nothing, that its strokes enclose."""
    solid = [shape for shape in drawing.shapes if shape.fill]
    tolerance = max(drawing.bounds.size) / _STEPS
    if len(solid) == 1 and not drawing.one_colour:
        _check_rings(flatten(solid[0].path, tolerance), drawing.bounds)
    region = union(filled(shape.path, tolerance, shape.even_odd) for shape in solid)
    if region.is_empty:
        return _enclosed(Path(tuple(s for shape in drawing.shapes for s in shape.path.segments)))
    return _single_shape(region)


def _enclosed(path: Path) -> Region:
    box = path.bounds
    if not min(box.size) > 0:
        raise InputError("This outline encloses nothing.", "Give it a width and a height.")
    rings = _closed(flatten(path, max(box.size) / _STEPS), box)
    _check_rings(rings, box)
    region: Region = Polygon()
    for ring in rings:
        region = region.symmetric_difference(Polygon(ring))
    return _single_shape(region)


def _closed(runs: list[list[Point]], box: Box) -> list[list[Point]]:
    """An outline drawn as separate strokes is joined end to end."""
    near, rings = max(box.size) * _JOINED, []
    while runs:
        ring = runs.pop()
        while math.dist(ring[0], ring[-1]) > near or LineString(ring).length < 3 * near:
            ways = [(i, way) for i, run in enumerate(runs) for way in (run, run[::-1])]
            i, way = min(ways, key=lambda w: math.dist(ring[-1], w[1][0]), default=(0, []))
            if not way or math.dist(ring[-1], way[0]) > near:
                cause = f"This outline has a gap {_where(ring[-1], box)}."
                raise InputError(cause, "Join its ends there.")
            del runs[i]
            ring += way[1:]
        rings.append(ring[:-1])
    return [ring for ring in rings if len(set(ring)) > 2]


def _check_rings(rings: list[list[Point]], box: Box) -> None:
    for ring in rings:
        if len(set(ring)) > 2 and not LinearRing(ring).is_simple:
            place = shapely.is_valid_reason(Polygon(ring)).partition("[")[2].rstrip("]").split()
            x, y = map(float, place) if place else ring[0]
            fix = "Move its points apart there, or merge it into one shape in a drawing program."
            raise InputError(f"This outline crosses itself {_where((x, y), box)}.", fix)


def _where(point: Point, box: Box) -> str:
    across, down = ((point[i] - box[i]) / max(box[i + 2], 1e-9) for i in (0, 1))
    return f"at {across:.0%} across and {down:.0%} down"


def _single_shape(region: Region) -> Region:
    parts = [part for part in polygons(region) if part.area > region.area * 1e-5]
    if len(parts) != 1:
        fault = f"{len(parts)} separate shapes" if parts else "empty"
        fix = "A piece is one closed shape, which may have holes. Join them, or remove the others."
        raise InputError(f"This outline is {fault}.", fix)
    return parts[0]
