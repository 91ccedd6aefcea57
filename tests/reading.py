"""Read what pnp wrote with pypdf and PDFium, which share no code with its writers."""

import json
from dataclasses import dataclass, field

import numpy as np
import pypdfium2
from pypdf import PdfReader
from pypdf.generic import ContentStream
from shapely import Polygon

MM = 25.4 / 72


@dataclass
class Drawn:
    """A painted path, in millimetres from the sheet's top left."""

    points: np.ndarray
    stroked: bool
    piece: object

    @property
    def box(self):
        return (*self.points.min(0), *np.ptp(self.points, axis=0))

    @property
    def centre(self):
        return (self.points.min(0) + self.points.max(0)) / 2

    @property
    def diameter(self):
        """None unless every point is as far from the centre as every other, to 0.002 mm."""
        radii = np.hypot(*(self.points - self.centre).T)
        return 2 * radii.mean() if len(radii) > 16 and np.ptp(radii) < 0.002 else None


@dataclass
class Placed:
    id: str
    side: str
    page: int
    form: str = ""
    matrix: np.ndarray = None  # from the face's millimetres to the sheet's
    clip: Polygon = None

    def at(self, x, y):
        return (np.array([x, y, 1]) @ self.matrix)[:2]


@dataclass
class Page:
    size: tuple
    pieces: list = field(default_factory=list)
    paths: list = field(default_factory=list)
    images: list = field(default_factory=list)

    def of(self, component, side="front"):
        return [p for p in self.pieces if p.id.startswith(f"{component}/") and p.side == side]


def _matrix(values):
    a, b, c, d, e, f = map(float, values)
    return np.array([[a, b, 0], [c, d, 0], [e, f, 1]])


def _curve(start, a, b, end):
    t = np.linspace(0, 1, 7)[1:, None]
    return list(
        (1 - t) ** 3 * start + 3 * t * (1 - t) ** 2 * a + 3 * t * t * (1 - t) * b + t**3 * end
    )


def read_pdf(file, depth=0):
    """Follow each page's operators, and those of forms down to `depth`."""
    reader = PdfReader(file)
    pages = []
    for number, source in enumerate(reader.pages, 1):
        width, height = (float(v) * MM for v in source.mediabox.upper_right)
        page = Page((width, height))
        to_sheet = _matrix([MM, 0, 0, -MM, 0, height])
        _walk(reader, source.get_contents(), source["/Resources"], to_sheet, page, number, depth)
        pages.append(page)
    return pages


def _walk(reader, stream, resources, matrix, page, number, depth, piece=None):
    stack, points, marked = [], [], []
    for operands, operator in ContentStream(stream, reader).operations:
        if operator == b"q":
            stack.append(matrix)
        elif operator == b"Q":
            matrix = stack.pop()
        elif operator == b"cm":
            matrix = _matrix(operands) @ matrix
        elif operator in (b"m", b"l", b"c"):
            pairs = np.array(operands, float).reshape(-1, 2)
            moved = (np.c_[pairs, np.ones(len(pairs))] @ matrix)[:, :2]
            points += _curve(points[-1], *moved) if operator == b"c" else list(moved)
        elif operator in (b"f", b"f*", b"S", b"n"):
            if operator != b"n":
                page.paths.append(Drawn(np.array(points), operator == b"S", piece))
            elif piece and piece.clip is None:
                piece.clip = Polygon(points)
            points = []
        elif operator == b"BDC":
            marked.append(piece)
            if operands[0] == "/Piece":
                piece = Placed(str(operands[1]["/Id"]), operands[1]["/Side"][1:], number)
                page.pieces.append(piece)
        elif operator == b"EMC":
            piece = marked.pop()
        elif operator == b"Do":
            called = resources["/XObject"][operands[0]]
            if piece and not piece.form:
                piece.form, piece.matrix = operands[0][2:], matrix
            if called["/Subtype"] == "/Image":
                page.images.append(called)
            elif depth:
                _walk(reader, called, called["/Resources"], matrix, page, number, depth - 1, piece)


def described(file):
    return json.loads(PdfReader(file).attachments["pnp.json"][0])


def images_in(file):
    """Every image object in the file, once each, without the masks."""
    reader = PdfReader(file)
    objects = (reader.get_object(n) for n in range(1, reader.trailer["/Size"]))
    images = [o for o in objects if hasattr(o, "get") and o.get("/Subtype") == "/Image"]
    masks = [image["/SMask"] for image in images if "/SMask" in image]
    return [image for image in images if not any(image is mask for mask in masks)]


def render(file, page, per_mm=4):
    scale = per_mm * MM - 1e-6  # PDFium rounds the size up, and stretches the page to it
    return pypdfium2.PdfDocument(file)[page - 1].render(scale=scale).to_pil().convert("RGB")


def text_of(file, page=None):
    document = pypdfium2.PdfDocument(file)
    pages = document if page is None else [document[page - 1]]
    return " ".join(" ".join(p.get_textpage().get_text_range() for p in pages).split())


def placements(manifest, component=None, side="front", file=0):
    return [
        placement | {"page": sheet["page"]}
        for sheet in manifest["files"][file]["sheets"]
        for placement in sheet["placements"]
        if component in (None, placement["component"]) and placement["side"] == side
    ]


def cut_out(file, placement, per_mm=8, bleed=0):
    """A piece's pixels, as an array of rows."""
    x, y, width, height = placement["box"]
    edges = (x - bleed, y - bleed, x + width + bleed, y + height + bleed)
    image = render(file, placement["page"], per_mm).crop([round(v * per_mm) for v in edges])
    return np.asarray(image).astype(int)
