"""Mirror a sheet of fronts into the sheet printed on its reverse, or into its other half."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

from pnp.impose.placing import printable, without_band
from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.paint import BLACK
from pnp.model.path import Path
from pnp.model.scene import Group, Shape, Stroke
from pnp.model.sheet import Placement, Sheet
from pnp.model.stock import Printer, PrintRun

_FOLD_GAP = 5.5  # This leaves room for bleed and cut marks between the fold and the pieces.


def turns_sideways(size: Size, edge: str) -> bool:
    """Whether flipping on this edge swaps left and right, rather than top and bottom."""
    return (size.height >= size.width) != (edge == "short-edge")


def mirror_of(size: Size, sideways: bool) -> Matrix:
    centre = size.width / 2, size.height / 2
    return Matrix.scale(-1, 1, centre) if sideways else Matrix.scale(1, -1, centre)


def _moved(placement: Placement, matrix: Matrix, box: Box) -> Placement:
    rotation = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) * 90 % 360
    return placement._replace(transform=matrix, box=box, rotation=rotation)


def behind(front: Placement, back: Face, mirror: Matrix) -> Placement:
    """The piece is turned over about its own upright axis, so its back is the right way up."""
    over = Matrix.scale(-1, 1, front.face.outline.box.centre)
    placement = front._replace(side="back", face=back, clip=front.clip.transformed(over))
    return _moved(placement, over.then(front.transform).then(mirror), mirror.bounds(front.box))


def reverse_of(sheet: Sheet, backs: Mapping[str, Face], sideways: bool) -> Sheet:
    """Backs carry no cut guides: any drift would leave them on the piece."""
    mirror = mirror_of(sheet.size, sideways)
    two_sided = (p for p in sheet.placements if p.piece.id in backs)
    placements = tuple(behind(p, backs[p.piece.id], mirror) for p in two_sided)
    return replace(sheet, placements=placements, marks=(), side="back")


def fold_areas(run: PrintRun) -> list[tuple[Box, bool]]:
    """The half of the sheet that fronts may use, and whether its fold is upright, both ways."""
    (width, height), (low, narrow) = run.paper.size, without_band(printable(run))
    return [
        (low._replace(width=width / 2 - _FOLD_GAP - low.x), True),
        (narrow._replace(height=height / 2 - _FOLD_GAP - narrow.y), False),
    ]


def folded(sheet: Sheet, backs: Mapping[str, Face], sideways: bool, area: Box) -> Sheet:
    x, y = sheet.size.width / 2, sheet.size.height / 2
    ends = ((x, area.y), (x, area.bottom)) if sideways else ((area.x, y), (area.right, y))
    dash_dot = Stroke(BLACK, 0.2, dash=(3, 1, 0.6, 1))
    line = Shape(Path.strokes([ends]), None, dash_dot, operation="score")
    placements = sheet.placements + reverse_of(sheet, backs, sideways).placements
    return replace(sheet, placements=placements, marks=(*sheet.marks, line), side="fold")


def transformed(sheet: Sheet, matrix: Matrix) -> Sheet:
    moved = (_moved(p, p.transform.then(matrix), matrix.bounds(p.box)) for p in sheet.placements)
    return replace(sheet, placements=tuple(moved), marks=(Group(sheet.marks, matrix),))


def corrected(sheet: Sheet, printer: Printer) -> Sheet:
    """The sheet distorted the opposite way to the printer, so that the paper comes out true."""
    centre = sheet.size.width / 2, sheet.size.height / 2
    matrix = Matrix()
    if sheet.side == "back":
        matrix = Matrix.turn(printer.angle, centre).then(Matrix.move(*printer.offset))
    matrix = matrix.then(Matrix.scale(*printer.scale, centre))
    return sheet if matrix == Matrix() else transformed(sheet, matrix)
