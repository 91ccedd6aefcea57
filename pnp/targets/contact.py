"""Every face, small and labelled, on contact sheets."""

from __future__ import annotations

from pnp.layout.typesetter import Typesetter
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.targets.designs import PlannedFile, drawn
from pnp.targets.pictures import Shot
from pnp.write.raster import Canvas

# Laid out in millimetres, as lettering is.
_CELL, _GAP, _CAPTION, _HEAD = 40.0, 4.0, 9.0, 16.0
_COLUMNS, _ROWS = 10, 10
_PER_MM = 6
_GROUND, _EDGE = Colour(232, 232, 232), Colour(150, 150, 150)


def contact_files(shots: list[Shot], setter: Typesetter) -> list[PlannedFile]:
    most = _COLUMNS * _ROWS
    pages = [shots[start : start + most] for start in range(0, len(shots), most)]
    if len(pages) == 1:
        return [PlannedFile("contact-sheet.png", _canvas(shots, setter.game.name, setter))]
    return [
        PlannedFile(
            f"contact-sheet-{number:0{len(str(len(pages)))}}.png",
            _canvas(page, f"{setter.game.name}: {number} of {len(pages)}", setter),
        )
        for number, page in enumerate(pages, 1)
    ]


def _canvas(shots: list[Shot], title: str, setter: Typesetter) -> Canvas:
    columns, rows = min(max(len(shots), 3), _COLUMNS), -(-len(shots) // _COLUMNS)
    whole = Box(0, 0, columns * (_CELL + _GAP) + _GAP, _HEAD + rows * (_CELL + _CAPTION + _GAP))
    nodes: list[Node] = [Shape(Path.rectangle(whole), _GROUND)]
    nodes += setter.words(_cut(setter, title, 6, whole.width - 2 * _GAP), (_GAP, 10), 6, 600)
    for index, shot in enumerate(shots):
        row, column = divmod(index, _COLUMNS)
        x, y = _GAP + column * (_CELL + _GAP), _HEAD + row * (_CELL + _CAPTION + _GAP)
        outline = shot.face.outline
        spot = Box(x, y, _CELL, _CELL).fitted(outline.box.width / outline.box.height)
        matrix = Matrix.onto(outline.box, spot)
        nodes.append(drawn(shot.face, matrix, outline.path))
        nodes.append(Shape(outline.path.transformed(matrix), None, Stroke(_EDGE, 0.15)))
        is_shared = len(shot.ids) > len(shot.design.ids)
        side = "" if shot.side == "front" else f", {shot.side}"
        lines = (
            (f"{len(shot.ids)} × {'back' if is_shared else shot.design.name}", 600),
            (shot.design.item.component.name + side, 400),
        )
        for line, (text, weight) in enumerate(lines):
            centre = x + _CELL / 2, y + _CELL + 3 + 3.6 * line
            nodes.append(
                setter.centred_words(_cut(setter, text, 2.8, _CELL), centre, 2.8, 0, weight)
            )
    pixels = round(whole.width * _PER_MM), round(whole.height * _PER_MM)
    return Canvas((Group(tuple(nodes), Matrix.scale(_PER_MM)),), pixels, _PER_MM * 25.4)


def _cut(setter: Typesetter, text: str, size: float, room: float) -> str:
    text = text[:200]
    while len(text) > 2 and (width := setter.width_of(text, size, 600)) > room:
        text = text[: min(int(len(text) * room / width), len(text) - 2)].rstrip() + "…"
    return text
