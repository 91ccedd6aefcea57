"""An element with its values filled in: how large it wants to be, and what it draws in a box."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar, cast

from pnp.layout.context import Area, Context, Style
from pnp.layout.frame import INHERIT, Frame, background, border, frame_of, shape_aspect
from pnp.model.errors import InputError, located
from pnp.model.game import Binding, Element
from pnp.model.geometry import IDENTITY, Box, Matrix, Sides, Size
from pnp.model.limits import ELEMENTS_PER_CELL, MOST_ELEMENTS, TooMuch
from pnp.model.outline import outline_in
from pnp.model.paint import Colour
from pnp.model.scene import Group, Node, Operation
from pnp.model.sheet import ElementSpot
from pnp.model.source import MISSING, Scope
from pnp.model.values import (
    Length,
    Value,
    is_blank,
    key_of,
    maybe_number,
    to_choice,
    to_length,
    to_number,
    to_switch,
    to_text,
    to_whole,
)
from pnp.read.grids import spread
from pnp.read.language.functions import as_list
from pnp.read.layouts import bindings

T = TypeVar("T")
ACROSS, DOWN = 0, 1
_GEOMETRY = frozenset(("x", "y", "at", "anchor", "width", "height", "size"))
_FRAMING = frozenset(("shape", "fill", "stroke", "radius", "padding", "margin", "clip", "view"))
_HOLDERS = ("stack", "use", "cells", "edges", "row", "column")
_NO_SIDES = Sides()
_LEAST = 0.002


class Item:
    """On its own, a bare frame. Each kind of element is a subclass that adds content."""

    kinds: ClassVar[dict[str, type[Item]]] = {}
    size_is_box: ClassVar[bool] = True  # for text, `size` is the type's

    def __init_subclass__(cls, kinds: tuple[str, ...] = ()) -> None:
        Item.kinds |= dict.fromkeys(kinds, cls)

    def __init__(self, element: Element, scope: Scope, context: Context, style: Style) -> None:
        self.element = element
        self.fields = fields = element.fields
        self.scope = scope
        self.context = context
        self.style = style
        self._known: dict[str, Any] = {}
        self._sizes: dict[tuple[Size, Size, bool], Size] = {}
        if "colour" in fields:
            self.style = self.style._replace(colour=self.colour("colour") or style.colour)
        if "font" in fields:
            home = fields["font"].home
            family = fields["font"].read(lambda v: context.faces.family(to_text(v), home), scope)
            self.style = self.style._replace(family=family)
        if "solid" in fields:
            self.style = self.style._replace(is_solid=bool(self.get("solid", to_switch)))
        self.shape_name = ""
        if "shape" in fields and not isinstance(fields["shape"].content, dict):
            self.shape_name = (self.get("shape", to_text) or "").lower()

    def get(self, key: str, convert: Callable[[Value], T]) -> T | None:
        """A key's value, or None if it is absent or comes to nothing. A key has one `convert`."""
        setting = self.fields.get(key)
        if setting is None:
            return None
        if key in self._known:
            known: T = self._known[key]
            return known
        constants = self.context.faces.constants
        result: T | None = constants.get((setting, convert), MISSING)
        if result is MISSING:
            value = setting.evaluate(self.scope)
            try:
                result = None if value is None or value == "" else convert(value)
            except InputError as error:
                raise located(error, setting.at) from None
            if setting.formula is None and type(setting.content) is str:
                constants[setting, convert] = result
        self._known[key] = result
        return result

    def colour(self, key: str) -> Colour | None:
        return self.get(key, self.context.faces.to_colour)

    def length(self, key: str, whole: float) -> float | None:
        length = self.get(key, to_length) if key in self.fields else None
        return None if length is None else length.of(whole)

    def sides(self, key: str, whole: Size) -> Sides:
        lengths = self.get(key, _to_sides) if key in self.fields else None
        return Sides(*[length.of(min(whole)) for length in lengths]) if lengths else _NO_SIDES

    @property
    def is_placed(self) -> bool:
        keys = _GEOMETRY.intersection(self.fields)
        return bool(keys if self.size_is_box else keys - {"size"})

    @property
    def is_bare(self) -> bool:
        """With no box or frame of its own, so it can use its parent's."""
        return not self.is_placed and _FRAMING.isdisjoint(self.fields)

    @property
    def ignores_safe_area(self) -> bool:
        is_named = self.shape_name not in ("", INHERIT)
        return self.shape_name == INHERIT or (self.element.kind == "frame" and not is_named)

    def wanted(self, axis: int) -> Length | None:
        length = self.get(("width", "height")[axis], to_length)
        if length is None and self.size_is_box and "size" in self.fields:
            return (self.get("size", to_length_pair) or (None, None))[axis]
        return length

    def aspect(self) -> float | None:
        """Width over height, where one decides the other."""
        return shape_aspect(self) if self.shape_name else None

    def stretches(self, axis: int) -> bool:
        """Whether its content has no length of its own that way, and takes what room there is."""
        return True

    def is_flexible(self, axis: int) -> bool:
        if self.wanted(axis) is not None:
            return False
        if self.aspect():
            return self.wanted(1 - axis) is None
        return self.stretches(axis)

    def content_size(self, room: Size, tight: bool) -> Size:
        return room

    def measure(self, room: Size, whole: Size, tight: bool = False) -> Size:
        """Its size with margins, given `room`. If `tight`, with its text at the smallest."""
        key = room, whole, tight
        if key not in self._sizes:
            self._sizes[key] = self._measure(*key)
        return self._sizes[key]

    def _measure(self, room: Size, whole: Size, tight: bool) -> Size:
        margin = self.sides("margin", whole)
        across, down = self.wanted(ACROSS), self.wanted(DOWN)
        width = None if across is None else max(across.of(whole.width), 0)
        height = None if down is None else max(down.of(whole.height), 0)
        if width is None or height is None:
            room = Size(
                max(room.width - margin.across, 0) if width is None else width,
                max(room.height - margin.down, 0) if height is None else height,
            )
            if aspect := self.aspect():
                if width is None:
                    width = (
                        room.height * aspect if height else min(room.width, room.height * aspect)
                    )
                height = width / aspect if height is None else height
            else:
                padding = self.sides("padding", whole)
                inner = Size(
                    max(room.width - padding.across, 0), max(room.height - padding.down, 0)
                )
                content = self.content_size(inner, tight)
                width = content.width + padding.across if width is None else width
                height = content.height + padding.down if height is None else height
        return Size(width + margin.across, height + margin.down)

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        return frame_of(self, box, area, margin)

    def draw(self, box: Box, area: Area) -> list[Node]:
        """Draw in `box`, which includes the margins. `area` is the parent's."""
        fields, context = self.fields, self.context
        margin = self.sides("margin", area.box.size)
        box = box.inset(margin) if margin is not _NO_SIDES else box
        if min(box.size) < _LEAST:  # squeezed to nothing; an outline must still have edges
            box = Box.centred(box.centre, max(box.width, _LEAST), max(box.height, _LEAST))
        matrix = IDENTITY
        if "rotate" in fields and (angle := self.get("rotate", to_number)):
            matrix = Matrix.turn(angle, area.outline.middle if box == area.box else box.centre)
        if "offset" in fields and (offset := self.get("offset", to_length_pair)):
            dx, dy = offset[0].of(area.box.width), offset[1].of(area.box.height)
            matrix = matrix.then(Matrix.move(dx, dy))
        opacity = self.get("opacity", _to_opacity) if "opacity" in fields else None
        if context.render.keeps_spots and not (self.is_bare and self.element.kind in _HOLDERS):
            context.spots.append(
                ElementSpot(
                    self.element, box, matrix.then(context.matrix), area.box, context.matrix
                )
            )
        outer = context.opacity
        context.opacity *= 1.0 if opacity is None else opacity
        was_ornament = context.is_ornament
        context.is_ornament |= "ornament" in fields and bool(self.get("ornament", to_switch))
        if matrix is IDENTITY:
            nodes = self._framed(box, area, margin.top)
        else:
            with context.transformed(matrix, keeps_trim=box == context.trim):
                nodes = self._framed(box, area, margin.top)
        context.opacity, context.is_ornament = outer, was_ornament
        if "operation" in fields and (operation := self.get("operation", _to_operation)):
            nodes = [Group(tuple(nodes), operation=operation)]
        if nodes and (matrix is not IDENTITY or opacity not in (None, 1)):
            return [Group(tuple(nodes), matrix, None, 1.0 if opacity is None else opacity)]
        return nodes

    def _framed(self, box: Box, area: Area, margin: float) -> list[Node]:
        frame = self.frame(box, area, margin)
        nodes = background(self, frame)
        if self.element.kind != "frame":
            content = self.content(self.inside(frame, area), frame)
            if "clip" in self.fields and self.get("clip", to_switch):
                content = [Group(tuple(content), clip=frame.path)]
            nodes += content
        return nodes + border(self, frame) if "stroke" in self.fields else nodes

    def inside(self, frame: Frame, parent: Area) -> Area:
        outline = frame.outline
        padding = self.sides("padding", parent.box.size)
        safe = (outline.box if outline.is_rectangle else outline.inscribed).inset(padding)
        if outline.is_rectangle:
            inner = outline if padding is _NO_SIDES else outline_in("rectangle", safe)
        else:
            inner = outline.offset(-padding.top)
        return Area(frame.box, safe, outline, inner)

    def content(self, area: Area, frame: Frame) -> list[Node]:
        return []


