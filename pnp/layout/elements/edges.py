"""The `edges` element, for doors, corridors and whatever else must meet a neighbour's."""

from __future__ import annotations

import math

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.stack import CoveringItem, draw_stack
from pnp.model.edges import chains_of
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.outline import Outline
from pnp.model.scene import Group, Node
from pnp.model.source import Key
from pnp.model.values import Length


def _sides(outline: Outline) -> list[tuple[Point, Point]]:
    """The straight sides, clockwise from the one that faces up, or else from the next one."""
    if outline.is_convex:
        corners = Outline(outline.core).offset(outline.radius).core if len(outline.core) > 2 else ()
        sides = list(zip(corners, (*corners[1:], *corners[:1]), strict=True))
    else:
        straight = (edge for edge in chains_of(outline.path)[0] if not edge.sweep)
        sides = [((a.real, a.imag), (b.real, b.imag)) for a, b, _ in straight]
        if sum(a[0] * b[1] - a[1] * b[0] for a, b in sides) < 0:  # A back's run anticlockwise.
            sides = [(b, a) for a, b in reversed(sides)]
    first = min(range(len(sides)), key=lambda i: (_angle(*sides[i]), sides[i][0][::-1]), default=0)
    return sides[first:] + sides[:first]


def _angle(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 6) % 360


class EdgesElement(CoveringItem):
    """Its elements are drawn once for each side, in a strip that has that side along its top."""

    name = children_key = "edges"
    summary = Key("Elements to draw along each straight side.", holds="element")
    ignores_safe_area = True

    def content(self, area: Area, frame: Frame) -> list[Node]:
        if not (sides := _sides(area.outline)):
            cause = "`edges` needs a shape with straight sides."
            raise self.error(cause, "Use `repeat` and `rotate`.")
        nodes: list[Node] = []
        for number, (start, end) in enumerate(sides, 1):
            angle, length = _angle(start, end), math.dist(start, end)
            edge = {"number": number, "angle": angle, "length": Length(length)}
            matrix = Matrix.turn(angle).then(Matrix.move(*start))
            strip = Area.in_box(Box(0, 0, length, area.outline.inradius))
            with self.context.transformed(matrix, keeps_trim=False):
                items = self.expand_children(self.style, {"edge": edge})
                nodes.append(Group(tuple(draw_stack(items, strip)), matrix))
        return nodes
