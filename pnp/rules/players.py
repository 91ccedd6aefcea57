"""A game to its report at every player count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pnp.model.errors import InputError
from pnp.model.findings import Finding, Report
from pnp.model.game import ANY_PLAYERS, GameData, Rule
from pnp.model.source import Setting, WatchedScope
from pnp.rules.apply import apply_rules
from pnp.rules.faults import RuleFault, to_finding


def check_rules(game: GameData, other_sets: bool = True) -> Report:
    """With `other_sets`, also check the components that come out differently at another count."""
    findings, outcomes = apply_rules(game.rules, game.scope, game.components.values())
    broken = {finding.at for finding in findings if finding.level == "error"}
    met = [rule for rule in game.rules if str(rule.at) not in broken]
    failing: dict[str, dict[int, list[Finding]]] = {}
    least, most = game.player_range
    for players in range(least, most + 1):
        for finding in _errors_with(players, game, met, other_sets):
            failing.setdefault(str(finding.at), {}).setdefault(players, []).append(finding)
    for counts in failing.values():
        first, *others = counts
        also = f" (and with {_listed(others)})" if others else ""
        for finding in counts[first]:
            message = f"with {first} players{also}: {finding.message}"
            findings.append(replace(finding, message=message))
    for index, outcome in enumerate(outcomes):
        if outcome.at in failing:
            found = f"{outcome.found}; fails with {_listed(list(failing[outcome.at]))} players"
            outcomes[index] = replace(outcome, ok=False, found=found)
    numbers = {name: len(component.pieces) for name, component in game.components.items()}
    return Report(numbers, (*findings, *_never_applied(game), *game.notes), tuple(outcomes))


def _errors_with(
    players: int, game: GameData, rules: list[Rule], other_sets: bool
) -> list[Finding]:
    """Apply the rules at a player count other than the one that the game was loaded with."""
    if not game.recount or players == game.players:
        return []
    try:
        components, scope = game.recount(players)
        changed = {name for name, c in components.items() if c is not game.components[name]}
        rules = [rule for rule in rules if changed or _varies(rule)]
        if not other_sets:
            rules = [rule for rule in rules if rule.subject.partition(".")[0] not in changed]
        findings, _ = apply_rules(rules, scope, game.components.values())
    except InputError as error:
        if not other_sets:
            return []
        raise InputError(f"With {players} players: {error.cause}", error.fix, error.at) from None
    return [finding for finding in findings if finding.level == "error"]


def _never_applied(game: GameData) -> Iterator[Finding]:
    """Warn of a `when` that depends only on `players`, and is false for every count."""
    least, most = game.player_range
    fix = "Correct it, or remove the rule."
    if (least, most) == ANY_PLAYERS and not game.recount:  # No other count will be checked.
        least, most, fix = game.players, game.players, "Correct it, or state the game's `players`."
    for rule in (rule for rule in game.rules if "when" in rule.fields):
        scope = WatchedScope({**game.scope.names}, game.scope.parent)
        for players in range(least, most + 1):
            scope.names["players"] = players
            try:
                if rule.fields["when"].holds(scope) or scope.read != {"players"}:
                    break
            except InputError:
                break
            if players == most:
                span = f"{least} to {most}" if least < most else str(most)
                message = f"this rule is never applied: its `when` is false for {span} players"
                fault = RuleFault(message, fix, level="warning")
                yield to_finding(fault, rule, game.components.values())


def _varies(rule: Rule) -> bool:
    return rule.measure == "deal" or any(map(_has_formula, rule.fields.values()))


def _has_formula(setting: Setting) -> bool:
    content = setting.content
    if isinstance(content, str):
        return setting.formula is not None
    return any(map(_has_formula, content.values() if isinstance(content, dict) else content))


def _listed(counts: list[int]) -> str:
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]}"
    first = ", ".join(map(str, counts[:8]))
    return f"{first}, ..." if len(counts) > 8 else first
