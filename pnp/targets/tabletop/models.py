"""Tokens, tiles, boards, figures and dice to Tabletop Simulator models.

A model has the piece's true outline and size, and two sides. The game's own tiles have only four
shapes, and its tokens one picture and a size that it does not document.
"""

from __future__ import annotations

from collections.abc import Sequence

from pnp.model.face import Face
from pnp.model.geometry import Box
from pnp.model.paint import Colour
from pnp.model.path import Path
from pnp.model.scene import Node, Shape
from pnp.model.values import to_text
from pnp.targets.designs import Design, filling
from pnp.targets.names import safe_name
from pnp.targets.tabletop.mesh import Mesh, collider
from pnp.targets.tabletop.table import MOST_PIXELS, UNIT, Assets, State, cells_in_rows, state
from pnp.write.raster import Canvas

_GENERIC, _FIGURINE, _DIE, _BOARD = 0, 1, 2, 4
_CARDBOARD, _PLASTIC = 3, 0
_THICK, _THIN = 2.0, 0.8
_MARGIN = 1.0  # Each face has this much bleed, so that a distant view does not blur in the next.
_STRIP = 8  # This many rows of pixels, below the faces, have the edge's colour.
# How to turn a die to bring each face of `mesh.CUBE` up, once the game has mirrored its x.
_UP = ((0, 0, 0), (-90, 0, 0), (0, 0, -90), (0, 0, 90), (90, 0, 0), (0, 0, 180))


class Models:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self._meshes: dict[object, tuple[str, str]] = {}

    def state(self, design: Design, stem: str) -> State:
        component, sides = design.item.component, design.sides
        named = f"{stem}-{safe_name(design.name)}"
        if component.kind.faces:
            return self._die(design, stem, named)
        pages = [face for side, face in sides.items() if side != "back"]
        first, *rest = (self._slab(design, page, stem, named) for page in pages)
        return first | {"States": {str(n): p for n, p in enumerate(rest, 2)}} if rest else first

    def _slab(self, design: Design, front: Face, stem: str, named: str) -> State:
        kind, back = design.item.component.kind, design.sides.get("back")
        foot = kind.foot(front.outline)
        faces = [front, back] if back else [front]
        canvas, cells = _texture(faces, front.edge, self.assets.per_mm)
        edge = 0.5, 1 - _STRIP / 2 / canvas.pixels[1]
        blank = Box(*edge, 0, 0)
        if back:
            behind = cells[1]
        elif kind.shows_front_behind and front.outline.is_convex:
            behind = cells[0]
        elif kind.shows_front_behind:  # As on paper, a cut-out figure's back mirrors its front.
            behind = cells[0]._replace(x=cells[0].right, width=-cells[0].width)
        else:
            behind = blank
        thickness = _THIN if kind.is_thin else _THICK
        key = front.outline, kind.name, cells[0], behind
        if key not in self._meshes:
            mesh, outline, shell = Mesh(), front.outline, ""
            areas, plain = (cells[0], behind, edge), (blank, blank, edge)
            if foot:  # The figure stands upright on top of its foot.
                lift = outline.box.height / 2 + _THICK
                mesh.slab(outline, thickness, areas, lambda p: (p[0], lift - p[2], p[1]))
                mesh.slab(foot, _THICK, plain, lambda p: (p[0], p[1] + _THICK / 2, p[2]))
            else:
                mesh.slab(outline, thickness, areas)
                if not outline.is_rectangle:
                    shell = self.assets.add(f"{stem}-collider", collider(outline, thickness, UNIT))
            self._meshes[key] = self.assets.add(stem, mesh.to_obj(UNIT)), shell
        sort = _FIGURINE if foot else _BOARD if kind.is_board else _GENERIC
        is_secret = bool(back) and sort == _GENERIC
        model = _model(design.name, *self._meshes[key], self.assets.add(named, canvas), sort)
        return model | {"Hands": is_secret or kind.is_dealt, "HideWhenFaceDown": is_secret}

    def _die(self, design: Design, stem: str, named: str) -> State:
        faces, mesh = list(design.sides.values()), Mesh()
        canvas, cells = _texture(faces, faces[0].edge, self.assets.per_mm)
        mesh.cube(faces[0].outline.box.width, cells)
        values = [
            {"Value": to_text(value), "Rotation": dict(zip("xyz", turn, strict=True))}
            for value, turn in zip(design.item.component.kind.faces, _UP, strict=True)
        ]
        solid, texture = self.assets.add(stem, mesh.to_obj(UNIT)), self.assets.add(named, canvas)
        return _model(design.name, solid, "", texture, _DIE) | {"RotationValues": values}


def _model(name: str, mesh: str, shell: str, texture: str, sort: int) -> State:
    matt = {"SpecularIntensity": 0.0, "SpecularSharpness": 2.0, "FresnelStrength": 0.0}
    files = {"MeshURL": mesh, "DiffuseURL": texture, "NormalURL": "", "ColliderURL": shell}
    material = _PLASTIC if sort == _DIE else _CARDBOARD
    physics = {"Convex": True, "MaterialIndex": material, "TypeIndex": sort}
    shader = {"SpecularColor": {"r": 1.0, "g": 1.0, "b": 1.0}, **matt}
    return state("Custom_Model", name) | {"CustomMesh": files | physics | {"CustomShader": shader}}


def _texture(faces: Sequence[Face], edge: Colour, most: float) -> tuple[Canvas, list[Box]]:
    """The faces in a grid, and where each one's trim lies, as fractions of the whole."""
    size = faces[0].outline.box.grown(_MARGIN).size
    columns = 3 if len(faces) > 2 else len(faces) if size.width <= size.height else 1
    rows = -(-len(faces) // columns)
    widest, tallest = MOST_PIXELS // columns, (MOST_PIXELS - _STRIP) // rows
    per_mm = min(most, widest / size.width, tallest / size.height)
    width, height = (max(round(side * per_mm), 1) for side in size)
    across, down = width * columns, height * rows + _STRIP
    nodes: list[Node] = [Shape(Path.rectangle(Box(0, down - _STRIP, across, _STRIP)), edge)]
    cells = []
    for face, cell in zip(faces, cells_in_rows(len(faces), columns, width, height), strict=True):
        box = face.outline.box
        nodes.append(filling(face, box.grown(_MARGIN), cell))
        wide, tall = box.width / size.width * width, box.height / size.height * height
        centre = cell.centre[0] / across, cell.centre[1] / down
        cells.append(Box.centred(centre, wide / across, tall / down))
    return Canvas(tuple(nodes), (across, down), per_mm * 25.4), cells
