"""A PDF's pages to its measured pieces, and whatever has happened to it since it was written."""

from __future__ import annotations

import math
from collections import Counter, defaultdict

from pnp.impose.backs import mirror_of, turns_sideways
from pnp.measure.described import DescribedSheet, read_pdf_description
from pnp.measure.measured import Measured
from pnp.measure.pdf_reading import Drawn, Pdf, PdfPage
from pnp.model.geometry import Box, Matrix, Size, decimal

_TOLERANCE = 0.05


class MeasuredPdf(Measured):
    def __init__(self, name: str, pdf: Pdf) -> None:
        self.described = described = read_pdf_description(pdf.description)
        super().__init__(name, described.game, "Use the file as pnp wrote it, or build it again.")
        self.expected = [p.shows for sheet in described.sheets.values() for p in sheet.placements]
        pages = list(pdf.read(described.stream_hashes))
        self._check_order([page.number for page in pages])
        for i, page in enumerate(pages):
            if sheet := described.sheets.get(page.number):
                at = f"{name}:page {i + 1}"
                is_scaled = self._check_page(page, sheet, at)
                self._check_pieces(page, sheet, at, is_scaled)
                # On any other sheet a back is a label, a sticker or a poster, to be stuck on.
                if described.duplex and sheet.side == "back":
                    other_side = i - 1 if i % 2 else i + 1
                    overleaf = pages[other_side].pieces if other_side < len(pages) else []
                    self._check_backs(page, overleaf, described.duplex, at)

    def _check_order(self, numbers: list[int]) -> None:
        sheets, times = self.described.sheets, Counter(numbers)
        for number, sheet in sheets.items():
            if times[number] != 1:
                held = Counter(placement.shows.component for placement in sheet.placements)
                what = ", ".join(f"{n} of {c}" for c, n in held.items()) or f"a {sheet.side} page"
                how = f"is there {times[number]} times" if times[number] else "is missing"
                self.fault("pages", self.name, f"page {number} of {len(sheets)} {how} ({what})")
        for position in (i for i, number in enumerate(numbers, 1) if number not in sheets):
            self.fault("pages", f"{self.name}:page {position}", "this page is not from this set")
        own = [number for number in numbers if number]
        if self.described.duplex and own != sorted(own):
            message = "the pages are out of order, so backs will miss their fronts"
            self.fault("pages", self.name, message)

    def _check_page(self, page: PdfPage, sheet: DescribedSheet, at: str) -> bool:
        """Look for what was done to the page as a whole, and say whether it was scaled."""
        scale = self._scale_of(page, sheet)
        if is_scaled := abs(scale - 1) > 3e-4:
            self.fault("scale", at, f"this page is scaled to {decimal(scale * 100, 2)}%")
        elif math.dist(page.size, sheet.size) > 0.5:
            self.fault("scale", at, f"this page is {page.size}, and was written as {sheet.size}")
        if page.is_drawn_over:
            self.fault("pieces", at, "something has been drawn over this page")
        if page.annotations:
            message = "a comment, stamp or other annotation lies over this page"
            self.fault("pieces", at, message, fix="Delete it, or build the file again.")
        if page.rotation % 360 and self.described.duplex:
            message = "this page has been turned, so it will not match its other side"
            self.fault("backs", at, message)
        return is_scaled

    def _scale_of(self, page: PdfPage, sheet: DescribedSheet) -> float:
        """The first piece shows the scale. On a page with none, the page's width does."""
        first = page.pieces[0] if page.pieces else None
        placement = next((p for p in sheet.placements if first and p.shows.piece == first.id), None)
        if not first or not placement:
            return page.size.width / sheet.size.width
        box = first.matrix.bounds(placement.region or self.described.face_boxes[placement.face])
        ratios = box.width / placement.box.width, box.height / placement.box.height
        return max(ratios, key=lambda r: abs(r - 1)) if first.face == placement.face else 1.0

    def _check_pieces(self, page: PdfPage, sheet: DescribedSheet, at: str, is_scaled: bool) -> None:
        printer = self.described.printer
        placements = {(p.shows.piece, p.shows.side): p for p in sheet.placements}
        unseen, shifted = dict(placements), defaultdict(list)
        for drawn in page.pieces:
            placement = placements.get((drawn.id, drawn.side))
            is_first = unseen.pop((drawn.id, drawn.side), None) is not None
            who = f"the {drawn.side} of {self.title_of(drawn.id)}"
            if placement is None or drawn.face != placement.face or not drawn.is_intact:
                self.fault("pieces", at, f"{who} is not what pnp drew here", drawn.id)
                continue
            self.found[placement.shows] += 1
            if not is_first:
                self.fault("pieces", at, f"{who} is drawn twice", drawn.id)
                continue
            face, component = self.described.face_boxes[drawn.face], placement.shows.component
            if drawn.side == "front" and not self.game.components[component].is_page:
                a, b, c, d, *_ = drawn.matrix.then(Matrix.scale(*printer.scale).inverse())
                printed = Size(face.width * math.hypot(a, b), face.height * math.hypot(c, d))
                self.sizes[component].append((face.size, printed))
            if is_scaled:
                continue
            box, wanted = drawn.matrix.bounds(placement.region or face), placement.box
            # A piece that is turned to suit a printer has a slightly larger box.
            slack = 0.02 * max(box.size) if printer.angle else 0.0
            if math.dist(box.size, wanted.size) > _TOLERANCE + slack:
                message = f"{who} measures {box.size}, and should be {wanted.size}"
                self.fault("scale", at, message, drawn.id)
            elif math.dist(box.centre, wanted.centre) > _TOLERANCE:
                right, down = (decimal(box.centre[i] - wanted.centre[i], 2) for i in (0, 1))
                shifted[drawn.side, f"{right} mm right and {down} mm down"].append(drawn.id)
            elif not _is_turned_by(drawn.matrix, placement.rotation):
                self.fault("pieces", at, f"{who} is turned or mirrored", drawn.id)
            elif math.dist(box.within(drawn.clip).size, box.size) > 0.3:
                self.fault("pieces", at, f"{who} is cut off", drawn.id)
        for (side, shift), pieces in shifted.items():
            who = f"{len(pieces)} {side}s are" if len(pieces) > 1 else f"1 {side} is"
            check = "backs" if side == "back" else "pieces"
            self.fault(check, at, f"{who} shifted {shift}", pieces[0])
        for piece, side in unseen:
            self.fault("pieces", at, f"the {side} of {self.title_of(piece)} is missing", piece)

    def _check_backs(self, page: PdfPage, overleaf: list[Drawn], duplex: str, at: str) -> None:
        """Turn the sheet over to see what is behind each piece. No recorded position is trusted."""
        printer, boxes = self.described.printer, self.described.face_boxes
        middle = Box(0, 0, *page.size).centre
        stretch = Matrix.scale(*printer.scale, middle)
        corrected = Matrix.turn(printer.angle, middle).then(Matrix.move(*printer.offset))
        turned_over = mirror_of(page.size, turns_sideways(page.size, duplex))
        to_front = corrected.then(stretch).inverse().then(turned_over).then(stretch)
        fronts = {drawn.id: drawn for drawn in overleaf if drawn.side == "front"}
        astray = []
        for back in (one for one in page.pieces if one.side == "back" and one.face in boxes):
            piece, front = self.game.pieces.get(back.id), fronts.get(back.id)
            if piece and self.game.components[piece.component].is_page:
                continue
            centre = boxes[back.face].centre
            behind = back.matrix.then(to_front).apply(centre)
            if not front or math.dist(behind, front.matrix.apply(centre)) > _TOLERANCE:
                astray.append(back.id)
        if astray:
            others = f" and {len(astray) - 1} more" if len(astray) > 1 else ""
            who = f"the back of {self.title_of(astray[0])}{others}"
            self.fault("backs", at, f"printed two-sided, {who} is not behind its front", astray[0])


def _is_turned_by(matrix: Matrix, rotation: int) -> bool:
    """Whether it turns by this many degrees, to the nearest right angle, and does not mirror."""
    turn = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) * 90
    return (turn - rotation) % 360 == 0 and matrix.a * matrix.d >= matrix.b * matrix.c
