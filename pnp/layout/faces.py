"""Pieces to faces. A face is laid out once for all the pieces that would draw it alike."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from pnp.layout import symbols
from pnp.layout.context import Context, Style
from pnp.layout.elements import edges, flow, line, position, text  # noqa: F401  (they register)
from pnp.layout.elements.text import Overflow
from pnp.layout.item import bound, expand
from pnp.layout.stack import draw_stack
from pnp.model.art import Symbol
from pnp.model.errors import InputError, combined
from pnp.model.findings import Finding
from pnp.model.game import Component, GameData, Layout, Piece, Record
from pnp.model.geometry import POINT, Matrix, Point
from pnp.model.grid import Grid
from pnp.model.limits import MOST_PRINTED, TooMuch
from pnp.model.outline import Outline
from pnp.model.scene import Group, shared
from pnp.model.sheet import Face, Printable
from pnp.model.source import Home, Scope, WatchedScope, prefix_keys
from pnp.model.stock import RenderOptions
from pnp.model.theme import Family
from pnp.model.values import Length, Value, is_blank, key_of, to_text
from pnp.read.art.icons import sign_icon
from pnp.read.art.library import Library
from pnp.read.colours import plain_colour, to_colour
from pnp.read.themes.fonts import find_family
from pnp.text.markup import escaped
from pnp.text.shaping import Shaper

_DEEPEST = 5
_PICTURED = ("colour", "symbol", "icon", "picture", "face", "shape")
_NUMBER = re.compile(r"[-+−]?[0-9.]+")
# For each set of columns that a layout has been seen to read: their values, and the result.
_Memory = dict[tuple[str, ...], dict[str, Face]]


class Faces:
    def __init__(self, game: GameData, library: Library, render: RenderOptions) -> None:
        self.game = game
        self.library = library
        self.render = render
        self.shaper = Shaper(
            game.theme.fallbacks, lambda sign: self.symbol(sign, game.home), sign_icon, render.draft
        )
        self.to_colour = partial(to_colour, theme=game.theme)
        self.constants: dict[Any, Any] = {}
        self.tiles: dict[Any, Group] = {}
        self._symbols: dict[tuple[str, Home, bool], Symbol | tuple[Any, ...]] = {}
        self._families: dict[str, Family] = dict(game.theme.fonts)
        self._memory: dict[tuple[str, str, Outline], _Memory] = {}
        self._pages: dict[str, tuple[Face, ...]] = {}
        self._drawing: list[tuple[str, str]] = []
        self._warnings: dict[tuple[str, str, str], Finding] = {}
        functions = {
            "isicon()": lambda name: self.is_icon(to_text(name), game.home),
            "lowink": render.low_ink,
            "inwood": render.in_wood,
            "pocketed": render.pockets,
            "byhand": render.by_hand,
            "iscolour()": lambda name: plain_colour(to_text(name)) is not None,
            "isphoto()": self._is_photo,
            "plain()": lambda value: escaped(to_text(value)),
        }
        self.scope = Scope(functions, game.scope)

    @property
    def findings(self) -> list[Finding]:
        return [
            *self.library.notes,
            *self._warnings.values(),
            *(Finding("warning", f) for f in self.shaper.warnings),
        ]

    def symbol(self, name: str, home: Home, as_icon: bool = True) -> Symbol:
        if themed := self.game.theme.symbols.get(key_of(name)):
            return themed
        key = name, home, as_icon
        if key not in self._symbols:
            try:
                self._symbols[key] = Symbol(self.library.find(name, home, as_icon), name)
            except InputError as error:  # finding a near name is slow, so remember it too
                self._symbols[key] = error.cause, error.fix, error.at
        found = self._symbols[key]
        if not isinstance(found, Symbol):
            raise InputError(*found)
        return found

    def is_icon(self, name: str, home: Home) -> bool:
        return key_of(name) in self.game.theme.symbols or bool(self.library.look_up(name, home))

    def _is_photo(self, name: Value) -> bool:
        """Whether it is a picture with a background of its own, which should fill its frame."""
        try:
            return not is_blank(name) and symbols.is_opaque(
                self.symbol(to_text(name), self.game.home, False)
            )
        except InputError:
            return False  # the element that draws it will say why

    def family(self, name: str, home: Home) -> Family:
        key = key_of(name) or "body"
        if key not in self._families:
            self._families[key] = find_family(name, home)
        return self._families[key]

    def printables(
        self,
        components: Sequence[tuple[Component, Outline | None, bool]],
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> list[list[Printable]]:
        """Each component's pieces, perhaps at another outline, or with backs. Lists every fault."""
        result, errors = [], []
        done, total = 0, sum(len(component.pieces) for component, _, _ in components)
        for component, outline, with_backs in components:
            items = []
            faults: list[tuple[Piece, InputError]] = []
            for one in component.pieces:
                progress(done := done + 1, total)
                if faults and faults[-1][0].record is one.record:
                    continue
                try:
                    front = self.face(component, one, "front", outline)
                    back = self.face(component, one, "back", outline) if with_backs else None
                    pages = self.pages(component, one) if component.blocks else ()
                    items.append(Printable(component, one, front, back, pages=pages))
                except TooMuch:
                    raise
                except RecursionError:
                    fix = "Flatten it, or draw fewer pieces within pieces."
                    raise InputError("This layout is nested too deep.", fix, component.at) from None
                except InputError as error:
                    faults.append((one, error))
            result.append(items)
            errors += _attributed(faults, everyone=not items)
        if errors:
            raise combined(list({str(error): error for error in errors}.values()))
        return result

    def face(
        self, component: Component, one: Piece, side: str, outline: Outline | None = None
    ) -> Face:
        if component.faces and "face" not in one.record:
            return self.die_face(component, one, 4, outline)
        if component.blocks and side == "front":
            return self.pages(component, one)[0]
        form = component.form_of(one)
        outline, grid = outline or form.outline, form.grid
        memory = self._memory.setdefault((component.name, side, outline), {})
        names = _names(component, one, outline)
        for columns, faces in memory.items():
            if face := faces.get(_signature(names, columns)):
                return face
        if side == "back":
            over = Matrix.scale(-1, 1, outline.box.centre)
            outline = outline.placed(over)
            grid = grid.placed(over) if grid and component.kind != "board" else grid
        layout = component.back if side == "back" and component.back else component.front
        scope = WatchedScope(names, self.scope)
        with self._drawing_of(component, one, side):
            face = self.draw(layout, scope, outline, component.safe, grid, one, side)
        columns = tuple(sorted(scope.read))
        memory.setdefault(columns, {})[_signature(names, columns)] = face
        return face

    def is_booklet(self, component: Component) -> bool:
        wanted = component.is_booklet if self.render.booklet is None else self.render.booklet
        return wanted and component.is_page and bool(component.blocks)

    def pages(self, component: Component, one: Piece) -> tuple[Face, ...]:
        from pnp.layout.pages import Pages

        if one.id not in self._pages:
            with self._drawing_of(component, one, "front"):
                self._pages[one.id] = Pages(
                    self, component, one, self.is_booklet(component)
                ).drawn()
        if len(self._pages[one.id]) * len(component.pieces) > MOST_PRINTED:
            cause = f"The copies of {component.name} would take over {MOST_PRINTED:,} sheets."
            raise TooMuch(cause, "Check its count.", component.at)
        return self._pages[one.id]

    @contextmanager
    def _drawing_of(self, component: Component, one: Piece, side: str) -> Iterator[None]:
        if (one.id, side) in self._drawing:
            raise InputError(f"{component.name} draws itself.", "Remove a `piece`.", component.at)
        if len(self._drawing) > _DEEPEST:
            cause = f"Pieces are drawn within pieces over {_DEEPEST} deep."
            raise TooMuch(cause, "Remove a `piece`.", component.at)
        self._drawing.append((one.id, side))
        try:
            yield
        finally:
            self._drawing.pop()

    def panel(self, component: Component, one: Piece, outline: Outline, name: str) -> Face:
        """A box's side or lid, or a standee's base."""
        scope = Scope(_names(component, one, outline) | {"panel": name}, self.scope)
        return self.draw(component.panels or component.front, scope, outline, 1.0, None, one)

    def die_face(
        self, component: Component, one: Piece, index: int, outline: Outline | None = None
    ) -> Face:
        record = Record(one.record | {"face": component.faces[index]}, one.record.at)
        return self.face(component, one._replace(record=record), "front", outline)

    def draw(
        self,
        layout: Layout,
        scope: Scope,
        outline: Outline,
        safe: float = 0.0,
        grid: Grid | None = None,
        one: Piece | None = None,
        side: str = "front",
    ) -> Face:
        context = Context(self, outline, safe, grid)
        context.is_back = side == "back"
        # Text on a token is its whole content; on anything larger it is for reading.
        is_small = max(outline.box.size) <= 45
        size = context.area.safe.height * 0.7 if is_small else 9 * POINT
        style = Style(self._families["body"], max(size, 0.1))
        items = expand(layout.elements, bound(scope, layout.bindings), context, style)
        nodes = draw_stack(items, context.area)
        return self.finished(context, shared(nodes, outline.path.data), one)

    def finished(self, context: Context, art: Group, one: Piece | None) -> Face:
        outline = context.area.outline
        for message, at, check in context.warnings:
            if not at and one:
                message, at = f"{one.title}: {message}", str(one.record.at)
            component = one.component if one and check else ""
            piece = one.id if one and one.values else ""  # the first that it is true of
            finding = Finding("warning", message, at or None, "", check, component, piece)
            self._warnings.setdefault((message, at, component), finding)
        found = [context.ground_at(point).colour for point in _round_the_edge(outline)]
        return Face(
            art, outline, max(found, key=found.count), context.probes(), tuple(context.spots)
        )


