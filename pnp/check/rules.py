"""A game's rules to a report: expected against found, and what is missing or extra."""

from __future__ import annotations

import math
from typing import NamedTuple

from pnp.check.tally import Group, Tally, tally, unmatched
from pnp.model.findings import Finding, Outcome, Report
from pnp.model.game import Game, Rule
from pnp.model.source import WatchedScope
from pnp.model.values import match_key, to_number, to_text

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 12


class _Miss(NamedTuple):
    """A group whose figure lies outside `least` to `most`."""

    rule: Rule
    counted: Tally
    group: Group
    least: float
    most: float
    players: int | None  # set if the figure depends on it

    @property
    def is_short(self) -> bool:
        return self.group.figure < self.least

    @property
    def gap(self) -> float:
        return max(self.least - self.group.figure, self.group.figure - self.most)


def check_rules(game: Game) -> Report:
    outcomes, misses, slips = [], [], []
    for rule in game.rules:
        if "when" not in rule.fields or rule.fields["when"].holds(game.scope):
            counted = tally(rule, game)
            outcome, missed = _apply(rule, counted, game)
            outcomes.append(outcome)
            slips += [] if missed else unmatched(rule, counted)
            misses += missed[:_MOST_NAMED]
    findings = [Finding("error", _message(miss, misses), str(miss.rule.at)) for miss in misses]
    counts = {name: len(component.pieces) for name, component in game.components.items()}
    return Report(counts, (*findings, *slips, *game.notes), tuple(outcomes))


def _apply(rule: Rule, counted: Tally, game: Game) -> tuple[Outcome, list[_Miss]]:
    misses, ranges = [], []
    for group in counted.groups:
        # A figure may depend on the group: `is: ${[4, 5, 4][row]}`.
        scope = WatchedScope({"players": game.players} | group.values, game.scope)
        least, most = (0.0, 0.0) if group.is_stray else _limits(rule, scope)
        if not group.is_stray:
            ranges.append(_range(least, most))
        if not least <= group.figure <= most:
            players = game.players if "players" in scope.read else None
            misses.append(_Miss(rule, counted, group, least, most, players))
    source, assumed = (rule.fields.get(key) for key in ("source", "assumed"))
    outcome = Outcome(
        rule=_describe(rule, counted),
        expected=_summary(ranges),
        found=_summary([to_text(group.figure) for group in counted.groups]),
        ok=not misses,
        source=source.text() if source else None,
        assumed=assumed.text() if assumed else None,
        at=str(rule.at),
    )
    return outcome, misses


def _limits(rule: Rule, scope: WatchedScope) -> tuple[float, float]:
    def figure(key: str, otherwise: float) -> float:
        setting = rule.fields.get("is") or rule.fields.get(key)
        return setting.read(to_number, scope) if setting else otherwise

    return figure("at_least", -math.inf), figure("at_most", math.inf)


def _range(least: float, most: float) -> str:
    if least == most:
        return to_text(least)
    if math.isinf(most):
        return f"at least {to_text(least)}"
    return (
        f"at most {to_text(most)}" if math.isinf(least) else f"{to_text(least)} to {to_text(most)}"
    )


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
    return f"{rule.subject}: {'total' if rule.measure == 'sum' else 'different'} {rule.column}"


def _name(group: Group) -> str:
    """`blue fox`; a number needs its column: `rank 5`."""
    words = []
    filled = {column: value for column, value in group.values.items() if to_text(value)}
    for column, value in (filled or group.values).items():
        text = to_text(value)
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
        return f"{head}: {found}, expected none{_places(group)}"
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
    return f"{head}: {found}, expected {_range(miss.least, miss.most)}{tail}"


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


def _within(part: Group, whole: Group) -> bool:
    return all(
        column in part.values and match_key(part.values[column]) == match_key(value)
        for column, value in whole.values.items()
    )


def _hint(miss: _Miss) -> str:
    name, found = _name(miss.group), int(miss.group.figure)
    if not miss.is_short:
        extra = found - int(miss.most)
        return f"{'one' if extra == 1 else extra} {name} too many{_places(miss.group)}"
    if not found:
        return f"no {name}"
    if miss.least - found == 1 and found <= len(_ORDINALS):
        return f"no {_ORDINALS[found - 1]} {name}"
    return f"{to_text(miss.least - found)} {name} missing"


def _places(group: Group) -> str:
    places = list(dict.fromkeys(str(record.at) for record in group.records if record.at))
    return f" (see {', '.join(places[-3:])})" if places else ""
