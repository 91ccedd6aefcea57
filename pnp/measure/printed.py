"""A PDF's pages to its measured pieces, and whatever has happened to it since it was written."""

from __future__ import annotations

import math
from collections import Counter
from typing import Any

from pnp.impose.backs import mirror_of, turns_sideways
from pnp.measure.measured import Measured, key_of_placement
from pnp.measure.pdf_reading import Drawn, Pdf, PdfPage
from pnp.model.geometry import Box, Matrix, Size, decimal

_NEAR = 0.05
_AGAIN = "Use the file as pnp wrote it, or build it again."


def measure_pdf(pdf: Pdf, name: str) -> Measured:
    result, pages = Measured(name, pdf.description), pdf.read()
    sheets = {sheet["page"]: sheet for sheet in pdf.description["sheets"]}
    result.expected = [
        key_of_placement(p) for sheet in sheets.values() for p in sheet["placements"]
    ]
    own = [page.number if page.description == pdf.source else None for page in pages]
    _check_order(result, own, sheets)
    for position, (page, number) in enumerate(zip(pages, own, strict=True), 1):
        if number in sheets:
            _measure_page(result, page, sheets[number], f"{name}:page {position}")
    if duplex := pdf.description["duplex"]:
        leaves = [
            *pages,
            PdfPage(pages[-1].size, None, b"", False),
        ]  # the last may have a bare back
        for i, page in enumerate(pages):
            # On any other sheet a back is a label, a sticker or a poster, to be stuck on.
            if sheets.get(own[i], {}).get("side") == "back":
                _check_backs(result, leaves[i ^ 1], page, duplex, f"{name}:page {i + 1}")
    return result


def _check_order(result: Measured, numbers: list[int | None], sheets: dict[int, Any]) -> None:
    times = Counter(numbers)
    for number, sheet in sheets.items():
        held = Counter(placement["component"] for placement in sheet["placements"])
        what = ", ".join(f"{n} of {name}" for name, n in held.items()) or f"a {sheet['side']} page"
        if times[number] != 1:
            how = f"is there {times[number]} times" if times[number] else "is missing"
            result.fault(
                "pages", result.name, f"page {number} of {len(sheets)} {how} ({what})", _AGAIN
            )
    for position in (i for i, number in enumerate(numbers, 1) if number not in sheets):
        result.fault(
            "pages", f"{result.name}:page {position}", "this page is not from this set", _AGAIN
        )
    known = [number for number in numbers if number]
    if result.description["duplex"] and known != sorted(known):
        result.fault(
            "pages",
            result.name,
            "the pages are out of order, so backs will miss their fronts",
            _AGAIN,
        )


