"""A component's `shape`, `size`, `radius` and `grid` to the form of each of its pieces."""

from __future__ import annotations

import math

from pnp.model import polyomino
from pnp.model.art import Drawing
from pnp.model.component import Kind
from pnp.model.errors import InputError, nearest
from pnp.model.findings import Finding
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.grid import Cell, Grid
from pnp.model.outline import SHAPES, Outline, outline_in
from pnp.model.piece import Form, Piece
from pnp.model.source import MISSING, Fields, Keys, Scope, Setting
from pnp.model.values import Value, key_of, to_mm, to_text, to_whole
from pnp.read.art.library import Library
from pnp.read.grids import read_grid
from pnp.read.language.functions import letter
from pnp.read.stock import to_pair, to_size

CLEARANCE = 0.2
_KEYS = ("shape", "size", "radius", "clearance")
OUTLINE_KEYS: Keys = {
    "sides": "Of a regular polygon.",
    "points": "A list of [x, y].",
    "path": "SVG path data.",
}


def distance(value: Value) -> float:
    return to_mm(value, may_be_zero=True)


def read_forms(
    kind: Kind,
    fields: Fields,
    at: Setting,
    pieces: tuple[Piece, ...],
    scope: Scope,
    notes: list[Finding],
) -> tuple[Form, dict[str, Form]]:
    """The first piece's form, and every piece's by id if they differ."""
    grid = None
    if "grid" in fields:
        follows = "shape" in fields and fields["shape"].content == "grid"
        margin = 9.0 if "front" in fields and _has_coordinates(fields["front"]) else 5.0
        grid = read_grid(
            fields["grid"], scope, notes, 0.0 if follows and not kind.is_board else margin
        )
    varying = [fields[key] for key in _KEYS if key in fields and "$" in str(fields[key].content)]
    if not varying:
        return _form(kind, fields, at, grid, scope), {}
    known: dict[str, Form] = {}
    forms = {}
    for piece in pieces:
        # The game's names come first: a table may have a column called as an option is.
        local = Scope({k: v for k, v in piece.record.items() if scope.find(k) is MISSING}, scope)
        key = repr([setting.evaluate(local) for setting in varying])
        if key not in known:
            try:
                known[key] = _form(kind, fields, at, grid, local)
            except InputError as error:
                if any(_reads_a_piece(setting, scope) for setting in varying):
                    cause = f"{piece.title}: {error.cause}"
                    raise InputError(cause, error.fix, piece.record.at) from None
                raise
        forms[piece.id] = known[key]
    if pieces:
        return forms[pieces[0].id], forms if len(known) > 1 else {}
    if any(_reads_a_piece(setting, scope) for setting in varying):
        return Form(outline_in("square", Box(0, 0, 10, 10))), {}  # there is none to measure
    return _form(kind, fields, at, grid, scope), {}


def _has_coordinates(front: Setting) -> bool:
    """That layout prints in the margin, and needs a wider one."""
    content = front.content
    if isinstance(content, str):
        return content.lower() == "coordinates"
    return any(map(_has_coordinates, content.values() if isinstance(content, dict) else content))


def _reads_a_piece(setting: Setting, scope: Scope) -> bool:
    try:
        setting.evaluate(scope)
    except InputError:
        return True
    return False


def _form(kind: Kind, fields: Fields, at: Setting, grid: Grid | None, scope: Scope) -> Form:
    value = fields["shape"].evaluate(scope) if "shape" in fields else None
    if isinstance(value, str) and polyomino.is_picture(value):
        form = _polyomino(fields, at, scope)
    elif "clearance" in fields and value != "grid":
        raise fields["clearance"].error("Only a shape made of cells has this.", "Remove it.")
    elif grid and value == "grid":
        form = _following(grid, fields, scope)
    elif grid:
        if "size" not in fields:
            width, height = grid.size if value not in ("circle", "square") else [max(grid.size)] * 2
            fields = fields | {"size": Setting(f"{width:.6f}x{height:.6f}mm", at.at, at.home)}
        form = _holding(_outline(value or "rectangle", kind, fields, at, scope), grid, fields)
    else:
        form = Form(_outline(value or kind.shape, kind, fields, at, scope))
    if "radius" in fields:
        form = form._replace(outline=form.outline.rounded(fields["radius"].read(distance, scope)))
    return form


