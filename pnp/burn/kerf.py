"""A finished shape to the paths that leave it: out by half the kerf, and holes in by half."""

from __future__ import annotations

import shapely
from shapely import Polygon

from pnp.burn.marks import Mark
from pnp.model.contour import contour, region_of
from pnp.model.cutter import Setup
from pnp.model.edges import Chain, chains_of, path_of
from pnp.model.errors import InputError
from pnp.model.geometry import decimal
from pnp.model.outline import Outline
from pnp.model.path import Path
from pnp.model.planar import EXACT, Region, box_of, chain_along, grown, lines, polygons, union


def body_with_holes(outline: Outline, cuts: list[Mark]) -> Region:
    """The piece, less the holes and notches that its layout cuts."""
    body, holes = region_of(outline), [mark.area for mark in cuts if mark.line is None]
    return _only_part(body.difference(union(holes)) if holes else body)


def _slits(cuts: list[Mark]) -> Region:
    return union(mark.line for mark in cuts if mark.line is not None)


def _body_after_slits(body: Region, cuts: list[Mark], kerf: float) -> Region:
    """What is left of the body once the beam has run along its slits."""
    slits = _slits(cuts)
    return body if slits.is_empty else body.difference(slits.buffer(max(kerf / 2, 0.01), 2))


def _only_part(body: Region) -> Region:
    parts = [part for part in polygons(body) if part.area > 0.01]
    if len(parts) != 1:
        raise InputError(
            f"Its cuts leave {len(parts)} separate parts.",
            "Move or shrink what has `operation: cut`, so that the piece stays whole.",
        )
    return parts[0]


def cut_paths(
    outline: Outline, body: Region, cuts: list[Mark], kerf: float
) -> tuple[Outline, Path]:
    """The cut round the piece, and the cuts inside it. `body` is `outline` or a part of it."""
    (polygon,) = polygons(body)
    outside = Polygon(polygon.exterior)
    if not (outline.is_convex and abs(outside.area - region_of(outline).area) < 1e-3):
        _check_notches(outside, kerf)
        outline = contour(outside)
    inside: list[Chain] = []
    for hole in (Polygon(ring) for ring in polygon.interiors):
        shrunk = polygons(grown(hole, -kerf / 2))
        if len(shrunk) != 1 or hole.buffer(-kerf * 0.55).is_empty:
            raise _lost_in_kerf(f"a hole of {box_of(hole).size}", hole, kerf)
        inside += chains_of(contour(shrunk[0]).path)
    slits = _slits(cuts).intersection(body)
    _only_part(_body_after_slits(body, cuts, kerf))
    inside += [chain_along(line, EXACT) for line in lines(shapely.line_merge(slits))]
    path = outline.offset(kerf / 2)
    if not path.is_convex:  # The offset may have closed a narrow notch, leaving a hole to drop.
        path = contour(Polygon(polygons(region_of(path))[0].exterior))
    return path, path_of(inside)


def _check_notches(outside: Region, kerf: float) -> None:
    filled_in = grown(grown(outside, kerf / 2), -kerf / 2).difference(outside.buffer(0.01))
    for lost in polygons(filled_in):
        # The point of a sharp inner corner is always lost; a slot has a length.
        if lost.length / 2 > max(6 * kerf, 1.0) and lost.area > 2 * kerf**2:
            raise _lost_in_kerf("a slot", lost, kerf)


def _lost_in_kerf(what: str, place: Region, kerf: float) -> InputError:
    return InputError(
        f"A kerf of {decimal(kerf)} mm swallows {what}, {_where(place)}.",
        "Make that wider than the kerf, or score it instead.",
    )


def _where(place: Region) -> str:
    x, y = place.representative_point().coords[0]
    return f"{x:.0f} mm from the left and {y:.0f} mm from the top"


def checked_body(outline: Outline, cuts: list[Mark], setup: Setup) -> Region:
    """The piece less its holes, refused if a strip of it is narrower than the material is thick."""
    body, thickness = body_with_holes(outline, cuts), setup.material.thickness
    if (
        weak := weak_strip(_only_part(_body_after_slits(body, cuts, setup.kerf)), thickness)
    ) is not None:
        raise InputError(
            f"It has a strip narrower than the material's {decimal(thickness)} mm, "
            f"{_where(weak)}, which would break.",
            "Widen it, or choose a thinner --material.",
        )
    return body


def weak_strip(body: Region, thickness: float) -> Region | None:
    """A neck or a long finger of `body` that is narrower than `thickness`, if there is one."""
    reach = thickness / 2 - 0.01
    core = body.buffer(-reach)
    if core.is_empty:
        return body
    if body.convex_hull.area - body.area < 1e-3:
        return None
    stout = core.buffer(reach + 0.02)
    for thin in polygons(body.difference(stout)):
        joins = len(polygons(thin.buffer(0.01).intersection(stout)))
        # A corner tapers, and so fills little of the box round it. A finger fills most of it.
        is_a_finger = thin.length / 2 > 5 * thickness or (
            thin.length / 2 > 2.5 * thickness and thin.area > 0.8 * thin.oriented_envelope.area
        )
        if joins > 1 or is_a_finger:
            return thin
    return None
