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
from pnp.write.pdf_press import press_entries, state_srgb
from pnp.write.pdf_scene import Content, PdfResources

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
    resources = PdfResources(file, bitmaps)
    if any(sheet.trim for sheet in document.sheets):
        state_srgb(resources)
    described = pdfdoc.PDFObjectReference("Description")
    for number, sheet in enumerate(document.sheets, 1):
        # Each page leads to the description too, so that it outlives a program that copies pages.
        own = {
            "LastModified": "(D:20000101000000Z)",
            "Private": {"Page": number, "Description": described},
        }
        extra = {
            "Parent": file.Reference(file.Pages),
            "LastModified": own["LastModified"],
            "PieceInfo": {"pnp": own},
        }
        file.addPage(_page(sheet, resources, extra))
        on_page()
    for font in resources.fonts.values():
        file.Reference(font.dictionary(), font.name)

    streams = dict(sorted(resources.stream_hashes.items()))
    data = json.dumps(description | {"streams": streams}, separators=(",", ":")).encode()
    attachment = {"Type": "/Filespec", "F": "(pnp.json)", "UF": "(pnp.json)"}
    attachment["EF"] = pdf(
        {"F": file.Reference(stream({"Type": "/EmbeddedFile"}, data), "Description")}
    )
    file.Catalog.Names = pdf({"EmbeddedFiles": {"Names": ["(pnp.json)", attachment]}})
    file.Catalog.ViewerPreferences = pdf(
        {"PrintScaling": "/None", "Duplex": _DUPLEX[document.duplex], "PickTrayByPDFSize": "true"}
    )
    file.Catalog.Outlines = None
    file.info = pdf({"Title": text(document.title), "Creator": "(pnp)", "Producer": "(ReportLab)"})
    file.updateSignature(data)
    return bytes(file.format())


def _page(sheet: Sheet, resources: PdfResources, extra: dict[str, Any]) -> Any:
    width, height = (side / POINT for side in sheet.size)
    content = Content(resources)
    content.lines.append(f"{Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height).text()} cm")
    for placement in sheet.placements:
        face = placement.face
        resources.form(face.art, face.outline.box.grown(_ROOM))
        marks = f"/Id{text(placement.piece.id)}/Side/{placement.side}"
        content.lines.append(f"/Piece<<{marks}>>BDC")
        content.draw([placement.node])
        content.lines.append("EMC")
    content.draw(sheet.marks)
    content.lines.append("/End MP")  # whatever follows was added by something else
    return pdf(
        {
            "Type": "/Page",
            **extra,
            "MediaBox": [0, 0, decimal(width), decimal(height)],
            **(press_entries(sheet, sheet.trim, resources) if sheet.trim else {}),
            "Resources": content.resources,
            "Contents": stream({}, content.data()),
        }
    )
