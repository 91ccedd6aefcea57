"""Plain Python values to reportlab's PDF objects."""

from __future__ import annotations

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc


def pdf(value: Any) -> Any:
    """Strings are PDF source, such as `/Page`; users' words go through `text`."""
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: pdf(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([pdf(item) for item in value])
    return value.encode("ascii") if isinstance(value, str) else value


def text(words: str) -> str:
    """In hexadecimal, where no character of the user's can end the string."""
    data = words.encode() if words.isascii() else b"\xfe\xff" + words.encode("utf-16-be", "replace")
    return f"<{data.hex()}>"


def stream(entries: dict[str, Any], content: bytes) -> Any:
    if "Filter" not in entries:
        entries, content = entries | {"Filter": "/FlateDecode"}, zlib.compress(content, 6)
    return pdfdoc.PDFStream(pdf(entries), content)
