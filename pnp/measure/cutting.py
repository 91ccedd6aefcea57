"""A cutter's files to the pieces that their closed cuts would really free."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from pathlib import Path

import shapely
from shapely import LineString, Point, Polygon, STRtree

from pnp.measure.cut_reading import MARK_TOLERANCE, read_strokes
from pnp.measure.described import DescribedPass, DescribedPlacement, JobDescription, PieceSide
from pnp.measure.measured import Measured
from pnp.model.geometry import Box, Size, decimal
from pnp.model.planar import EXACT, Region, box_of, filled, polygons, union
from pnp.read.art.svg_shapes import parse_path
from pnp.write.description import SHORTEST_LINE, LayerTotals

_TOLERANCE = 0.03


class MeasuredJob(Measured):
    """Each file is a pass of the job. A piece counts only if every format of its sheet has it."""

    def __init__(self, name: str, job: JobDescription, files: list[Path]) -> None:
        super().__init__(name, job.game, "Use the files as pnp wrote them, or make the job again.")
        self.job = job
        self._parts: dict[str, dict[int, tuple[Box, Box]]] = defaultdict(dict)
        found: dict[str, Counter[PieceSide]] = {}
        for file in files:
            in_file = self._check_file(file, job.passes[file.stem])
            found[file.stem] = found.get(file.stem, in_file) & in_file
        for stem, sides in found.items():
            self.expected += (placement.shows for placement in job.passes[stem].sheet.placements)
            self.found += sides

    def _check_file(self, file: Path, described: DescribedPass) -> Counter[PieceSide]:
        """Note the file's faults, and count the pieces that have none."""
        sheet, at, found = described.sheet, file.name, Counter[PieceSide]()
        if not file.is_file():
            self.fault("pages", at, f"this sheet is missing ({len(sheet.placements)} pieces)")
            return found
        layers, strays = read_strokes(file, self.job.colours, sheet.size.height)
        freed = STRtree(_freed(layers["cut"], self.job.kerf, self.job.tabs))
        marks = STRtree(layers["engrave"] + layers["score"])
        # Bought blanks are their shape already, so only holes are cut in them.
        cuts_pieces_out = described.cut_length and sheet.side not in ("blanks-front", "blanks-back")
        for placement in sheet.placements:
            shows = placement.shows
            piece = filled(parse_path(placement.outline), EXACT, even_odd=True)
            fault = self._cut_fault(piece, freed, placement) if cuts_pieces_out else None
            if fault := fault or _mark_fault(piece, marks, placement):
                check = "backs" if shows.side == "back" else "pieces"
                self.fault(check, at, f"{self.title_of(shows.piece)} {fault}", shows.piece)
            else:
                found[shows] += 1
        faults = len(sheet.placements) - found.total()
        length, wanted = sum(line.length for line in layers["cut"]), described.cut_length
        if abs(length - wanted) > 0.5 + wanted * 3e-4:
            if faults > 1 and not found and wanted and length:
                percent = decimal(100 * length / wanted, 1)
                self.fault("scale", at, f"this sheet seems scaled to {percent}%")
            elif length > wanted:
                message = f"{length - wanted:.0f} mm is cut twice, or is no part of the job"
                self.fault("pieces", at, message)
            elif not faults:
                self.fault("pieces", at, f"{wanted - length:.0f} mm of cut is missing")
        for layer, totals in described.layers.items():
            if not faults and (fault := _layer_fault(layers[layer], totals)):
                self.fault("pieces", at, f"the {layer.removesuffix('e')}ing has {fault}")
        if strays:
            message = "it has words, pictures or shapes that are on none of the job's layers"
            self.fault("pieces", at, message)
        return found

    def _cut_fault(self, piece: Region, freed: STRtree, placed: DescribedPlacement) -> str | None:
        near = freed.geometries.take(freed.query(piece, "intersects"))
        made = max(near, key=lambda part: part.intersection(piece).area, default=None)
        if made is None or made.area > 1.5 * (outside := Polygon(polygons(piece)[0].exterior)).area:
            return "is not cut out: its path is missing, or is not closed"
        got, wanted = box_of(made).size, box_of(piece).size
        if placed.shows.side == "front":
            self._note_size(placed, wanted, got)
        if math.dist(got, wanted) > 2 * _TOLERANCE:
            return f"comes out {got}, and should be {wanted}"
        # A printed piece's outline does not list its holes, so only listed holes are sought.
        wrong = Polygon(made.exterior).symmetric_difference(outside).area
        wrong += made.difference(piece).area
        return "is cut in the wrong place or shape" if wrong > _TOLERANCE * piece.length else None

    def _note_size(self, placement: DescribedPlacement, wanted: Size, got: Size) -> None:
        """A board that is cut in parts is measured as they would lie together."""
        if placement.rotation % 180:
            wanted, got = wanted.turned(), got.turned()
        if region := placement.region:
            parts = self._parts[placement.shows.piece]
            parts[placement.shows.part] = region, Box.centred(region.centre, *got)
            if len(parts) < placement.part_count:
                return
            wanted, got = (Box.union(boxes).size for boxes in zip(*parts.values(), strict=True))
        self.sizes[placement.shows.component].append((wanted, got))


