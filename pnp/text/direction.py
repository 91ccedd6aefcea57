"""Right-to-left text: each character's embedding level, and a line's visual order."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]")


def levels_of(text: str) -> tuple[int, list[int]]:
    """The paragraph's level and each character's, by the Unicode bidirectional algorithm."""
    from bidi import algorithm

    # The library drops invisible characters and rejects isolates, which would shift the rest.
    stand_ins = {"BN": "\u0301", "": "?"} | dict.fromkeys(("LRI", "RLI", "FSI", "PDI"), "?")
    stand_ins |= dict.fromkeys(("LRE", "RLE", "LRO", "RLO", "PDF"), "?")
    text = "".join(stand_ins.get(unicodedata.bidirectional(letter), letter) for letter in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [letter["level"] for letter in storage["chars"]]


def visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """Reverse each stretch at or above each level, from the deepest down to 1."""
    pairs = list(zip(items, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        start = None
        for i in range(len(pairs) + 1):
            if i < len(pairs) and pairs[i][1] >= level:
                start = i if start is None else start
            elif start is not None:
                pairs[start:i] = pairs[start:i][::-1]
                start = None
    return [item for item, _ in pairs]
