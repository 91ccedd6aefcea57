"""Cards to pictures at a print shop's exact size."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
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
from pnp.targets.pictures import Shot, picture_files, shots_of
from pnp.targets.target import Target
from pnp.write.raster import Canvas

_DPI = 300
_NEAR = 0.3  # a size rounded from inches is the same card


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

    def files(
        self,
        groups: list[list[Printable]],
        setter: Typesetter,
        progress: Callable[[int, int], None],
    ) -> Files:
        return render_files(
            picture_files(shots_of(groups, setter.game), self._canvas), self.name, progress
        )

    def nearest(self, outline: Outline) -> Product:
        return min(self.products, key=lambda one: math.dist(one.size, sorted(outline.box.size)))

    def makes(self, outline: Outline) -> bool:
        sides = zip(self.nearest(outline).size, sorted(outline.box.size), strict=True)
        return outline.is_rectangle and all(abs(a - b) <= _NEAR for a, b in sides)

    def choose(self, components: list[Component], were_named: bool) -> list[Component]:
        """Cards must be of its sizes. Money and aids come too, if they happen to be."""
        cards = [
            c
            for c in components
            if c.kind.is_card
            or (c.kind.may_be_card and (were_named or all(map(self.makes, _outlines(c)))))
        ]
        others = ", ".join(c.name for c in components if c not in cards)
        if others and (were_named or not cards):
            cause = f"pnp exports only cards for {self.label}, not {others}."
            raise InputError(cause, "Use --to pdf or --to png for those.", option_at("to"))
        if faults := [fault for card in cards if (fault := self._fault(card, cards))]:
            raise combined(faults)
        self.findings += self._notes(cards, components)
        return cards

    def _fault(self, component: Component, cards: list[Component]) -> InputError | None:
        for outline in (one for one in _outlines(component) if not self.makes(one)):
            near, size = self.nearest(outline), outline.box.size
            what = f"card of {size}" if outline.is_rectangle else "card of this shape"
            typed = near.typed
            if size.width > size.height:
                width, rest = typed.split("x")
                typed = f"{rest[:-2]}x{width}{rest[-2:]}"
            good = [c.name for c in cards if all(map(self.makes, _outlines(c)))]
            other = f"give --only {','.join(good)}" if good else "use --to pdf"
            return InputError(
                f"{component.name}: pnp knows no {what} at {self.label}. "
                f"The nearest is its {near.name}, {near.size}.",
                f"Write `size: {typed}`, or {other}.",
                component.at,
            )
        return None

    def _notes(self, cards: list[Component], every: list[Component]) -> Iterator[Finding]:
        for card in cards:
            names = ", ".join(dict.fromkeys(self.nearest(one).name for one in _outlines(card)))
            bare = "" if card.back else "; it has no back, so choose one there"
            yield Finding(
                "note",
                f"{card.name}: order {len(card.pieces)} cards as {names}{bare}",
                component=card.name,
            )
        if others := ", ".join(c.name for c in every if c not in cards):
            yield Finding("note", f"left out, as they are not cards: {others}")

    def _canvas(self, shot: Shot) -> Canvas:
        """At true size, in the middle. A wide card is stood up, and its back the other way."""
        box, pixels = shot.face.outline.box, self.nearest(shot.face.outline).pixels
        turn = 0 if box.width <= box.height else -90 if shot.side == "back" else 90
        matrix = (
            Matrix.move(-box.centre[0], -box.centre[1])
            .then(Matrix.turn(turn))
            .then(Matrix.scale(_DPI / 25.4))
            .then(Matrix.move(*Box(0, 0, *pixels).centre))
        )
        return Canvas((Group((shot.face.art,), matrix),), pixels, _DPI)


class GameCrafter(Shop):
    name, label, order = "gamecrafter", "The Game Crafter", 2


class MakePlayingCards(Shop):
    name, label, order = "mpc", "MakePlayingCards", 3


def _outlines(component: Component) -> list[Outline]:
    return list(dict.fromkeys(component.form_of(piece).outline for piece in component.pieces))
