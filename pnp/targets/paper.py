"""Reading matter has no margin of its own, since it is printed inside the paper's. An export has
no paper, so each page is put on some."""

from __future__ import annotations

from pnp.model.component import Printable
from pnp.model.face import Face
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.outline import outline_in
from pnp.model.paint import WHITE
from pnp.model.scene import Group, keyed_group

_PAPERS = (Size(148, 210), Size(210, 297))  # A booklet's page goes on A5, and any other on A4.


def on_own_paper(items: list[Printable]) -> list[Printable]:
    if not items[0].component.kind.is_page:
        return items
    return [_with_paper(item) for item in items]


def _with_paper(item: Printable) -> Printable:
    front, back = _mounted(item.front), item.back and _mounted(item.back)
    return item._replace(front=front, back=back, pages=tuple(map(_mounted, item.pages)))


def _mounted(face: Face) -> Face:
    page = face.outline.box
    paper = Box(0, 0, *next((size for size in _PAPERS if size.holds(page.size)), _PAPERS[-1]))
    move = Matrix.move(paper.centre[0] - page.centre[0], paper.centre[1] - page.centre[1])
    outline = outline_in("rectangle", paper)
    art = Group((face.art,), move, face.outline.offset(0.5).path)
    return Face(keyed_group([art], outline.path.data), outline, WHITE)
