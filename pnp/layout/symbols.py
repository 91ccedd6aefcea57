"""The `icon` and `image` elements."""

from __future__ import annotations

from functools import partial

from pnp.layout.context import Area, Context
from pnp.layout.frame import Frame
from pnp.layout.item import Item
from pnp.layout.photos import covering, draw_photo
from pnp.layout.whole_card import draw_card
from pnp.model.art import Drawing, Lettering, Photo, Symbol, aspect
from pnp.model.errors import InputError
from pnp.model.geometry import IDENTITY, Box, Matrix, Point
from pnp.model.lazy import lazy
from pnp.model.outline import Outline, outline_in
from pnp.model.paint import WHITE, Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Ink, Node, Shape, Stroke, Text
from pnp.model.sheet import LegibilityProbe
from pnp.model.values import Value, to_choice, to_text
from pnp.read.themes.symbols import to_focus, to_zoom
from pnp.text.lines import draw_atoms, outlined
from pnp.text.shaping import Voice
from pnp.text.typeface import typeface

_PHOTO_GROUND = Colour(110, 110, 110)


def is_opaque(symbol: Symbol) -> bool:
    art = symbol.art
    if isinstance(art, Photo):
        return not art.picture.transparent
    return isinstance(art, Drawing) and art.has_background


def _fitted(bounds: Box, circle: tuple[Point, float], outline: Outline, scale: float) -> Matrix:
    """Ink into a frame: by its box if the frame is one, else by the circle round it."""
    if outline.is_rectangle:
        centre, target = bounds.centre, outline.box.centre
        scale *= min(
            outline.box.width / max(bounds.width, 1e-6),
            outline.box.height / max(bounds.height, 1e-6),
        )
    else:
        centre, target = circle[0], outline.middle
        scale *= outline.inradius / max(circle[1], 1e-6)
    return Matrix(scale, 0, 0, scale, target[0] - centre[0] * scale, target[1] - centre[1] * scale)


def draw_symbol(
    context: Context, symbol: Symbol, outline: Outline, colour: Colour, scale: float = 1.0
) -> list[Node]:
    """A photo is cropped to the outline. Anything with a clear background is fitted inside it."""
    art = symbol.art
    if min(outline.box.size) < 0.01:
        return []
    if isinstance(art, Lettering):
        has_no_top = not symbol.source and not context.area.outline.is_rectangle
        art = art._replace(underlined=True) if has_no_top and art.text in ("6", "9") else art
        return _draw_lettering(context, art, outline, colour, scale * symbol.zoom)
    if is_opaque(symbol):
        if outline.is_rectangle:
            outline = outline_in(
                "rectangle", outline.box.fitted(aspect(art)), min(outline.box.size) / 8
            )
        return draw_covering(context, symbol, outline.box, outline.box, outline.path, colour)
    if isinstance(art, Drawing):
        circle = (art.bounds.centre, 0.0) if outline.is_rectangle else art.circle
        matrix = _fitted(art.bounds, circle, outline, scale * symbol.zoom)
        context.cover_with(art, matrix, colour)
        canvas = Path.rectangle(art.canvas) if art.spills else None
        nodes: list[Node] = [Group((art.tinted(colour),), matrix, canvas)]
    else:
        source = Box(0, 0, *art.picture.pixels)
        ink = art.picture.ink or Ink(source, 1, False)
        matrix = _fitted(ink.box, (ink.box.centre, ink.reach), outline, scale * symbol.zoom)
        whole = matrix.bounds(source)
        shown = matrix.bounds(ink.box.grown(2).within(source))
        nodes = draw_photo(context, art.picture, whole, shown, colour if art.one_colour else None)
    if symbol.zoom <= 1 and symbol.focus == (0.5, 0.5):
        return nodes
    width, height = matrix.bounds(art.bounds if isinstance(art, Drawing) else source).size
    shift = Matrix.move((0.5 - symbol.focus[0]) * width, (0.5 - symbol.focus[1]) * height)
    return [Group((Group(tuple(nodes), shift),), clip=outline.path)]


