"""A finding says which component and which piece it is about, so nobody need read its message."""

import pytest

import pnp
from pnp.rules.apply import apply_rules

# Its pieces are Ox 1 to 3, Yak 4 and 5, Emu 6 to 9, and Cod 10.
DECK = "Name,Qty,Suit,Points,Needs\nOx,3,Red,2,\nYak,2,Red,7,Ox\nEmu,4,Blue,2,Gnu\nCod,1,Green,2,\n"
GAME = """
players: 2-5
components:
  map: {kind: board, size: 100x100mm, grid: {square: 2x2, pitch: 40mm}}
  Big Deck: {kind: card, pieces: d.csv}
  chips:
    kind: token
    pieces: [{each: {seat: "${range(1, players)}", colour: [red, blue]}, worth: "${seat + 5 - players}"}]
"""


@pytest.fixture
def places(folder):
    def check(rules="", parts=None, check=""):
        files = {"d.csv": DECK} | ({"parts.txt": parts} if parts else {})
        report = pnp.check(pnp.load(folder(f"{GAME}rules: [{rules}]", files)))
        return [(f.component, f.piece) for f in report.findings if f.check == check]

    return check


@pytest.mark.parametrize(
    ("rule", "piece"),
    [
        ("{count: big_deck, is: 11}", ""),
        ("{sum: big_deck.points, is: 1}", ""),
        ("{deal: big_deck, each: 9}", ""),
        ("{count: big_deck, where: {suit: black}, is: 1}", ""),
        ("{count: big_deck, where: {suit: bleu}, at_most: 1}", ""),
        ('{count: big_deck, is: 1, when: "${players > 9}"}', ""),
        ("{count: big_deck, where: {suit: blue}, is: 3}", "Big Deck/6"),
        ("{count: big_deck, per: suit, at_least: 2}", "Big Deck/10"),
        ("{count: big_deck, per: {suit: [red, blue]}, at_least: 1}", "Big Deck/10"),
        ("{every: big_deck.points, at_most: 5}", "Big Deck/4"),
        ("{different: big_deck.name, where: {suit: blue}}", "Big Deck/6"),
        ("{refer: big_deck.needs, to: big_deck.name}", "Big Deck/6"),
    ],
)
def test_a_broken_rule_names_its_component_and_first_piece(places, rule, piece):
    assert places(rule) == [("Big Deck", piece)]


def test_a_wrong_total_names_the_piece_that_a_finer_rule_blames(places):
    rules = "{count: big_deck, is: 9}, {count: big_deck, where: {name: Yak}, is: 1}"
    assert places(rules) == [("Big Deck", "Big Deck/4")] * 2


def test_a_swap_names_the_piece_to_change(places):
    rule = "{count: big_deck, where: {name: [Yak, Emu]}, per: name, is: 3}"
    assert places(rule) == [("Big Deck", "Big Deck/6")] * 2


def test_a_rule_about_cells_names_the_board_alone(places):
    assert places("{count: map.cells, where: {row: 1}, is: 3}") == [("map", "")]


def test_pieces_written_on_one_line_are_told_apart(places):
    assert places("{count: chips, where: {seat: 2, colour: blue}, is: 2}") == [("chips", "chips/4")]


def test_a_fault_at_another_player_count_names_a_piece_of_this_set(places):
    assert places("{every: chips.worth, where: {seat: 1, colour: red}, is: 1}") == [
        ("chips", "chips/1")
    ]


def test_records_that_belong_to_no_component_are_still_checked(folder):
    rule = "rules: [{every: big_deck.points, at_most: 5}]"
    game = pnp.load(folder(GAME + rule, {"d.csv": DECK}))._game
    (finding,), _ = apply_rules(game.rules, game.scope)
    assert (finding.level, finding.component, finding.piece) == ("error", "", "")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("11 cards", [("Big Deck", "")]),
        ("3 blue cards", [("Big Deck", "Big Deck/6")]),
        ("10 cards\nblue cards", [("Big Deck", "Big Deck/6")]),
        ("4 cards of each suit", [("Big Deck", "Big Deck/1"), ("Big Deck", "Big Deck/10")]),
        ("10 cards\n3 unicorns", [("", "")]),
        ("", [("Big Deck", "")]),
    ],
)
def test_a_parts_list_names_what_it_disagrees_with(places, line, expected):
    assert places(parts=f"1 map\n10 chips\n{line}", check="parts") == expected


def test_a_note_on_a_row_has_the_place_of_its_piece(folder):
    game = """
    components:
      deck: {kind: card, pieces: d.csv}
      chips:
        kind: token
        pieces:
          - {colour: red}
          - {colour: blue}
          - {colur: green}
    """
    table = "Name,Qty,Text\nOx,1,Moo\nBirds,,\nEmu,1,Run\n"
    loaded = pnp.load(folder(game, {"d.csv": table}))._game
    ids = {str(p.record.at): p.id for c in loaded.components.values() for p in c.pieces}
    assert [ids[note.at] for note in loaded.notes] == ["deck/2", "chips/3"]
