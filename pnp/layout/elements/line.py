"""The `line` element."""

from __future__ import annotations

from pnp.layout.context import Area
from pnp.layout.frame import Frame, stroke_of, to_points
from pnp.layout.item import Item
from pnp.model.geometry import Box
from pnp.model.path import Path
from pnp.model.scene import Node, Shape


class LineElement(Item):
    name = "line"
    summary = "Points to join: [[0, 0], [100%, 50%]]."
    ignores_safe_area = True

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        # The stroke is the line's own, so the frame has no edge to draw.
        return super().frame(box, area, margin)._replace(path=Path(()))

    def content(self, area: Area, frame: Frame) -> list[Node]:
        path = Path.through(self.read("line", lambda value: to_points(value, area.box)), False)
        colour = self.context.ink(self.colour("stroke") or self.style.colour, path.bounds.centre)
        stroke = stroke_of(self, colour, area.box)
        return [Shape(path, None, stroke._replace(cap="round", join="round"))] if stroke else []
