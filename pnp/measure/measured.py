"""What a file was found to hold, and the game's own rules applied to that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.model.errors import InputError, Place
from pnp.model.findings import Finding, Outcome
from pnp.model.geometry import Box, Size
from pnp.model.piece import Record, Records
from pnp.model.source import Home, Scope, Setting
from pnp.model.values import Length, Shown, Value, key_of, to_text
from pnp.read.language.expression import compile_text
from pnp.read.language.functions import FUNCTIONS
from pnp.read.rules import read_rule
from pnp.rules.apply import apply_rules

Key = tuple[str, str, int]  # a piece's id, a side of it, and which part of that
_MOST_SAID = 8


def key_of_placement(placement: dict[str, Any]) -> Key:
    return placement["id"], placement["side"], placement.get("part", [0])[0]


@dataclass
class Measured:
    """One set of pieces: a PDF, or a cutter's job."""

    name: str
    description: dict[str, Any]
    expected: list[Key] = field(default_factory=list)
    found: Counter[Key] = field(default_factory=Counter)
    sizes: dict[str, list[tuple[Size, Size]]] = field(default_factory=dict)  # wanted and measured
    _faults: dict[str, list[Finding]] = field(default_factory=dict)
    _parts: dict[str, dict[int, tuple[Box, Box]]] = field(default_factory=dict)

    def add_size(self, placement: dict[str, Any], wanted: Size, got: Size) -> None:
        """A board that is cut in parts is measured as they would lie together."""
        if "part" in placement:
            (number, count), region = placement["part"], Box(*placement["region"])
            parts = self._parts.setdefault(placement["id"], {})
            parts[number] = region, Box.centred(region.centre, *got)
            if len(parts) < count:
                return
            wanted, got = (Box.union(boxes).size for boxes in zip(*parts.values(), strict=True))
        self.sizes.setdefault(placement["component"], []).append((wanted, got))

    def fault(self, kind: str, at: str, message: str, fix: str = "") -> None:
        self._faults.setdefault(kind, []).append(Finding("error", message, at, fix, kind))

    def faults(self) -> Iterator[Finding]:
        for kind, found in self._faults.items():
            yield from found[:_MOST_SAID]
            if len(found) > _MOST_SAID:
                yield Finding(
                    "error", f"and {len(found) - _MOST_SAID} more of that kind", self.name, "", kind
                )

    def called(self, piece: str) -> str:
        entry = next((entry for entry in self.description["pieces"] if entry["id"] == piece), None)
        words = [to_text(value) for value in entry["values"].values() if value] if entry else []
        return piece + f' "{" ".join(" ".join(words[:2]).split())[:40]}"' * bool(words)

    def copies(self) -> dict[str, int]:
        """How many of each piece can be made: none, if a side or a part of it is missing."""
        times: dict[str, list[int]] = {}
        for key in self.expected:
            times.setdefault(key[0], []).append(self.found[key])
        return {piece: max(counts) if min(counts) else 0 for piece, counts in times.items()}

    def left_out(self) -> list[str]:
        """Components that this was never meant to hold all of."""
        whole = {key[0] for key in self.expected if key[1] != "back"}
        return [
            name
            for name, component in self.description["components"].items()
            if sum(piece.rpartition("/")[0] == name for piece in whole) < component["count"]
        ]

    def counts(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for piece, copies in self.copies().items():
            counts[piece.rpartition("/")[0]] += copies
        return dict(counts)

    def size_outcomes(self) -> Iterator[Outcome]:
        for name, pairs in self.sizes.items():
            wanted, got = max(pairs, key=lambda p: max(abs(a - b) for a, b in zip(*p, strict=True)))
            is_right = max(abs(a - b) for a, b in zip(wanted, got, strict=True)) < 0.05
            yield Outcome(
                f"{name}: size",
                str(wanted),
                str(got),
                is_right,
                f"measured in {self.name}",
                None,
                self.name,
            )

    def rules(self, left_out: list[str]) -> tuple[list[Finding], list[Outcome], int]:
        """Also how many could not be applied, because they are about what is left out."""
        scope = Scope(
            {key: _value(v) for key, v in self.description["values"].items()}, Scope(FUNCTIONS)
        )
        for name, component in self.description["components"].items():
            if name not in left_out:
                scope.names[key_of(name)] = self._records(name, component)
        rules = []
        for typed, at in zip(
            self.description["rules"], self.description["rule_places"], strict=True
        ):
            try:
                rules.append(read_rule(_setting(typed, Place(at))))
                apply_rules(rules[-1:], scope)
            except InputError:
                rules = [rule for rule in rules if str(rule.at) != at]
        return *apply_rules(rules, scope), len(self.description["rules"]) - len(rules)

    def _records(self, name: str, component: dict[str, Any]) -> Records:
        entries = [entry for entry in self.description["pieces"] if entry["component"] == name]
        blank = dict.fromkeys(key_of(key) for entry in entries for key in entry["values"])
        copies, records = self.copies(), []
        for entry in entries:
            values = entry["values"] | _value(entry.get("exact", {}))
            records += [Record(blank | {key_of(k): v for k, v in values.items()})] * copies.get(
                entry["id"], 0
            )
        facts: dict[str, Value] = dict(
            zip(("width", "height"), map(Length, component["size"]), strict=True)
        )
        if "cells" in component:
            facts["pitch"] = Length(component["pitch"])
        for key in component.keys() & {"cells", "routes", "faces"}:
            facts[key] = Records([Record(_value(one)) for one in component[key]], key[:-1], {})
        return Records(records, component["kind"], facts)


def completed(sets: list[Measured]) -> list[Measured]:
    """Each file, with what it leaves out made up from the others of its game.

    So a plywood set is judged with its printed cards, and a press's PDFs all together.
    """
    editions = [_edition(one) for one in sets]
    lacks = [set(one.left_out()) for one in sets]
    judged: dict[tuple[int, ...], Measured] = {}
    for number, one in enumerate(sets):
        wanted = lacks[number]
        holders = {number: set(one.description["components"]) - wanted}
        for other in (n for n, edition in enumerate(editions) if edition == editions[number]):
            if held := wanted - lacks[other]:
                holders[other], wanted = held, wanted - held
        holders[number] |= wanted
        key = tuple(sorted(holders))
        if len(key) == 1:
            judged[key] = one
        elif key not in judged:
            judged[key] = _joined([(sets[n], holders[n]) for n in key])
    return list(judged.values())


def _edition(one: Measured) -> str:
    """Equal for files of one game, made with the same options."""
    described = one.description
    counts = {name: component["count"] for name, component in described["components"].items()}
    return repr((described["game"], described["values"], described["rules"], counts))


def _joined(shares: list[tuple[Measured, set[str]]]) -> Measured:
    """From each file, the components named."""
    names = [one.name for one, _ in shares]
    name = " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
    joined = Measured(name, shares[0][0].description | {"pieces": []})
    for one, components in shares:
        pieces = (piece for piece in one.description["pieces"] if piece["component"] in components)
        joined.description["pieces"] += pieces
        keys = [key for key in one.expected if key[0].rpartition("/")[0] in components]
        joined.expected += keys
        joined.found.update({key: one.found[key] for key in keys})
    return joined


def _value(value: Any) -> Value:
    if isinstance(value, list):
        return [_value(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "$length" in value:
        return Length(*value["$length"])
    if "$shown" in value:
        return Shown.of(*value["$shown"])
    return {key: _value(item) for key, item in value.items()}


def _setting(typed: Any, at: Place) -> Setting:
    home = Home(Path(), Path())  # a rule reads no file
    if isinstance(typed, dict):
        return Setting({key: _setting(item, at) for key, item in typed.items()}, at, home)
    if isinstance(typed, list):
        return Setting([_setting(item, at) for item in typed], at, home)
    return Setting(typed, at, home, compile_text(typed) if "$" in typed else None)
