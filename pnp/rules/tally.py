"""One rule to its groups of pieces, each with the figure that it really has."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.model.errors import InputError, suggest
from pnp.model.game import Rule
from pnp.model.piece import Record, Records
from pnp.model.source import Scope, Setting
from pnp.model.values import Value, is_blank, key_of, match_key, to_number, to_text
from pnp.read.language.functions import as_list
from pnp.read.language.operators import member
from pnp.read.slips import likely_misspelling_of
from pnp.rules.faults import RuleFault

_MOST_GROUPS = 100_000


class TallyGroup(NamedTuple):
    """`values` are what its pieces share, by column. A stray is one that `per` does not list."""

    values: dict[str, Value]
    records: list[Record]
    figure: float
    names: dict[str, str]  # These are the columns' names as the rule spells them.
    is_stray: bool = False


class ColumnTest(NamedTuple):
    """One entry of a `where`. `column` is the key of the `name` that was typed."""

    column: str
    values: list[Value]
    negated: bool
    keys: frozenset[str]
    name: str

    def passes(self, record: Record) -> bool:
        return (match_key(record.get(self.column)) in self.keys) != self.negated

    def __str__(self) -> str:
        names = [to_text(value) or "empty" for value in self.values]
        words = " or ".join(names) if len(names) <= 4 else f"one of {len(names)} values"
        if len(names) > 2 and all(name.isdigit() for name in names):
            first, last = int(names[0]), int(names[-1])
            is_a_run = last - first == len(names) - 1 and sorted(set(names), key=int) == names
            words = f"{first} to {last}" if is_a_run else words
        return f"{self.name} is not {words}" if self.negated else f"{self.name} is {words}"


class Tally(NamedTuple):
    subject: Records
    tests: list[ColumnTest]
    per: list[str]
    groups: list[TallyGroup]
    columns: list[str]


def tally(rule: Rule, scope: Scope) -> Tally:
    subject = subject_named(rule.subject, rule.fields[rule.measure], scope)
    tests = read_tests(rule.fields["where"], subject, scope) if "where" in rule.fields else []
    records = [record for record in subject if all(test.passes(record) for test in tests)]
    per = _per(rule.fields["per"], subject, scope) if "per" in rule.fields else {}
    columns = [column_in(name, subject, rule.fields[rule.measure]) for name in rule.columns]

    found: dict[tuple[str, ...], list[Record]] = {}
    for record in records:
        found.setdefault(tuple(match_key(record.get(key)) for key in per), []).append(record)
    expected = [_distinct(r[key] for r in records) if v is None else v for key, v in per.items()]
    if math.prod(map(len, expected)) > _MOST_GROUPS:
        cause = f"This makes too many groups: over {_MOST_GROUPS:,}."
        raise rule.fields["per"].error(cause, "Split the rule.")
    fixed = {t.column: t.values[0] for t in tests if len(t.values) == 1 and not t.negated}
    per_names = _names_as_typed(rule.fields["per"]) if per else []
    names = {key_of(name): name for name in (*(test.name for test in tests), *per_names)}
    groups = []
    for values in itertools.product(*expected):
        members = found.pop(tuple(map(match_key, values)), [])
        shared = fixed | dict(zip(per, values, strict=True))
        groups.append(TallyGroup(shared, members, _figure(rule, members), names))
    for members in found.values():
        shared = fixed | {key: members[0].get(key) for key in per}
        groups.append(TallyGroup(shared, members, len(members), names, is_stray=True))
    return Tally(subject, tests, per_names, groups, columns)


def misspelt_values(counted: Tally) -> Iterator[RuleFault]:
    """A misspelt `where` picks nothing, and so passes any `at_most`."""
    subject = counted.subject
    for test in counted.tests:
        present = sorted({match_key(record[test.column]) for record in subject})
        for value in map(match_key, test.values):
            if (
                value not in present
                and value[:1].isalpha()
                and (match := likely_misspelling_of(value, present))
            ):
                message = f'no {subject.noun} has {test.name} "{value}": did you mean "{match}"?'
                yield RuleFault(message, level="warning")


def read_tests(where: Setting, subject: Records, scope: Scope) -> list[ColumnTest]:
    """Read entries such as `{colour: red}`, `{colour: [red, blue]}` or `{colour: {not: red}}`."""
    tests = []
    for name, setting in where.entries().items():
        negated = isinstance(setting.content, dict)
        value = (setting.fields(("not",), ("not",))["not"] if negated else setting).evaluate(scope)
        values = value if isinstance(value, list) else [value]
        keys = frozenset(map(match_key, values))
        tests.append(ColumnTest(column_in(name, subject, setting), values, negated, keys, name))
    return tests


def subject_named(full: str, setting: Setting, scope: Scope) -> Records:
    name, _, part = full.partition(".")
    subject = scope.find(key_of(name))
    if not isinstance(subject, Records):
        known = [key for key, value in scope.names.items() if isinstance(value, Records)]
        raise setting.error(f'There is no component "{name}".', suggest(name, known))
    if part and not isinstance(subject.facts.get(key_of(part)), Records):
        fix = "Count a component, a grid's `.cells` or `.routes`, or a die's `.faces`."
        raise setting.error(f'"{full}" cannot be counted.', fix)
    cells: Records = member(subject, part) if part else subject
    return cells


def column_in(name: str, subject: Records, at: Setting) -> str:
    if subject and key_of(name) not in subject[0]:
        fix = suggest(name, subject[0]) or "Add it to the pieces."
        raise at.error(f'No {subject.noun} has a value called "{name}".', fix)
    return key_of(name)


def _per(setting: Setting, subject: Records, scope: Scope) -> dict[str, list[Value] | None]:
    """The columns to group by, each with the values that the rule lists for it, if it does."""
    if not isinstance(setting.content, dict):
        return {column_in(item.text(), subject, item): None for item in setting.items()}
    return {
        column_in(name, subject, values): _distinct(values.read(as_list, scope))
        for name, values in setting.content.items()
    }


def _distinct(values: Iterable[Value]) -> list[Value]:
    return list({match_key(value): value for value in values}.values())


def _names_as_typed(per: Setting) -> list[str]:
    return [*per.content] if isinstance(per.content, dict) else [i.text() for i in per.items()]


def _figure(rule: Rule, records: list[Record]) -> float:
    if rule.measure not in ("sum", "distinct"):
        return len(records)
    name, column = rule.columns[0], key_of(rule.columns[0])
    filled = [record for record in records if not is_blank(record[column])]
    if rule.measure == "distinct":
        return len({match_key(record[column]) for record in filled})
    total: float = 0
    for record in filled:
        try:
            total += to_number(record[column])
        except InputError as error:
            raise InputError(f"{name}: {error.cause}", error.fix, record.at) from None
    return round(total, 9)


def limits(rule: Rule, scope: Scope) -> tuple[float, float]:
    def figure(key: str, otherwise: float) -> float:
        setting = rule.fields.get("is") or rule.fields.get(key)
        return setting.read(to_number, scope) if setting else otherwise

    least, most = figure("at_least", -math.inf), figure("at_most", math.inf)
    if least > most:
        cause = f"Nothing can be at least {to_text(least)} and at most {to_text(most)}."
        raise rule.fields["at_least"].error(cause, "Swap the two figures, or correct one.")
    return least, most


def range_text(least: float, most: float) -> str:
    if least == most:
        return to_text(least)
    if math.isinf(most):
        return f"at least {to_text(least)}"
    if math.isinf(least):
        return f"at most {to_text(most)}"
    return f"{to_text(least)} to {to_text(most)}"


def places(records: Sequence[Record]) -> str:
    found = list(dict.fromkeys(str(record.at) for record in records if record.at))
    return f" (see {', '.join(found[-3:])})" if found else ""
