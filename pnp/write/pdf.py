"""A document to a PDF that describes itself: every placement is marked, and named in `pnp.json`."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from reportlab.pdfbase import pdfdoc

from pnp.model.geometry import POINT, Matrix, decimal
from pnp.model.sheet import Document, Sheet
from pnp.write.bitmaps import Encoded
from pnp.write.pdf_objects import pdf, stream, text
from pnp.write.pdf_scene import Content, Shelf

_DUPLEX = {
    None: "/Simplex",
    "long-edge": "/DuplexFlipLongEdge",
    "short-edge": "/DuplexFlipShortEdge",
}
_ROOM = 30.0  # round a face: more than any bleed


def pdf_bytes(
    document: Document,
    bitmaps: dict[str, Encoded],
    description: dict[str, Any],
    on_page: Callable[[], None],
) -> bytes:
    file = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
    shelf = Shelf(file, bitmaps)
    for sheet in document.sheets:
        file.addPage(_page(sheet, shelf, file.Reference(file.Pages)))
        on_page()
    for font in shelf.fonts.values():
        file.Reference(font.dictionary(), font.name)

    faces = sorted({p.face.key for sheet in document.sheets for p in sheet.placements})
    streams = {face: shelf.stream_hashes[face] for face in faces}
    data = json.dumps(description | {"streams": streams}, separators=(",", ":")).encode()
    attachment = {"Type": "/Filespec", "F": "(pnp.json)", "UF": "(pnp.json)"}
    attachment["EF"] = pdf({"F": stream({"Type": "/EmbeddedFile"}, data)})
    file.Catalog.Names = pdf({"EmbeddedFiles": {"Names": ["(pnp.json)", attachment]}})
    file.Catalog.ViewerPreferences = pdf(
        {"PrintScaling": "/None", "Duplex": _DUPLEX[document.duplex], "PickTrayByPDFSize": "true"}
    )
    file.Catalog.Outlines = None
    file.info = pdf({"Title": text(document.title), "Creator": "(pnp)", "Producer": "(ReportLab)"})
    file.updateSignature(data)
    return bytes(file.format())


def _page(sheet: Sheet, shelf: Shelf, parent: Any) -> Any:
    width, height = (side / POINT for side in sheet.size)
    content = Content(shelf)
    content.lines.append(f"{Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height).text()} cm")
    for placement in sheet.placements:
        face = placement.face
        shelf.form(face.art, face.outline.box.grown(_ROOM))
        marks = f"/Id{text(placement.piece.id)}/Side/{placement.side}"
        content.lines.append(f"/Piece<<{marks}>>BDC")
        content.draw([placement.node])
        content.lines.append("EMC")
    content.draw(sheet.marks)
    return pdf(
        {
            "Type": "/Page",
            "Parent": parent,
            "MediaBox": [0, 0, decimal(width), decimal(height)],
            "Resources": content.resources,
            "Contents": stream({}, content.data()),
        }
    )
