import itertools
from collections import Counter

import pytest
from reading import read_pdf

import pnp
from pnp.read.catalogue import built_in_games


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", built_in_games())
def test_a_kit_prints_every_piece_once_with_no_warning(name, paper):
    game = pnp.load(name)
    assert pnp.build(game, paper=paper)["findings"] == []
    pages = read_pdf(f"output/{name}/{name}.pdf")
    printed = Counter(piece.id for page in pages for piece in page.pieces if piece.side == "front")
    assert printed.keys() == {piece["id"] for piece in game.pieces}
    assert {piece.partition("/")[0] for piece, times in printed.items() if times > 1} <= {"board"}
    for page in pages:
        loose = [p for p in page.pieces if len(p.clip.exterior.coords) > 5]
        assert all(
            a.clip.intersection(b.clip).area < 0.01 for a, b in itertools.combinations(loose, 2)
        )


@pytest.mark.parametrize("name", built_in_games())
def test_every_rule_of_a_kit_says_where_its_figure_is_from(name, cli):
    rules = pnp.check(pnp.load(name)).to_json()["rules"]
    assert rules
    assert all(rule["ok"] and (rule["source"] or rule["assumed"]) for rule in rules)