def draw_covering(
    context: Context, symbol: Symbol, box: Box, shown: Box, clip: Path, colour: Colour
) -> list[Node]:
    art = symbol.art
    if isinstance(art, Photo):
        whole = covering(
            Box(0, 0, *art.picture.pixels), box, symbol.focus, symbol.zoom, symbol.is_on_paper
        )
        shown = shown.within(whole) if art.picture.transparent else shown
        nodes = draw_photo(context, art.picture, whole, shown)
    else:
        assert isinstance(art, Drawing)
        whole = covering(art.canvas, box, symbol.focus, symbol.zoom)
        nodes = [Group((art.tinted(colour),), Matrix.onto(art.canvas, whole))]
        context.cover_with(art, Matrix.onto(art.canvas, whole), colour)
        if art.has_background and shown.within(whole) != shown:  # the same art, larger, as bleed
            behind = Matrix.onto(art.canvas, covering(art.canvas, shown, symbol.focus, 1.0))
            nodes.insert(0, Group((art.group,), behind))
    if is_opaque(symbol):
        context.cover(
            box.within(clip.bounds), WHITE if symbol.is_on_paper else _PHOTO_GROUND, Shape(clip)
        )
    context.lay_picture(box)
    return [Group(tuple(nodes), IDENTITY, clip)]


def _draw_lettering(
    context: Context, art: Lettering, outline: Outline, colour: Colour, scale: float
) -> list[Node]:
    family = context.theme.fonts["symbol"]
    voice = Voice(family, max(family.weight, 400))
    shaper = context.faces.shaper
    atoms = shaper.atoms(art.text, voice)
    if atoms and atoms[0].word and atoms[0].word.font != shaper.font(voice):
        atoms = shaper.atoms(art.text, Voice(context.theme.fonts["body"], 700))

    def draw_sign(symbol: Symbol, box: Box) -> list[Node]:
        return draw_symbol(context, symbol, outline_in("rectangle", box), colour)

    size = 10.0
    nodes = draw_atoms(atoms, 0, 0, size, colour, draw_sign)
    texts = [node for node in nodes if isinstance(node, Text)]
    if not texts:
        return []
    ink = Box.union(outlined(text).bounds for text in texts)
    if art.underlined:
        bar = Box(ink.x, max(ink.bottom, 0) + 0.6, ink.width, 0.7)
        nodes.append(Shape(Path.rectangle(bar), colour))
        ink = Box.union((ink, bar))
    # Sized by the capitals and not by this letter alone, so that a set of letters matches.
    cap = typeface(texts[0].words[0].font).cap_height * size
    bounds = Box.centred(ink.centre, max(ink.width, cap * 0.9), max(ink.height, cap))
    reach = max(cap * 0.78, (bounds.width**2 + bounds.height**2) ** 0.5 * 0.49)
    return [Group(tuple(nodes), _fitted(bounds, (bounds.centre, reach), outline, scale))]


class ArtItem(Item):
    @lazy
    def symbol(self) -> Symbol | None:
        """None for an empty cell. In a draft, a missing picture is lettering that names it."""
        kind, faces = self.element.kind, self.context.faces
        name, setting = (self.get(kind, to_text) or "").strip(), self.fields[kind]
        try:
            return (
                setting.read(lambda _: faces.symbol(name, setting.home, kind == "icon"), self.scope)
                if name
                else None
            )
        except InputError as error:
            if not self.context.render.draft:
                raise
            self.context.warn(f"{error.cause.rstrip('.')}; a placeholder stands in", "")
            return Symbol(Lettering(""), name)

    def placeholder(self, symbol: Symbol, frame: Frame, box: Box) -> list[Node]:
        context, grey = self.context, Colour(90, 90, 90)
        label = "".join(c if c.isascii() and c.isprintable() else "?" for c in symbol.name[-40:])
        atoms = context.faces.shaper.atoms(label, Voice(context.theme.fonts["body"], 400))
        width = sum(atom.width for atom in atoms)
        size = min(3.0, box.width * 0.9 / width, box.height * 0.8)
        x, y = box.centre
        card = Shape(frame.path, Colour(235, 235, 235), Stroke(grey, 0.25, dash=(1.5, 1.0)))
        return [
            card,
            *draw_atoms(atoms, x - width * size / 2, y + size * 0.35, size, grey, lambda *_: []),
        ]


