"""Every face, small and labelled, on contact sheets."""

from __future__ import annotations

from pnp.layout.typesetter import Typesetter
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.targets.designs import PlannedFile, on_white
from pnp.targets.pictures import FaceImage
from pnp.write.raster import Canvas

# A contact sheet is laid out in millimetres, as lettering is.
_CELL, _GAP, _CAPTION, _HEAD = 40.0, 4.0, 9.0, 16.0
_COLUMNS, _ROWS = 10, 10
_PER_MM = 6
_GROUND, _EDGE = Colour(232, 232, 232), Colour(150, 150, 150)


def contact_files(images: list[FaceImage], setter: Typesetter) -> list[PlannedFile]:
    most = _COLUMNS * _ROWS
    pages = [images[start : start + most] for start in range(0, len(images), most)]
    game, digits, files = setter.game.name, len(str(len(pages))), []
    if len(pages) == 1:
        return [PlannedFile("contact-sheet.png", _canvas(images, game, setter))]
    for number, page in enumerate(pages, 1):
        canvas = _canvas(page, f"{game}: {number} of {len(pages)}", setter)
        files.append(PlannedFile(f"contact-sheet-{number:0{digits}}.png", canvas))
    return files


def _canvas(images: list[FaceImage], title: str, setter: Typesetter) -> Canvas:
    columns, rows = min(max(len(images), 3), _COLUMNS), -(-len(images) // _COLUMNS)
    whole = Box(0, 0, columns * (_CELL + _GAP) + _GAP, _HEAD + rows * (_CELL + _CAPTION + _GAP))
    nodes: list[Node] = [Shape(Path.rectangle(whole), _GROUND)]
    nodes += setter.words(_shortened(setter, title, 6, whole.width - 2 * _GAP), (_GAP, 10), 6, 600)
    for index, image in enumerate(images):
        row, column = divmod(index, _COLUMNS)
        x, y = _GAP + column * (_CELL + _GAP), _HEAD + row * (_CELL + _CAPTION + _GAP)
        outline = image.face.outline
        spot = Box(x, y, _CELL, _CELL).fitted(outline.box.width / outline.box.height)
        matrix = Matrix.onto(outline.box, spot)
        nodes.append(on_white(image.face, matrix, outline.path))
        nodes.append(Shape(outline.path.transformed(matrix), None, Stroke(_EDGE, 0.15)))
        is_shared = len(image.ids) > len(image.design.ids)
        side = "" if image.side == "front" else f", {image.side}"
        name = f"{len(image.ids)} × {'back' if is_shared else image.design.name}"
        lines = (name, 600), (image.design.item.component.name + side, 400)
        for line, (text, weight) in enumerate(lines):
            centre = x + _CELL / 2, y + _CELL + 3 + 3.6 * line
            caption = _shortened(setter, text, 2.8, _CELL)
            nodes.append(setter.centred_words(caption, centre, 2.8, 0, weight))
    pixels = round(whole.width * _PER_MM), round(whole.height * _PER_MM)
    return Canvas((Group(tuple(nodes), Matrix.scale(_PER_MM)),), pixels, _PER_MM * 25.4)


def _shortened(setter: Typesetter, text: str, size: float, room: float) -> str:
    text = text[:200]
    while len(text) > 2 and (width := setter.width_of(text, size, 600)) > room:
        text = text[: min(int(len(text) * room / width), len(text) - 2)].rstrip() + "…"
    return text
