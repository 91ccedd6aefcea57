"""An SVG file to art: outlines where they provably match a reference renderer, else its pixels."""

from __future__ import annotations

import io
import re
import sys
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops, ImageFilter

from pnp.model.art import Drawing, Photo
from pnp.model.errors import InputError
from pnp.model.geometry import Box, Matrix
from pnp.model.paint import Colour
from pnp.model.scene import Shape
from pnp.model.source import Home
from pnp.read.art.pictures import read_picture
from pnp.read.art.svg_apart import rendered_apart
from pnp.read.art.svg_clean import clean_svg, serialise, tag_of
from pnp.read.art.svg_shapes import svg_shapes
from pnp.read.files import read_bytes
from pnp.read.themes.fonts import find_family
from pnp.text.fonts import packaged_family

_PROOF = 256  # Outlines are compared with resvg's picture at this many pixels on the longer side.
_FALLBACK = 2400  # A drawing that cannot be kept as outlines becomes a picture of this many.
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_GENERIC = {"serif": "Literata", "sans-serif": "Fira Sans"}
_FIX = "Open it in a drawing program and save it again as plain SVG, or export a PNG."


@cache
def read_asset(file: Path) -> Drawing:
    """Read pnp's own art. It needs no proof here, since the tests hold it against resvg."""
    root = clean_svg(file.read_bytes(), file.name, Home(file.parent, file.parent))
    canvas = _frame(root, file.name, None)
    return Drawing(svg_shapes(serialise(root)), canvas)