def _outline(value: Value, kind: Kind, fields: Fields, at: Setting, scope: Scope) -> Outline:
    if name := next((s for s in SHAPES if key_of(s) == key_of(to_text(value))), None):
        return _named(name, kind, fields, at, scope)
    return _drawn(kind, fields, at, scope)


def _following(grid: Grid, fields: Fields, scope: Scope) -> Form:
    """The outline of the cells themselves, with the grid's margin round it."""
    from shapely import Polygon

    from pnp.model.contour import contour, region_of
    from pnp.model.planar import grown, polygons, union

    if "size" in fields:
        raise fields["size"].error("This grid sets its own size.", "Remove `size`.")
    margin = Box.union(cell.outline.box for cell in grid.cells).x
    play = fields["clearance"].read(distance, scope) if "clearance" in fields else 0.0
    regions = [region_of(cell.outline) for cell in grid.cells]
    gap = min((regions[0].distance(other) for other in regions[1:]), default=0.0)
    first = grid.cells[0].outline
    close = 0.01 + grid.pitch / 3 * (first.is_circle or not first.is_convex)  # over what is left
    joined = union(grown(region, gap / 2).buffer(close) for region in regions).buffer(-close)
    whole = grown(joined.simplify(5e-3), margin - gap / 2 - play / 2)
    if len(polygons(whole)) != 1:
        raise fields["shape"].error("These cells are not all joined.", "Give it another `shape`.")
    # Simplifying keeps a ring's first point, so that must be a true corner.
    ring = list(polygons(whole.convex_hull)[0].exterior.coords)[:-1]
    start = ring.index(max(ring, key=lambda point: math.dist(point, whole.centroid.coords[0])))
    hull = contour(Polygon(ring[start:] + ring[:start]).simplify(5e-3))
    is_convex = whole.convex_hull.area - whole.area < 0.005 * whole.length
    outline = Outline(hull.core) if is_convex and len(hull.core) <= 12 else contour(whole)
    shift = Matrix.move(-outline.box.x, -outline.box.y)
    return Form(outline.placed(shift), grid.placed(shift)._replace(size=outline.box.size))


def _holding(outline: Outline, grid: Grid, fields: Fields) -> Form:
    """The grid, centred in an outline. With `mask: shape`, cells that do not fit are dropped."""
    (x, y), (width, height) = outline.box.centre, grid.size
    if outline.is_rectangle and abs(2 * x - width) + abs(2 * y - height) < 1e-5:
        return Form(outline, grid)
    from pnp.model.contour import region_of

    grid = grid.placed(Matrix.move(x - width / 2, y - height / 2))._replace(size=outline.box.size)
    room = region_of(outline).buffer(0.01)
    inside = tuple(cell for cell in grid.cells if room.covers(region_of(cell.outline)))
    mask = fields["grid"].entries().get("mask")
    if len(inside) < len(grid.cells) and not (inside and mask and mask.content == "shape"):
        raise fields["grid"].error(
            f"{len(grid.cells) - len(inside)} of this grid's cells "
            f"lie outside its {outline.box.size} shape.",
            "Give it a larger `size`, or add `mask: shape` to the grid to leave them out.",
        )
    return Form(outline, grid._replace(cells=inside))


def _named(shape: str, kind: Kind, fields: Fields, at: Setting, scope: Scope) -> Outline:
    if "size" in fields:
        size, radius = fields["size"].read(lambda value: to_size(value, shape), scope)
        if abs(size.width - size.height) > 1e-6 and shape in ("circle", "square"):
            other = "oval" if shape == "circle" else "rectangle"
            if "shape" in fields or "shape" in kind.refuses:
                raise fields["size"].error(
                    f"A {shape} cannot be {size}.", f"Give one length, or use `shape: {other}`."
                )
            shape = "rectangle"
        _check_size(size, fields["size"])
    elif kind.size:
        size, radius = to_size(kind.size, shape)
    else:
        raise at.error(f"This {kind.name} has no size.", "Give it a `grid` or a `size`.")
    return outline_in(shape, Box(0, 0, *size), 0.0 if "radius" in fields else radius)


