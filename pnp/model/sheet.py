"""Faces, and the sheets that they are placed on."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pnp.model.game import Component, Element, Piece
from pnp.model.geometry import Box, Matrix, Point, Size
from pnp.model.outline import Outline
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Text
from pnp.model.stock import Printer


class LegibilityProbe(NamedTuple):
    """Words or an icon that must be seen. `matrix` takes `box` and `ink` to the face."""

    at: str
    words: str
    box: Box
    matrix: Matrix
    ink: Callable[[], Iterable[Point]]
    texts: tuple[Text, ...] = ()
    colour: Colour | None = None
    is_bold: bool = False
    grounds: tuple[Colour, ...] = ()
    is_on_picture: bool = False
    is_covered: bool = False


class ElementSpot(NamedTuple):
    """Where an element lies. `matrix` takes `box` to the face, and `outer` takes `within` there."""

    element: Element
    box: Box
    matrix: Matrix
    within: Box
    outer: Matrix


class Face(NamedTuple):
    """One side of a piece, with full bleed. `edge` is its colour where it will be cut."""

    art: Group
    outline: Outline
    edge: Colour
    probes: tuple[LegibilityProbe, ...] = ()
    spots: tuple[ElementSpot, ...] = ()

    @property
    def key(self) -> str:
        return self.art.key


class Printable(NamedTuple):
    component: Component
    piece: Piece
    front: Face
    back: Face | None
    side: str = "front"  # what `front` is to the piece: a die's sticker is face-1 to face-6
    pages: tuple[Face, ...] = ()  # of rules that run over several; `front` is the first

    @staticmethod
    def page_side(number: int) -> str:
        return "front" if number == 1 else f"page-{number}"

    def face(self, side: str) -> Face:
        return self.back if side == "back" and self.back else self.front


class Placement(NamedTuple):
    """A face on a sheet. `clip` is in the face's coordinates, `box` in the sheet's.

    For a board that spans pages, `region` is the part of it that this page finishes.
    """

    piece: Piece
    side: str
    face: Face
    transform: Matrix
    clip: Path
    box: Box
    rotation: int = 0
    part: tuple[int, int] | None = None
    region: Box | None = None

    @property
    def node(self) -> Group:
        return Group((self.face.art,), self.transform, self.clip)

    @property
    def inked(self) -> Box:
        """`box` with its bleed."""
        return self.transform.bounds(self.clip.bounds)


@dataclass(frozen=True)
class Sheet:
    """One printed side. `marks` are drawn over the pieces."""

    size: Size
    placements: tuple[Placement, ...] = ()
    marks: tuple[Node, ...] = ()
    title: str = ""
    stock: str = ""
    side: str = "single"  # or front, back, fold, guide, blank
    trim: Box | None = None  # if the page is one piece with its bleed, for a press


class Document(NamedTuple):
    """The sheets of one file. `duplex` is long-edge or short-edge if it is printed both sides."""

    name: str
    title: str
    sheets: tuple[Sheet, ...]
    duplex: str | None = None
    printer: Printer = Printer()  # what its pages were corrected for
