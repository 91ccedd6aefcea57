"""A cutter's SVG, DXF or PDF to what it cuts, scores and engraves, as lines in millimetres."""

from __future__ import annotations

import io
from dataclasses import dataclass, field
from pathlib import Path as FilePath
from typing import Any

from shapely import LineString

from pnp.measure.pdf_reading import Painted, Pdf
from pnp.model.cutter import LAYERS
from pnp.model.geometry import Matrix
from pnp.model.paint import Colour
from pnp.model.planar import flatten
from pnp.read.files import home_of, no_link_out, read_bytes

_CUT, MARK = 0.002, 0.05  # how closely each is followed
_LINES = ("LWPOLYLINE", "POLYLINE", "LINE", "ARC", "CIRCLE", "ELLIPSE", "SPLINE")


@dataclass
class Strokes:
    """`strays` counts what is on no layer: words, pictures, and paths of another colour."""

    layers: dict[str, list[LineString]] = field(default_factory=lambda: {k: [] for k in LAYERS})
    strays: int = 0


def read_strokes(file: FilePath, colours: dict[str, str], height: float) -> Strokes:
    data = read_bytes(no_link_out(file), file.name, 300)
    if file.suffix == ".dxf":
        return _from_dxf(data, height)
    paths, others = _from_pdf(data) if file.suffix == ".pdf" else _from_svg(data, file)
    strokes = Strokes(strays=others)
    for path, stroke, fill in paths:
        drawn = [name for name in ("cut", "score") if stroke == colours[name]]
        drawn += ["engrave"] * (fill == colours["engrave"])
        strokes.strays += len(drawn) < bool(stroke) + bool(fill)
        for name in drawn:
            strokes.layers[name] += map(LineString, flatten(path, _CUT if name == "cut" else MARK))
    return strokes


def _from_pdf(data: bytes) -> tuple[list[Painted], int]:
    pages = Pdf(data, keeps_paths=True).read()
    paths = [path for page in pages for path in page.paths]
    return paths, sum(page.others + page.annotations for page in pages)


def _from_svg(data: bytes, file: FilePath) -> tuple[list[Painted], int]:
    from pnp.read.art.svg_clean import clean_svg, serialise, tag_of
    from pnp.read.art.svg_shapes import svg_shapes

    root, to_mm = clean_svg(data, file.name, home_of(file)), Matrix.scale(25.4 / 96)
    paths = [
        Painted(
            shape.path.transformed(to_mm),
            shape.stroke.colour.hex if shape.stroke else None,
            shape.fill.hex if isinstance(shape.fill, Colour) else None,
        )
        for shape in svg_shapes(serialise(root))
    ]
    return paths, sum(tag_of(one) in ("text", "flowRoot", "image") for one in root.iter())


def _from_dxf(data: bytes, height: float) -> Strokes:
    from ezdxf import recover, units
    from ezdxf.enums import InsertUnits
    from ezdxf.path import make_path

    drawing: Any = recover.read(io.BytesIO(data))[0]
    scale = units.conversion_factor(InsertUnits(drawing.units or units.MM), InsertUnits.Millimeters)
    strokes = Strokes()
    for entity in drawing.modelspace():
        if entity.dxftype() not in _LINES or (layer := entity.dxf.layer.lower()) not in LAYERS:
            strokes.strays += 1
            continue
        is_cut = layer == "cut"
        # An arc's own points are exact; as a curve, a half turn would be 0.01 mm out.
        parts = (
            entity.virtual_entities()
            if is_cut and hasattr(entity, "virtual_entities")
            else [entity]
        )
        for part in parts:
            is_round = is_cut and part.dxftype() in ("ARC", "CIRCLE")
            points = part.flattening(_CUT) if is_round else make_path(part).flattening(MARK, 1)
            if len(line := [(p.x * scale, height - p.y * scale) for p in points]) > 1:
                strokes.layers[layer].append(LineString(line))
    return strokes
