"""The `cells` element, which draws in each space of a grid."""

from __future__ import annotations

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.item import expand, repeated
from pnp.layout.stack import CoveringItem, draw_stack
from pnp.model.errors import InputError
from pnp.model.scene import Node
from pnp.model.source import Key, Scope


class CellsElement(CoveringItem):
    """Its elements are drawn once in each space of the grid, which they see as `cell`."""

    name = children_key = "cells"
    summary = Key("Elements to draw in each cell of the grid.", holds="element")

    def content(self, area: Area, frame: Frame) -> list[Node]:
        context = self.context
        if context.grid is None:
            raise InputError("`cells` needs a grid.", "Give the component one.", self.element.at)
        nodes = []
        style = repeated(self.style, len(context.grid.cells), context, self.element)
        for cell, (_, _, outline, _) in zip(context.grid.facts(), context.grid.cells, strict=True):
            items = expand(self.element.children, Scope({"cell": cell}, self.scope), context, style)
            nodes += draw_stack(items, Area.within(outline))
        return nodes
