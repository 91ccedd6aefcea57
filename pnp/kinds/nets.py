"""What the folded kinds share: panels, flaps and creases, joined into one flat net."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.outline import Outline, outline_in
from pnp.model.paint import BLACK, Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke, Text, keyed_group
from pnp.model.source import Key

GLUE = Colour(226, 226, 226)
NET_BLEED = 1.5
PANELS_KEY = Key("The layout for a box's sides and lids, or a standee's base.", holds="layout")
Fold = tuple[Point, Point]


def creases(lines: Sequence[Fold], ground: Colour) -> Shape:
    """Dashed on paper, and scored by a cutter."""
    colour = BLACK if ground.luminance > 0.12 else Colour(190, 190, 190)
    return Shape(
        Path.strokes(lines), None, Stroke(colour.faded(0.6), 0.15, dash=(1, 1)), operation="score"
    )


def merged(outlines: Sequence[Outline], less: Sequence[Outline] = ()) -> Outline:
    from pnp.model.contour import contour, region_of
    from pnp.model.planar import grown, union

    whole = grown(union(grown(region_of(outline), 1e-4) for outline in outlines), -1e-4)
    return contour(whole.difference(union(map(region_of, less))))


def panel_bleeds(panels: Sequence[tuple[Face, Matrix]], bleed: float) -> list[Node]:
    return [
        Group(
            (keyed_group(_wordless(face.art)),),
            matrix,
            face.outline.offset(bleed).path,
            operation="none",
        )
        for face, matrix in panels
    ]


def _wordless(group: Group) -> tuple[Node, ...]:
    """The panel covers them anyway, and a search of the file would find each twice."""
    return tuple(
        node._replace(children=_wordless(node))
        if isinstance(node, Group) and not node.key
        else node
        for node in group.children
        if not isinstance(node, Text)
    )


def panel_art(panels: Sequence[tuple[Face, Matrix]]) -> list[Node]:
    """The piece's own art, not a picture of it: a cutter cuts its holes, and burns no ground."""

    def bare(node: Node, box: Box) -> Node:
        if not isinstance(node, Shape) or node.operation != "auto" or node.stroke:
            return node
        is_ground = math.dist(node.path.bounds.within(box), box) < 0.01
        return node._replace(operation="none") if is_ground else node

    return [
        Group(
            tuple(bare(n, face.outline.box) for n in face.art.children), matrix, face.outline.path
        )
        for face, matrix in panels
    ]


def net_face(
    panels: Sequence[tuple[Face, Matrix]],
    flaps: Sequence[Outline],
    folds: Sequence[Fold],
    outline: Outline,
    under: Sequence[Node] = (),
) -> Face:
    """Each panel's bleed is drawn first, so that none lies over a neighbour."""
    edge = panels[0][0].edge
    glue = (Shape(flap.path, GLUE, operation="none") for flap in flaps)
    nodes = (
        *under,
        *panel_bleeds(panels, NET_BLEED),
        *glue,
        *panel_art(panels),
        creases(folds, edge),
    )
    shift = Matrix.move(-outline.box.x, -outline.box.y)
    return Face(keyed_group([Group(nodes, shift)]), outline.placed(shift), edge)


def centred_in(face: Face, box: Box, rotation: int = 0) -> tuple[Face, Matrix]:
    (x, y), (u, v) = face.outline.box.centre, box.centre
    return face, Matrix.turn(rotation, (x, y)).then(Matrix.move(u - x, v - y))


def rectangle(box: Box, radius: float = 0.0) -> Outline:
    return outline_in("rectangle", box, radius)
