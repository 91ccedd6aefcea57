"""Faces to one picture each, named so that fronts pair with backs, and a table of quantities."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.model.component import Printable
from pnp.model.face import Face
from pnp.model.game import GameData
from pnp.model.output import ShownFace
from pnp.model.path import Path
from pnp.targets.designs import Design, PlannedFile, designs_in, folders_of
from pnp.targets.names import safe_name
from pnp.write.csv_table import csv_bytes
from pnp.write.raster import Canvas


class FaceImage(NamedTuple):
    """One picture to make, and the pieces whose side it is."""

    path: str
    face: Face
    side: str
    design: Design
    ids: list[str]


def images_of(groups: list[list[Printable]], game: GameData) -> list[FaceImage]:
    """A number leads each name, so that no two collide and the folder sorts as the game does."""
    folders = folders_of(game)
    images: list[FaceImage] = []
    for items in groups:
        images += _images(designs_in(items), folders[items[0].component.name])
    return images


def _images(designs: list[Design], folder: str) -> Iterator[FaceImage]:
    backs = [design.sides["back"] for design in designs if "back" in design.sides]
    is_shared = len(backs) > 1 and len({back.key for back in backs}) == 1
    digits = max(3, len(str(len(designs))))
    for number, design in enumerate(designs, 1):
        stem = f"{folder}/{number:0{digits}}-{safe_name(design.name)}-x{len(design.ids)}"
        for side, face in design.sides.items():
            if side != "back" or not is_shared:
                yield FaceImage(f"{stem}-{side}.png", face, side, design, design.ids)
    if is_shared:
        every = [piece for design in designs for piece in design.ids]
        yield FaceImage(f"{folder}/back.png", backs[0], "back", designs[0], every)


def image_files(images: list[FaceImage], draw: Callable[[FaceImage], Canvas]) -> list[PlannedFile]:
    canvases: dict[tuple[str, bool], Canvas] = {}
    files = []
    for image in images:
        if (key := (image.face.key, image.side == "back")) not in canvases:
            canvases[key] = draw(image)
        shows = ShownFace(image.design.item.component.name, image.side, image.face.key, image.ids)
        files.append(PlannedFile(image.path, canvases[key], shows))
    backs = {piece: image.path for image in images if image.side == "back" for piece in image.ids}
    rows = [["component", "name", "quantity", "front", "back"]]
    for path, _, side, design, ids in images:
        if side != "back":
            component = design.item.component.name
            rows.append([component, design.name, str(len(ids)), path, backs.get(ids[0], "")])
    return [*files, PlannedFile("quantities.csv", csv_bytes(rows))]


def inked_area(face: Face, bleed: float, is_square: bool) -> Path:
    """A card's colour runs on into the corners of its picture; other shapes keep their own."""
    if is_square and face.outline.is_rectangle:
        return Path.rectangle(face.outline.box.grown(bleed + 1))
    return face.outline.offset(bleed).path
