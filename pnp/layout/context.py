"""What elements share while one face is being drawn."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from pnp.layout.resources import Resources
from pnp.model.art import Drawing
from pnp.model.component import FaceSource
from pnp.model.face import ElementSpot, LegibilityProbe
from pnp.model.geometry import IDENTITY, Box, Matrix, Point
from pnp.model.grid import Grid
from pnp.model.limits import ELEMENTS_PER_CELL, MOST_ELEMENTS
from pnp.model.outline import Outline
from pnp.model.paint import WHITE, Colour, Gradient
from pnp.model.scene import Shape, Text
from pnp.model.theme import Family

FAINTEST_ICON = 1.3  # as a contrast; a shape is made out more easily than words are
_SHARES = ((0.5, 0.5), (0.3, 0.3), (0.7, 0.3), (0.3, 0.7), (0.7, 0.7))


class Style(NamedTuple):
    """What an element takes from the one that holds it."""

    family: Family
    size: float
    colour: Colour | None = None
    align: str = "centre"
    is_solid: bool = False  # keeps its fills when ink is being saved
    copies: int = 1  # how often what holds it is repeated


class Area(NamedTuple):
    """Where elements are placed. Positions count from `box`; content keeps to `safe`."""

    box: Box
    safe: Box
    outline: Outline
    safe_outline: Outline

    @staticmethod
    @lru_cache(maxsize=256)
    def within(outline: Outline, margin: float = 0.0) -> Area:
        inner = outline.offset(-margin) if margin else outline
        return Area(outline.box, inner.inscribed, outline, inner)


class Ground(NamedTuple):
    """A patch of background. Where ink is being saved, `was` is the colour that it gave up."""

    box: Box  # on the face
    colour: Colour
    was: Colour | None = None
    shape: Shape | None = None  # if it is not the whole box
    matrix: Matrix = IDENTITY  # from the shape to the face
    is_opaque: bool = True

    def at(self, point: Point) -> Colour:
        fill = self.shape and self.shape.fill
        if isinstance(fill, Gradient) and all(colour.alpha == 1 for colour in fill.colours):
            return fill.at(self.matrix.inverse().apply(point))
        return self.colour

    def covers(self, point: Point) -> bool:
        if not self.box.covers(point):
            return False
        if self.matrix is not IDENTITY:
            point = self.matrix.inverse().apply(point)
        return not self.shape or self.shape.path.contains(point, self.shape.even_odd)


class Context:
    def __init__(
        self,
        resources: Resources,
        faces: FaceSource,
        outline: Outline,
        safe: float = 0.0,
        grid: Grid | None = None,
        is_back: bool = False,
    ) -> None:
        self.resources, self.faces = resources, faces
        self.theme, self.render = resources.game.theme, resources.render
        self.area = Area.within(outline, safe)
        self.grid = grid
        self.trim: Box | None = outline.box  # None inside a `view`, whose edges are not cut
        self.matrix = IDENTITY
        self.grounds: list[Ground] = []
        self.pictures: list[tuple[Box, int]] = []  # each with how many grounds lie under it
        self.spots: list[ElementSpot] = []
        self.opacity = 1.0
        self.is_ornament = False
        self._probes: list[tuple[LegibilityProbe, int]] = []
        self.warnings: list[tuple[str, str, str]] = []
        self.budget = MOST_ELEMENTS + (ELEMENTS_PER_CELL * len(grid.cells) if grid else 0)
        self.allowance = self.budget
        self.depth = 0
        self.is_back = is_back

    @contextmanager
    def transformed(self, matrix: Matrix, keeps_trim: bool) -> Iterator[None]:
        before = self.matrix, self.trim
        self.matrix = matrix.then(self.matrix)
        self.trim = self.trim if keeps_trim else None
        yield
        self.matrix, self.trim = before

    def bled(self, box: Box) -> Box:
        """`box`, with each side that reaches the trim carried on through the bleed."""
        trim, bleed = self.trim, self.render.bleed
        if trim is None:
            return box
        near = 0.05
        x = min(box.x, trim.x - bleed) if box.x < trim.x + near else box.x
        y = min(box.y, trim.y - bleed) if box.y < trim.y + near else box.y
        right, bottom = box.right, box.bottom
        right = max(right, trim.right + bleed) if right > trim.right - near else right
        bottom = max(bottom, trim.bottom + bleed) if bottom > trim.bottom - near else bottom
        return Box(x, y, right - x, bottom - y)

    def cover(
        self, box: Box, colour: Colour, shape: Shape | None = None, was: Colour | None = None
    ) -> None:
        is_opaque = colour.alpha * self.opacity > 0.85
        if colour.alpha < 1:
            beneath = self.ground_at(box.centre)
            colour, was = colour.over(beneath.colour), beneath.was
        box = box if self.matrix is IDENTITY else self.matrix.bounds(box)
        self.grounds.append(Ground(box, colour, was, shape, self.matrix, is_opaque))

    def cover_with(self, drawing: Drawing, matrix: Matrix, tint: Colour) -> None:
        """Art keeps its ink, so text that lies on it must keep its colour too."""
        onto = matrix.then(self.matrix)
        self.lay_picture(matrix.bounds(drawing.bounds))
        for shape in drawing.shapes if self.render.low_ink else ():
            if isinstance(shape.fill, Colour) and shape.fill.alpha * tint.alpha > 0.6:
                colour = tint if drawing.one_colour else shape.fill
                self.grounds.append(
                    Ground(onto.bounds(shape.path.bounds), colour, None, shape, onto)
                )

    def ground_at(self, point: Point) -> Ground:
        point = point if self.matrix is IDENTITY else self.matrix.apply(point)
        top = self._top(point)
        return self.grounds[top] if top >= 0 else Ground(self.area.box, WHITE)

    def _top(self, point: Point) -> int:
        """The place of the uppermost ground at a point on the face, or -1."""
        top = len(self.grounds) - 1
        while top >= 0 and not self.grounds[top].covers(point):
            top -= 1
        return top

    def ink(self, wanted: Colour | None, point: Point) -> Colour:
        """The colour for text or an icon: as asked, or else one that shows on its background."""
        if wanted and not self.render.low_ink:
            return wanted
        ground = self.ground_at(point)
        if wanted is None:
            dark = self.theme.palette["ink"]
            return dark if dark.contrast(ground.colour) >= WHITE.contrast(ground.colour) else WHITE
        if ground.was and wanted.contrast(ground.colour) < 3:
            is_pale = min(wanted[:3]) > 200
            return (
                (ground.was if is_pale else wanted).readable_on(ground.colour).faded(wanted.alpha)
            )
        return wanted

    def hiding(self, colour: Colour, box: Box) -> tuple[Colour, ...]:
        """The grounds behind an icon in `box`, if its colour is lost on them all."""
        found = []
        for across, down in _SHARES:
            point = box.x + box.width * across, box.y + box.height * down
            ground, on_face = self.ground_at(point), self.matrix.apply(point)
            found.append(ground.at(on_face))
            if colour.contrast(found[-1]) >= FAINTEST_ICON:
                return ()
            depth = self.grounds.index(ground) if ground in self.grounds else -1
            if any(above > depth and picture.covers(on_face) for picture, above in self.pictures):
                return ()
        return tuple(found)

    def lay_picture(self, box: Box) -> None:
        self.pictures.append((self.matrix.bounds(box), len(self.grounds)))

    def note(self, one: LegibilityProbe, halo: Colour | None = None) -> None:
        """Keep what the checks need to know of it, while what lies under it is known."""
        if self.is_ornament:
            return
        grounds, is_on_picture = [halo] if halo else [*one.grounds], False
        for point in _spots(one) if one.texts and not halo else ():
            top = self._top(point)
            if self.pictures and not is_on_picture:
                is_on_picture = (top >= 0 and not self.grounds[top].is_opaque) or any(
                    box.covers(point) and depth > top for box, depth in self.pictures
                )
            grounds.append(self.grounds[top].at(point) if top >= 0 else WHITE)
        colour = one.colour and one.colour.faded(self.opacity)
        one = one._replace(colour=colour, grounds=tuple(grounds), is_on_picture=is_on_picture)
        self._probes.append((one, len(self.grounds)))

    def probes(self) -> tuple[LegibilityProbe, ...]:
        found = []
        for one, depth in self._probes:
            box = one.matrix.bounds(one.box) if depth < len(self.grounds) else None
            later = [g for g in self.grounds[depth:] if g.is_opaque and box and g.box.overlaps(box)]

            def is_hidden(point: Point, later: list[Ground] = later) -> bool:
                return any(ground.covers(point) for ground in later)

            # An icon may well have a badge on it; words may not.
            is_covered = bool(later) and (any if one.texts else all)(map(is_hidden, _spots(one)))
            if is_covered and not one.texts:
                is_covered = all(is_hidden(one.matrix.apply(p)) for p in list(one.ink())[::7])
            found.append(one._replace(is_covered=True) if is_covered else one)
        return tuple(found)

    def warn(self, message: str, at: object, check: str = "") -> None:
        self.warnings.append((message, str(at), check))


def _spots(one: LegibilityProbe) -> list[Point]:
    """Points on the face that it lies over."""
    if one.texts:
        lines = [(t, _width(t)) for t in (one.texts[0], one.texts[-1])[: len(one.texts)]]
        points = [(t.x + wide * s, t.y - t.size * 0.3) for t, wide in lines for s in (0.12, 0.88)]
    else:
        x, y, width, height = one.box
        points = [(x + width * a, y + height * b) for a, b in _SHARES]
    return points if one.matrix is IDENTITY else [one.matrix.apply(point) for point in points]


def _width(text: Text) -> float:
    return sum([word.width for word in text.words]) * text.size
