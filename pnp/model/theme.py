"""How a game looks: its palette, fonts, and what stands for each colour and symbol."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pnp.model.art import Symbol
from pnp.model.paint import Colour
from pnp.model.scene import Font
from pnp.model.values import key_of


class FontFile(NamedTuple):
    """One file of a family. A variable font spans a range of weights."""

    font: Font
    lightest: float
    heaviest: float
    italic: bool


@dataclass(frozen=True, eq=False)  # It is a cache key, and hashing its files would be slow.
class Family:
    name: str
    files: tuple[FontFile, ...]
    weight: float = 400


class Swatch(NamedTuple):
    """A colour of piece, with a motif so that the colour is never the only signal."""

    colour: Colour
    name: str
    motif: Symbol | None = None


@dataclass(frozen=True, eq=False)
class Theme:
    """`colours` and `symbols` are keyed by the game's own values, through `key_of`."""

    name: str
    palette: dict[str, Colour]
    fonts: dict[str, Family]
    fallbacks: tuple[Family, ...]
    colours: dict[str, Swatch]
    symbols: dict[str, Symbol]
    changes: tuple[tuple[str, str], ...] = ()  # What --symbols and --colours replaced, and by what.

    def label(self, value: str) -> str:
        """The theme's name for one of the game's colours or symbols."""
        entry = self.colours.get(key_of(value)) or self.symbols.get(key_of(value))
        return entry.name if entry else value
