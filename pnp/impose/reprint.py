"""The pieces as they are now, and an earlier set, to what must be printed and taken out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from operator import attrgetter

from pnp.model.component import Printable
from pnp.model.output import PieceStack
from pnp.model.piece import Piece
from pnp.model.scene import digest
from pnp.model.values import to_text


def name_of(piece: Piece) -> str:
    title = piece.title
    return " ".join((title[1:-1] if title.startswith('"') else title).split())


def designs_of(groups: Iterable[list[Printable]]) -> dict[str, PieceStack]:
    """Each piece, by its id, as a stack of one."""
    stacks = {}
    namesakes: dict[tuple[str, str], list[Piece]] = {}
    for item in (item for items in groups for item in items):
        parts = item.parts if item.component.kind.has_panels else [item]
        sides = (face for part in parts for face in (part.front, part.back, *part.pages))
        design = digest(" ".join(face.key for face in sides if face))
        stacks[item.piece.id] = PieceStack(item.component.name, name_of(item.piece), design, 1)
        namesakes.setdefault(stacks[item.piece.id][:2], []).append(item.piece)
    for (_, name), pieces in namesakes.items():
        if len({stacks[piece.id].design for piece in pieces}) > 1:
            for piece, words in zip(pieces, _differences(pieces), strict=True):
                stacks[piece.id] = stacks[piece.id]._replace(name=name + words)
    return stacks


def _differences(pieces: list[Piece]) -> Iterator[str]:
    """Say what tells each piece from its namesakes, for whoever must find it in the old set."""
    keys = dict.fromkeys(key for piece in pieces for key in piece.values)
    telling = [k for k in keys if len({to_text(piece.values.get(k)) for piece in pieces}) > 1]
    for piece in pieces:
        texts = ((key, " ".join(to_text(piece.values.get(key)).split())) for key in telling[:3])
        words = ", ".join(f"{key}: {text[:40]}" for key, text in texts if text)
        yield f" ({words})" if words else ""


def merge_stacks(stacks: Iterable[PieceStack]) -> list[PieceStack]:
    copies: Counter[tuple[str, str, str]] = Counter()
    for component, name, design, count in stacks:
        copies[component, name, design] += count
    return [PieceStack(*key, count) for key, count in copies.items()]


def compare_sets(
    now: dict[str, PieceStack], earlier: list[PieceStack]
) -> tuple[set[str], list[PieceStack]]:
    """The ids to print, and the old pieces that nothing needs. Order plays no part."""
    old = merge_stacks(earlier)
    left = [stack.copies for stack in old]
    waiting = dict(now)
    # Namesakes pair off first, so that of two that look alike the right one is named.
    for key in (attrgetter("component", "name", "design"), attrgetter("design")):
        spare: dict[object, list[int]] = {}
        for index, stack in enumerate(old):
            spare.setdefault(key(stack), []).append(index)
        for piece, stack in list(waiting.items()):
            indices = spare.get(key(stack), [])
            while indices and not left[indices[-1]]:
                indices.pop()
            if indices:
                left[indices[-1]] -= 1
                del waiting[piece]
    return set(waiting), [s._replace(copies=n) for s, n in zip(old, left, strict=True) if n]
