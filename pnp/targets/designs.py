"""What every target starts from and ends with: designs, pictures of faces, and files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from pnp.impose.reprint import name_of
from pnp.model.component import Printable
from pnp.model.face import Face
from pnp.model.game import GameData
from pnp.model.geometry import Box, Matrix
from pnp.model.output import Files, OutputFile, ShownFace
from pnp.model.paint import WHITE
from pnp.model.path import Path
from pnp.model.scene import Group, Shape
from pnp.targets.names import distinct_names
from pnp.write.files import OnStep
from pnp.write.raster import Canvas, rendered


class PlannedFile(NamedTuple):
    """`path` is inside the target's folder. A canvas has still to be drawn."""

    path: str
    content: bytes | Canvas
    shows: ShownFace | None = None


class Design(NamedTuple):
    """Pieces that are alike in name and on every side."""

    item: Printable
    name: str
    sides: Mapping[str, Face]
    ids: list[str]


def folders_of(game: GameData) -> dict[str, str]:
    """Each component's folder. All of them are named, so that --only changes no name."""
    return distinct_names(game.components)


def designs_in(items: list[Printable]) -> list[Design]:
    designs: dict[tuple[str, ...], Design] = {}
    for item in items:
        name, sides = name_of(item.piece), item.sides
        key = name, *(face.key for face in sides.values())
        designs.setdefault(key, Design(item, name, sides, [])).ids.append(item.piece.id)
    return list(designs.values())


def on_white(face: Face, matrix: Matrix, clip: Path) -> Group:
    """Draw a face on white, because a layout leaves the paper's own colour undrawn."""
    paper = Shape(Path.rectangle(clip.bounds.grown(1)), WHITE)
    return Group((paper, face.art), matrix, clip)


def filling(face: Face, part: Box, cell: Box) -> Group:
    """`part` of a face, stretched over exactly `cell`."""
    art = Group((face.art,), Matrix.onto(part, cell))
    return Group((art,), clip=Path.rectangle(cell))


def render_files(files: Sequence[PlannedFile], folder: str, progress: OnStep) -> Files:
    """Each file with its bytes. A canvas that several files share is drawn once."""
    canvases = {id(f.content): f.content for f in files if isinstance(f.content, Canvas)}
    uses = Counter(id(file.content) for file in files)
    kept: dict[int, bytes] = {}
    progress(0, len(canvases))
    with closing(rendered(list(canvases.values()))) as pictures:
        counted = enumerate(pictures, 1)
        for path, content, shows in files:
            file = OutputFile(f"{folder}/{path}", shows=shows, is_hashed=True)
            if isinstance(content, bytes):
                yield file, content
                continue
            if (key := id(content)) not in kept:
                done, kept[key] = next(counted)
                progress(done, len(canvases))
            uses[key] -= 1
            yield file._replace(pixels=content.pixels), kept[key] if uses[key] else kept.pop(key)
