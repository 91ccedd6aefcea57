"""A loaded game to pictures of its faces and sheets, drawn only as they are asked for.

Each comes from the job that would write it, so the page shows what a download will hold.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

from pnp.burn.looks import Looks
from pnp.commands.build import BuildJob
from pnp.commands.laser import LaserJob
from pnp.commands.load import Game
from pnp.commands.wood import parts_to_cut
from pnp.layout.context import Context
from pnp.layout.symbols import draw_symbol
from pnp.model.art import Symbol
from pnp.model.component import Component, Printable
from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE, Colour
from pnp.model.piece import Piece
from pnp.model.scene import Group, Shape, keyed_group
from pnp.model.sheet import Sheet
from pnp.model.stock import RenderOptions
from pnp.write.bitmaps import Encoded, encode_bitmaps
from pnp.write.svg import svg_bytes

BLEED = 3.0
_WOOD, _BURN = Colour(226, 196, 148), Colour(58, 34, 16)
_DPI = 150


class _PreviewJob(BuildJob):
    is_in_memory = True

    def render_options(self) -> RenderOptions:
        return super().render_options()._replace(dpi=_DPI, draft=True, keeps_spots=True)


class Preview:
    """`bitmaps` outlives it, so that a photo is not decoded again when something else changes."""

    def __init__(self, game: Game, printing: dict[str, Any], bitmaps: dict[str, Encoded]) -> None:
        self.game, self.model, self.bitmaps = game, game._game, bitmaps
        self._build = _PreviewJob(game, **printing)
        self._laser = LaserJob(game, draft=True)
        self.faces = self._build.faces
        self._burned: dict[str, tuple[Looks, list[Printable]]] = {}

    @cached_property
    def sheets(self) -> list[Sheet]:
        build = self._build
        documents = build.documents(build.draw(build.choose()))
        return [sheet for document in documents for sheet in document.sheets]

    @cached_property
    def _cut_parts(self) -> tuple[Looks, dict[str, list[Printable]]]:
        """The parts of each component that `pnp laser` makes, with their rims chosen."""
        groups = parts_to_cut(self._laser.draw(self._laser.choose()))
        return self._laser.looks_for(groups), {parts[0].component.name: parts for parts in groups}

    def in_wood(self, component: Component, piece: Piece, side: str) -> list[Face]:
        """Each of a piece's parts, as `pnp laser` would burn it."""
        key = component.name if component.is_cut else piece.id
        if key not in self._burned:
            if component.is_cut:
                looks, parts = self._cut_parts[0], self._cut_parts[1][key]
            else:  # A deck would take long to burn whole, so this piece is burned alone.
                (parts,) = parts_to_cut(self._laser.draw([replace(component, pieces=(piece,))]))
                looks = self._laser.looks_for([parts])
            looks.burn([parts], lambda done, total: None)
            self._burned[key] = looks, parts
        looks, parts = self._burned[key]
        return [_on_wood(looks, part, side) for part in parts if part.piece.id == piece.id]

    def icon(self, name: str) -> Face:
        outline = outline_in("square", Box(0, 0, 12, 12))
        context = Context(self.faces.resources, self.faces, outline, 1.0)
        symbol = Symbol(self.game._library.find(name, self.model.home), name)
        nodes = draw_symbol(context, symbol, context.area.safe_outline, _BURN)
        return Face(keyed_group(nodes), outline, WHITE)


def sides_of(component: Component) -> tuple[str, ...]:
    return ("front", "back") if component.back else ("front",)


def face_svg(face: Face, bleed: float, bitmaps: dict[str, Encoded]) -> bytes:
    """An SVG that is clear beyond the trim, or beyond the bleed."""
    box, edge = face.outline.box.grown(bleed), face.outline.offset(bleed).path
    art = Group((Shape(edge, WHITE), face.art), Matrix.move(-box.x, -box.y), edge)
    return sheet_svg(Sheet(box.size, marks=(art,)), bitmaps)


def sheet_svg(sheet: Sheet, bitmaps: dict[str, Encoded]) -> bytes:
    bitmaps.update(encode_bitmaps([sheet], bitmaps))
    return svg_bytes(sheet, bitmaps)


def _on_wood(looks: Looks, part: Printable, side: str) -> Face:
    flat, outline = looks.flat(part), part.face(side).outline
    face = flat.face(side)
    nodes = [Shape(outline.offset(BLEED).path, _WOOD)]
    for mark in face.art.children if side in flat.printed_sides else ():
        if isinstance(mark, Shape):
            stroke = mark.stroke and mark.stroke._replace(colour=_BURN)
            nodes.append(mark._replace(fill=mark.fill and _BURN, stroke=stroke))
    return Face(Group(tuple(nodes), key=f"w{face.key}{len(nodes)}"), outline, _WOOD)
