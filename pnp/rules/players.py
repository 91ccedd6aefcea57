"""A game to its report at every player count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pnp.model.errors import InputError
from pnp.model.findings import Finding, Report
from pnp.model.game import ANY_PLAYERS, GameData, Rule
from pnp.model.source import Setting, WatchedScope
from pnp.rules.apply import apply_rules


def check_rules(game: GameData, other_sets: bool = True) -> Report:
    """Pieces that change with the count are `other_sets`, which a build does not make."""
    findings, outcomes = apply_rules(game.rules, game.scope)
    failing: dict[str, dict[int, list[Finding]]] = {}
    broken = {finding.at for finding in findings if finding.level == "error"}
    least, most = game.player_range
    for players in (n for n in range(least, most + 1) if game.recount and n != game.players):
        assert game.recount
        try:
            components, scope = game.recount(players)
            changed = {name for name, c in components.items() if c is not game.components[name]}
            rules = [r for r in game.rules if str(r.at) not in broken and (changed or _varies(r))]
            if not other_sets:
                rules = [r for r in rules if r.subject.partition(".")[0] not in changed]
            found = apply_rules(rules, scope)[0]
        except InputError as error:
            if not other_sets:
                continue
            raise InputError(
                f"With {players} players: {error.cause}", error.fix, error.at
            ) from None
        for finding in (finding for finding in found if finding.level == "error"):
            failing.setdefault(str(finding.at), {}).setdefault(players, []).append(finding)
    for counts in failing.values():
        first, *others = counts
        also = f" (and with {_listed(others)})" if others else ""
        findings += [
            replace(f, message=f"with {first} players{also}: {f.message}") for f in counts[first]
        ]
    outcomes = [
        replace(o, ok=False, found=f"{o.found}; fails with {_listed(list(failing[o.at]))} players")
        if o.at in failing
        else o
        for o in outcomes
    ]
    numbers = {name: len(component.pieces) for name, component in game.components.items()}
    return Report(numbers, (*findings, *_never_applied(game), *game.notes), tuple(outcomes))


def _never_applied(game: GameData) -> Iterator[Finding]:
    """A condition that reads anything but `players` may hold with other options."""
    least, most = game.player_range
    fix = "Correct it, or remove the rule."
    if (least, most) == ANY_PLAYERS and not game.recount:  # no other count will be checked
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
                yield Finding("warning", message, str(rule.at), fix)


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
    return ", ".join(map(str, counts[:8])) + ", ..." * (len(counts) > 8)
