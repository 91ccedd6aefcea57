"""A PDF to what each page really draws: its pieces, with their matrices, and its paths."""

from __future__ import annotations

import io
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream

from pnp.model.geometry import POINT, Box, Matrix, Size
from pnp.model.path import CLOSE, Path, Segment

_DEEPEST = 12
_BOTH = (b"B", b"B*", b"b", b"b*")
_FILLS, _STROKES = (b"f", b"f*", b"F", *_BOTH), (b"S", b"s", *_BOTH)
_OTHERS = (b"sh", b"TJ", b"Tj", b"'", b'"', b"INLINE IMAGE")
_PAINTS = (*_FILLS, *_STROKES, *_OTHERS, b"Do")
_KEY = slice(2, 18)  # A form's name holds its key. A program that merges pages may add to it.
_HIDDEN = 2  # an annotation's flag


class Drawn(NamedTuple):
    """A call of a face's form. `matrix` and `clip` are in millimetres from the page's top left."""

    id: str
    side: str
    face: str
    matrix: Matrix
    clip: Box
    is_intact: bool


class Painted(NamedTuple):
    path: Path
    stroke: str | None
    fill: str | None


@dataclass
class PdfPage:
    size: Size
    number: int  # as pnp numbered it, or 0 if it is not from this set
    rotation: int
    pieces: list[Drawn] = field(default_factory=list)
    paths: list[Painted] = field(default_factory=list)
    others: int = 0  # words, pictures and shadings
    annotations: int = 0  # only the visible ones
    has_ended: bool = False  # whether the mark that ends pnp's own drawing has been read
    is_drawn_over: bool = False


class _GraphicsState(NamedTuple):
    matrix: Matrix
    clip: Box
    stroke: str = "#000000"
    fill: str = "#000000"
    depth: int = 0  # of forms within forms


def _hex(values: list[Any]) -> str:
    """A grey has one value."""
    return "#" + "".join(f"{round(float(v) * 255):02x}" for v in (values * 3)[:3])


def _is_visible(annotation: Any) -> bool:
    """Whether it prints depends on the viewer, so any that can be seen counts."""
    if not isinstance(annotation, dict) or int(annotation.get("/F", 0)) & _HIDDEN:
        return False
    return annotation.get("/Subtype") not in ("/Link", "/Popup") or "/AP" in annotation


def _origin(page: Any) -> tuple[int, bytes]:
    """The number that pnp gave a page, and the description of the set that it was in."""
    if "/pnp" not in page.get("/PieceInfo", {}):
        return 0, b""
    own = page["/PieceInfo"]["/pnp"]["/Private"]
    return int(own["/Page"]), own["/Description"].get_data()


class Pdf:
    """`description` is the JSON that pnp put in the file. It is empty if there is none."""

    def __init__(self, data: bytes) -> None:
        logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # pnp itself says what is wrong.
        self._reader = PdfReader(io.BytesIO(data))
        self._intact: dict[int, bool] = {}
        first = next((data for _, data in map(_origin, self._reader.pages) if data), b"")
        self.description = first or next(iter(self._reader.attachments.get("pnp.json", ())), b"")

    def read(self, stream_hashes: dict[str, str]) -> Iterator[PdfPage]:
        """`stream_hashes` has the hash of each form that pnp wrote, by the form's key."""
        self._hashes = stream_hashes
        for source in self._reader.pages:
            box, unit = source.cropbox, float(source.user_unit) * POINT
            size = Size(float(box.width) * unit, float(box.height) * unit)
            matrix = Matrix(unit, 0, 0, -unit, -float(box.left) * unit, float(box.top) * unit)
            number, description = _origin(source)
            page = PdfPage(size, number if description == self.description else 0, source.rotation)
            page.annotations = sum(_is_visible(a.get_object()) for a in source.annotations or ())
            if (contents := source.get_contents()) is not None:
                state = _GraphicsState(matrix, Box(0, 0, *size))
                self._walk(contents, source.get("/Resources", {}), state, page)
            yield page

    def _walk(self, stream: Any, resources: Any, state: _GraphicsState, page: PdfPage) -> None:
        saved: list[_GraphicsState] = []
        marks: list[Any] = []
        segments: list[Segment] = []
        clips, forms = False, resources.get("/XObject", {})
        for values, operator in ContentStream(stream, self._reader).operations:
            if page.has_ended and operator in _PAINTS:
                page.is_drawn_over = True
            if operator in _OTHERS:
                page.others += 1
            elif operator in (b"m", b"l", b"c"):
                segments.append((operator.decode().upper(), tuple(map(float, values))))
            elif operator == b"h":
                segments.append(CLOSE)
            elif operator == b"re":
                segments += Path.rectangle(Box(*map(float, values))).segments
            elif operator in (b"W", b"W*"):
                clips = True
            elif operator == b"n" or operator in _FILLS or operator in _STROKES:
                path = Path(tuple(segments)).transformed(state.matrix)
                if segments and clips:
                    state = state._replace(clip=state.clip.within(path.bounds))
                if segments and operator != b"n":
                    stroke = state.stroke if operator in _STROKES else None
                    fill = state.fill if operator in _FILLS else None
                    page.paths.append(Painted(path, stroke, fill))
                segments, clips = [], False
            elif operator == b"q":
                saved.append(state)
            elif operator == b"Q" and saved:
                state = saved.pop()
            elif operator == b"cm":
                state = state._replace(matrix=Matrix(*map(float, values)).then(state.matrix))
            elif operator in (b"RG", b"G"):
                state = state._replace(stroke=_hex(values))
            elif operator in (b"rg", b"g"):
                state = state._replace(fill=_hex(values))
            elif operator in (b"BDC", b"BMC"):
                marks.append(values[-1] if values[0] == "/Piece" else None)
            elif operator == b"EMC" and marks:
                marks.pop()
            elif operator == b"MP" and values[0] == "/End":
                page.has_ended = True
            elif operator == b"Do" and values[0] in forms:
                mark = next(filter(None, marks), None)
                self._call(values[0][_KEY], forms[values[0]], mark, state, page)

    def _call(self, key: str, form: Any, mark: Any, state: _GraphicsState, page: PdfPage) -> None:
        if form.get("/Subtype") != "/Form":
            page.others += 1
            return
        matrix = Matrix(*map(float, form.get("/Matrix", Matrix()))).then(state.matrix)
        if mark:
            piece, side = str(mark["/Id"]), str(mark["/Side"]).removeprefix("/")
            is_intact = self._is_intact(key, form, 0)
            page.pieces.append(Drawn(piece, side, key, matrix, state.clip, is_intact))
        elif key not in self._hashes and state.depth < _DEEPEST:
            # Some programs scale a page by making the whole of it a form.
            inside = state._replace(matrix=matrix, depth=state.depth + 1)
            self._walk(form, form.get("/Resources", {}), inside, page)

    def _is_intact(self, key: str, form: Any, depth: int) -> bool:
        """Whether its stream, and each that it calls, is still the one that pnp wrote."""
        if id(form) not in self._intact:
            self._intact[id(form)] = False
            data, inner = form.get_data(), form.get("/Resources", {}).get("/XObject", {})
            lines = data.replace(b" Q", b"").split(b"\n")
            names = {line.split()[-2].decode() for line in lines if line.endswith(b" Do")}
            is_same = sha256(data).hexdigest() == self._hashes.get(key) and names <= inner.keys()
            self._intact[id(form)] = is_same and all(
                depth < 60 and self._is_intact(name[_KEY], inner[name], depth + 1)
                for name in names
                if inner[name].get("/Subtype") == "/Form"
            )
        return self._intact[id(form)]
