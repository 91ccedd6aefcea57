"""Colours as different eyes, and a black and white printer, see them."""

from __future__ import annotations

import math
from functools import lru_cache

from pnp.model.paint import Colour, to_linear

Rows = tuple[tuple[float, float, float], ...]
_GREY = (0.2126, 0.7152, 0.0722)
# These act on linear sRGB. The dichromacies are from Machado, Oliveira and Fernandes (2009).
EYES: dict[str, Rows] = {
    "in colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "to a player with deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "to a player with protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "to a player with tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "in greyscale": (_GREY, _GREY, _GREY),
}
_XYZ = ((0.4339, 0.3762, 0.1899), _GREY, (0.0177, 0.1095, 0.8728))  # Scaled so that white is 1.


def _times(rows: Rows, vector: list[float]) -> list[float]:
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in rows]


@lru_cache(maxsize=4096)
def _lab(colour: Colour, eye: str) -> tuple[float, float, float]:
    seen = _times(EYES[eye], [to_linear(channel) for channel in colour[:3]])
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _times(_XYZ, seen))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def apart(a: Colour, b: Colour, eye: str) -> float:
    """CIE76: about 2 is just visible side by side, and 10 is plain across a table."""
    return math.dist(_lab(a, eye), _lab(b, eye))
