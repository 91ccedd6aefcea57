"""Pieces and their art to the parts that a cutter makes, each of which fits the sheet."""

from __future__ import annotations

import math
import operator

import shapely

from pnp.burn import jigsaw
from pnp.burn.kerf import body_with_holes, checked_body, cut_paths
from pnp.burn.looks import Look, Looks, flat_face, piece_error
from pnp.burn.marks import cuts_and_scores, cuts_through
from pnp.burn.tones import Art
from pnp.model.component import Component, Printable
from pnp.model.contour import contour, region_of
from pnp.model.cutter import Part, Setup
from pnp.model.edges import chains_of, path_of
from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.geometry import Matrix, Size, decimal
from pnp.model.outline import Outline
from pnp.model.path import Path
from pnp.model.piece import Form
from pnp.model.planar import EXACT, Region, box_of, chain_along, lines, union
from pnp.read.shapes import covering


class PartMaker:
    """`room` is what a part's path must fit, or `pinned_room` if its sheet is turned over."""

    def __init__(self, looks: Looks, setup: Setup, room: Size, pinned_room: Size) -> None:
        self.looks = looks
        self.setup = setup
        self.room = room
        self.pinned_room = pinned_room
        self.findings: list[Finding] = []
        self._made: dict[object, list[Part]] = {}

    def of(self, item: Printable, pockets: list[Region] | None = None) -> list[Part]:
        front = self.looks.of(item, "front")
        back = self.looks.of(item, "back") if item.back else None
        key = item.component, front.key, back and back.key
        if key not in self._made:
            try:
                self._made[key] = self._parts(item, front, back, pockets)
            except InputError as error:
                raise piece_error(item, error.cause, error.fix) from None
        return [part._replace(piece=item.piece) for part in self._made[key]]

    def _tell(self, level: str, component: Component, message: str) -> None:
        finding = Finding(level, f"{component.name}: {message}", component=component.name)
        if finding not in self.findings:
            self.findings.append(finding)

    def _parts(
        self, item: Printable, front: Look, back: Look | None, pockets: list[Region] | None
    ) -> list[Part]:
        form, outline = item.component.form_of(item.piece), item.front.outline
        is_on_lattice = form.outline == outline and self._shares_a_lattice(form, item.component)
        if is_on_lattice and form.grid:
            outline = covering(form.grid.cells, self.setup.kerf)
        body = checked_body(outline, front.cuts, self.setup)
        # The back's art is held as if seen through the piece, so that both are cut up alike.
        over = Matrix.scale(-1, 1, item.front.outline.box.centre)
        behind = None if back is None or back.art.is_empty else back.art.placed(over)
        if not pockets:
            parts = self._layer(item, outline, body, front, behind, "front")
            return [part._replace(squares=form.squares * is_on_lattice) for part in parts]
        holes = union(pockets)
        below = front._replace(art=front.art.within(holes.buffer(0.3)))
        # A hole in a pocket's floor is the base's alone, even where it runs under the wall.
        above = front._replace(
            cuts=[cut for cut in front.cuts if not holes.covers(cut.area.representative_point())]
        )
        upper = body_with_holes(outline, above.cuts).difference(holes)
        top = self._layer(item, outline, upper, above, None, "top", pockets)
        return self._layer(item, outline, body, below, behind, "front") + top

    def _shares_a_lattice(self, form: Form, component: Component) -> bool:
        """Neighbours can share a cut only if the kerf is all the play between them."""
        setup = self.setup
        if not form.squares or not setup.shares_cuts:
            return False
        is_rounded = any(verb == "A" for verb, _ in form.outline.path.segments)
        if form.clearance is not None and abs(form.clearance - setup.kerf) > 0.01:
            play = f"a clearance of {decimal(form.clearance)} mm is not the kerf"
            self._tell("note", component, f"{play}, so the pieces share no cuts")
            return False
        return not is_rounded

    def _layer(
        self,
        item: Printable,
        outline: Outline,
        body: Region,
        front: Look,
        behind: Art | None,
        side: str,
        pockets: list[Region] | None = None,
    ) -> list[Part]:
        bodies = self._pieces_of(item, outline, body, pockets, behind is not None)
        parts = []
        for number, piece in enumerate(bodies, 1):
            path, inside = cut_paths(outline, piece, front.cuts, self.setup.kerf)
            is_plain = abs(piece.area - region_of(outline).area) < 1e-3
            finished = outline if is_plain else contour(piece)
            over = Matrix.scale(-1, 1, finished.box.centre)
            back = behind and flat_face(
                behind.within(piece, 0.3).placed(over), finished.placed(over)
            )
            part = Part(
                item.component,
                item.piece,
                flat_face(front.art if is_plain else front.art.within(piece, 0.3), finished),
                back if back and back.art.children else None,
                path,
                inside,
                item.side if side == "front" else side,
            )
            if len(bodies) > 1:
                part = part._replace(part=(number, len(bodies)), region=box_of(piece))
            parts.append(part)
        return parts

    def _pieces_of(
        self,
        item: Printable,
        outline: Outline,
        body: Region,
        pockets: list[Region] | None,
        has_back: bool,
    ) -> list[Region]:
        component, setup = item.component, self.setup
        size = outline.offset(setup.kerf / 2).box.size
        room = self.pinned_room if has_back else self.room
        if room.takes(size):
            return [body]
        if not component.kind.is_board:
            error = too_large(outline.box.size, setup.sheet, room)
            hint = " With --backs none it needs no pins, and fits." * self.room.takes(size)
            raise InputError(error.cause, error.fix + hint)
        if self.room.takes(size):
            why = "it is split to leave room for the pins that line up its back"
            self._tell("warning", component, f"{why}; with --backs none it stays whole")
        room = Size(*(side - 5 * setup.kerf for side in room))  # a mitre reaches further
        if pockets:
            parts = jigsaw.split_through(body, pockets, room)
        else:
            grid = component.form_of(item.piece).grid
            spaces = [region_of(cell.outline) for cell in grid.cells] if grid else []
            found = jigsaw.split(body, spaces, room, setup.material.thickness)
            parts = found.parts if found else None
            if found and not found.locks:
                self._tell(
                    "warning", component, "its seams have no room for knobs; glue it to a backing"
                )
            if found and found.knobs_enter_spaces:
                self._tell(
                    "warning",
                    component,
                    "there is no room for knobs between its spaces, so they reach into them",
                )
            if found and found.seams_cross_spaces:
                self._tell(
                    "warning", component, "no seam between its spaces fits, so one crosses them"
                )
        if not parts:
            raise InputError(
                f"At {outline.box.size}, it cannot be split to fit sheets of {setup.sheet}.",
                "Use a larger --bed or --stock, or make it smaller.",
            )
        split = f"at {outline.box.size}, it is cut in {len(parts)} parts to fit {setup.sheet}"
        margin = math.floor(min(map(operator.sub, sorted(setup.sheet), sorted(size))) * 5) / 10
        if 0 <= margin < setup.margin and not has_back:
            split += f"; --margin {decimal(margin)}mm keeps it whole"
        self._tell("note", component, split)
        return parts


