"""The colours that lie behind some words, found by drawing their face without them."""

from __future__ import annotations

import io
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import PIL.Image

from pnp.model.face import Face, LegibilityProbe
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.scene import Group, Node, Text
from pnp.model.sheet import Sheet
from pnp.system.rasterisers import with_resvg
from pnp.text.lines import ink_box
from pnp.write.bitmaps import encode_bitmaps
from pnp.write.svg import svg_bytes

_PIXELS = 240  # The face is drawn this many pixels long.


def colours_behind(face: Face, probe: LegibilityProbe) -> list[Colour]:
    image, onto = _without_words(_KeyedFace(face.key, face))
    samples = itertools.product(map(ink_box, probe.texts), range(12), (0.25, 0.5, 0.75))
    on_words = ((b.x + b.width * (i + 0.5) / 12, b.y + b.height * down) for b, i, down in samples)
    points = map(probe.matrix.then(onto).apply, on_words)
    inside = [(int(x), int(y)) for x, y in points if 0 <= x < image.width and 0 <= y < image.height]
    return [Colour(*image.getpixel(point)) for point in inside]  # type: ignore[misc]


@dataclass(frozen=True)
class _KeyedFace:
    """A face that is hashed by its key, and not by all that it draws."""

    key: str
    face: Face = field(compare=False)


@lru_cache(maxsize=4)
def _without_words(keyed: _KeyedFace) -> tuple[PIL.Image.Image, Matrix]:
    box, nodes = keyed.face.outline.box, _wordless(keyed.face.art.children)
    sheet = Sheet(box.size, marks=(Group(nodes, Matrix.move(-box.x, -box.y)),))
    width, height = (max(round(side * _PIXELS / max(box.size)), 1) for side in box.size)
    png = with_resvg(svg_bytes(sheet, encode_bitmaps([sheet])), width, height, "#ffffff")
    image = PIL.Image.open(io.BytesIO(png)).convert("RGB")
    return image, Matrix.onto(box, Box(0, 0, width, height))


def _wordless(nodes: Iterable[Node]) -> tuple[Node, ...]:
    kept = [node for node in nodes if not isinstance(node, Text)]
    for i, node in enumerate(kept):
        if isinstance(node, Group) and not node.key:
            kept[i] = node._replace(children=_wordless(node.children))
    return tuple(kept)