def _check_size(size: Size, setting: Setting) -> None:
    if min(size) < 3:
        raise setting.error(f"{size} is too small to cut out.", "Make it 3mm or more.")


def _polyomino(fields: Fields, at: Setting, scope: Scope) -> Form:
    squares = fields["shape"].read(polyomino.squares_in, scope)
    if "size" not in fields or "grid" in fields:
        raise at.error(
            "A shape made of squares needs a `size`, and no `grid`.", "Give the side of one square."
        )
    pitch = fields["size"].read(to_mm, scope)
    _check_size(Size(pitch, pitch), fields["size"])
    stated = fields["clearance"].read(distance, scope) if "clearance" in fields else None
    if stated and stated > pitch / 4:
        raise fields["clearance"].error("This is too much.", "Try 0.2mm.")
    play = CLEARANCE if stated is None else stated
    boxes = (Box(x * pitch - play / 2, y * pitch - play / 2, pitch, pitch) for x, y in squares)
    cells = tuple(
        Cell(y + 1, x + 1, outline_in("square", box), {"label": f"{letter(x + 1)}{y + 1}"})
        for (x, y), box in zip(squares, boxes, strict=True)
    )
    outline = covering(cells, play)
    return Form(outline, Grid(cells, pitch, outline.box.size), squares, stated)


def covering(cells: tuple[Cell, ...], clearance: float) -> Outline:
    """The cells, less half the clearance all round."""
    from pnp.model.contour import contour, region_of
    from pnp.model.planar import grown, union

    whole = union(grown(region_of(cell.outline), 1e-4) for cell in cells)
    return contour(grown(whole, -1e-4 - clearance / 2))


def _drawn(kind: Kind, fields: Fields, at: Setting, scope: Scope) -> Outline:
    """A regular polygon, or a drawing. One length is its width."""
    setting = fields["shape"]
    if isinstance(setting.content, dict) and "sides" in setting.content:
        sides = setting.fields(("sides",))["sides"].read(lambda v: to_whole(v, 3, 60), scope)
        angles = (math.tau * (i + 0.5 * (sides % 2 == 0)) / sides for i in range(sides))
        corners = [(math.sin(angle), -math.cos(angle)) for angle in angles]
        source = Box.around(corners)
        onto = Matrix.onto(source, _box(source, kind, fields, at, scope))
        return Outline(tuple(map(onto.apply, corners)))
    from pnp.read.art.silhouette import outline_from, region_from_drawing, region_from_setting

    if isinstance(setting.content, dict):
        region = region_from_setting(setting, scope)
    else:
        region = setting.read(lambda v: region_from_drawing(_drawing(to_text(v), setting)), scope)
    return outline_from(region, lambda source: _box(source, kind, fields, at, scope))


def _drawing(name: str, setting: Setting) -> Drawing:
    library = Library(setting.home)
    art = (
        library.find(name, setting.home, False)
        if "." in name
        else library.look_up(name, setting.home)
    )
    if isinstance(art, Drawing):
        return art
    if art:
        raise InputError(
            f'"{name}" cannot become an outline.',
            "Use a plain SVG of one shape, with no gradients, filters or lettering.",
        )
    match = nearest(name, SHAPES)
    raise InputError(
        f'"{name}" is not a shape.',
        f'Did you mean "{match}"?'
        if match
        else f"Use {', '.join(SHAPES)}, an icon, an SVG file, or squares such as XXX/.X.",
    )


def _box(source: Box, kind: Kind, fields: Fields, at: Setting, scope: Scope) -> Box:
    if "size" not in fields and not kind.size:
        raise at.error(f"This {kind.name} has no size.", "Give it a `size`.")

    def sized(value: Value) -> Size:
        size = to_size(value, "rectangle")[0]
        is_a_width = not to_pair(value) and size.width == size.height
        return Size(size.width, size.width * source.height / source.width) if is_a_width else size

    size = fields["size"].read(sized, scope) if "size" in fields else sized(kind.size)
    _check_size(size, fields.get("size", at))
    return Box(0, 0, *size)
