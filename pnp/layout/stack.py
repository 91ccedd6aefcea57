"""Elements drawn one over another, each at its own position: `stack`, `use` and `cells`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.item import ACROSS, DOWN, Item, bound, expand, repeated, to_length_pair
from pnp.model.errors import InputError, suggest
from pnp.model.game import Layout
from pnp.model.geometry import IDENTITY, Box, Matrix, Size
from pnp.model.lazy import lazy
from pnp.model.outline import outline_in
from pnp.model.scene import Group, Node
from pnp.model.source import Scope
from pnp.model.values import Value, to_choice, to_length, to_text
from pnp.read.stock import to_size

_ANCHORS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "centre": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}


def _to_anchor(value: Value) -> tuple[float, float]:
    return _ANCHORS[to_choice(value, tuple(_ANCHORS))]


def draw_stack(items: list[Item], area: Area) -> list[Node]:
    return [node for item in items for node in item.draw(_place(item, area), area)]


def _place(item: Item, area: Area) -> Box:
    room = area.box if item.ignores_safe_area else area.safe
    if not item.is_placed:
        return room
    at = item.get("at", to_length_pair)
    anchor = item.get("anchor", _to_anchor)
    spans = []
    for axis, key in enumerate("xy"):
        given = at[axis] if at else item.get(key, to_length)
        start, length = room[axis], room[axis + 2]
        if given is None:
            share = anchor[axis] if anchor else 0.5
            spans.append((start + share * length, share, length, share != 0.5))
            continue
        share = anchor[axis] if anchor else 0.5 if at else 0.0
        point = area.box[axis] + given.of(area.box[axis + 2])
        before, after = point - start, start + length - point
        free = min(before / share if share else 1e9, after / (1 - share) if share < 1 else 1e9)
        # Something put outside the safe area on purpose still needs room to exist.
        spans.append((point, share, free if free > 0.01 else length, True))
    (x, across, wide, x_is_pinned), (y, down, tall, y_is_pinned) = spans
    size = item.measure(Size(wide, tall), area.box.size)
    width, height = size
    if not item.aspect():
        if item.wanted(ACROSS) is None:
            width = min(width, wide) if x_is_pinned else wide
        if item.wanted(DOWN) is None:
            height = min(height, tall) if y_is_pinned else tall
    box, trim = Box(x - across * width, y - down * height, width, height), item.context.trim
    is_content = item.element.kind in ("text", "icon") and item.context.matrix is IDENTITY
    if trim and is_content and not trim.grown(-0.01).covers(box.centre):
        message = f"this {item.element.kind} lies off the edge of the piece"
        item.context.warn(message, item.element.at, "safe-area")
    return box


def _to_view(value: Value) -> Size:
    return to_size(value, "rectangle")[0]


def _is_one_flow(layout: Layout) -> bool:
    first, *others = layout.elements or [None]
    is_flow = first is not None and first.kind in ("row", "column") and not others
    return (
        is_flow and first is not None and first.fields.keys().isdisjoint(("x", "y", "at", "anchor"))
    )


class StackElement(Item, kinds=("stack", "use")):
    @property
    def ignores_safe_area(self) -> bool:
        return self.is_bare or super().ignores_safe_area

    def aspect(self) -> float | None:
        view = self.get("view", _to_view)
        return view.width / view.height if view else super().aspect()

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        if self.is_bare and box == area.box:
            return Frame.of(area.outline)
        return super().frame(box, area, margin)

    def inside(self, frame: Frame, parent: Area) -> Area:
        is_parents = self.is_bare and frame.outline is parent.outline
        return parent if is_parents else super().inside(frame, parent)

    @lazy
    def children(self) -> list[Item]:
        context = self.context
        if self.element.kind == "stack":
            # A column's alignment is for its own text, not for a picture built inside it.
            return expand(
                self.element.children, self.scope, context, self.style._replace(align="centre")
            )
        name, layouts = (self.get("use", to_text) or "").lower(), context.faces.game.layouts
        if not name:
            return []
        if name not in layouts:
            raise self.fields["use"].error(f'There is no layout "{name}".', suggest(name, layouts))
        layout = layouts[name]
        style = self.style if _is_one_flow(layout) else self.style._replace(align="centre")
        return expand(layout.elements, bound(self.scope, layout.bindings), context, style)

    @lazy
    def _flow(self) -> Item | None:
        """A layout that is one row or column takes the room that that would."""
        name = (self.get("use", to_text) or "").lower()
        layout = self.context.faces.game.layouts.get(name)
        is_plain = layout and _is_one_flow(layout) and "view" not in self.fields
        return self.children[0] if is_plain and len(self.children) == 1 else None

    def stretches(self, axis: int) -> bool:
        with self._deeper():
            return self._flow.is_flexible(axis) if self._flow else True

    def content_size(self, room: Size, tight: bool) -> Size:
        with self._deeper():
            return self._flow.measure(room, room, tight) if self._flow else room

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self.context.depth += 1
        if self.context.depth > 20:
            raise InputError(
                "This layout uses itself, or is over 20 deep.", "Remove one `use`.", self.element.at
            )
        yield
        self.context.depth -= 1

    def content(self, area: Area, frame: Frame) -> list[Node]:
        view = self.get("view", _to_view)
        with self._deeper():
            if view is None:
                return draw_stack(self.children, area)
            page = Box(0, 0, *view)
            onto = Matrix.onto(page, area.safe.fitted(view.width / view.height))
            with self.context.transformed(onto, keeps_trim=False):
                inner = draw_stack(self.children, Area.within(outline_in("rectangle", page)))
            return [Group(tuple(inner), onto)]


class CoveringItem(Item):
    """Takes all of what holds it, with its outline."""

    @property
    def ignores_safe_area(self) -> bool:
        return True

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        is_all = self.is_bare and box == area.box
        return Frame.of(area.outline) if is_all else super().frame(box, area, margin)


class CellsElement(CoveringItem, kinds=("cells",)):
    """Its elements are drawn once in each space of the grid, which they see as `cell`."""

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
