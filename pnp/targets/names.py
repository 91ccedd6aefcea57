"""Users' words to file names that are safe, and distinct, on Windows, macOS and Linux."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from pnp.system.folder import numbered

_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
_LONGEST = 40  # A name has at most this many bytes, since Windows allows a whole path only 260.


def safe_name(words: str, otherwise: str = "piece") -> str:
    """Letters of any script and digits, in the one form that no file system folds further."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", words).upper().casefold())
    letters = (c for c in folded if c not in "'’")
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    name = "-".join(kept.split()).encode()[:_LONGEST].decode(errors="ignore").strip("-")
    return f"{name}-{otherwise}" if _RESERVED.fullmatch(name) else name or otherwise


def distinct_names(every: Iterable[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for words in every:
        names[words] = next(n for n in numbered(safe_name(words)) if n not in names.values())
    return names
