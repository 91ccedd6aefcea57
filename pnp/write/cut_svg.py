"""A pass to the plainest SVG: three layers of paths in millimetres, with no transforms."""

from __future__ import annotations

import io
from collections.abc import Iterable

from pnp.model.cutter import Machine, Pass
from pnp.model.geometry import Size, decimal
from pnp.model.path import Path

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" '
_NAMESPACES += 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
_PREVIEW_PIXELS = 2400
_FINEST = 8.0  # This many pixels to the millimetre are enough to show a score.


def _page(size: Size, width: str, height: str, body: Iterable[str]) -> str:
    view = f'viewBox="0 0 {decimal(size.width)} {decimal(size.height)}"'
    head = f'<svg {_NAMESPACES} width="{width}" height="{height}" {view}>'
    return "\n".join([head, *body, "</svg>\n"])


def _paths(paths: Iterable[Path], colour: str, line: float | None) -> list[str]:
    """Path elements that each state their own paint, since not every program inherits a layer's."""
    paint = f'fill="{colour}" fill-rule="evenodd" stroke="none"'
    if line:
        paint = f'fill="none" stroke="{colour}" stroke-width="{decimal(line)}"'
    return [f'<path d="{path.data}" {paint}/>' for path in paths]


def cut_svg(one: Pass, machine: Machine) -> bytes:
    body = []
    for name, paths in one.layers.items():
        body.append(f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}">')
        line = None if name == "engrave" else machine.line
        body += _paths(paths, machine.colours[name].hex, line)
        body.append("</g>")
    width, height = (f"{decimal(side)}mm" for side in one.sheet.size)
    page = _page(one.sheet.size, width, height, body)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{page}'.encode()


def preview_png(one: Pass) -> bytes:
    """A picture of the pass in black and white, as it will be burned. Waste is grey."""
    import PIL.Image
    from resvg_py import svg_to_bytes

    size = one.sheet.size
    per_mm = min(_PREVIEW_PIXELS / max(size), _FINEST)
    width, height = (str(round(side * per_mm)) for side in size)
    pieces = (p.face.outline.path.transformed(p.transform) for p in one.sheet.placements)
    body = _paths(pieces, "#fff", None) + _paths(one.engrave, "#000", None)
    body += _paths(one.score, "#000", 0.18) + _paths(one.cut, "#000", 0.3)
    svg = _page(size, width, height, body)
    png = svg_to_bytes(svg_string=svg, background="#d4d4d4", skip_system_fonts=True)
    output = io.BytesIO()
    PIL.Image.open(io.BytesIO(png)).convert("L").save(output, "PNG", compress_level=3)
    return output.getvalue()
