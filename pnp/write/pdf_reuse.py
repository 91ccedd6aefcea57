"""Photos from the PDF that a build replaces, so that only changed ones are decoded again.

Keeping them there needs no cache to clear, and leaves no copy of a family's photos elsewhere.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from pnp import __version__
from pnp.write.bitmaps import Encoded

_STAMP = re.compile(
    rb"/PnpRecipe \((\w{16}) (\d{1,6}) (\d{1,6}) ([01]) \d{1,10}\) /Length (\d{1,10})>>\nstream\n"
)


def stamp(key: str, encoded: Encoded) -> dict[str, str]:
    """The last entry of a JPEG's dictionary, by which a later build finds and checks it."""
    facts = f"{key} {encoded.pixels[0]} {encoded.pixels[1]} {encoded.is_grey:d}"
    checksum = crc32(encoded.data, crc32(f"{__version__}{facts}".encode()))
    return {"PnpRecipe": f"({facts} {checksum})"}


def photos_in(files: Iterable[Path]) -> dict[str, Encoded]:
    """The photos in these PDFs, by key, that are intact and that this release made."""
    photos = {}
    for file in files:
        with suppress(OSError):
            data, at = file.read_bytes() if file.is_file() and not file.is_symlink() else b"", 0
            while found := _STAMP.search(data, at):
                key, at = found[1].decode(), found.end() + int(found[5])
                pixels = int(found[2]), int(found[3])
                encoded = Encoded(data[found.end() : at], "jpeg", pixels, found[4] == b"1")
                if stamp(key, encoded)["PnpRecipe"].encode() in found[0]:
                    photos[key] = encoded
    return photos
