"""What a file must carry to be verified with nothing else to hand: rules, values and shapes."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.model.component import Component
from pnp.model.cutter import Pass, Setup
from pnp.model.edges import chains_of, length_of
from pnp.model.game import GameData
from pnp.model.geometry import Box
from pnp.model.path import Path
from pnp.model.piece import Records
from pnp.model.scene import Shape
from pnp.model.sheet import Document, Placement, Sheet
from pnp.model.values import Length, Shown, Value
from pnp.system.folder import FORMAT
from pnp.write.manifest import as_typed, piece_json, rounded, sheet_json, to_json

SHORTEST_LINE = 0.01  # A shorter line may be lost to rounding.


class LayerTotals(NamedTuple):
    """Sums that change if any line of a layer is added, lost, moved or stretched, in any format."""

    lines: int
    length: float
    turning: float  # the angles that its arcs sweep
    ends: Sequence[float]  # the x and the y of both ends of every line


def description(game: GameData, document: Document, sheets: list[dict[str, Any]]) -> dict[str, Any]:
    """What a PDF carries as `pnp.json`. `pnp.measure.described` reads it back."""
    placements = [placement for sheet in document.sheets for placement in sheet.placements]
    printer = document.printer
    return _of_game(game, document.sheets) | {
        "sheets": sheets,
        "faces": {p.face.key: rounded(p.face.outline.box) for p in placements},
        "duplex": document.duplex,
        "printer": {"offset": printer.offset, "angle": printer.angle, "scale": printer.scale},
    }


def job_description(game: GameData, passes: Sequence[tuple[Pass, float]], setup: Setup) -> bytes:
    """Each pass comes with its length of cut. This lies beside the files, which stay plain."""
    listed = {}
    for one, length in passes:
        sheet = sheet_json(1, one.sheet)
        sheet["cut_length"] = round(length, 2)
        sheet["layers"] = {"engrave": _totals(one.engrave), "score": _totals(one.score)}
        for entry, placement in zip(sheet["placements"], one.sheet.placements, strict=True):
            entry["outline"] = placement.face.outline.path.transformed(placement.transform).data
            entry["marks"] = _marks(placement) if one.engrave or one.score else None
        listed[one.name] = sheet
    colours = {layer: colour.hex for layer, colour in setup.machine.colours.items()}
    job = {"passes": listed, "kerf": setup.kerf, "tabs": setup.tabs, "colours": colours}
    return json.dumps(
        _of_game(game, [one.sheet for one, _ in passes]) | job, separators=(",", ":")
    ).encode()


def _totals(paths: Sequence[Path]) -> dict[str, Any]:
    measured = [(chain, length_of(chain)) for path in paths for chain in chains_of(path)]
    chains = [chain for chain, length in measured if length > SHORTEST_LINE]
    ends = sum((chain[0].start + chain[-1].end for chain in chains), 0j)
    return LayerTotals(
        lines=len(chains),
        length=round(sum(length for _, length in measured), 2),
        turning=round(sum(abs(edge.sweep) for chain in chains for edge in chain), 2),
        ends=rounded((ends.real, ends.imag)),
    )._asdict()


def _marks(placement: Placement) -> list[float] | None:
    """The box round what is engraved and scored on it."""
    drawn = (node for node in placement.face.art.children if isinstance(node, Shape))
    paths = [shape.path for shape in drawn if shape.operation in ("engrave", "score")]
    boxes = [path.transformed(placement.transform).bounds for path in paths]
    return rounded(Box.union(boxes)) if boxes else None


def _of_game(game: GameData, sheets: Sequence[Sheet]) -> dict[str, Any]:
    """The part that a PDF's description and a job's have in common."""
    placements = [placement for sheet in sheets for placement in sheet.placements]
    pieces: dict[str, dict[str, Any]] = {}
    outlines: dict[str, dict[str, str]] = {name: {} for name in game.components}
    for placement in placements:
        piece = placement.piece
        if piece.id not in pieces:
            exact = {k: _typed(v) for k, v in piece.values.items() if isinstance(v, Shown | Length)}
            pieces[piece.id] = piece_json(piece) | ({"exact": exact} if exact else {})
        pieces[piece.id][placement.side] = placement.face.key
        outlines[piece.component][placement.side] = placement.face.outline.path.data
    names = {
        key: value for key, value in game.scope.names.items() if not isinstance(value, Records)
    }
    return {
        "format": FORMAT,
        "game": game.name,
        "values": _typed(names),
        "rules": [
            {key: as_typed(setting) for key, setting in r.fields.items()} for r in game.rules
        ],
        "rule_places": [str(rule.at) for rule in game.rules],
        "components": {
            n: _component(c) | {"outline": outlines[n]} for n, c in game.components.items()
        },
        "pieces": list(pieces.values()),
    }


def _component(component: Component) -> dict[str, Any]:
    entry = {
        "kind": component.kind.name,
        "count": len(component.pieces),
        "is_page": component.kind.is_page,
    }
    entry["size"] = rounded(component.outline.box.size)
    if component.kind.faces:
        entry["faces"] = [{"face": to_json(face)} for face in component.kind.faces]
    if grid := component.grid:
        entry |= {
            "pitch": grid.pitch,
            "cells": _typed(grid.facts()),
            "routes": _typed(grid.route_facts()),
        }
    return entry


def _typed(value: Value) -> Any:
    """As JSON that tells a length from the text "30mm", and keeps the number behind a cell."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, Length):
        return {"$length": rounded(value)}
    return {"$shown": [str(value), value.number]} if isinstance(value, Shown) else to_json(value)
