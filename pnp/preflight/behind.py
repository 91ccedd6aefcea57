"""The colours that lie behind some words, found by drawing their face without them."""

from __future__ import annotations

import io
from collections.abc import Iterable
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

_PIXELS = 240  # on the longer side


def colours_behind(face: Face, one: LegibilityProbe) -> list[Colour]:
    image, onto = _without_words(_Keyed(face))
    points = (
        one.matrix.then(onto).apply(
            (box.x + box.width * (i + 0.5) / 12, box.y + box.height * share)
        )
        for box in map(ink_box, one.texts)
        for i in range(12)
        for share in (0.25, 0.5, 0.75)
    )
    inside = [(int(x), int(y)) for x, y in points if 0 <= x < image.width and 0 <= y < image.height]
    return [Colour(*image.getpixel(point)) for point in inside]  # type: ignore[misc]


class _Keyed:
    """A face that is hashed by its key, and not by all that it draws."""

    def __init__(self, face: Face) -> None:
        self.face = face

    def __hash__(self) -> int:
        return hash(self.face.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and other.face.key == self.face.key


@lru_cache(maxsize=4)
def _without_words(keyed: _Keyed) -> tuple[PIL.Image.Image, Matrix]:
    box = keyed.face.outline.box
    sheet = Sheet(
        box.size, marks=(Group(_wordless(keyed.face.art.children), Matrix.move(-box.x, -box.y)),)
    )
    width, height = (max(round(side * _PIXELS / max(box.size)), 1) for side in box.size)
    png = with_resvg(svg_bytes(sheet, encode_bitmaps([sheet])), width, height, "#ffffff")
    return PIL.Image.open(io.BytesIO(png)).convert("RGB"), Matrix.onto(
        box, Box(0, 0, width, height)
    )


def _wordless(nodes: Iterable[Node]) -> tuple[Node, ...]:
    return tuple(
        node._replace(children=_wordless(node.children))
        if isinstance(node, Group) and not node.key
        else node
        for node in nodes
        if not isinstance(node, Text)
    )
