"""Change each kit in every single way, and see that the validator notices."""

from collections import Counter
from dataclasses import replace

import pytest

import pnp
from pnp.model.geometry import Matrix
from pnp.model.piece import Form, Record
from pnp.model.source import Scope
from pnp.model.values import key_of, match_key
from pnp.preflight.fit import check_fit
from pnp.read.catalogue import built_in_games
from pnp.read.components import as_records
from pnp.rules.apply import apply_rules

# The values that each game's facts fix. The rest, such as art and invented text, may vary.
FIXED = {
    "acquire": {
        "tiles": ["label"],
        "chain-markers": ["chain"],
        "shares": ["chain", "tier"],
        "money": ["value"],
    },
    "betrayal": {"cards": ["type"], "tokens": ["shape", "size"], "haunts": ["number"]},
    "kikori": {"tiles": ["type"]},
    "king-blokus": {"pieces": ["colour", "shape", "squares"], "victory-cards": ["points"]},
    "machi-koro-life": {"life-cards": ["deck", "colour"], "dream-cards": ["deck", "points"]},
    "prism": {"tiles": ["colour", "corners", "centre"]},
    "rook-of-hearts": {"deck": ["colour", "rank", "points"]},
    "seikatsu": {"tokens": ["colour", "symbol"], "markers": ["player"]},
    "space-triangles": {"tiles": ["room"], "gear": ["name"]},
    "takeover": {"tiles": ["resource"], "claims": ["team"]},
    "ticket-to-ride-trading": {"bonus-cards": ["city"], "special-effects": ["effect"]},
    "werewolf": {"roles": ["role"]},
}
MOST_VALUES = 5  # of a column with many, each piece takes the next few


def mutants(component, columns):
    pieces = component.pieces
    firsts = {id(piece.record): i for i, piece in enumerate(pieces)}.values()  # copies are alike
    for i in firsts:
        before, piece, after = pieces[:i], pieces[i], pieces[i + 1 :]
        yield "drop", piece.id, replace(component, pieces=before + after)
        yield "repeat", piece.id, replace(component, pieces=(*pieces, piece))
        for column in columns:
            values = {match_key(p.record[column]): p.record[column] for p in (*after, *before)}
            values.pop(match_key(piece.record[column]), None)
            for value in (*list(values.values())[:MOST_VALUES], 999):
                changed = piece._replace(
                    record=Record(piece.record | {column: value}, piece.record.at)
                )
                yield (
                    "change",
                    f"{piece.id} {column}={value}",
                    replace(component, pieces=(*before, changed, *after)),
                )
    if component.kind.name == "board" and (grid := component.grid):
        last = grid.cells[-1]
        row = tuple(cell._replace(row=cell.row + 1) for cell in grid.cells if cell.row == last.row)
        grids = {
            "a cell fewer": grid._replace(cells=grid.cells[:-1]),
            "a row fewer": grid._replace(
                cells=tuple(c for c in grid.cells if c.row != last.row) or grid.cells[:1]
            ),
            "a column fewer": grid._replace(
                cells=tuple(c for c in grid.cells if c.column != 1) or grid.cells[:1]
            ),
            "a row more": grid._replace(cells=grid.cells + row),
        }
        if component.holds:
            grids["a fifth smaller"] = grid.placed(Matrix.scale(0.8))._replace(
                pitch=grid.pitch * 0.8
            )
        for name, other in grids.items():
            yield (
                "resize",
                f"{component.name}: {name}",
                replace(component, form=Form(component.outline, other)),
            )


def is_caught(game, component, rules):
    scope = Scope(
        game.scope.names | {key_of(component.name): as_records(component)}, game.scope.parent
    )
    for i, rule in enumerate(rules):
        if any(finding.level == "error" for finding in apply_rules([rule], scope)[0]):
            rules.insert(0, rules.pop(i))  # it is likely to catch the next one too
            return True
    changed = replace(game, components=game.components | {component.name: component})
    return any(finding.level == "error" for finding in check_fit(changed))


@pytest.mark.parametrize("name", built_in_games())
def test_no_single_change_gets_past_the_validator(name, record_property):
    game = pnp.load(name)._game
    tally, survivors, rules = Counter(), [], list(game.rules)
    for component in game.components.values():
        assert not is_caught(game, component, rules)
        for kind, what, mutant in mutants(component, FIXED[name].get(component.name, ())):
            tally[kind] += 1
            survivors += [] if is_caught(game, mutant, rules) else [f"{kind} {what}"]
    caught = ", ".join(f"{kind} {count}" for kind, count in tally.items())
    record_property(
        "tally", f"{name}: {tally.total() - len(survivors)} of {tally.total()} caught ({caught})"
    )
    assert survivors == []
