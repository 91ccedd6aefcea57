"""One side of a piece as it was laid out, with what the checks and the studio need of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pnp.model.errors import Place
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.layout import Element
from pnp.model.outline import Outline
from pnp.model.paint import Colour
from pnp.model.scene import Group, Text


class LegibilityProbe(NamedTuple):
    """Words or an icon that must be seen. `matrix` takes `box` and `ink` to the face."""

    at: Place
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
