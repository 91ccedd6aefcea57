"""Cards to cards with a small version mark on their fronts."""

from __future__ import annotations

from pnp.layout.typesetter import INK, Typesetter
from pnp.model.component import Groups, Printable
from pnp.model.errors import InputError, option_at
from pnp.model.face import Face
from pnp.model.geometry import POINT, Box
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE
from pnp.model.scene import Shape, keyed_group

_SIZE = 4.5 * POINT
_HEIGHT, _PAD = 1.8, 0.6
_RISE = 0.9  # This keeps the mark clear of a frame on the edge of the safe area.


def with_version_mark(groups: Groups, text: str | None, setter: Typesetter) -> Groups:
    """The mark is never on a back, where it would tell one version's cards from another's."""
    if text is None:
        return groups
    text = " ".join(text.split())
    if not text or setter.printable(text) != text:
        cause = "No font has all of these letters." if text else "This mark is empty."
        raise InputError(cause, "Write it like --version v2.", option_at("version"))
    marked: dict[str, Face] = {}

    def with_mark(item: Printable) -> Printable:
        if not item.component.kind.is_card:
            return item
        if item.front.key not in marked:
            marked[item.front.key] = _marked_front(item, text, setter)
        front = marked[item.front.key]
        return item._replace(front=front, pages=item.pages and (front, *item.pages[1:]))

    return [[with_mark(item) for item in items] for items in groups]


def _marked_front(item: Printable, text: str, setter: Typesetter) -> Face:
    face, width = item.front, setter.width_of(text, _SIZE, 600) + 2 * _PAD
    outline = face.outline
    if outline.is_rectangle:
        room = outline.box.grown(-max(outline.radius, 3.0) - 1)
        x, bottom = room.right - width, outline.box.bottom - _RISE
    else:
        room = outline.inscribed
        x, bottom = room.centre[0] - width / 2, room.bottom
    if width > room.width:
        cause = f"This mark is wider than a card of {item.component.name}."
        raise InputError(cause, "Shorten it.", option_at("version"))
    box = Box(x, bottom - _HEIGHT, width, _HEIGHT)
    # On a tab of its own, it can be read over any frame or picture.
    tab = Shape(outline_in("rectangle", box, 0.5).path, WHITE.mixed(INK, 0.04), operation="none")
    letters = setter.words(text, (x + _PAD, box.centre[1] + _SIZE * 0.33), _SIZE, 600)
    return face._replace(art=keyed_group([*face.art.children, tab, *letters], outline.path.data))
