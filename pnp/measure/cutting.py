"""A cutter's files to the pieces that their closed cuts would really free."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path
from typing import Any

import shapely
from shapely import LineString, Point, Polygon, STRtree

from pnp.measure.cut_reading import MARK, Strokes, read_strokes
from pnp.measure.measured import Key, Measured, key_of_placement
from pnp.model.geometry import Box, decimal
from pnp.model.planar import EXACT, Region, box_of, filled, polygons, union
from pnp.read.art.svg_shapes import parse_path
from pnp.write.description import SHORTEST_LINE

_AGAIN = "Use the files as pnp wrote them, or make the job again."
_NEAR = 0.03


def measure_job(name: str, description: dict[str, Any], files: list[Path]) -> Measured:
    """Each file is a pass of the job. A piece counts only if every format of its sheet has it."""
    result = Measured(name, description)
    tallies: dict[str, list[Counter[Key]]] = {}
    for file in files:
        sheet = description["passes"][file.stem]
        if file.is_file():
            strokes = read_strokes(file, description["colours"], sheet["size"][1])
            found = _measure(result, strokes, sheet, file.name)
        else:
            result.fault(
                "pages",
                file.name,
                f"this sheet is missing ({len(sheet['placements'])} pieces)",
                _AGAIN,
            )
            found = Counter()
        tallies.setdefault(file.stem, []).append(found)
    for stem, found_in in tallies.items():
        keys = [
            key_of_placement(placement) for placement in description["passes"][stem]["placements"]
        ]
        result.expected += keys
        result.found.update({key: min(found[key] for found in found_in) for key in keys})
    return result


def _measure(result: Measured, strokes: Strokes, sheet: dict[str, Any], at: str) -> Counter[Key]:
    kerf, found = result.description["kerf"], Counter[Key]()
    cuts, drawn = strokes.layers["cut"], strokes.layers["engrave"] + strokes.layers["score"]
    length, wanted = sum(line.length for line in cuts), sheet["cut_length"]
    freed = _freed(cuts, kerf, result.description["tabs"])
    shapes, marks, faults = STRtree(freed), STRtree(drawn), 0
    for placement in sheet["placements"]:
        piece = filled(parse_path(placement["outline"]), EXACT, even_odd=True)
        who = result.called(placement["id"])
        fault = (
            _cut_fault(
                result, piece, [freed[i] for i in shapes.query(piece, "intersects")], placement
            )
            if wanted and not sheet["side"].startswith("blanks")  # bought: only holes are cut
            else None
        )
        # Fitted with arcs, art that runs to the edge may stray a little over it.
        within = set(marks.query(piece.buffer(0.5), "contains"))
        own = [drawn[i] for i in marks.query(piece.buffer(MARK), "intersects") if i in within]
        if fault or (fault := _mark_fault(own, placement)):
            result.fault(
                "backs" if placement["side"] == "back" else "pieces", at, f"{who} {fault}", _AGAIN
            )
            faults += 1
        else:
            found[key_of_placement(placement)] += 1
    if abs(length - wanted) > 0.5 + wanted * 3e-4:
        if faults > 1 and wanted and faults == len(sheet["placements"]) and length:
            result.fault(
                "scale",
                at,
                f"this sheet seems scaled to {decimal(100 * length / wanted, 1)}%",
                _AGAIN,
            )
        elif length > wanted:
            result.fault(
                "pieces",
                at,
                f"{length - wanted:.0f} mm is cut twice, or is no part of the job",
                _AGAIN,
            )
        elif not faults:
            result.fault("pieces", at, f"{wanted - length:.0f} mm of cut is missing", _AGAIN)
    for layer, totals in sheet["layers"].items() if not faults else ():
        if fault := _layer_fault(strokes.layers[layer], totals):
            result.fault("pieces", at, f"the {layer[:-1]}ing has {fault}", _AGAIN)
    if strokes.strays:
        message = "it has words, pictures or shapes that are on none of the job's layers"
        result.fault("pieces", at, message, _AGAIN)
    return found


def _layer_fault(drawn: list[LineString], totals: dict[str, Any]) -> str | None:
    lines = [line for line in drawn if line.length > SHORTEST_LINE]
    if more := len(lines) - totals["lines"]:
        return f"{'gained' if more > 0 else 'lost'} {abs(more)} line{'s' * (abs(more) > 1)}"
    # Followed by chords, a curve comes out short in proportion to how far it turns.
    give = 0.2 + totals["turning"] * MARK / 2 + totals["length"] * 1e-4
    if abs(sum(line.length for line in lines) - totals["length"]) > give:
        return "been redrawn"
    ends = shapely.get_coordinates([*shapely.get_point(lines, 0), *shapely.get_point(lines, -1)])
    rounding = 0.2 + 3e-6 * math.hypot(*totals["ends"])
    return "been moved" if math.dist(ends.sum(axis=0), totals["ends"]) > rounding else None


def _freed(cuts: list[LineString], kerf: float, tabs: float) -> list[Polygon]:
    """What is left between the cuts, once the beam has taken its width."""
    if tabs:  # as if they had been broken through
        ends = [Point(line.coords[i]) for line in cuts if not line.is_closed for i in (0, -1)]
        pairs = STRtree(ends).query(ends, "dwithin", tabs + kerf + 0.01).T.tolist() if ends else []
        cuts = cuts + [
            LineString([ends[a], ends[b]])
            for a, b in pairs
            if a < b and ends[a].distance(ends[b]) > 0.01
        ]
    # Rounding leaves cuts a hair apart where they meet, so each is drawn a hair wide first.
    hair = 0.004
    web = union(line.buffer(hair, 1, cap_style="square", join_style="mitre") for line in cuts)
    if web.is_empty:
        return []
    cells = polygons(web.envelope.buffer(1).difference(web))
    return [
        part
        for cell in cells
        for part in polygons(cell.buffer(hair - kerf / 2, join_style="mitre"))
    ]


def _cut_fault(
    result: Measured, piece: Region, near: list[Polygon], placement: dict[str, Any]
) -> str | None:
    made = max(near, key=lambda part: part.intersection(piece).area, default=None)
    if made is None or made.area > 1.5 * shapely.Polygon(polygons(piece)[0].exterior).area:
        return "is not cut out: its path is missing, or is not closed"
    got, wanted = box_of(made).size, box_of(piece).size
    if placement["side"] == "front":
        lying = (wanted.turned(), got.turned()) if placement["rotation"] % 180 else (wanted, got)
        result.add_size(placement, *lying)
    if math.dist(got, wanted) > 2 * _NEAR:
        return f"comes out {got}, and should be {wanted}"
    outside = Polygon(made.exterior)
    # A printed piece's outline does not list its holes, so only those that are listed are sought.
    wrong = (
        outside.symmetric_difference(Polygon(polygons(piece)[0].exterior)).area
        + made.difference(piece).area
    )
    return "is cut in the wrong place or shape" if wrong > _NEAR * piece.length else None


def _mark_fault(own: list[LineString], placement: dict[str, Any]) -> str | None:
    if not placement["marks"]:
        return None
    side, wanted = placement["side"], Box(*placement["marks"])
    if not own:
        return f"has nothing engraved on its {side}"
    got = box_of(shapely.MultiLineString(own))
    if max(abs(a - b) for a, b in zip(got, wanted, strict=True)) > 0.2:
        return f"has the engraving of its {side} shifted or cut short"
    return None
