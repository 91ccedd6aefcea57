"""What every kind of sheet needs: putting a face down, and marking where to cut."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.model.component import Component, Printable
from pnp.model.errors import InputError
from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix, Point, Size
from pnp.model.outline import Outline
from pnp.model.paint import BLACK, WHITE, Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.model.sheet import Placement
from pnp.model.stock import PrintRun

BAND = 5.0  # kept free along one side for the caption and the ruler
EDGE = 3.0  # where pieces fill the printable area, cut marks may come this near the paper's edge
_GUIDE = 0.16


def printable(run: PrintRun) -> Box:
    return Box(0, 0, *run.paper.size).grown(-run.margin)


def titles(items: Iterable[Printable]) -> str:
    return ", ".join(dict.fromkeys(item.component.title for item in items))


def by_outline(items: list[Printable]) -> list[list[Printable]]:
    groups: dict[Outline, list[Printable]] = {}
    for item in items:
        groups.setdefault(item.front.outline, []).append(item)
    return list(groups.values())


def without_band(area: Box) -> list[Box]:
    """`area` less the caption's band: along the bottom, or else along the right."""
    return [area._replace(height=area.height - BAND), area._replace(width=area.width - BAND)]


def turned_to(box: Box, corner: Point, rotation: int) -> Matrix:
    """Turn `box`, and put the top left of the result at `corner`."""
    turn = Matrix.turn(rotation)
    turned = turn.bounds(box)
    return turn.then(Matrix.move(corner[0] - turned.x, corner[1] - turned.y))


def place(
    item: Printable, corner: Point, rotation: int, bleed: float, side: str = "front"
) -> Placement:
    face = item.face(side)
    matrix = turned_to(face.outline.box, corner, rotation)
    clip = face.outline.offset(bleed).path
    side = item.side if side == "front" else side
    return Placement(
        item.piece, side, face, matrix, clip, matrix.bounds(face.outline.box), rotation
    )


def guide_colour(face: Face) -> Colour:
    return (
        face.edge.mixed(BLACK, 0.6) if face.edge.luminance > 0.12 else face.edge.mixed(WHITE, 0.65)
    )


def cut_guide(placement: Placement) -> Node:
    """A hairline on the trim."""
    face = placement.face
    line = Shape(
        face.outline.path,
        None,
        Stroke(guide_colour(face), _GUIDE),
        operation="none",
    )
    return Group((line,), placement.transform)


def cut_marks(lines: Iterable[tuple[Point, Point]]) -> list[Node]:
    """Edged in white, to show where they cross dark bleed."""
    path = Path.strokes(list(lines))
    strokes = (Stroke(WHITE, 0.5), Stroke(BLACK, 0.2))
    return [Shape(path, None, stroke, operation="none") for stroke in strokes if path.segments]


def too_large(component: Component, size: Size, run: PrintRun, room: Size) -> InputError:
    return InputError(
        f"{component.name}: at {size}, this {component.kind.name} does not fit "
        f"{run.paper.name} paper, which leaves {room}.",
        "pnp never shrinks a piece. Make it smaller, or choose a larger --paper.",
        component.at,
    )
