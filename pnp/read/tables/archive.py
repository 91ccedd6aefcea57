"""A zipped workbook to a copy that a library can safely be given."""

from __future__ import annotations

import io
import re
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pnp.model.errors import InputError
from pnp.read.files import MEGABYTE

_MOST_MEGABYTES = 100
_MOST_PARTS = 10_000
_MOST_TAGS = 3_000_000
_FIX = "Copy the cards to a workbook of their own, or save them as CSV."


def unpacked(data: bytes) -> dict[str, bytes]:
    """Every part is counted, whatever it is called: a workbook may give a sheet any name."""
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise InputError(f"This workbook is too large: it has over {_MOST_PARTS:,} parts.", _FIX)
    archive, parts, tags = ZipFile(io.BytesIO(data)), {}, 0
    if sum(entry.file_size for entry in archive.infolist()) > _MOST_MEGABYTES * MEGABYTE:
        raise InputError(f"This workbook is too large: over {_MOST_MEGABYTES} MB unpacked.", _FIX)
    for entry in archive.infolist():
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("zipfile cannot limit how much this kind of compression unpacks to")
        with archive.open(entry) as file:
            part = file.read(entry.file_size)  # The header may understate the size, so stop there.
        if not re.match(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\0\s]*<", part):
            parts[entry.filename] = b""  # This is not XML, but a picture or a macro.
            continue
        if b"\0" in part:  # UTF-16 becomes UTF-8, so that the checks below can search it.
            text = part.decode("utf-16-be" if part[0] in (0, 0xFE) else "utf-16-le")
            part = re.sub(r"^\ufeff?(<\?xml.*?\?>)?", "", text).encode()
        if b"\0" in part or re.search(rb"<!(ENTITY|ATTLIST)", part):
            raise InputError("This workbook defines entities that pnp will not expand.", _FIX)
        if (tags := tags + part.count(b"<")) > _MOST_TAGS:
            raise InputError(f"This workbook is too large: over {_MOST_TAGS:,} XML tags.", _FIX)
        parts[entry.filename] = part
    return parts


def packed(parts: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()
