"""A colour's name or code to a `Colour`."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from pnp.model.errors import InputError, nearest
from pnp.model.paint import Colour
from pnp.model.theme import Theme
from pnp.model.values import Value, key_of, quoted, to_text

_BASIC = dict.fromkeys(("white", "black", "grey", "pink", "teal", "purple", "orange"), "")
_BASIC |= {"red": "#d02020", "green": "#209030", "blue": "#2040c0", "yellow": "#f5dd20"}
_BASIC |= {"brown": "#7a4a22", "navy": "#101860", "sky blue": "#80c0f0"}


def to_colour(value: Value, theme: Theme | None = None) -> Colour:
    """The theme's meaning of a name comes before the CSS one."""
    if isinstance(value, Colour):
        return value
    if isinstance(value, list):
        fix = "For a piece of each, put it under `each`."
        raise InputError(f"{quoted(value)} is a list, not one colour.", fix)
    text = to_text(value)
    key = key_of(text)
    if theme and key in theme.colours:
        return theme.colours[key].colour
    if theme and key in theme.palette:
        return theme.palette[key]
    if colour := plain_colour(text):
        return colour
    from PIL.ImageColor import colormap

    match = nearest(key, [*(theme.colours | theme.palette if theme else ()), *colormap])
    fix = f'Did you mean "{match}"?' if match else 'Use a name such as teal, or "#1a7f6e".'
    raise InputError(f"{quoted(value)} is not a colour.", fix)


def colour_name(text: str, colour: Colour) -> str:
    """Return the name as typed. A code means nothing in print, so it gets the nearest name."""
    if re.fullmatch(r"[^\W\d_][\w -]*", text) and not re.fullmatch(r"[0-9a-fA-F]{6}", text):
        return text
    basics = {name: plain_colour(code or name) or colour for name, code in _BASIC.items()}
    return min(basics, key=lambda name: math.dist(basics[name][:3], colour[:3]))


@lru_cache(maxsize=1024)
def plain_colour(text: str) -> Colour | None:
    from PIL.ImageColor import getrgb

    text = text.strip()
    if key_of(text) in ("none", "transparent"):
        return Colour(255, 255, 255, 0.0)
    if re.fullmatch(r"[0-9a-fA-F]{6}", text):  # a shell takes an unquoted # for a comment
        text = f"#{text}"
    try:
        channels = getrgb(text if "(" in text else key_of(text))
    except ValueError:
        return None
    if max(channels) > 255:
        return None
    alpha = channels[3] / 255 if len(channels) == 4 else 1.0
    return Colour(channels[0], channels[1], channels[2], alpha)
