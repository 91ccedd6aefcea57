"""A cutter's SVG, DXF or PDF to what it cuts, scores and engraves, as lines in millimetres."""

from __future__ import annotations

import io
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from shapely import LineString

from pnp.measure.pdf_reading import Painted, Pdf
from pnp.model.cutter import LAYERS
from pnp.model.geometry import Matrix
from pnp.model.paint import Colour
from pnp.model.planar import flatten
from pnp.read.files import home_of, read_bytes, refuse_link_out

# How closely straight lines follow the curves of a cut, and of an engraved or scored mark.
_CUT_TOLERANCE, MARK_TOLERANCE = 0.002, 0.05
_LINES = ("LWPOLYLINE", "POLYLINE", "LINE", "ARC", "CIRCLE", "ELLIPSE", "SPLINE")


class Strokes(NamedTuple):
    layers: dict[str, list[LineString]]
    strays: int  # what is on no layer: words, pictures, and paths of another colour


def read_strokes(file: FilePath, colours: dict[str, str], height: float) -> Strokes:
    data = read_bytes(refuse_link_out(file), file.name, 300)
    if file.suffix == ".dxf":
        return _from_dxf(data, height)
    paths, strays = _from_pdf(data) if file.suffix == ".pdf" else _from_svg(data, file)
    layers: dict[str, list[LineString]] = {name: [] for name in LAYERS}
    for path, stroke, fill in paths:
        paints = {"cut": stroke, "score": stroke, "engrave": fill}
        names = [name for name, paint in paints.items() if paint == colours[name]]
        if len(names) < len([paint for paint in (stroke, fill) if paint]):
            strays += 1
        for name in names:
            tolerance = _CUT_TOLERANCE if name == "cut" else MARK_TOLERANCE
            layers[name] += map(LineString, flatten(path, tolerance))
    return Strokes(layers, strays)


def _from_pdf(data: bytes) -> tuple[list[Painted], int]:
    pages = list(Pdf(data).read({}))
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
    layers: dict[str, list[LineString]] = {name: [] for name in LAYERS}
    strays = 0
    for entity in drawing.modelspace():
        if entity.dxftype() not in _LINES or (layer := entity.dxf.layer.lower()) not in LAYERS:
            strays += 1
            continue
        # An arc's own points are exact; as a curve, a half turn would be 0.01 mm out.
        has_parts = layer == "cut" and hasattr(entity, "virtual_entities")
        for part in entity.virtual_entities() if has_parts else [entity]:
            if layer == "cut" and part.dxftype() in ("ARC", "CIRCLE"):
                points = part.flattening(_CUT_TOLERANCE)
            else:
                points = make_path(part).flattening(MARK_TOLERANCE, 1)
            if len(line := [(p.x * scale, height - p.y * scale) for p in points]) > 1:
                layers[layer].append(LineString(line))
    return Strokes(layers, strays)
