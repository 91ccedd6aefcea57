"""Cards to pictures at a print shop's exact size."""

from __future__ import annotations

import math
from pathlib import Path
from typing import NamedTuple

from pnp.layout.typesetter import Typesetter
from pnp.model.component import Component, Printable
from pnp.model.errors import InputError, combined, option_at
from pnp.model.findings import Finding
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.outline import Outline
from pnp.model.output import Files
from pnp.model.scene import Group
from pnp.model.values import Value
from pnp.read.stock import stock, to_size
from pnp.targets.designs import render_files
from pnp.targets.pictures import FaceImage, image_files, images_of
from pnp.targets.target import Target
from pnp.write.files import OnStep
from pnp.write.raster import Canvas

_DPI = 300
_NEAR = 0.3  # Sizes this many millimetres apart are the same card, rounded from inches.


class Product(NamedTuple):
    name: str
    typed: str
    size: Size
    pixels: tuple[int, int]

    @property
    def bleed(self) -> float:
        return max(self.pixels[i] / _DPI * 25.4 - self.size[i] for i in (0, 1)) / 2 + _NEAR


class Shop(Target):
    """Its card sizes are in `templates/stock/shops.yaml`, under its `name`."""

    next_step = "Upload each folder as one deck. quantities.csv pairs and counts the cards."

    def __init__(self, folder: Path | None, **given: Value) -> None:
        super().__init__(folder, **given)
        fields = stock("shops")[self.name].entries()
        self.products = []
        for name, setting in fields["cards"].entries().items():
            typed = setting.entries()["size"].text()
            width, height = (int(item.text()) for item in setting.entries()["pixels"].items())
            size = to_size(typed, "rectangle")[0]
            self.products.append(Product(name, typed, size, (width, height)))

    @property
    def drawn_bleed(self) -> float:
        return max(product.bleed for product in self.products)

    def files(self, groups: list[list[Printable]], setter: Typesetter, progress: OnStep) -> Files:
        planned = image_files(images_of(groups, setter.game), self._canvas)
        return render_files(planned, self.name, progress)

    def nearest(self, outline: Outline) -> Product:
        upright = sorted(outline.box.size)
        return min(self.products, key=lambda product: math.dist(product.size, upright))

    def makes(self, outline: Outline) -> bool:
        sides = zip(self.nearest(outline).size, sorted(outline.box.size), strict=True)
        return outline.is_rectangle and all(abs(a - b) <= _NEAR for a, b in sides)

    def makes_all(self, component: Component) -> bool:
        return all(map(self.makes, _outlines(component)))

    def choose(self, components: list[Component], were_named: bool) -> list[Component]:
        """Cards must be of the shop's sizes. Money and aids come too, if they happen to be."""
        possible = [c for c in components if c.kind.is_card or c.kind.may_be_card]
        cards = [c for c in possible if c.kind.is_card or were_named or self.makes_all(c)]
        others = ", ".join(c.name for c in components if c not in cards)
        if others and (were_named or not cards):
            cause = f"pnp exports only cards for {self.label}, not {others}."
            raise InputError(cause, "Use --to pdf or --to png for those.", option_at("to"))
        if misfits := [card for card in cards if not self.makes_all(card)]:
            fitting = ",".join(card.name for card in cards if self.makes_all(card))
            otherwise = f"give --only {fitting}" if fitting else "use --to pdf"
            raise combined([self._size_error(card, otherwise) for card in misfits])
        self.findings += map(self._order_note, cards)
        if others:
            self.findings.append(Finding("note", f"left out, as they are not cards: {others}"))
        return cards

    def _size_error(self, card: Component, otherwise: str) -> InputError:
        outline = next(outline for outline in _outlines(card) if not self.makes(outline))
        near, size = self.nearest(outline), outline.box.size
        what = f"card of {size}" if outline.is_rectangle else "card of this shape"
        typed = near.typed
        if size.width > size.height:
            width, rest = typed.split("x")
            typed = f"{rest[:-2]}x{width}{rest[-2:]}"
        cause = f"{card.name}: pnp knows no {what} at {self.label}. "
        cause += f"The nearest is its {near.name}, {near.size}."
        return InputError(cause, f"Write `size: {typed}`, or {otherwise}.", card.at)

    def _order_note(self, card: Component) -> Finding:
        products = dict.fromkeys(self.nearest(outline).name for outline in _outlines(card))
        message = f"{card.name}: order {len(card.pieces)} cards as {', '.join(products)}"
        if not card.back:
            message += "; it has no back, so choose one there"
        return Finding("note", message, component=card.name)

    def _canvas(self, image: FaceImage) -> Canvas:
        """Centre a face at its true size. A wide card is stood up, and its back the other way."""
        box, pixels = image.face.outline.box, self.nearest(image.face.outline).pixels
        turn = 0 if box.width <= box.height else -90 if image.side == "back" else 90
        upright = Matrix.move(-box.centre[0], -box.centre[1]).then(Matrix.turn(turn))
        scaled = upright.then(Matrix.scale(_DPI / 25.4))
        matrix = scaled.then(Matrix.move(*Box(0, 0, *pixels).centre))
        return Canvas((Group((image.face.art,), matrix),), pixels, _DPI)


class GameCrafter(Shop):
    name, label, order = "gamecrafter", "The Game Crafter", 2


class MakePlayingCards(Shop):
    name, label, order = "mpc", "MakePlayingCards", 3


def _outlines(component: Component) -> list[Outline]:
    return list(dict.fromkeys(component.form_of(piece).outline for piece in component.pieces))