Item.kinds["frame"] = Item


def to_length_pair(value: Value) -> tuple[Length, Length]:
    values = value if isinstance(value, list) else [value]
    if len(values) not in (1, 2):
        raise InputError("This needs one length or two.", "Write [across, down].")
    return to_length(values[0]), to_length(values[-1])


def _to_sides(value: Value) -> list[Length]:
    return [to_length(side) for side in spread(value)]


def _to_opacity(value: Value) -> float:
    if not 0 <= (opacity := to_number(value)) <= 1:
        raise InputError(f"An opacity of {to_text(value)} cannot be used.", "Give 0% to 100%.")
    return opacity


def _to_operation(value: Value) -> Operation:
    return cast(Operation, to_choice(value, ("auto", "cut", "score", "engrave", "none")))


def _to_repeats(value: Value) -> list[Value]:
    if not isinstance(value, list) and maybe_number(value) is not None:
        return list(range(1, to_whole(value, 0, 2000) + 1))
    return as_list(value)


def bound(scope: Scope, given: Iterable[Binding]) -> Scope:
    scope = Scope({}, scope)
    for key, setting, is_default in given:
        if not is_default or (found := scope.find(key)) is MISSING or is_blank(found):
            scope.names[key] = setting.evaluate(scope)
    return scope


