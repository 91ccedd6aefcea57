"""Black and white art to a pattern for a pen: plain outlines, centre marks, and no specks."""

from __future__ import annotations

from typing import NamedTuple

import shapely
from shapely import LineString, Point, Polygon

from pnp.burn.looks import Look, in_turn
from pnp.model.contour import region_of
from pnp.model.edges import path_of
from pnp.model.face import Face
from pnp.model.geometry import Matrix
from pnp.model.outline import Outline
from pnp.model.paint import BLACK, WHITE, Colour
from pnp.model.path import Path
from pnp.model.planar import FINE, Region, box_of, lines, path_round, polygons, union
from pnp.model.scene import Group, Shape, Stroke, shared

FINEST = 1.0
TICK = 2.5  # outside the piece
_PEN = Stroke(BLACK, 0.25, "round", "round")
_TOO_CROWDED = 0.12  # of what is drawn


class PenPattern(NamedTuple):
    seen: Face
    mirrored: Face
    is_too_fine: bool


def _is_a_speck(region: Region) -> bool:
    return max(box_of(region).size) < FINEST


def _is_thin(region: Region) -> bool:
    """As thin as the pen's stroke: so it is one line, and not two that lie side by side."""
    return region.buffer(-FINEST * 0.55).is_empty


def pattern_of(look: Look, outline: Outline) -> PenPattern:
    art = look.art
    fills = [
        part
        if _is_thin(part)
        else Polygon(part.exterior, [r for r in part.interiors if not _is_a_speck(r)])
        for part in polygons(art.fills)
        if not _is_a_speck(part)
    ]
    thin = [part for part in fills if _is_thin(part)]
    every = [
        art.scores,
        *(line for line, _ in art.lines),
        *(p.boundary for p in fills if p not in thin),
    ]
    every += [mark.area.boundary if mark.line is None else mark.line for mark in look.cuts]
    strokes = shapely.MultiLineString(
        [one for part in every for one in lines(part) if not _is_a_speck(one)]
    )
    inked = union([*fills, strokes.buffer(0.1, 2)])
    crowded = inked.buffer(FINEST * 0.45, 3).buffer(-FINEST * 0.45, 3).difference(inked).area
    lost = abs(art.fills.area - sum(part.area for part in fills))
    drawn = (
        Shape(path_round(shapely.MultiPolygon(thin), FINE), BLACK, None, True),
        Shape(path_of(in_turn(strokes)), None, _PEN),
        Shape(_centre_marks(outline, inked), None, Stroke(Colour(90, 90, 90), 0.15)),
    )
    seen = shared(drawn, outline.path.data)
    over = Matrix.scale(-1, 1, outline.box.centre)
    return PenPattern(
        Face(seen, outline, WHITE),
        Face(shared([Group((seen,), over)]), outline.placed(over), WHITE),
        crowded + 4 * lost > _TOO_CROWDED * inked.area,
    )


def _centre_marks(outline: Outline, inked: Region) -> Path:
    """Ticks outside the edge, and a cross in the middle if the art leaves room."""
    (x, y), body, far = outline.middle, region_of(outline), sum(outline.box.size)
    axes = [LineString([(x - dx, y - dy), (x + dx, y + dy)]) for dx, dy in ((far, 0), (0, far))]
    zone = body.buffer(TICK).difference(body)
    if inked.is_empty or inked.distance(Point(x, y)) > 1.6:
        zone = zone.union(Point(x, y).buffer(1.2))
    ticks = (line for axis in axes for line in lines(axis.intersection(zone)))
    return Path.strokes([(t.coords[0][:2], t.coords[-1][:2]) for t in ticks])  # type: ignore[misc]
