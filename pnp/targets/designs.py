"""What every target starts from and ends with: designs, pictures of faces, and files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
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
    """From all the components, so that --only changes no name."""
    return distinct_names(game.components)


def designs_in(items: list[Printable]) -> list[Design]:
    designs: dict[tuple[str, ...], Design] = {}
    for item in items:
        name, sides = name_of(item.piece), item.sides
        key = name, *(face.key for face in sides.values())
        designs.setdefault(key, Design(item, name, sides, [])).ids.append(item.piece.id)
    return list(designs.values())


def drawn(face: Face, matrix: Matrix, clip: Path) -> Group:
    """On white, because a layout leaves the paper's own colour undrawn."""
    paper = Shape(Path.rectangle(clip.bounds.grown(1)), WHITE)
    return Group((paper, face.art), matrix, clip)


def filling(face: Face, part: Box, cell: Box) -> Group:
    """`part` of a face, stretched over exactly `cell`."""
    art = Group((face.art,), Matrix.onto(part, cell))
    return Group((art,), clip=Path.rectangle(cell))


def render_files(
    files: Sequence[PlannedFile], folder: str, progress: Callable[[int, int], None]
) -> Files:
    """Each file with its bytes. A canvas that several files share is drawn once."""
    canvases = {id(f.content): f.content for f in files if isinstance(f.content, Canvas)}
    uses = Counter(id(one.content) for one in files)
    kept: dict[int, bytes] = {}
    done = 0
    progress(done, len(canvases))
    with closing(rendered(list(canvases.values()))) as pictures:
        for path, content, shows in files:
            file = OutputFile(f"{folder}/{path}", shows=shows, is_hashed=True)
            if isinstance(content, bytes):
                data = content
            else:
                key = id(content)
                if key not in kept:
                    kept[key] = next(pictures)
                    progress(done := done + 1, len(canvases))
                uses[key] -= 1
                data = kept[key] if uses[key] else kept.pop(key)
                file = file._replace(pixels=content.pixels)
            yield file, data
