"""A rules file's blocks to pages: in columns, at the largest type that takes the fewest."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from pnp.layout.context import Area, Context, Style
from pnp.layout.drawing import finished_face
from pnp.layout.item import ACROSS, DOWN, Item, expand
from pnp.layout.resources import Resources
from pnp.layout.stack import draw_stack
from pnp.layout.values import with_bindings
from pnp.model.component import Component, FaceSource
from pnp.model.errors import InputError, Origin
from pnp.model.face import Face
from pnp.model.geometry import POINT, Box, Size
from pnp.model.layout import Block
from pnp.model.outline import outline_in
from pnp.model.piece import Piece
from pnp.model.source import Scope
from pnp.model.values import Length

_BOOKLET = Box(0, 0, 130, 186)
_POINT_SIZES = (11.0, 10.5, 10.0, 9.5, 9.0)
_GUTTER, _FOOT, _UNDER_TITLE = 8.0, 8.0, 5
_MOST_PAGES = 200
# Each kind of block has this many lines of room above it.
_LINES_ABOVE = {"heading": 1.1, "subheading": 0.8, "item": 0.3, "caption": 0.3, "figure": 0.7}


class _MeasuredBlock(NamedTuple):
    block: Block
    height: float
    above: float


_Column = list[_MeasuredBlock]


class _ColumnPage(NamedTuple):
    title: _MeasuredBlock | None
    columns: list[_Column]


class Pages:
    def __init__(
        self, resources: Resources, faces: FaceSource, component: Component, piece: Piece
    ) -> None:
        self.resources, self.faces, self.component, self.piece = resources, faces, component, piece
        kind, is_booklet = component.kind, resources.is_booklet(component.kind)
        self.outline = outline_in("rectangle", _BOOKLET) if is_booklet else component.outline
        box = self.outline.box.grown(-component.safe)
        self.box = box._replace(height=box.height - _FOOT)
        self.column_count = 2 if box.width > 150 else 1
        self.column_width = (box.width - _GUTTER * (self.column_count - 1)) / self.column_count
        self.points = _POINT_SIZES[0]
        # On full pages, the breaks that were meant for a booklet would leave them half empty.
        is_unfolded = kind.is_booklet and kind.is_page and not is_booklet
        self.blocks = [b for b in kind.prose if not (is_unfolded and b.kind == "break")]

    def drawn(self) -> tuple[Face, ...]:
        pages = self._flowed(_POINT_SIZES[-1])
        for size in _POINT_SIZES[:-1]:
            with suppress(InputError):  # What is too long at this size fits at the smallest.
                if len(larger := self._flowed(size)) <= len(pages):
                    pages = larger
                    break
        else:
            self.points = _POINT_SIZES[-1]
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
        context, previous = self._context(), ""
        for block in self.blocks:
            context.budget = context.allowance
            room = Size(self.column_width, self.box.height)
            room = self.box.size if block.kind == "title" else room
            items = self._items(block, context) if block.kind != "break" else []
            if len(items) > 1 or (items and items[0].is_flexible(DOWN) and not items[0].aspect()):
                fix = "Give it a `height`, and put anything that repeats inside a `row`."
                raise InputError("This figure has no height of its own.", fix, block.element.at)
            with _faults_in(block):
                width, height = items[0].measure(room, room) if items else (0.0, 0.0)
            if width > room.width and items[0].aspect():
                height *= room.width / width
            lines = 0.35 if previous.endswith("heading") else _LINES_ABOVE.get(block.kind, 0.55)
            above = 0.0 if block.kind == previous == "row" else lines * self.points * POINT * 1.25
            if height or block.kind == "break":
                yield _MeasuredBlock(block, height, above)
                previous = block.kind

    def _chapters(self) -> list[tuple[_MeasuredBlock | None, _Column]]:
        """Each run of blocks that starts a new page, with its title if it has one."""
        chapters: list[tuple[_MeasuredBlock | None, _Column]] = [(None, [])]
        pages_filled, titles = 0.0, 0
        for measured in self._measured():
            if measured.block.kind == "title":
                chapters.append((measured, []))
                titles += 1
            elif measured.block.kind == "break":
                chapters.append((None, []))
            else:
                chapters[-1][1].append(measured)
                pages_filled += measured.height / self.box.height / self.column_count
            if max(pages_filled, titles) > _MOST_PAGES:
                break  # There are too many pages already, so the rest need not be measured.
        return chapters

    def _flowed(self, points: float) -> list[_ColumnPage]:
        self.points = points
        pages: list[_ColumnPage] = []
        for title, blocks in self._chapters():
            while blocks or title:
                room = self.box.height - (title.height + _UNDER_TITLE if title else 0)
                columns, left = self._filled(blocks, room, must_fill=True)
                if not left:  # The shortest columns that hold the last page's blocks end level.
                    trials = (self._filled(blocks, room * step / 50) for step in range(5, 51))
                    columns = next((level for level, over in trials if not over), columns)
                elif len(left) == len(blocks) and not title:
                    fix = "Split it into shorter paragraphs, or make the figure smaller."
                    raise InputError("This is taller than a page.", fix, left[0].block.element.at)
                pages.append(_ColumnPage(title, columns))
                title, blocks = None, left
        if not 0 < len(pages) <= _MOST_PAGES:
            cause = f"These rules take {len(pages)} pages{' or more' if pages else ''}."
            raise InputError(cause, f"Write 1 to {_MOST_PAGES}.", self.component.at)
        return pages

    def _filled(
        self, blocks: _Column, room: float, must_fill: bool = False
    ) -> tuple[list[_Column], _Column]:
        """One page's columns, each at most `room` tall, and the blocks that are left over."""
        columns = []
        for _ in range(self.column_count):
            too_tall = (n for n in range(len(blocks)) if _height(blocks[: n + 1]) > room)
            end = fitting = next(too_tall, len(blocks))
            # A heading stays with what follows it, unless that would leave the column empty.
            while 0 < end < len(blocks) and blocks[end - 1].block.keeps:
                end -= 1
            end = fitting if must_fill and not end else end
            columns.append(blocks[:end])
            blocks = blocks[end:]
        return columns, blocks

    def _draw(self, page: _ColumnPage, number: int, total: int) -> Face:
        context, layout, title = self._context(), self.component.front, page.title
        style = Style(context.theme.fonts["body"], 9 * POINT)
        scope = with_bindings(self._scope({"page": number, "pages": total}), layout.bindings)
        nodes = draw_stack(expand(layout.elements, scope, context, style), context.area)
        top = self.box.y + (title.height + _UNDER_TITLE if title else 0)
        slots = [(title.block, self.box._replace(height=title.height))] if title else []
        for i, column in enumerate(page.columns):
            x = self.box.x + i * (self.column_width + _GUTTER)
            for n, (block, height, _) in enumerate(column, 1):
                y = top + _height(column[:n]) - height
                slots.append((block, Box(x, y, self.column_width, height)))
        for block, slot in slots:
            for item in self._items(block, context):
                has_width = item.aspect() or item.wanted(ACROSS)
                width = item.measure(slot.size, slot.size).width if has_width else slot.width
                width = min(width, slot.width) if item.aspect() else width
                box = Box.centred(slot.centre, width, slot.height + 1e-3)
                with _faults_in(block):
                    nodes += item.draw(box, Area.in_box(slot))
        return finished_face(context, nodes, self.piece)


@contextmanager
def _faults_in(block: Block) -> Iterator[None]:
    """A fault within a built-in layout is reported at the block whose words caused it."""
    try:
        yield
    except InputError as error:
        if error.place and error.place.origin is Origin.BUILT_IN:
            cause = error.cause[:1].upper() + error.cause[1:]
            raise InputError(cause, error.fix, block.element.at) from None
        raise


def _height(column: _Column) -> float:
    return sum(block.height + block.above for block in column) - column[0].above
