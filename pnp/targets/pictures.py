"""Faces to one picture each, named so that fronts pair with backs, and a table of quantities."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.layout.faces import Faces
from pnp.model.errors import InputError
from pnp.model.geometry import Box, Matrix
from pnp.model.path import Path
from pnp.model.sheet import Face, Printable
from pnp.targets.designs import Design, File, designs_in, drawn, folders_of
from pnp.targets.names import safe_name
from pnp.write.csv_table import csv_bytes
from pnp.write.raster import Canvas

_MOST_PIXELS, _LONGEST = 150e6, 32_000


class Shot(NamedTuple):
    """One picture to make, and the pieces whose side it is."""

    path: str
    face: Face
    side: str
    design: Design
    ids: list[str]


def shots_of(groups: list[list[Printable]], faces: Faces) -> list[Shot]:
    """A number leads each name, so that no two collide and the folder sorts as the game does."""
    folders = folders_of(faces)
    return [
        shot
        for items in groups
        for shot in _shots(designs_in(items, faces), folders[items[0].component.name])
    ]


def _shots(designs: list[Design], folder: str) -> Iterator[Shot]:
    backs = [design.sides["back"] for design in designs if "back" in design.sides]
    is_shared = len(backs) > 1 and len({back.key for back in backs}) == 1
    digits = max(3, len(str(len(designs))))
    for number, design in enumerate(designs, 1):
        stem = f"{folder}/{number:0{digits}}-{safe_name(design.name)}-x{len(design.ids)}"
        for side, face in design.sides.items():
            if side != "back" or not is_shared:
                yield Shot(f"{stem}-{side}.png", face, side, design, design.ids)
    if is_shared:
        every = [piece for design in designs for piece in design.ids]
        yield Shot(f"{folder}/back.png", backs[0], "back", designs[0], every)


def picture_files(shots: list[Shot], canvas_of: Callable[[Shot], Canvas]) -> list[File]:
    canvases: dict[tuple[str, bool], Canvas] = {}
    files = []
    for shot in shots:
        if (key := (shot.face.key, shot.side == "back")) not in canvases:
            canvases[key] = canvas_of(shot)
        facts = {"component": shot.design.item.component.name, "side": shot.side}
        files.append(File(shot.path, canvases[key], facts | {"face": key[0], "ids": shot.ids}))
    backs = {piece: shot.path for shot in shots if shot.side == "back" for piece in shot.ids}
    rows = [["component", "name", "quantity", "front", "back"]]
    for path, _, side, design, ids in shots:
        if side != "back":
            component = design.item.component.name
            rows.append([component, design.name, str(len(ids)), path, backs.get(ids[0], "")])
    return [*files, File("quantities.csv", csv_bytes(rows), {})]


def inked(face: Face, bleed: float, is_square: bool) -> Path:
    """A card's colour runs on into the corners of its picture; other shapes keep their own."""
    if is_square and face.outline.is_rectangle:
        return Path.rectangle(face.outline.box.grown(bleed + 1))
    return face.outline.offset(bleed).path


def plain_canvas(shot: Shot, dpi: int, bleed: float, is_clear: bool) -> Canvas:
    box = shot.face.outline.box.grown(bleed)
    width, height = (max(round(side / 25.4 * dpi), 1) for side in box.size)
    if width * height > _MOST_PIXELS or max(width, height) > _LONGEST:
        raise InputError(
            f"{shot.design.item.component.name}: a PNG of {box.size} at {dpi} dpi is too large.",
            "Lower it, or leave this component out with --only.",
            "--dpi",
        )
    matrix = Matrix.onto(box, Box(0, 0, width, height))
    node = drawn(shot.face, matrix, inked(shot.face, bleed, not is_clear))
    return Canvas((node,), (width, height), dpi, is_clear)
