"""Outlines to Wavefront OBJ solids: right-handed, y up, in millimetres until they are written."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import shapely

from pnp.model.geometry import Box, Point, decimal
from pnp.model.outline import Outline
from pnp.model.planar import filled, polygons

Vector = tuple[float, float, float]
Corner = tuple[Vector, Point]  # A place, and its point on the texture from the top left.
_SMOOTH = 0.05
# For each face of a die: its outward direction, and the way that its picture's right and foot lie.
CUBE: tuple[tuple[Vector, Vector, Vector], ...] = (
    ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    ((0, -1, 0), (-1, 0, 0), (0, 0, 1)),
)


class Mesh:
    def __init__(self) -> None:
        self.triangles: list[Sequence[Corner]] = []

    def slab(
        self,
        outline: Outline,
        thickness: float,
        cells: tuple[Box, Box, Point],
        placed: Callable[[Vector], Vector] = lambda point: point,
    ) -> None:
        """`cells` are where the texture has the front, the back, and the colour of the edge."""
        box, (front, back, edge) = outline.box, cells

        def corner(point: Point, up: int, cell: Box | None = None) -> Corner:
            x, y = point[0] - box.centre[0], point[1] - box.centre[1]
            place = placed((x, up * thickness / 2, y))
            if cell is None:
                return place, edge
            u, v = cell.centre  # A piece turns over sideways, so its back runs the other way.
            return place, (u + up * x / box.width * cell.width, v + y / box.height * cell.height)

        region = filled(outline.path, _SMOOTH, even_odd=True)
        for polygon in polygons(shapely.orient_polygons(region)):
            triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(polygon))
            for triangle in polygons(triangles):
                points = [(x, y) for x, y in triangle.exterior.coords[:3]]
                self.triangles.append([corner(point, 1, front) for point in points[::-1]])
                self.triangles.append([corner(point, -1, back) for point in points])
            for ring in (polygon.exterior, *polygon.interiors):
                points = [(x, y) for x, y in ring.coords]
                for a, b in pairwise(points):
                    self._quad(corner(a, 1), corner(b, 1), corner(b, -1), corner(a, -1))

    def cube(self, side: float, cells: Sequence[Box]) -> None:
        for (out, right, down), cell in zip(CUBE, cells, strict=True):
            corners: list[Corner] = []
            u, v = cell.centre
            for dx, dy in ((-1, -1), (-1, 1), (1, 1), (1, -1)):
                x, y, z = ((out[i] + dx * right[i] + dy * down[i]) * side / 2 for i in range(3))
                corners.append(((x, y, z), (u + dx * cell.width / 2, v + dy * cell.height / 2)))
            self._quad(*corners)

    def _quad(self, *corners: Corner) -> None:
        self.triangles += [corners[:3], (corners[0], *corners[2:])]

    def to_obj(self, unit: float) -> bytes:
        """`unit` is how many millimetres one of the file's units stands for."""
        tables: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}

        def index(kind: str, numbers: Sequence[float]) -> str:
            table = tables[kind]
            return str(table.setdefault(" ".join(decimal(n, 5) for n in numbers), len(table) + 1))

        faces = []
        for triangle in self.triangles:
            if normal := _normal(*(place for place, _ in triangle)):
                corners = []
                for place, (u, v) in triangle:
                    vertex = index("v", [n / unit for n in place])
                    corners.append(f"{vertex}/{index('vt', (u, 1 - v))}/{index('vn', normal)}")
                faces.append("f " + " ".join(corners))
        lines = [f"{kind} {text}" for kind, table in tables.items() for text in table]
        return "\n".join(["o piece", *lines, *faces, ""]).encode()


def collider(outline: Outline, thickness: float, unit: float) -> bytes:
    """A collider made of convex solids. With a plain box, hexagons could not lie side by side."""
    x, y = outline.box.centre
    lines: list[str] = []
    before = 0
    for number, part in enumerate(_convex_parts(outline), 1):
        points = shapely.orient_polygons(part).exterior.coords[:-1]
        count = len(points)
        lines.append(f"o part-{number}")
        for up in (thickness / 2, -thickness / 2):
            places = ((px - x, up, py - y) for px, py in points)
            lines += ["v " + " ".join(decimal(n / unit, 5) for n in place) for place in places]
        faces = [(0, i + 1, i) for i in range(1, count - 1)]
        faces += [(count, count + i, count + i + 1) for i in range(1, count - 1)]
        for a, b in pairwise([*range(count), 0]):
            faces += [(a, b, count + b), (a, count + b, count + a)]
        lines += ["f " + " ".join(str(before + i + 1) for i in face) for face in faces]
        before += 2 * count
    return "\n".join([*lines, ""]).encode()


def _convex_parts(outline: Outline) -> list[shapely.Polygon]:
    """The outline's triangles, joined wherever the result is still convex."""
    # This is coarse enough that any disc stays under the 255 triangles that a collider may have.
    region = filled(outline.path, _SMOOTH, even_odd=True).simplify(max(outline.box.size) / 150)
    if outline.is_convex:
        return polygons(region)
    parts: list[shapely.Polygon] = []
    for part in polygons(shapely.constrained_delaunay_triangles(region)):
        for other in parts[::-1]:
            (hull,) = polygons(shapely.MultiPolygon([part, other]).convex_hull)
            if hull.area < (part.area + other.area) * (1 + 1e-6):
                parts.remove(other)
                part = hull
        parts.append(part)
    return parts


def _normal(a: Vector, b: Vector, c: Vector) -> list[float]:
    """A triangle's unit normal, or an empty list if the triangle has no area."""
    p, q = ([end[i] - a[i] for i in range(3)] for end in (b, c))
    cross = [p[i - 2] * q[i - 1] - p[i - 1] * q[i - 2] for i in range(3)]
    length = math.hypot(*cross)
    return [n / length for n in cross] if length > 1e-12 else []
