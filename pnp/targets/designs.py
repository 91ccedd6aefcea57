"""What every target starts from and ends with: designs, pictures of faces, and files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from hashlib import sha256
from typing import Any, NamedTuple

from pnp.impose.nets import tuck_box
from pnp.impose.reprint import name_of
from pnp.layout.faces import Faces
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import WHITE
from pnp.model.path import Path
from pnp.model.scene import Group, Shape
from pnp.model.sheet import Face, Printable
from pnp.targets.names import distinct_names
from pnp.write.raster import Canvas, rendered

Entry = dict[str, Any]


class File(NamedTuple):
    """`path` is inside the target's folder, and `facts` are for the manifest."""

    path: str
    content: bytes | Canvas
    facts: Entry


class Design(NamedTuple):
    """Pieces that are alike in name and on every side."""

    item: Printable
    name: str
    sides: dict[str, Face]
    ids: list[str]


def folders_of(faces: Faces) -> dict[str, str]:
    """From all the components, so that --only changes no name."""
    return distinct_names(faces.game.components)


def sides_of(item: Printable, faces: Faces) -> dict[str, Face]:
    component = item.component
    if component.faces:
        count = len(component.faces)
        return {f"face-{i + 1}": faces.die_face(component, item.piece, i) for i in range(count)}
    if component.kind == "box":
        return {"front": tuck_box(item, faces)[0].front}
    sides = {item.page_side(n): face for n, face in enumerate(item.pages or [item.front], 1)}
    return sides | ({"back": item.back} if item.back else {})


def designs_in(items: list[Printable], faces: Faces) -> list[Design]:
    designs: dict[tuple[str, ...], Design] = {}
    for item in items:
        name, sides = name_of(item.piece), sides_of(item, faces)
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


def finished(
    files: Sequence[File], folder: str, progress: Callable[[int, int], None]
) -> Generator[tuple[Entry, bytes], None, None]:
    """Each file's manifest entry and bytes. A canvas that several files share is drawn once."""
    canvases = {id(f.content): f.content for f in files if isinstance(f.content, Canvas)}
    uses = Counter(id(file.content) for file in files)
    kept: dict[int, bytes] = {}
    done = 0
    progress(done, len(canvases))
    with closing(rendered(list(canvases.values()))) as pictures:
        for path, content, facts in files:
            entry = {"path": f"{folder}/{path}", "sheets": [], **facts}
            if isinstance(content, bytes):
                data = content
            else:
                key = id(content)
                if key not in kept:
                    kept[key] = next(pictures)
                    progress(done := done + 1, len(canvases))
                uses[key] -= 1
                data = kept[key] if uses[key] else kept.pop(key)
                entry["pixels"] = list(content.pixels)
            yield entry | {"sha256": sha256(data).hexdigest()}, data
