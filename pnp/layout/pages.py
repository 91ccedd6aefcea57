"""A rules file's blocks to pages: in columns, at the largest type that takes the fewest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from pnp.layout.context import Area, Context, Style
from pnp.layout.drawing import finished_face
from pnp.layout.item import DOWN, Item, expand, with_bindings
from pnp.layout.resources import Resources
from pnp.layout.stack import draw_stack
from pnp.model.component import Component, FaceSource
from pnp.model.errors import InputError, Origin
from pnp.model.face import Face
from pnp.model.geometry import POINT, Box, Size
from pnp.model.layout import Block
from pnp.model.outline import outline_in
from pnp.model.piece import Piece
from pnp.model.source import Scope
from pnp.model.values import Length

BOOKLET = Size(130, 186)
_SIZES = (11.0, 10.5, 10.0, 9.5, 9.0)  # points
_GUTTER, _FOOT = 8.0, 8.0
_MOST_PAGES = 200
# The room above each kind of block, in lines.
_ABOVE = {
    "heading": 1.1,
    "subheading": 0.8,
    "item": 0.3,
    "caption": 0.3,
    "figure": 0.7,
}


class _MeasuredBlock(NamedTuple):
    """A block, measured."""

    block: Block
    height: float
    above: float


class _ColumnPage(NamedTuple):
    title: _MeasuredBlock | None
    columns: list[list[_MeasuredBlock]]


class Pages:
    def __init__(
        self,
        resources: Resources,
        faces: FaceSource,
        component: Component,
        piece: Piece,
        is_booklet: bool,
    ) -> None:
        self.resources, self.faces = resources, faces
        self.component, self.piece, kind = component, piece, component.kind
        self.outline = (
            outline_in("rectangle", Box(0, 0, *BOOKLET)) if is_booklet else component.outline
        )
        box = self.outline.box.grown(-component.safe)
        self.box = box._replace(height=box.height - _FOOT)
        self.count = 2 if self.box.width > 150 else 1
        self.width = (self.box.width - _GUTTER * (self.count - 1)) / self.count
        self.points = _SIZES[0]
        # A booklet's breaks would leave whole pages half empty.
        is_unfolded = kind.is_booklet and kind.is_page and not is_booklet
        self.blocks = [b for b in kind.prose if not (is_unfolded and b.kind == "break")]

    def drawn(self) -> tuple[Face, ...]:
        pages = self._flowed(_SIZES[-1])
        for size in _SIZES[:-1]:
            with suppress(InputError):  # what is too long at this size fits at the smallest
                if len(larger := self._flowed(size)) <= len(pages):
                    pages = larger
                    break
        else:
            self.points = _SIZES[-1]
        return tuple(self._draw(page, number, len(pages)) for number, page in enumerate(pages, 1))

    def _context(self) -> Context:
        context = Context(self.resources, self.faces, self.outline, self.component.safe)
        context.trim = None
        return context

    def _scope(self, names: dict[str, object]) -> Scope:
        names |= {"typesize": Length(self.points * POINT), "piece.title": self.component.title}
        return Scope(self.piece.record | names, self.resources.scope)

    def _items(self, block: Block, context: Context) -> list[Item]:
        style = Style(context.theme.fonts["body"], self.points * POINT)
        return expand([block.element], self._scope({}), context, style)

    def _measured(self) -> Iterator[_MeasuredBlock]:
        context, before = self._context(), ""
        for block in self.blocks:
            context.budget = context.allowance
            room = Size(self.box.width if block.kind == "title" else self.width, self.box.height)
            items = self._items(block, context) if block.kind != "break" else []
            if len(items) > 1 or (items and items[0].is_flexible(DOWN) and not items[0].aspect()):
                fix = "Give it a `height`, and put anything that repeats inside a `row`."
                raise InputError("This figure has no height of its own.", fix, block.element.at)
            with _faults_in(block):
                width, height = items[0].measure(room, room) if items else (0.0, 0.0)
            if width > room.width and items[0].aspect():
                height *= room.width / width
            is_joined = block.kind == before == "row"
            lines = (
                0.0
                if is_joined
                else 0.35
                if before.endswith("heading")
                else _ABOVE.get(block.kind, 0.55)
            )
            if height or block.kind == "break":
                yield _MeasuredBlock(block, height, lines * self.points * POINT * 1.25)
                before = block.kind

    def _flowed(self, points: float) -> list[_ColumnPage]:
        self.points = points
        chapters: list[tuple[_MeasuredBlock | None, list[_MeasuredBlock]]] = []
        filled, titles = 0.0, 0
        for one in self._measured():
            if one.block.kind in ("title", "break") or not chapters:
                chapters.append((one if one.block.kind == "title" else None, []))
            if one.block.kind not in ("title", "break"):
                chapters[-1][1].append(one)
            filled += (one.block.kind != "title") * one.height / self.box.height / self.count
            titles += one.block.kind == "title"
            if max(filled, titles) > _MOST_PAGES:
                break  # too many already, so the rest need not be measured
        pages: list[_ColumnPage] = []
        for title, rest in (chapter for chapter in chapters if chapter[0] or chapter[1]):
            while rest or title:
                room = self.box.height - (title.height + 5 if title else 0)
                columns, left = self._filled(rest, room, room)
                if not left:  # the last page's columns end level
                    rooms = (room * step / 50 for step in range(5, 51))
                    columns = next(
                        c
                        for r in rooms
                        for c, over in [self._filled(rest, r, 0)]
                        if not over or r >= room
                    )
                    columns = (
                        columns
                        if sum(map(len, columns)) == len(rest)
                        else self._filled(rest, room, room)[0]
                    )
                if left and len(left) == len(rest) and not title:
                    fix = "Split it into shorter paragraphs, or make the figure smaller."
                    raise InputError("This is taller than a page.", fix, left[0].block.element.at)
                pages.append(_ColumnPage(title, columns))
                title, rest = None, left
        if not 0 < len(pages) <= _MOST_PAGES:
            raise InputError(
                f"These rules take {len(pages)} pages{' or more' * bool(pages)}.",
                f"Write 1 to {_MOST_PAGES}.",
                self.component.at,
            )
        return pages

    def _filled(
        self, sets: list[_MeasuredBlock], room: float, must_fill: float
    ) -> tuple[list[list[_MeasuredBlock]], list[_MeasuredBlock]]:
        """A heading stays with what follows it, unless that would leave a column empty."""
        columns = []
        for _ in range(self.count):
            fitting = next(
                (n for n in range(len(sets)) if _height(sets[: n + 1]) > room), len(sets)
            )
            end = fitting
            while 0 < end < len(sets) and sets[end - 1].block.keeps:
                end -= 1
            end = end or fitting * bool(must_fill)
            columns.append(sets[:end])
            sets = sets[end:]
        return columns, sets

    def _draw(self, page: _ColumnPage, number: int, total: int) -> Face:
        context, layout = self._context(), self.component.front
        style = Style(context.theme.fonts["body"], 9 * POINT)
        scope = with_bindings(self._scope({"page": number, "pages": total}), layout.bindings)
        nodes = draw_stack(expand(layout.elements, scope, context, style), context.area)
        top = self.box.y + (page.title.height + 5 if page.title else 0)
        slots = [(page.title, self.box._replace(height=page.title.height))] if page.title else []
        for i, column in enumerate(page.columns):
            x = self.box.x + i * (self.width + _GUTTER)
            for n, one in enumerate(column, 1):
                slots.append(
                    (one, Box(x, top + _height(column[:n]) - one.height, self.width, one.height))
                )
        for one, slot in slots:
            for item in self._items(one.block, context):
                width = (
                    item.measure(slot.size, slot.size).width
                    if item.aspect() or item.wanted(0)
                    else slot.width
                )
                width = min(width, slot.width) if item.aspect() else width
                area = Area.within(outline_in("rectangle", slot))
                with _faults_in(one.block):
                    nodes += item.draw(Box.centred(slot.centre, width, slot.height + 1e-3), area)
        return finished_face(context, nodes, self.piece)


@contextmanager
def _faults_in(block: Block) -> Iterator[None]:
    """A fault that a shared layout meets lies in the words that it was given."""
    try:
        yield
    except InputError as error:
        if error.place and error.place.origin is Origin.BUILT_IN:
            raise InputError(
                error.cause[:1].upper() + error.cause[1:], error.fix, block.element.at
            ) from None
        raise


def _height(column: Sequence[_MeasuredBlock]) -> float:
    return sum(one.height + one.above for one in column) - column[0].above