@lru_cache(maxsize=256)
def _round_the_edge(outline: Outline) -> tuple[Point, ...]:
    """A few points just inside it, lowest first. A door or a band may cover any one of them."""
    points = (outline.offset(-0.2) if outline.is_convex else outline).path.samples
    return tuple(sorted(points[:: max(len(points) // 4, 1)], key=lambda point: -point[1]))


def _names(component: Component, one: Piece, outline: Outline) -> dict[str, Value]:
    pictured = (*_PICTURED, component.shape_column)
    labels = [v for key, v in one.record.items() if key not in pictured and not is_blank(v)]
    own = {"piece.labels": labels, "piece.values": one.record}
    return one.record | _facts(component, outline) | own


@lru_cache(maxsize=64)
def _facts(component: Component, outline: Outline) -> dict[str, Value]:
    width, height = outline.box.size
    shape = "circle" if outline.is_circle else "rectangle" if outline.is_rectangle else "other"
    facts: dict[str, Value] = {"width": Length(width), "height": Length(height), "shape": shape}
    facts |= {"component": component.name, "title": component.title}
    numbers = (to_text(face) for face in component.faces if _NUMBER.fullmatch(to_text(face)))
    facts["pips"] = all(number in tuple("0123456") for number in numbers)
    facts["routes"] = component.grid.route_facts() if component.grid else []
    return prefix_keys(
        "piece", facts | {"grid": component.grid is not None, "rim": component.has_rim}
    )


def _signature(names: dict[str, Value], columns: tuple[str, ...]) -> str:
    return repr([names[column] for column in columns])


def _attributed(faults: list[tuple[Piece, InputError]], everyone: bool) -> list[InputError]:
    """A fault that every piece has is the layout's; any other is the piece's."""
    are_alike = len(faults) > 1 and len({str(error) for _, error in faults}) == 1
    if everyone and are_alike and not isinstance(faults[0][1], Overflow):
        return [faults[0][1]]
    errors = []
    counts = Counter(str(error) for _, error in faults)
    for one, error in faults:
        in_a_layout = error.at is None or ".y" in error.at.rpartition(":")[0]
        if isinstance(error, Overflow):
            errors.append(InputError(f"{one.title}: {error.cause}", error.fix, one.record.at))
        elif one.values and in_a_layout:
            if others := counts.pop(str(error), 0):  # one missing picture is one fault
                who = one.title + f" and {others - 1} more" * (others > 1)
                fix = f"{error.fix} (It is drawn at {error.at}.)" if error.at else error.fix
                errors.append(InputError(f"{who}: {error.cause}", fix.strip(), one.record.at))
        else:
            errors.append(error)
    return errors