def _measure_page(result: Measured, page: PdfPage, sheet: dict[str, Any], at: str) -> None:
    description, waiting = result.description, list(sheet["placements"])
    scales = [
        s
        for drawn in page.pieces[:1]
        for p in waiting
        if p["id"] == drawn.id
        for s in [_scale(drawn, p, description)]
    ][:1]
    scale = scales[0] if scales else page.size.width / sheet["size"][0]
    if is_scaled := abs(scale - 1) > 3e-4:
        result.fault("scale", at, f"this page is scaled to {decimal(scale * 100, 2)}%", _AGAIN)
    elif math.dist(page.size, sheet["size"]) > 0.5:
        result.fault(
            "scale",
            at,
            f"this page is {page.size}, and was written as {Size(*sheet['size'])}",
            _AGAIN,
        )
    if page.is_drawn_over:
        result.fault("pieces", at, "something has been drawn over this page", _AGAIN)
    if page.annotations:
        fix = "Delete it, or build the file again."
        result.fault("pieces", at, "a comment, stamp or other annotation lies over this page", fix)
    if page.is_turned and description["duplex"]:
        result.fault(
            "backs", at, "this page has been turned, so it will not match its other side", _AGAIN
        )
    shifts: Counter[tuple[str, str, str]] = Counter()
    for drawn in page.pieces:
        placement = next(
            (p for p in sheet["placements"] if (p["id"], p["side"]) == drawn[:2]), None
        )
        who = f"the {drawn.side} of {result.called(drawn.id)}"
        if placement is None or drawn.face != placement["face"] or not drawn.is_intact:
            result.fault("pieces", at, f"{who} is not what pnp drew here", _AGAIN)
            waiting = [p for p in waiting if p is not placement]
            continue
        result.found[key_of_placement(placement)] += 1
        if placement not in waiting:
            result.fault("pieces", at, f"{who} is drawn twice", _AGAIN)
            continue
        waiting.remove(placement)
        whole = Box(*description["faces"][drawn.face])
        box = drawn.matrix.bounds(Box(*placement.get("region", whole)))
        if (
            drawn.side == "front"
            and not description["components"][placement["component"]]["is_page"]
        ):
            stretch = drawn.matrix.then(Matrix.scale(*description["printer"]["scale"]).inverse())
            got = Size(
                whole.width * math.hypot(*stretch[:2]), whole.height * math.hypot(*stretch[2:4])
            )
            result.sizes.setdefault(placement["component"], []).append((whole.size, got))
        wanted = Box(*placement["box"])
        turn = round(math.degrees(math.atan2(drawn.matrix.b, drawn.matrix.a)) / 90) * 90 % 360
        if is_scaled:
            continue
        if math.dist(box.size, wanted.size) > _NEAR + 0.02 * max(box.size) * bool(
            description["printer"]["angle"]
        ):
            result.fault(
                "scale", at, f"{who} measures {box.size}, and should be {wanted.size}", _AGAIN
            )
        elif math.dist(box.centre, wanted.centre) > _NEAR:
            shifts[drawn.side, *(decimal(box.centre[i] - wanted.centre[i], 2) for i in (0, 1))] += 1  # type: ignore[index]
        elif (
            turn != placement["rotation"] % 360
            or drawn.matrix.a * drawn.matrix.d < drawn.matrix.b * drawn.matrix.c
        ):
            result.fault("pieces", at, f"{who} is turned or mirrored", _AGAIN)
        elif math.dist(box.within(drawn.clip).size, box.size) > 0.3:
            result.fault("pieces", at, f"{who} is cut off", _AGAIN)
    for (side, right, down), count in shifts.items():
        message = (
            f"{count} {side}{'s are' if count > 1 else ' is'} "
            f"shifted {right} mm right and {down} mm down"
        )
        result.fault("backs" if side == "back" else "pieces", at, message, _AGAIN)
    for placement in waiting:
        result.fault(
            "pieces",
            at,
            f"the {placement['side']} of {result.called(placement['id'])} is missing",
            _AGAIN,
        )


def _scale(drawn: Drawn, placement: dict[str, Any], description: dict[str, Any]) -> float:
    whole = Box(*description["faces"].get(drawn.face, placement["box"]))
    got, wanted = drawn.matrix.bounds(Box(*placement.get("region", whole))), Box(*placement["box"])
    ratio = max((got.size[i] / wanted.size[i] for i in (0, 1)), key=lambda r: abs(r - 1))
    return 1.0 if drawn.face != placement["face"] else ratio


def _check_backs(result: Measured, front: PdfPage, back: PdfPage, duplex: str, at: str) -> None:
    """Turn the sheet over, and see what is behind each piece. This trusts no recorded position."""
    printer, faces = result.description["printer"], result.description["faces"]
    middle = Box(0, 0, *back.size).centre
    stretch = Matrix.scale(printer["scale"][0], printer["scale"][1], middle)
    undone = (
        Matrix.turn(printer["angle"], middle)
        .then(Matrix.move(*printer["offset"]))
        .then(stretch)
        .inverse()
    )
    over = mirror_of(back.size, turns_sideways(back.size, duplex))
    fronts = {drawn.id: drawn for drawn in front.pieces if drawn.side == "front"}
    kinds, astray = result.description["components"], []
    for drawn in (drawn for drawn in back.pieces if drawn.side == "back" and drawn.face in faces):
        if kinds.get(drawn.id.rpartition("/")[0], {}).get("is_page"):
            continue
        centre, own = Box(*faces[drawn.face]).centre, fronts.get(drawn.id)
        behind = drawn.matrix.then(undone).then(over).apply(centre)
        if not own or math.dist(behind, own.matrix.then(stretch.inverse()).apply(centre)) > _NEAR:
            astray.append(drawn.id)
    if astray:
        who = result.called(astray[0]) + f" and {len(astray) - 1} more" * (len(astray) > 1)
        result.fault(
            "backs", at, f"printed two-sided, the back of {who} is not behind its front", _AGAIN
        )
