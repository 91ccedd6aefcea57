"""Documents to each file's manifest entry and bytes, one file at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp.model.game import GameData
from pnp.model.sheet import Document, Sheet
from pnp.write.bitmaps import encode_bitmaps
from pnp.write.description import description
from pnp.write.manifest import sheet_json
from pnp.write.pdf_reuse import photos_in

FORMATS = ("pdf", "svg", "png")


def files_of(
    game: GameData,
    documents: Sequence[Document],
    formats: Sequence[str],
    dpi: int,
    progress: Callable[[int, int], None],
    printed_set: dict[str, Any] | None = None,
    folder: Path | None = None,
) -> Iterator[tuple[dict[str, Any], bytes]]:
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
        listed = [sheet_json(page, sheet) for page, sheet in enumerate(document.sheets, 1)]
        if "pdf" in formats:
            from pnp.write.pdf import pdf_bytes

            described = description(game, document, listed)
            described |= {"set": printed_set} if printed_set else {}
            data = pdf_bytes(document, bitmaps, described, step)
            yield {"path": f"{document.name}.pdf", "sheets": listed}, data
        if {"svg", "png"}.isdisjoint(formats):
            continue
        from pnp.write.png import png_bytes
        from pnp.write.svg import svg_bytes

        digits = max(2, len(str(len(listed))))
        for sheet, one in zip(document.sheets, listed, strict=True):
            if sheet.side != "blank":
                stem = f"{document.name}-{one['page']:0{digits}}"
                if "svg" in formats:
                    yield _picture(f"{stem}.svg", one, svg_bytes(sheet, bitmaps))
                if "png" in formats:
                    yield _picture(f"{stem}.png", one, png_bytes(sheet, bitmaps, dpi))
            step()


def pictures_of(
    sheets: Sequence[tuple[str, Sheet]], dpi: int, progress: Callable[[int, int], None]
) -> Iterator[tuple[dict[str, Any], bytes]]:
    """Each named sheet as a PNG that is clear where there is no piece."""
    from pnp.write.png import png_bytes

    bitmaps = encode_bitmaps(sheet for _, sheet in sheets)
    for number, (name, sheet) in enumerate(sheets):
        progress(number, len(sheets))
        data = png_bytes(sheet, bitmaps, dpi, is_clear=True)
        yield _picture(f"{name}.png", sheet_json(1, sheet), data)


def _picture(path: str, sheet: dict[str, Any], data: bytes) -> tuple[dict[str, Any], bytes]:
    """A picture cannot describe itself as a PDF does, so its hash is what verifies it."""
    return {"path": path, "sheets": [sheet], "sha256": sha256(data).hexdigest()}, data
