"""The `position` element: a board with pieces on its cells, for a rules sheet."""

from __future__ import annotations

from typing import ClassVar

from pnp.layout.context import Area
from pnp.layout.elements.piece import WHERE_KEY, PieceElement
from pnp.layout.frame import Frame
from pnp.layout.stack import draw_stack
from pnp.model.geometry import Box, Matrix
from pnp.model.grid import Cell, Grid
from pnp.model.lazy import lazy
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.model.source import Key, Keys
from pnp.model.values import Value, to_number
from pnp.read.cells import find_cells


class PositionElement(PieceElement):
    name, children_key = "position", "place"
    summary = "A board, to draw with pieces on it."
    keys: ClassVar[Keys] = {
        "place": Key("What lies on a position.", holds="element"),
        "show": "The cells to crop a position to.",
        "where": WHERE_KEY,
    }
    child_keys: ClassVar[Keys] = {"cell": "Where on a position it lies."}

    @lazy
    def grid(self) -> Grid:
        component = self.found[0]
        if component.grid is None:
            raise self.fields["position"].error(f"{component.name} has no grid.", "Use `piece`.")
        return component.grid

    def _cells(self, value: Value) -> list[Cell]:
        return [self.grid.cells[index] for index in find_cells(self.grid.cells, value)]

    @lazy
    def shown(self) -> Box:
        whole = self.found[0].outline.box
        if "show" not in self.fields:
            return whole
        cells = self.read("show", self._cells)
        return Box.union(c.outline.box for c in cells).grown(self.grid.pitch / 8).within(whole)

    def aspect(self) -> float | None:
        return self.shown.width / self.shown.height

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        if "show" not in self.fields:
            return super().frame(box, area, margin)
        return Frame.of(outline_in("rectangle", box.fitted(self.shown.width / self.shown.height)))

    def content(self, area: Area, frame: Frame) -> list[Node]:
        (component, piece), context = self.found, self.context
        if piece is None or min(frame.box.size) < 0.01:
            return []
        board = context.faces.face(component, piece, "front")
        edge, onto = board.outline.path, Matrix.onto(self.shown, frame.box)
        nodes: list[Node] = [Shape(edge, WHITE), Group((board.art,), clip=edge)]
        context.lay_picture(frame.box)
        with context.transformed(onto, keeps_trim=False):
            for item in self.expand_children(self.style):
                if "cell" not in item.fields:
                    nodes += draw_stack([item], Area.within(board.outline))
                elif type(item) is PieceElement and not item.is_placed:
                    cells = item.read("cell", self._cells)
                    for under in [cells] if self._spans(item) else [[cell] for cell in cells]:
                        nodes += self._draw_on_cells(item, under)
                else:
                    for cell in item.read("cell", self._cells):
                        nodes += draw_stack([item], Area.within(cell.outline))
        return [Group((Group(tuple(nodes), onto),), clip=frame.path)]

    def _spans(self, item: PieceElement) -> bool:
        """Whether one piece covers a list of cells. A smaller one is put on each of them."""
        space = max(self.grid.pitch, *self.grid.cells[0].outline.box.size)
        return max(item.outline.box.size) > 1.4 * space

    def _draw_on_cells(self, item: PieceElement, cells: list[Cell]) -> list[Node]:
        """A piece at its true size, centred on `cells`. A polyomino starts at their corner."""
        (component, piece), face = item.found, item.face
        if piece is None or face is None:
            return []
        turn = Matrix.turn(item.get("rotate", to_number) or 0)
        if component.form_of(piece).squares:
            taken = turn.bounds(face.outline.box)
            corner = Box.union(cell.outline.box for cell in cells).grown(-0.1)
            (x, y), u, v = taken.centre, corner.x + taken.width / 2, corner.y + taken.height / 2
        else:
            x, y = turn.apply(face.outline.middle)
            u, v = (sum(cell.outline.middle[i] for cell in cells) / len(cells) for i in (0, 1))
        colour = item.colour("stroke") or self.context.theme.palette["ink"].faded(0.7)
        width = self.grid.pitch / (14 if "stroke" in item.fields else 60)
        path, matrix = face.outline.path, turn.then(Matrix.move(u - x, v - y))
        board = self.found[0]
        inside = face.outline.offset(-self.grid.pitch / 10).path.transformed(matrix)
        if not all(board.outline.path.contains(point) for point in inside.samples):
            message = f"this piece of {component.name} hangs off {board.name}, and is cut short"
            self.context.warn(message, item.element.at)
        edge = Shape(path, None, Stroke(colour, width, join="round"))
        return [Group((Shape(path, WHITE), Group((face.art,), clip=path), edge), matrix)]
