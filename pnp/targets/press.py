"""Pieces to PDFs for a professional printer: one for each component, and one face to a page."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.impose.plan import unfolded
from pnp.layout.faces import Faces
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.scene import Group, Shape, Stroke
from pnp.model.sheet import Document, Face, Placement, Printable, Sheet
from pnp.targets.designs import folders_of, sides_of
from pnp.targets.pictures import inked

_DIE_LINE = Stroke(Colour(255, 0, 255), 0.1)


def press_documents(
    groups: list[list[Printable]], faces: Faces, bleed: float
) -> Iterator[Document]:
    folders = folders_of(faces)
    for items in groups:
        component = items[0].component
        name, title = f"pdf/{folders[component.name]}", f"{faces.game.name}: {component.title}"
        pages = [_page(item, side, face, bleed) for item, side, face in _sides(items, faces)]
        yield Document(name, title, tuple(pages))
        fronts = (page for page in pages if page.side != "back")
        shapes = {page.placements[0].face.outline: page for page in fronts}
        if not all(outline.is_rectangle for outline in shapes):
            # With a dot, which no component's name has, so that the two cannot collide.
            lines = tuple(map(_die_line, shapes.values()))
            yield Document(f"{name}.die-lines", f"{title}, die lines", lines)


def _sides(items: list[Printable], faces: Faces) -> Iterator[tuple[Printable, str, Face]]:
    """Every copy, each front followed by its back, so that the file is printed just once."""
    if items[0].component.kind in ("die", "box", "standee", "screen"):
        for item in (item for part in unfolded(items, faces) for item in part):
            yield item, item.side, item.front
            if item.back:
                yield item, "back", item.back
    else:
        for item in items:
            yield from ((item, side, face) for side, face in sides_of(item, faces).items())


def _page(item: Printable, side: str, face: Face, bleed: float) -> Sheet:
    box = face.outline.box
    trim, matrix = Box(bleed, bleed, *box.size), Matrix.move(bleed - box.x, bleed - box.y)
    placement = Placement(item.piece, side, face, matrix, inked(face, bleed, True), trim)
    return Sheet(
        trim.grown(bleed).size,
        (placement,),
        stock=item.component.stock,
        side="back" if side == "back" else "front" if item.back else "single",
        trim=trim,
    )


def _die_line(page: Sheet) -> Sheet:
    (placement,) = page.placements
    line = Group((Shape(placement.face.outline.path, None, _DIE_LINE),), placement.transform)
    return Sheet(page.size, marks=(line,), side="guide", trim=page.trim)