def repeated(style: Style, times: int, context: Context, element: Element) -> Style:
    """Repeats within repeats are refused by their product, before they are drawn."""
    if style.copies * times > context.allowance or context.budget < 0:
        more = f", and {ELEMENTS_PER_CELL} for each cell" * bool(context.grid)
        cause = f"This layout draws too many elements: over {MOST_ELEMENTS:,}{more}."
        raise TooMuch(cause, "Repeat fewer.", element.at)
    return style._replace(copies=style.copies * times)


def expand(elements: Iterable[Element], scope: Scope, context: Context, style: Style) -> list[Item]:
    """The elements that are shown, each as often as it repeats."""
    items = []
    for element in elements:
        fields = element.fields
        scopes, own = [scope], style
        if "repeat" in fields:
            name = key_of(fields["as"].text()) if "as" in fields else "item"
            values = enumerate(fields["repeat"].read(_to_repeats, scope), 1)
            scopes = [Scope({"index": index, name: value}, scope) for index, value in values]
        context.budget -= len(scopes)
        if "when" in fields:
            scopes = [local for local in scopes if fields["when"].holds(local)]
        if len(scopes) > 1 or context.budget < 0:
            own = repeated(style, len(scopes), context, element)
        for local in scopes:
            local = bound(local, bindings(fields["with"])) if "with" in fields else local
            items.append(Item.kinds[element.kind](element, local, context, own))
    return items
