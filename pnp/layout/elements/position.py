"""The `position` element: a board with pieces on its cells, for a rules sheet."""

from __future__ import annotations

from typing import ClassVar

from pnp.layout.context import Area
from pnp.layout.elements.piece import WHERE_KEY, PieceElement
from pnp.layout.frame import Frame
from pnp.layout.item import Item, expand
from pnp.layout.stack import draw_stack
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.grid import Cell, Grid
from pnp.model.lazy import lazy
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE, Colour
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.model.source import Key, Keys
from pnp.model.values import Value, to_number
from pnp.read.cells import find_cells


def _middle(cells: list[Cell] | tuple[Cell, ...]) -> Point:
    x, y = (sum(cell.outline.middle[i] for cell in cells) / len(cells) for i in (0, 1))
    return x, y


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
        cells = self.fields["show"].read(self._cells, self.scope)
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
        board, onto = (
            context.faces.face(component, piece, "front"),
            Matrix.onto(self.shown, frame.box),
        )
        nodes: list[Node] = [
            Shape(board.outline.path, WHITE),
            Group((board.art,), clip=board.outline.path),
        ]
        context.lay_picture(frame.box)
        with context.transformed(onto, keeps_trim=False):
            for item in expand(self.element.children, self.scope, context, self.style):
                if "cell" not in item.fields:
                    nodes += draw_stack([item], Area.within(board.outline))
                elif type(item) is PieceElement and not item.is_placed:
                    cells = item.fields["cell"].read(self._cells, item.scope)
                    for under in [cells] if self._spans(item) else [[cell] for cell in cells]:
                        nodes += self._laid(item, under)
                else:
                    for cell in item.fields["cell"].read(self._cells, item.scope):
                        nodes += draw_stack([item], Area.within(cell.outline))
        return [Group((Group(tuple(nodes), onto),), clip=frame.path)]

    def _spans(self, item: PieceElement) -> bool:
        """Whether one piece covers a list of cells. A smaller one is put on each of them."""
        space = max(self.grid.pitch, *self.grid.cells[0].outline.box.size)
        return max(item.outline.box.size) > 1.4 * space

    def _laid(self, item: PieceElement, cells: list[Cell]) -> list[Node]:
        """At its true size. Its middle lies on the cells'; a polyomino's box begins at one cell."""
        (component, piece), face = item.found, item.face
        if piece is None or face is None:
            return []
        form = component.form_of(piece)
        turn = Matrix.turn(item.get("rotate", to_number) or 0)
        (x, y), (u, v) = turn.apply(face.outline.middle), _middle(cells)
        if form.squares:
            (x, y), taken = turn.bounds(face.outline.box).centre, turn.bounds(face.outline.box)
            corner = Box.union(cell.outline.box for cell in cells).grown(-0.1)
            u, v = corner.x + taken.width / 2, corner.y + taken.height / 2
        edge = Stroke(
            _colour(item), self.grid.pitch / (14 if "stroke" in item.fields else 60), join="round"
        )
        path, matrix = face.outline.path, turn.then(Matrix.move(u - x, v - y))
        board = self.found[0]
        inside = face.outline.offset(-self.grid.pitch / 10).path.transformed(matrix)
        if not all(board.outline.path.contains(point) for point in inside.samples):
            message = f"this piece of {component.name} hangs off {board.name}, and is cut short"
            self.context.warn(message, item.element.at)
        drawn = Shape(path, WHITE), Group((face.art,), clip=path), Shape(path, None, edge)
        return [Group(drawn, matrix)]


def _colour(item: Item) -> Colour:
    return item.colour("stroke") or item.context.theme.palette["ink"].faded(0.7)
