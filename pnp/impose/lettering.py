"""Words and panels that are printed on a sheet but belong to no piece."""

from __future__ import annotations

from pnp.layout.faces import Faces
from pnp.model.errors import InputError
from pnp.model.geometry import Box, Matrix, Point
from pnp.model.outline import outline_in
from pnp.model.paint import Colour
from pnp.model.scene import Group, Node
from pnp.model.source import Scope, prefix_keys
from pnp.model.values import Value
from pnp.text.lines import draw_atoms
from pnp.text.markup import Paragraph, Span, escaped
from pnp.text.shaping import Atom, Voice

INK = Colour(45, 45, 45)


def printable_text(faces: Faces, text: str) -> str:
    """A caption is no reason to refuse a build, so a letter that no font has becomes a `?`."""
    kept = []
    for word in text.split():
        try:
            faces.shaper.atoms(word, Voice(faces.game.theme.fonts["caption"], 400))
        except InputError:
            word = "".join(c if c.isascii() and c.isprintable() else "?" for c in word)
        kept.append(word)
    return " ".join(kept)


def _atoms(faces: Faces, text: str, weight: float) -> list[Atom]:
    voice = Voice(faces.game.theme.fonts["caption"], weight)
    try:
        return faces.shaper.run(Paragraph([Span(text)]), voice, faces.shaper.sign).atoms
    except InputError:
        return _atoms(faces, printable_text(faces, text), weight)


def width_of(faces: Faces, text: str, size: float, weight: float = 400) -> float:
    return sum([atom.width for atom in _atoms(faces, text, weight)]) * size


def words(faces: Faces, text: str, start: Point, size: float, weight: float = 400) -> list[Node]:
    return draw_atoms(_atoms(faces, text, weight), start[0], start[1], size, INK, lambda *_: [])


def centred_words(
    faces: Faces, text: str, centre: Point, size: float, rotation: float = 0, weight: float = 400
) -> Node:
    start = centre[0] - width_of(faces, text, size, weight) / 2, centre[1] + size * 0.35
    return Group(tuple(words(faces, text, start, size, weight)), Matrix.turn(rotation, centre))


def from_layout(faces: Faces, name: str, values: dict[str, Value], box: Box) -> Group:
    outline = outline_in("rectangle", Box(0, 0, *box.size))
    wide = {"wide": box.width > box.height}
    face = faces.draw(
        faces.game.layouts[name], Scope(prefix_keys("pnp", values | wide), faces.scope), outline
    )
    return Group((face.art,), Matrix.move(box.x, box.y), outline.path)


def plain(faces: Faces, text: str) -> str:
    """Users' words for a layout, which must not read them as mark-up."""
    return escaped(printable_text(faces, text))
