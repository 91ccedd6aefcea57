"""The `image` element."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.symbols import ArtItem, draw_covering, draw_symbol
from pnp.layout.whole_card import draw_card
from pnp.model.art import Lettering, aspect, is_opaque
from pnp.model.path import Path
from pnp.model.scene import Node
from pnp.model.source import Key, Keys
from pnp.model.values import to_choice
from pnp.read.themes.symbols import to_focus, to_zoom

_FITS = ("cover", "contain", "card")
_to_fit = partial(to_choice, choices=_FITS)


class ImageElement(ArtItem):
    name = "image"
    summary = "A picture file, in its own colours."
    keys: ClassVar[Keys] = {
        "fit": Key("How an image meets its box.", _FITS),
        "focus": "The point of an image to centre on.",
        "zoom": "Of an image.",
    }
    style_keys = ("image",)

    def aspect(self) -> float | None:
        """The picture's own shape counts only if one side is given and it is shown whole."""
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
        fit = self.get("fit", _to_fit) or ("cover" if is_opaque(symbol) else "contain")
        if fit == "card":
            return draw_card(context, symbol.art, symbol.name, box)
        focus, zoom = self.get("focus", to_focus), self.get("zoom", to_zoom)
        symbol = symbol._replace(focus=focus or symbol.focus, zoom=zoom or symbol.zoom)
        box = area.safe.fitted(aspect(symbol.art)) if fit == "contain" else box
        may_bleed = frame.is_plain or frame.outline == context.area.outline
        shown = context.bled(box) if may_bleed else box
        clip = Path.rectangle(shown) if frame.is_plain or shown != box else frame.path
        return draw_covering(context, symbol, box, shown, clip, colour)
