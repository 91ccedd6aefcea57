"""A rulebook's list of components, held against the game's pieces."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from pnp.model.component import Component
from pnp.model.errors import nearest
from pnp.model.findings import Finding, Outcome
from pnp.model.game import GameData
from pnp.model.piece import Record
from pnp.model.values import key_of, match_key, to_text
from pnp.read.parts_list import PartsLine

# Words that describe a part, but cannot tell one from another.
_FILLER = "the of for with and in game playing wooden wood plastic cardboard paper double two sided"
_FILLER += " six different assorted total all set deck standard piece worth valued are is"
_FILLER += " coloured colored"
_SAME = {"dice": "die", "rulebook": "rule", "instruction": "rule", "gameboard": "board"}
_SAME |= {
    "counter": "token",
    "chip": "token",
    "d6": "die",
    "pawn": "marker",
    "banknote": "money",
    "bill": "money",
}
_EACH = re.compile(r"\b(?:(?:of|in|for) each|each of|per)\b(?: of)?(?: the)?(?: player)?\s+(\w+)")


class _Found(NamedTuple):
    components: list[Component]
    records: list[Record]


def _stems(text: str) -> set[str]:
    def stem(word: str) -> str:
        word = _SAME.get(word, word)
        word = re.sub(
            r"(?<=[sxz])es$|(?<=[cs]h)es$|(?<=[^su])s$", "", re.sub(r"(?<=..)ies$", "y", word)
        )
        return _SAME.get(word, re.sub(r"(?<=[lr])ve$", "f", word))

    return {
        stem(key_of(word))
        for word in re.findall(r"[^\W_]+", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    }


def check_parts(lines: list[PartsLine], game: GameData) -> tuple[list[Finding], list[Outcome]]:
    findings, outcomes = [], []
    found: dict[PartsLine, _Found] = {}
    parents = {line.within for line in lines}
    for line in lines:
        at, within = str(line.at), found.get(line.within or line)
        if line.within and line.within.at == line.at and not within:
            continue  # what it is a detail of has been reported
        picked, counts = _read(line, game, within)
        is_a_heading = line.number is None and line in parents
        if isinstance(picked, str) or line.number is None:
            if is_a_heading and not isinstance(picked, str):
                found[line] = picked
            elif not is_a_heading or any(o.within is line and o.at == line.at for o in lines):
                fix = picked if isinstance(picked, str) else "Give it a number, as in: 8 red tokens"
                message = f'"{line.text}" cannot be matched'
                findings.append(Finding("warning", message, at, fix, "parts"))
            continue
        found[line] = picked
        wrong = {name: count for name, count in counts.items() if count != line.number}
        for name, count in wrong.items():
            gap = line.number - count
            message = f'"{line.text}": the game has {to_text(count)} {name}'.strip()
            names = " or ".join(component.name for component in picked.components)
            fix = (
                f"{'Add' if gap > 0 else 'Remove'} {to_text(abs(gap))} in {names}, "
                "or mend the list."
            )
            findings.append(Finding("error", message, at, fix, "parts"))
        figures = ", ".join(dict.fromkeys(map(to_text, counts.values())))
        outcomes.append(
            Outcome(line.text, str(line.number), figures, not wrong, line.at.file, None, at)
        )
    listed = {component for picked in found.values() for component in picked.components}
    if left := [
        c.name
        for c in game.components.values()
        if c.pieces and c not in listed and not c.kind.is_page
    ]:
        findings.append(
            Finding(
                "note",
                f"the list does not mention: {', '.join(left)}",
                lines[0].at.file,
                "",
                "parts",
            )
        )
    return findings, outcomes


def _read(
    line: PartsLine, game: GameData, within: _Found | None
) -> tuple[_Found | str, dict[str, float]]:
    """What it names, or how to mend it; and the figures that must each be its number."""
    if within and (column := _column(line.words, within.records)):  # in 4 colours
        values = {match_key(record.get(column)) for record in within.records} - {""}
        nouns = _stems(" ".join(f"{c.name} {c.kind.name}" for c in within.components))
        if values and not _stems(line.words) <= nouns:
            return within, {"": len(values)}
    each = _EACH.search(line.words)
    picked = _picked(line.words[: each.start()] if each else line.words, game, within)
    if isinstance(picked, str) or not each:
        return picked, {} if isinstance(picked, str) else {"": len(picked.records)}
    column = _column(each[1], picked.records)
    if column == "players":
        return picked, {"": len(picked.records) / game.players}
    if column:
        texts = (to_text(record.get(column)) for record in picked.records)
        return picked, {**Counter(filter(None, texts))} or {"": 0}
    names = {name: None for c in picked.components for p in c.pieces for name in p.values}
    return f'They have no "{each[1]}". Count them per {" or ".join([*names, "player"])}.', {}


def _column(word: str, records: list[Record]) -> str | None:
    known = [key for record in records[:1] for key in record] + ["players"]
    plain = _stems(re.sub(r"^(different |player )+", "", word))
    return next((key for key in known if _stems(key) == plain), None)


def _own(record: Record, game: GameData) -> dict[str, set[str]]:
    """The words of each short value, as the game has them and as its theme calls them."""
    words = {}
    for column, value in record.items():
        if 0 < len(text := to_text(value)) <= 30:
            words[column] = _stems(f"{text} {game.theme.label(text)}")
    return words


def _picked(text: str, game: GameData, within: _Found | None) -> _Found | str:
    """The pieces that the words name, or else how to mend them."""
    words, filler = _stems(text), _stems(_FILLER)
    components = within.components if within else [c for c in game.components.values() if c.pieces]
    matches: list[tuple[int, Component, list[Record]]] = []
    vocabulary: set[str] = set()
    for component in components:
        names = _stems(f"{component.name} {component.title}")
        records = [piece.record for piece in component.pieces]
        if within:
            records = [record for record in records if any(record is r for r in within.records)]
        owns = {id(record): _own(record, game) for record in {id(r): r for r in records}.values()}
        # A word belongs to the first column that has it: a card may need another, by name.
        columns = list(records[0]) if records else []
        homes = {w: c for c in columns[::-1] for own in owns.values() for w in own.get(c, ())}
        values = set(homes)
        vocabulary |= names | values | {component.kind.name}
        rest = (
            words
            - names
            - {component.kind.name}
            - _stems(" ".join(records[0]) if records else "")
            - (filler - values)
        )
        chosen = [
            record
            for record in records
            if all(w in owns[id(record)].get(homes.get(w, ""), ()) for w in rest)
        ]
        if rest <= values and (within or words - (filler - names - values)):
            # A component's name says more than its kind, and its whole name most.
            is_named = names <= words or _stems(component.name) <= words
            matches.append(
                (2 * is_named + bool(words & (names | {component.kind.name})), component, chosen)
            )
    if not matches:
        unknown = sorted(words - vocabulary - filler)
        if re.search(r"\bd[0-9]+\b|-sided di", text) and unknown:
            return "A die that pnp makes has six sides. Put any other in the game's `needs`."
        for word in unknown:
            if not word.isdigit() and (match := nearest(word, sorted(vocabulary))):
                return f'Nothing is called "{word}". Did you mean "{match}"?'
        if unknown and unknown[0].isdigit() and unknown[-1].isdigit():
            return f"No piece has the value {unknown[0]}. If that is a count, give it its own line."
        return (
            "Use the words of a component, and of its values: "
            f"{', '.join(c.name for c in components)}."
        )
    best = [match for match in matches if match[0] == max(rank for rank, _, _ in matches)]
    return _Found(
        [component for _, component, _ in best], [r for _, _, records in best for r in records]
    )