class IconElement(ArtItem, kinds=("icon",)):
    def aspect(self) -> float | None:
        return super().aspect() or 1.0

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        if self.is_bare and box == area.safe and not area.safe_outline.is_rectangle:
            return Frame.of(area.safe_outline)
        return super().frame(box, area, margin)

    def content(self, area: Area, frame: Frame) -> list[Node]:
        symbol = self.symbol
        if symbol is None:
            return []
        if symbol.art == Lettering(""):
            return self.placeholder(symbol, frame, area.safe)
        colour = self.context.ink(self.style.colour, area.safe.centre)
        if is_opaque(symbol) and not frame.is_plain:
            return draw_covering(self.context, symbol, frame.box, frame.box, frame.path, colour)
        # Line art that touches a round edge looks cramped.
        scale = self.get("scale", to_zoom) or (1.0 if area.safe_outline.is_rectangle else 0.86)
        art, at = symbol.art, str(self.element.at)
        is_tinted = self.style.colour and (isinstance(art, Lettering) or art.one_colour)
        box = area.safe.fitted(1)
        hiding = self.context.hiding(colour, box) if is_tinted and not is_opaque(symbol) else ()
        nodes = draw_symbol(self.context, symbol, area.safe_outline, colour, scale)
        drawn = nodes[0] if nodes and symbol.zoom <= 1 else None
        if isinstance(art, Drawing) and isinstance(drawn, Group) and not is_opaque(symbol):
            matrix, ink = drawn.transform.then(self.context.matrix), partial(_ink_of, art)
            tint = colour if art.one_colour else WHITE
            one = LegibilityProbe(
                at, symbol.name, art.bounds, matrix, ink, (), tint, grounds=hiding
            )
            self.context.note(one)
        elif hiding:
            one = LegibilityProbe(
                at, symbol.name, box, self.context.matrix, list, (), colour, grounds=hiding
            )
            self.context.note(one)
        return nodes


def _ink_of(drawing: Drawing) -> list[Point]:
    return [p for shape in drawing.shapes for p in shape.path.samples if drawing.canvas.covers(p)]


def _to_fit(value: Value) -> str:
    return to_choice(value, ("cover", "contain", "card"))


class ImageElement(ArtItem, kinds=("image",)):
    def aspect(self) -> float | None:
        """Only where one side is given and the picture is to be shown whole."""
        one_side = (self.wanted(0) is None) != (self.wanted(1) is None)
        if self.symbol and one_side and self.get("fit", _to_fit) == "contain":
            return super().aspect() or aspect(self.symbol.art)
        return super().aspect()

    def content(self, area: Area, frame: Frame) -> list[Node]:
        symbol, context = self.symbol, self.context
        box = area.safe if frame.is_plain else frame.box
        if symbol is None or min(box.size) < 0.01:
            return []
        if symbol.art == Lettering(""):
            return self.placeholder(symbol, frame, area.safe)
        colour = context.ink(self.style.colour, box.centre)
        if isinstance(symbol.art, Lettering):
            return draw_symbol(context, symbol, area.safe_outline, colour)
        if self.get("fit", _to_fit) == "card":
            return draw_card(context, symbol.art, symbol.name, box)
        symbol = symbol._replace(
            focus=self.get("focus", to_focus) or symbol.focus,
            zoom=self.get("zoom", to_zoom) or symbol.zoom,
        )
        if (self.get("fit", _to_fit) or ("cover" if is_opaque(symbol) else "contain")) == "contain":
            box = area.safe.fitted(aspect(symbol.art))
        shown = (
            context.bled(box) if frame.is_plain or frame.outline == context.area.outline else box
        )
        clip = Path.rectangle(shown) if frame.is_plain or shown != box else frame.path
        return draw_covering(context, symbol, box, shown, clip, colour)
