"""Pieces to faces. A face is laid out once for all the pieces that would draw it alike."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from pnp.layout.context import Context
from pnp.layout.drawing import draw_layout
from pnp.layout.resources import Resources
from pnp.model.component import Component, Kind, Printable
from pnp.model.errors import InputError
from pnp.model.face import Face
from pnp.model.geometry import Matrix
from pnp.model.layout import Layout
from pnp.model.limits import MOST_PRINTED, TooMuch
from pnp.model.outline import Outline
from pnp.model.piece import Piece
from pnp.model.source import Scope, WatchedScope, prefix_keys
from pnp.model.values import Length, Value, is_blank, to_text

_DEEPEST = 5
_PICTURED = ("colour", "symbol", "icon", "picture", "face", "shape")
_NUMBER = re.compile(r"[-+−]?[0-9.]+")
# For each set of columns that a layout has been seen to read: their values, and the result.
_Memory = dict[tuple[str, ...], dict[str, Face]]


class Faces:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._memory: dict[tuple[str, str, Outline], _Memory] = {}
        self._pages: dict[int, tuple[Face, ...]] = {}
        self._drawing: list[tuple[str, str]] = []

    def face(
        self, component: Component, piece: Piece, side: str, outline: Outline | None = None
    ) -> Face:
        if component.kind.prose and side == "front":
            return self.pages(component, piece)[0]
        piece, form = component.kind.shown(piece), component.form_of(piece)
        outline, grid = outline or form.outline, form.grid
        memory = self._memory.setdefault((component.name, side, outline), {})
        names = _names(component, piece, outline)
        for columns, faces in memory.items():
            if face := faces.get(_signature(names, columns)):
                return face
        if side == "back":
            over = Matrix.scale(-1, 1, outline.box.centre)
            outline = outline.placed(over)
            grid = grid.placed(over) if grid and not component.kind.is_board else grid
        layout = component.back if side == "back" and component.back else component.front
        scope = WatchedScope(names, self.resources.scope)
        context = Context(self.resources, self, outline, component.safe, grid, side == "back")
        with self._drawing_of(component, piece, side):
            face = draw_layout(context, layout, scope, piece)
        columns = tuple(sorted(scope.read))
        memory.setdefault(columns, {})[_signature(names, columns)] = face
        return face

    def panel(self, item: Printable, layout: Layout, outline: Outline, name: str) -> Face:
        """A side of a folded piece, such as a box's lid. The layout sees `name` as `panel`."""
        names = _names(item.component, item.piece, outline) | {"panel": name}
        context = Context(self.resources, self, outline, 1.0)
        return draw_layout(context, layout, Scope(names, self.resources.scope), item.piece)

    def is_booklet(self, kind: Kind) -> bool:
        asked = self.resources.render.booklet
        return kind.is_page and (kind.is_booklet if asked is None else asked)

    def pages(self, component: Component, piece: Piece) -> tuple[Face, ...]:
        from pnp.layout.pages import Pages

        if (key := id(piece.record)) not in self._pages:
            with self._drawing_of(component, piece, "front"):
                is_booklet = self.is_booklet(component.kind)
                self._pages[key] = Pages(self.resources, self, component, piece, is_booklet).drawn()
        if len(self._pages[key]) * len(component.pieces) > MOST_PRINTED:
            cause = f"The copies of {component.name} would take over {MOST_PRINTED:,} sheets."
            raise TooMuch(cause, "Check its count.", component.at)
        return self._pages[key]

    @contextmanager
    def _drawing_of(self, component: Component, piece: Piece, side: str) -> Iterator[None]:
        if (piece.id, side) in self._drawing:
            raise InputError(f"{component.name} draws itself.", "Remove a `piece`.", component.at)
        if len(self._drawing) > _DEEPEST:
            cause = f"Pieces are drawn within pieces over {_DEEPEST} deep."
            raise TooMuch(cause, "Remove a `piece`.", component.at)
        self._drawing.append((piece.id, side))
        try:
            yield
        finally:
            self._drawing.pop()


def _names(component: Component, piece: Piece, outline: Outline) -> dict[str, Value]:
    pictured = (*_PICTURED, component.shape_column)
    labels = [v for key, v in piece.record.items() if key not in pictured and not is_blank(v)]
    own = {"piece.labels": labels, "piece.values": piece.record}
    return piece.record | _facts(component, outline) | own


@lru_cache(maxsize=64)
def _facts(component: Component, outline: Outline) -> dict[str, Value]:
    width, height = outline.box.size
    shape = "circle" if outline.is_circle else "rectangle" if outline.is_rectangle else "other"
    facts: dict[str, Value] = {"width": Length(width), "height": Length(height), "shape": shape}
    facts |= {"component": component.name, "title": component.title}
    numbers = (to_text(face) for face in component.kind.faces if _NUMBER.fullmatch(to_text(face)))
    facts["pips"] = all(number in tuple("0123456") for number in numbers)
    facts["routes"] = component.grid.route_facts() if component.grid else []
    return prefix_keys(
        "piece", facts | {"grid": component.grid is not None, "rim": component.has_rim}
    )


def _signature(names: dict[str, Value], columns: tuple[str, ...]) -> str:
    return repr([names[column] for column in columns])
