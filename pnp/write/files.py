"""Documents to files, one file at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from pnp.model.game import GameData
from pnp.model.output import Files, OutputFile, PrintedSet
from pnp.model.sheet import Document, Sheet
from pnp.write.bitmaps import encode_bitmaps
from pnp.write.description import description
from pnp.write.manifest import set_json, sheet_json
from pnp.write.pdf_reuse import photos_in

FORMATS = ("pdf", "svg", "png")


def files_of(
    game: GameData,
    documents: Sequence[Document],
    formats: Sequence[str] = ("pdf",),
    dpi: int = 300,
    progress: Callable[[int, int], None] = lambda done, total: None,
    printed_set: PrintedSet | None = None,
    folder: Path | None = None,
) -> Files:
    """`folder` may hold an earlier build. A PDF carries `printed_set`: it is often kept alone."""
    every = [sheet for document in documents for sheet in document.sheets]
    total, done = len(every) * (("pdf" in formats) + bool({"svg", "png"} & set(formats))), 0
    progress(done, total)
    earlier = photos_in(folder / f"{one.name}.pdf" for one in documents) if folder else {}
    bitmaps = earlier | encode_bitmaps(every, earlier)

    def step() -> None:
        nonlocal done
        done += 1
        progress(done, total)

    for document in documents:
        if "pdf" in formats:
            from pnp.write.pdf import pdf_bytes

            listed = [sheet_json(page, sheet) for page, sheet in enumerate(document.sheets, 1)]
            described = description(game, document, listed)
            described |= {"set": set_json(printed_set)} if printed_set else {}
            data = pdf_bytes(document, bitmaps, described, step)
            yield OutputFile(f"{document.name}.pdf", document.sheets, "pdf"), data
        if {"svg", "png"}.isdisjoint(formats):
            continue
        from pnp.write.png import png_bytes
        from pnp.write.svg import svg_bytes

        digits = max(2, len(str(len(document.sheets))))
        for page, sheet in enumerate(document.sheets, 1):
            for suffix in ("svg", "png") if sheet.side != "blank" else ():
                if suffix in formats:
                    path = f"{document.name}-{page:0{digits}}.{suffix}"
                    data = (
                        svg_bytes(sheet, bitmaps)
                        if suffix == "svg"
                        else png_bytes(sheet, bitmaps, dpi)
                    )
                    yield OutputFile(path, (sheet,), suffix, page, is_hashed=True), data
            step()


def pictures_of(
    sheets: Sequence[tuple[str, Sheet]], dpi: int, progress: Callable[[int, int], None]
) -> Files:
    """Each named sheet as a PNG that is clear where there is no piece."""
    from pnp.write.png import png_bytes

    bitmaps = encode_bitmaps(sheet for _, sheet in sheets)
    for number, (name, sheet) in enumerate(sheets):
        progress(number, len(sheets))
        data = png_bytes(sheet, bitmaps, dpi, is_clear=True)
        yield (
            OutputFile(f"{name}.png", (sheet,), "png", is_hashed=True, is_printed_alone=True),
            data,
        )
