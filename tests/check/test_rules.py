import pytest

import pnp

DECK = "Name,Qty,Suit,Points\nOx,3,Red,+2\nYak,2,red,25%\nEmu,4,Blue,\nCod,0,Green,9\n"


@pytest.fixture
def errors(folder):
    def check(rule, **choices):
        text = f"players: 2-5\ncomponents: {{deck: {{kind: card, pieces: d.csv}}}}\nrules: [{rule}]"
        report = pnp.check(pnp.load(folder(text, {"d.csv": DECK}), **choices))
        assert report.ok == (not report.findings)
        return [finding.message for finding in report.findings]

    return check


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("{count: deck, is: 9}", []),
        ("{count: deck, is: 10}", ["deck: 9, expected 10"]),
        ("{count: deck, at_least: 5, at_most: 8}", ["deck: 9, expected 5 to 8"]),
        ("{count: deck, where: {suit: RED}, is: 5}", []),
        ("{count: deck, where: {name: [Ox, Emu]}, is: 7}", []),
        ("{count: deck, where: {name: {not: Ox}}, is: 6}", []),
        ("{count: deck, where: {points: 2}, is: 3}", []),
        ("{count: deck, per: suit, is: 5}", ["deck: Blue: 4, expected 5; no fifth Blue"]),
        (
            "{count: deck, per: {suit: [red, blue, green]}, at_least: 4}",
            ["deck: green: 0, expected at least 4; no green"],
        ),
        (
            "{count: deck, per: {suit: [red]}, is: 5}",
            ["deck: Blue: 4, expected none (see d.csv:4)"],
        ),
        ("{sum: deck.points, is: 6.5}", []),
        ("{sum: deck.points, is: 7}", ["deck: total points: 6.5, expected 7"]),
        ("{distinct: deck.name, at_least: 4}", ["deck: different name: 3, expected at least 4"]),
        ('{count: deck, at_least: "${players * 2}"}', ["deck: 9 cards, but 5 players need 10"]),
        ('{count: deck, is: 1, when: "${players < 5}"}', []),
    ],
)
def test_a_rule_finds(errors, rule, expected):
    assert errors(rule) == expected


def test_a_rule_follows_the_player_count(errors):
    assert errors('{count: deck, at_least: "${players * 2}"}', players=4) == []


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{count: deck}", "needs one figure"),
        ("{count: deck, where: {siut: red}, is: 0}", 'Did you mean "suit"'),
        ("{count: deck.cells, is: 1}", "cannot be counted"),
        ("{sum: deck.name, is: 1}", 'd.csv:2: name: "Ox" is not a number'),
    ],
)
def test_a_rule_that_means_nothing_is_bad_input(errors, rule, message):
    with pytest.raises(pnp.InputError, match=message):
        errors(rule)