def cuts_in_blank(item: Printable, looks: Looks, setup: Setup) -> Path:
    """A bought blank has its outline already, and needs only its holes, slits and notches."""
    outline, cuts = item.front.outline, looks.of(item, "front").cuts
    if not cuts:
        return path_of([])
    try:
        path, inside = cut_paths(outline, checked_body(outline, cuts, setup), cuts, setup.kerf)
    except InputError as error:
        raise piece_error(item, error.cause, error.fix) from None
    notches = region_of(path).boundary & region_of(outline).buffer(setup.kerf / 2 - 0.01)
    along = (chain_along(line, EXACT) for line in lines(shapely.line_merge(notches)))
    return path_of([*chains_of(inside), *along])


def too_large(size: Size, sheet: Size, room: Size) -> InputError:
    return InputError(
        f"At {size}, it does not fit a sheet of {sheet}, which leaves {room}.",
        "pnp never shrinks a piece. Use a larger --bed or --stock, or a smaller --margin.",
    )


def printed_part(item: Printable, kerf: float) -> Part:
    """For a piece that is printed first: its cuts and folds, and no art."""
    outline, cuts = item.front.outline, cuts_through(item)
    scores = (mark for mark in cuts_and_scores(item.front) if mark.operation == "score")
    folds = union(mark.area.boundary if mark.line is None else mark.line for mark in scores)
    try:
        path, inside = cut_paths(outline, body_with_holes(outline, cuts), cuts, kerf)
    except InputError as error:
        raise piece_error(item, error.cause, error.fix) from None
    face = flat_face(Art(scores=folds).within(region_of(outline)), outline)
    return Part(item.component, item.piece, face, None, path, inside, item.side)
