"""The `cells` element, which draws in each space of a grid."""

from __future__ import annotations

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.item import repeated
from pnp.layout.stack import CoveringItem, draw_stack
from pnp.model.scene import Node
from pnp.model.source import Key


class CellsElement(CoveringItem):
    """Its elements are drawn once in each space of the grid, which they see as `cell`."""

    name = children_key = "cells"
    summary = Key("Elements to draw in each cell of the grid.", holds="element")
    ignores_safe_area = True

    def content(self, area: Area, frame: Frame) -> list[Node]:
        if (grid := self.context.grid) is None:
            raise self.error("`cells` needs a grid.", "Give the component one.")
        nodes = []
        style = repeated(self.style, len(grid.cells), self.context, self.element)
        for facts, cell in zip(grid.facts(), grid.cells, strict=True):
            items = self.expand_children(style, {"cell": facts})
            nodes += draw_stack(items, Area.within(cell.outline))
        return nodes
