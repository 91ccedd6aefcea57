"""A loaded game to pictures of its faces and sheets, drawn only as they are asked for."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from pnp.commands.game import Game
from pnp.commands.steps import chosen_components, has_backs
from pnp.impose.documents import impose
from pnp.impose.plan import printed_outline
from pnp.layout.context import Context
from pnp.layout.faces import Faces
from pnp.layout.symbols import draw_symbol
from pnp.model.art import Symbol
from pnp.model.game import Component, Piece
from pnp.model.geometry import Box, Matrix
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE, Colour
from pnp.model.scene import Group, Node, Shape, shared
from pnp.model.sheet import Face, Printable, Sheet
from pnp.model.stock import PrintRun, RenderOptions
from pnp.read.printers import FLIPS
from pnp.write.bitmaps import Encoded, encode_bitmaps
from pnp.write.svg import svg_bytes

BLEED = 3.0
_WOOD, _BURN = Colour(226, 196, 148), Colour(58, 34, 16)
_DPI = 150


class LikePieces(NamedTuple):
    """The first of some pieces that are alike, and how many there are."""

    piece: Piece
    copies: int


class Preview:
    """`bitmaps` outlives it, so that a photo is not decoded again when something else changes."""

    def __init__(
        self, game: Game, run: PrintRun, backs: str | None, bitmaps: dict[str, Encoded]
    ) -> None:
        self.game, self.model, self.run, self.backs = game, game._game, run, backs
        self.bitmaps = bitmaps
        self.faces = self._faces(RenderOptions(dpi=_DPI, draft=True, keeps_spots=True))
        self._burned: dict[str, Any] = {}

    def _faces(self, finish: RenderOptions) -> Faces:
        return Faces(self.model, self.game._library, finish)

    def designs(self, component: Component) -> list[LikePieces]:
        found: dict[int, list[Piece]] = {}
        for piece in component.pieces:
            found.setdefault(id(piece.record), []).append(piece)
        return [LikePieces(alike[0], len(alike)) for alike in found.values()]

    def face(self, component: Component, piece: Piece, side: str) -> Face:
        return self.faces.face(component, piece, side)

    @cached_property
    def _wooden(self) -> Faces:
        return self._faces(RenderOptions(dpi=_DPI, draft=True, in_wood=True))

    def in_wood(self, component: Component, piece: Piece, side: str) -> Face:
        """As `pnp laser` would burn it, with the same rim."""
        from pnp.burn.looks import Looks

        def drawn(component: Component, pieces: list[Piece]) -> list[Printable]:
            sides = ("front", "back")[: 1 + bool(component.back)]
            faces = ([self._wooden.face(component, one, side) for side in sides] for one in pieces)
            return [
                Printable(component, one, f[0], f[1] if f[1:] else None)
                for one, f in zip(pieces, faces, strict=True)
            ]

        key = component.name if component.is_cut else piece.id
        if key not in self._burned:
            looks = Looks(self.model, "dither")
            for earlier in self.model.components.values() if component.is_cut else ():
                if earlier is component:
                    break
                if earlier.is_cut and earlier.pieces:
                    looks.reserve_rims(drawn(earlier, [d.piece for d in self.designs(earlier)]))
            items = drawn(
                component,
                [d.piece for d in self.designs(component)] if component.is_cut else [piece],
            )
            looks.burn([items], lambda done, total: None)
            self._burned[key] = looks, {id(item.piece.record): item for item in items}
        looks, items = self._burned[key]
        flat = looks.flat(items[id(piece.record)])
        face: Face = flat.face(side)
        marks = [node for node in face.art.children if isinstance(node, Shape)] * (
            side == "front" or bool(flat.back)
        )
        burnt = [
            m._replace(fill=m.fill and _BURN, stroke=m.stroke and m.stroke._replace(colour=_BURN))
            for m in marks
        ]
        outline = items[id(piece.record)].face(side).outline
        nodes = (Shape(outline.offset(BLEED).path, _WOOD), *burnt)
        return Face(Group(nodes, key=f"w{face.key}{len(marks)}"), outline, _WOOD)

    def icon(self, name: str) -> Face:
        outline = outline_in("square", Box(0, 0, 12, 12))
        context = Context(self.faces, outline, 1.0, None)
        symbol = Symbol(self.game._library.find(name, self.model.home), name)
        nodes = draw_symbol(context, symbol, context.area.safe_outline, _BURN)
        return Face(shared(nodes), outline, WHITE)

    @staticmethod
    def picture(face: Face, bleed: float, bitmaps: dict[str, Encoded]) -> bytes:
        """An SVG that is clear beyond the trim, or beyond the bleed."""
        box, edge = face.outline.box.grown(bleed), face.outline.offset(bleed).path
        nodes: tuple[Node, ...] = (Shape(edge, WHITE), face.art)
        sheet = Sheet(box.size, marks=(Group(nodes, Matrix.move(-box.x, -box.y), edge),))
        return Preview.page(sheet, bitmaps)

    @staticmethod
    def page(sheet: Sheet, bitmaps: dict[str, Encoded]) -> bytes:
        bitmaps.update(encode_bitmaps([sheet], bitmaps))
        return svg_bytes(sheet, bitmaps)

    @cached_property
    def sheets(self) -> list[Sheet]:
        run = self.run
        faces = self._faces(
            RenderOptions(dpi=_DPI, draft=True, booklet=None if run.backs in FLIPS else False)
        )
        components = chosen_components(self.model, None)
        wanted = [(c, printed_outline(c, run), has_backs(c, self.backs, run)) for c in components]
        return [
            sheet
            for document in impose(faces.printables(wanted), run, faces)
            for sheet in document.sheets
        ]