def read_svg(file: Path, name: str, home: Home) -> Drawing | Photo:
    root = clean_svg(read_bytes(file, name, 20), name, Home(file.parent.resolve(), home.root))
    fonts = _fonts(root, name, home)
    canvas = _frame(root, name, _PROOF)
    text = serialise(root)
    reference = _open(_render(text, name, fonts))
    if not reference.getchannel("A").getbbox():
        raise InputError("This SVG draws nothing on its page.", _FIX, name)
    try:
        shapes = () if fonts else svg_shapes(text)
    except Exception:  # If svgelements cannot read it, resvg's picture of it is used.
        shapes = ()
    if shapes and _agree(reference, _open(_render(_as_svg(shapes, canvas), name, []))):
        opaque = not any(reference.getchannel("A").reduce(4).histogram()[:128])
        return Drawing(shapes, canvas, has_background=opaque)
    _frame(root, name, _FALLBACK)
    picture = read_picture(_render(serialise(root), name, fonts), name)
    solid = reference.getchannel("A").point(lambda alpha: 255 if alpha == 255 else 0)
    inks = Image.composite(reference, Image.new("RGBA", reference.size), solid)
    is_one_colour = picture.transparent and len(inks.getcolors(2) or ()) == 2
    close_up = None
    if picture.ink and max(picture.ink.box.size) < _FALLBACK / 2:
        view = Box(*map(float, root.attrib["viewBox"].split()))
        inked = Matrix.onto(Box(0, 0, *picture.pixels), view).bounds(picture.ink.box.grown(2))
        root.set("viewBox", " ".join(map(str, inked)))
        _frame(root, name, _FALLBACK // 2)
        close_up = read_picture(_render(serialise(root), name, fonts), name)
    return Photo(picture, is_one_colour, close_up)


def as_icon(drawing: Drawing) -> Drawing:
    """Mark a drawing that has only one colour, dropping any black or white square behind it."""
    first, *rest = drawing.shapes
    if len(_inks(drawing.shapes)) == 1:
        return replace(drawing, one_colour=True, has_background=False)
    behind, inks = _inks([first]), _inks(rest)
    covered = first.path.bounds.within(drawing.canvas).size
    fills = all(a > 0.97 * b for a, b in zip(covered, drawing.canvas.size, strict=True))
    is_backing = fills and first.fill and len(first.path.segments) <= 10
    if is_backing and len(inks) == 1 and all(sum(c) < 110 or sum(c) > 720 for c in behind):
        return Drawing(tuple(rest), drawing.canvas, one_colour=True)
    return drawing


def _inks(shapes: list[Shape] | tuple[Shape, ...]) -> set[tuple[int, ...]]:
    paints = [paint for s in shapes for paint in (s.fill, s.stroke and s.stroke.colour)]
    return {paint[:3] for paint in paints if isinstance(paint, Colour)}


def _frame(root: Element, name: str, longest: int | None) -> Box:
    """Give the drawing a viewBox and a size in whole pixels, so every library sees one canvas."""
    try:
        view = [float(n) for n in re.split(r"[\s,]+", root.get("viewBox", "").strip()) if n]
        if not view:
            lengths = root.get("width", ""), root.get("height", "")
            sides = [re.fullmatch(r"([0-9.]+)\s*([a-z]*)", length) for length in lengths]
            view = [0, 0, *(float(m[1]) * _PIXELS_PER[m[2]] for m in sides if m)]
        _, _, width, height = view
        if not (1e-3 < width < 1e7 and 1e-3 < height < 1e7):
            raise ValueError(view)
    except (ValueError, KeyError):
        raise InputError("This SVG has no size or viewBox.", _FIX, name) from None
    if longest:
        scale = longest / max(width, height)
        width, height = width * scale, height * scale
    root.set("viewBox", " ".join(map(str, view)))
    root.set("width", str(width))
    root.set("height", str(height))
    root.attrib.pop("preserveAspectRatio", None)
    return Box(0, 0, width, height)


def _fonts(root: Element, name: str, home: Home) -> list[str]:
    """The files for the drawing's lettering. The machine's own fonts would differ elsewhere."""
    if not any(tag_of(e) == "text" and "".join(e.itertext()).strip() for e in root.iter()):
        return []
    styles = [e.text or "" for e in root.iter() if tag_of(e) == "style"]
    styles += [f"{e.get('style', '')};font-family:{e.get('font-family', '')}" for e in root.iter()]
    families = [family for generic in _GENERIC.values() if (family := packaged_family(generic))]
    for wanted in re.findall(r"(?<![\w-])font-family\s*:\s*([^;}]+)", ";".join(styles)):
        first = wanted.split(",")[0].strip(" '\"")
        try:
            families.append(find_family(_GENERIC.get(first.lower(), first), home))
        except InputError:
            cause = f'The lettering in this SVG needs the font "{first}", which pnp does not have.'
            fix = "Convert the text to paths, or put that font in the game's fonts folder."
            raise InputError(cause, fix, name) from None
    return sorted({str(file.font.file) for family in families for file in family.files})


def _render(text: str, name: str, fonts: list[str]) -> bytes:
    from resvg_py import svg_to_bytes

    serif, sans = _GENERIC["serif"], _GENERIC["sans-serif"]
    settings: dict[str, Any] = {"svg_string": text, "dpi": 96, "skip_system_fonts": True}
    settings.update(font_files=fonts, font_family=sans, sans_serif_family=sans, serif_family=serif)
    is_costly = re.search(r"<(pattern|filter)\b|image/svg", text)
    try:
        if is_costly and sys.executable and not getattr(sys, "frozen", False):
            return rendered_apart(settings)
        return svg_to_bytes(**settings)
    except KeyboardInterrupt:
        raise
    except BaseException:  # a panic in Rust is not an Exception
        raise InputError("This SVG cannot be drawn.", _FIX, name) from None


def _open(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _agree(first: Image.Image, second: Image.Image) -> bool:
    """Whether two pictures are the same, apart from the smoothing along their edges."""
    if first.size != second.size:
        return False
    bands = ImageChops.difference(first.convert("RGBa"), second.convert("RGBa")).split()
    worst = reduce(ImageChops.lighter, bands)
    patches = worst.filter(ImageFilter.MinFilter(3)).histogram()
    return sum(worst.histogram()[140:]) <= 4 and sum(patches[6:]) <= 20 and not any(patches[40:])


def _as_svg(shapes: tuple[Shape, ...], canvas: Box) -> str:
    parts = []
    for shape in shapes:
        rule = "evenodd" if shape.even_odd else "nonzero"
        paint = f'fill="{shape.fill or "none"}" fill-rule="{rule}"'
        if line := shape.stroke:
            dashes = " ".join(map(str, line.dash)) or "none"
            paint += f' stroke="{line.colour}" stroke-width="{line.width}"'
            paint += f' stroke-linecap="{line.cap}" stroke-linejoin="{line.join}"'
            paint += f' stroke-dasharray="{dashes}"'
        parts.append(f'<path d="{shape.path.data}" {paint}/>')
    size = f'width="{canvas.width}" height="{canvas.height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'
