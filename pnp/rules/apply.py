"""Rules to their outcomes: expected against found, and what is missing or extra."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pnp.model.findings import Finding, Outcome
from pnp.model.game import Rule
from pnp.model.source import Scope, WatchedScope
from pnp.model.values import match_key, to_text
from pnp.rules.relations import RELATIONS
from pnp.rules.tally import Tally, TallyGroup, limits, places, range_text, tally, unmatched

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 12


class _Miss(NamedTuple):
    """A group whose figure lies outside `least` to `most`."""

    rule: Rule
    counted: Tally
    group: TallyGroup
    least: float
    most: float
    players: int | None  # set if the figure depends on it

    @property
    def is_short(self) -> bool:
        return self.group.figure < self.least

    @property
    def gap(self) -> float:
        return max(self.least - self.group.figure, self.group.figure - self.most)


def apply_rules(rules: Iterable[Rule], scope: Scope) -> tuple[list[Finding], list[Outcome]]:
    outcomes, misses, others, slips = [], [], [], []
    for rule in rules:
        if "when" in rule.fields and not rule.fields["when"].holds(scope):
            continue
        counted = tally(rule, scope)
        if rule.measure in RELATIONS:
            words, expected, found, faults = RELATIONS[rule.measure](rule, counted, scope)
            others += faults[:_MOST_NAMED]
            is_met = not faults
        else:
            expected, missed = _apply(rule, counted, scope)
            words, is_met = _describe(rule, counted), not missed
            found = _summary([to_text(group.figure) for group in counted.groups])
            misses += missed[:_MOST_NAMED]
        slips += unmatched(rule, counted) if is_met else []
        source, assumed = (
            rule.fields[k].text() if k in rule.fields else None for k in ("source", "assumed")
        )
        outcomes.append(Outcome(words, expected, found, is_met, source, assumed, str(rule.at)))
    findings = [
        Finding("error", _message(m, misses), str(m.rule.at), _mend(m, misses)) for m in misses
    ]
    return [*findings, *others, *slips], outcomes


def _apply(rule: Rule, counted: Tally, names: Scope) -> tuple[str, list[_Miss]]:
    misses, ranges, players = [], [], names.find("players")
    for group in counted.groups:
        # A figure may depend on the group: `is: ${[4, 5, 4][row]}`.
        scope = WatchedScope({"players": players} | group.values, names)
        least, most = (0.0, 0.0) if group.is_stray else limits(rule, scope)
        if not group.is_stray:
            ranges.append(range_text(least, most))
        if not least <= group.figure <= most:
            misses.append(
                _Miss(
                    rule, counted, group, least, most, players if "players" in scope.read else None
                )
            )
    return _summary(ranges), misses


def _mend(miss: _Miss, misses: list[_Miss]) -> str:
    """The smallest change that would meet the rule, named as exactly as any rule allows."""
    rule, noun, gap = miss.rule, miss.counted.subject.noun, to_text(miss.gap)
    if rule.measure == "sum":
        return f"{'Raise' if miss.is_short else 'Lower'} the {rule.columns[0]} by {gap} in all."
    if rule.measure == "distinct":
        what = f"{noun}{'s' * (miss.gap != 1)} with a new {rule.columns[0]}"
        return f"Add {gap} {what}." if miss.is_short else f"Use {gap} {rule.columns[0]} fewer."
    exact = next((cause for cause in _causes(miss, misses) if cause.gap == miss.gap), miss)
    opposite = (
        other
        for other in misses
        if other.rule is exact.rule and other.is_short != exact.is_short and other.gap == exact.gap
    )
    if other := next(opposite, None):
        extra, lacking = (other, exact) if exact.is_short else (exact, other)
        return (
            f"Change {gap} from {_name(extra.group)} to "
            f"{_name(lacking.group)}{places(extra.group.records)}."
        )
    name = _name(exact.group)
    what = f"{gap} {noun}{'s' * (miss.gap != 1)}" + f": {name}" * bool(name)
    return f"Add {what}." if miss.is_short else f"Remove {what}."


def _summary(figures: list[str]) -> str:
    if len(set(figures)) == 1:
        return figures[0] + " each" * (len(figures) > 1)
    if len(figures) <= 8:
        return ", ".join(figures) or "none"
    if all(figure.isdigit() for figure in figures):
        return f"{min(map(int, figures))} to {max(map(int, figures))}"
    return " or ".join(list(dict.fromkeys(figures))[:6])


def _describe(rule: Rule, counted: Tally) -> str:
    words = _measured(rule)
    if counted.per:
        words += f" per {' and '.join(counted.per)}"
    elif counted.tests:
        words += f" where {' and '.join(map(str, counted.tests))}"
    fixed = [str(test) for test in counted.tests if counted.per and not test.negated]
    return f"{words} where {' and '.join(fixed)}" if fixed else words


def _measured(rule: Rule) -> str:
    if rule.measure == "count":
        return rule.subject
    return f"{rule.subject}: {'total' if rule.measure == 'sum' else 'different'} {rule.columns[0]}"


def _name(group: TallyGroup) -> str:
    """`blue fox`; a number needs its column: `rank 5`."""
    words = []
    filled = {column: value for column, value in group.values.items() if to_text(value)}
    for key, value in (filled or group.values).items():
        column, text = group.names[key], to_text(value)
        words.append(text if text[:1].isalpha() else f"{column} {text}" if text else f"no {column}")
    return " ".join(words)


def _message(miss: _Miss, misses: list[_Miss]) -> str:
    rule, group = miss.rule, miss.group
    is_named = miss.counted.per or len(group.values) == len(miss.counted.tests)
    head = (
        ": ".join(filter(None, (_measured(rule), _name(group))))
        if is_named
        else _describe(rule, miss.counted)
    )
    found = to_text(group.figure)
    if group.is_stray:
        return f"{head}: {found}, expected none{places(group.records)}"
    if miss.players is not None and miss.is_short and rule.measure == "count":
        nouns = f"{miss.counted.subject.noun}{'s' * (group.figure != 1)}"
        need = "1 player needs" if miss.players == 1 else f"{miss.players} players need"
        return f"{head}: {found} {nouns}, but {need} {to_text(miss.least)}"
    hints: dict[str, None] = {}
    unexplained = miss.gap
    for other in _causes(miss, misses):  # two rules may miss the same piece: name it once
        if unexplained > 0 and _hint(other) not in hints:
            hints[_hint(other)], unexplained = None, unexplained - other.gap
    tail = f"; {', '.join(list(hints)[:4])}" if hints else ""
    return f"{head}: {found}, expected {range_text(miss.least, miss.most)}{tail}"


def _causes(miss: _Miss, misses: list[_Miss]) -> list[_Miss]:
    """The most exact miscounts inside this group that err the same way."""
    inside = [
        other
        for other in misses
        if other.rule.subject == miss.rule.subject
        and other.rule.measure == "count" == miss.rule.measure
        and other.is_short == miss.is_short
        and other.group.values
        and _within(other.group, miss.group)
    ]
    return [
        other
        for other in inside
        if not any(
            len(finer.group.values) > len(other.group.values) and _within(finer.group, other.group)
            for finer in inside
        )
    ]


def _within(part: TallyGroup, whole: TallyGroup) -> bool:
    return all(
        column in part.values and match_key(part.values[column]) == match_key(value)
        for column, value in whole.values.items()
    )


def _hint(miss: _Miss) -> str:
    name, found = _name(miss.group), int(miss.group.figure)
    if not miss.is_short:
        extra = found - int(miss.most)
        return f"{'one' if extra == 1 else extra} {name} too many{places(miss.group.records)}"
    if not found:
        return f"no {name}"
    if miss.least - found == 1 and found <= len(_ORDINALS):
        return f"no {_ORDINALS[found - 1]} {name}"
    return f"{to_text(miss.least - found)} {name} missing"