def _mark_fault(piece: Region, marks: STRtree, placement: DescribedPlacement) -> str | None:
    if not placement.marks:
        return None
    # Fitted with arcs, art that runs to the edge may stray a little over it.
    within = set(marks.query(piece.buffer(0.5), "contains"))
    own = within.intersection(marks.query(piece.buffer(MARK_TOLERANCE), "intersects"))
    if not own:
        return f"has nothing engraved on its {placement.shows.side}"
    got = box_of(shapely.MultiLineString([marks.geometries[i] for i in own]))
    if max(abs(a - b) for a, b in zip(got, placement.marks, strict=True)) > 0.2:
        return f"has the engraving of its {placement.shows.side} shifted or cut short"
    return None


def _layer_fault(drawn: list[LineString], totals: LayerTotals) -> str | None:
    lines = [line for line in drawn if line.length > SHORTEST_LINE]
    if more := len(lines) - totals.lines:
        count = f"{abs(more)} lines" if abs(more) > 1 else "1 line"
        return f"gained {count}" if more > 0 else f"lost {count}"
    # Followed by chords, a curve comes out short in proportion to how far it turns.
    slack = 0.2 + totals.turning * MARK_TOLERANCE / 2 + totals.length * 1e-4
    if abs(sum(line.length for line in lines) - totals.length) > slack:
        return "been redrawn"
    ends = shapely.get_coordinates([*shapely.get_point(lines, 0), *shapely.get_point(lines, -1)])
    rounding = 0.2 + 3e-6 * math.hypot(*totals.ends)
    return "been moved" if math.dist(ends.sum(axis=0), totals.ends) > rounding else None


def _freed(cuts: list[LineString], kerf: float, tabs: float) -> list[Polygon]:
    """What is left between the cuts, once the beam has taken its width and the tabs are broken."""
    if tabs:
        ends = [Point(line.coords[i]) for line in cuts if not line.is_closed for i in (0, -1)]
        pairs = STRtree(ends).query(ends, "dwithin", tabs + kerf + 0.01).T.tolist() if ends else []
        gaps = (LineString([ends[a], ends[b]]) for a, b in pairs if a < b)
        cuts = cuts + [gap for gap in gaps if gap.length > 0.01]
    # Rounding leaves cuts a hair apart where they meet, so each is drawn a hair wide first.
    hair = 0.004
    web = union(line.buffer(hair, 1, cap_style="square", join_style="mitre") for line in cuts)
    cells = [] if web.is_empty else polygons(web.envelope.buffer(1).difference(web))
    shrunk = (cell.buffer(hair - kerf / 2, join_style="mitre") for cell in cells)
    return [part for cell in shrunk for part in polygons(cell)]
