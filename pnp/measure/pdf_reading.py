"""A PDF to what each page really draws: its pieces, with their matrices, and its paths."""

from __future__ import annotations

import io
import json
import logging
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
    number: int | None  # that pnp gave it
    description: bytes
    is_turned: bool
    pieces: list[Drawn] = field(default_factory=list)
    paths: list[Painted] = field(default_factory=list)
    others: int = 0  # words, pictures and shadings
    annotations: int = 0  # that show
    has_ended: bool = False
    is_drawn_over: bool = False


def _hex(values: list[Any]) -> str:
    """A grey has one value."""
    return "#" + "".join(f"{round(float(v) * 255):02x}" for v in (values * 3)[:3])


def _shows(annotation: Any) -> bool:
    """Whether it prints depends on the viewer, so any that can be seen counts."""
    if not isinstance(annotation, dict) or int(annotation.get("/F", 0)) & _HIDDEN:
        return False
    return annotation.get("/Subtype") not in ("/Link", "/Popup") or "/AP" in annotation


class Pdf:
    def __init__(self, data: bytes, keeps_paths: bool = False) -> None:
        logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it is we who say what is wrong
        self.reader = PdfReader(io.BytesIO(data))
        self.keeps_paths = keeps_paths
        self._intact: dict[int, bool] = {}
        self.pages = [self._page(page) for page in self.reader.pages]
        first = next((page.description for page in self.pages if page.description), b"")
        self.source = first or next(iter(self.reader.attachments.get("pnp.json", ())), b"")
        self.description: dict[str, Any] = json.loads(self.source) if self.source else {}

    def _page(self, source: Any) -> PdfPage:
        box, unit = source.cropbox, float(source.user_unit) * POINT
        own = (
            source.get("/PieceInfo", {}).get_object()["/pnp"]["/Private"]
            if "/pnp" in source.get("/PieceInfo", {})
            else None
        )
        size = Size(float(box.width) * unit, float(box.height) * unit)
        described = own["/Description"].get_data() if own else b""
        return PdfPage(
            size, int(own["/Page"]) if own else None, described, source.rotation % 360 != 0
        )

    def read(self) -> list[PdfPage]:
        for page, source in zip(self.pages, self.reader.pages, strict=True):
            box, unit = source.cropbox, float(source.user_unit) * POINT
            matrix = Matrix(unit, 0, 0, -unit, -float(box.left) * unit, float(box.top) * unit)
            page.annotations = sum(_shows(one.get_object()) for one in source.annotations or ())
            if (contents := source.get_contents()) is not None:
                self._walk(
                    contents, source.get("/Resources", {}), matrix, Box(0, 0, *page.size), page, 0
                )
        return self.pages

    def _walk(
        self, stream: Any, resources: Any, matrix: Matrix, clip: Box, page: PdfPage, depth: int
    ) -> None:
        saved: list[tuple[Matrix, Box, str, str]] = []
        marks: list[Any] = []
        segments: list[Segment] = []
        ink, fill, clips = "#000000", "#000000", False
        for values, operator in ContentStream(stream, self.reader).operations:
            page.is_drawn_over |= page.has_ended and operator in _PAINTS
            page.others += operator in _OTHERS
            if operator in (b"m", b"l", b"c"):
                segments.append((operator.decode().upper(), tuple(map(float, values))))
            elif operator == b"h":
                segments.append(CLOSE)
            elif operator == b"re":
                segments += Path.rectangle(Box(*map(float, values))).segments
            elif operator in (b"W", b"W*"):
                clips = True
            elif operator == b"n" or operator in _FILLS or operator in _STROKES:
                if segments and (clips or self.keeps_paths):
                    path = Path(tuple(segments)).transformed(matrix)
                    clip = clip.within(path.bounds) if clips else clip
                    stroke = ink if operator in _STROKES else None
                    painted = Painted(path, stroke, fill if operator in _FILLS else None)
                    page.paths += [painted] * (operator != b"n")
                segments, clips = [], False
            elif operator == b"q":
                saved.append((matrix, clip, ink, fill))
            elif operator == b"Q" and saved:
                matrix, clip, ink, fill = saved.pop()
            elif operator == b"cm":
                matrix = Matrix(*map(float, values)).then(matrix)
            elif operator in (b"RG", b"G"):
                ink = _hex(values)
            elif operator in (b"rg", b"g"):
                fill = _hex(values)
            elif operator in (b"BDC", b"BMC"):
                marks.append(values[-1] if values[0] == "/Piece" else None)
            elif operator == b"EMC" and marks:
                marks.pop()
            elif operator == b"MP" and values[0] == "/End":
                page.has_ended = True
            elif operator == b"Do" and values[0] in resources.get("/XObject", {}):
                self._call(
                    values[0],
                    resources["/XObject"][values[0]],
                    next(filter(None, marks), None),
                    matrix,
                    clip,
                    page,
                    depth,
                )

    def _call(
        self, name: str, form: Any, mark: Any, matrix: Matrix, clip: Box, page: PdfPage, depth: int
    ) -> None:
        if form.get("/Subtype") != "/Form":
            page.others += 1
            return
        matrix = Matrix(*map(float, form.get("/Matrix", Matrix()))).then(matrix)
        key = name[2:18]  # a program that merges pages may add to the name
        if mark:
            page.pieces.append(
                Drawn(
                    str(mark["/Id"]),
                    str(mark["/Side"])[1:],
                    key,
                    matrix,
                    clip,
                    self._is_intact(key, form, 0),
                )
            )
        elif key not in self.description.get("streams", ()) and depth < _DEEPEST:
            # Some programs scale a page by making the whole of it a form.
            self._walk(form, form.get("/Resources", {}), matrix, clip, page, depth + 1)

    def _is_intact(self, key: str, form: Any, depth: int) -> bool:
        """Whether its stream, and each that it calls, is still the one that pnp wrote."""
        if id(form) not in self._intact:
            self._intact[id(form)] = False
            data, inner = form.get_data(), form.get("/Resources", {}).get("/XObject", {})
            names = {
                line.split()[-2].decode()
                for line in data.replace(b" Q", b"").split(b"\n")
                if line.endswith(b" Do")
            }
            self._intact[id(form)] = (
                sha256(data).hexdigest() == self.description.get("streams", {}).get(key)
                and all(name in inner for name in names)
                and all(
                    depth < 60 and self._is_intact(name[2:18], inner[name], depth + 1)
                    for name in names
                    if inner[name].get("/Subtype") == "/Form"
                )
            )
        return self._intact[id(form)]
