"""Sheets, and where each face is placed on them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.path import Path
from pnp.model.piece import Piece
from pnp.model.scene import Group, Node
from pnp.model.stock import Printer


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
    adhesive: str = ""  # This is `labels` or `stickers` if its pieces are stuck on chips.


class Document(NamedTuple):
    """The sheets of one file. `duplex` is long-edge or short-edge if it is printed both sides."""

    name: str
    title: str
    sheets: tuple[Sheet, ...]
    duplex: str | None = None
    printer: Printer = Printer()  # what its pages were corrected for
