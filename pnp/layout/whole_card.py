"""A finished picture of a whole card to a face: true to size, and with bleed in any case."""

from __future__ import annotations

from pnp.layout.context import Context
from pnp.layout.photos import covering, draw_photo
from pnp.model.art import Drawing, Photo, aspect
from pnp.model.geometry import Box, Matrix
from pnp.model.outline import outline_in
from pnp.model.paint import BLACK
from pnp.model.path import Path
from pnp.model.scene import Bitmap, Group, Image, Node
from pnp.read.art.card_edges import bleed_in, find_rim

_BLEED_DPI, _BLEED_PIXELS = 100, 2000


def draw_card(context: Context, art: Drawing | Photo, name: str, box: Box) -> list[Node]:
    shown = context.bled(box)
    context.lay_picture(box)
    turn = Matrix()
    # A picture that lies on its side is turned. A back turns the other way, so that the tops meet.
    if (aspect(art) - 1) * (box.width - box.height) < 0 and abs(aspect(art) - 1) > 0.05:
        turn = Matrix.turn(-90 if context.is_back else 90, box.centre)
        box, shown = turn.bounds(box), turn.bounds(shown)
    source = art.canvas if isinstance(art, Drawing) else Box(0, 0, *art.picture.pixels)
    bleed = bleed_in(aspect(art), box.size)
    whole = box.grown(bleed) if bleed else covering(source, box, (0.5, 0.5), 1.0)
    if bleed is None and (lost := max(whole.width - box.width, whole.height - box.height) / 2) > 1:
        cause = f"this is not the shape of a {box.size} card"
        context.warn(f"{cause}, so {lost:.1f} mm is cut from two edges", name)
    onto = Matrix.onto(source, whole)
    if isinstance(art, Drawing):
        behind = Matrix.onto(source, covering(source, shown, (0.5, 0.5), 1.0))
        nodes: list[Node] = [Group((art.tinted(BLACK),), behind)] if art.has_background else []
        nodes.append(Group((art.tinted(BLACK),), onto))
    elif bleed:
        nodes = draw_photo(context, art.picture, whole, shown)
    else:
        rim = find_rim(art.picture)
        per_mm = min(_BLEED_DPI / 25.4, _BLEED_PIXELS / max(shown.size))
        width, height = (max(round(side * per_mm), 1) for side in shown.size)
        crop = Matrix.onto(whole, source).bounds(shown)
        extended = Image(Bitmap(art.picture, crop, (width, height), rim=rim), shown)
        inside = outline_in("rectangle", onto.bounds(rim.inner), rim.radius * onto.magnification)
        photo = draw_photo(context, art.picture, whole, whole)
        nodes = [extended, Group(tuple(photo), clip=inside.path)]
    return [Group(tuple(nodes), turn, Path.rectangle(shown))]
