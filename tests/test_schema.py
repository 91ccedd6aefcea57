import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import pnp
from pnp.commands.schema import schema
from pnp.model.findings import CHECKS
from pnp.model.game import KINDS
from pnp.model.source import Setting
from pnp.model.values import key_of
from pnp.read.catalogue import built_in_games

ROOT = Path(__file__).parents[1]
SECTIONS = yaml.safe_load((ROOT / "templates" / "schema.yaml").read_text("utf-8"))
# Between them, these reach every section.
EVERYTHING = """
players: {range: 2-3}
options: {n: {default: 1}}
theme: {symbols: {x: {text: A}}, colours: {red: {colour: red}}}
components:
  a: {kind: tile, shape: {points: [[0, 0], [9, 0], [4, 7]]}, front: {elements: [{}]}}
  b: {kind: board, grid: {square: 2, pitch: 50mm}, front: [{position: a, place: []}]}
rules: [{count: a, is: 1}]
waive: [{check: fit, reason: none}]
"""


def faults(text, of="game"):
    errors = Draft7Validator(schema(of)).iter_errors(yaml.load(text, yaml.BaseLoader))
    return ["/".join(map(str, error.absolute_path)) for error in errors]


def test_the_command_prints_a_valid_schema(cli):
    for of in ("game", "theme"):
        Draft7Validator.check_schema(json.loads(cli("schema", of).out))


@pytest.mark.slow
def test_every_built_in_game_and_theme_fits():
    files = [(f, "game") for f in built_in_games().values()]
    files += [(f, "theme") for f in (ROOT / "templates" / "themes").glob("*.yaml")]
    assert len(files) > 14
    for file, of in files:
        merged = yaml.dump(yaml.safe_load(file.read_text("utf-8")))  # as editors take `<<`
        assert faults(merged, of) == [], file


def test_a_misspelt_key_is_marked_and_another_spelling_is_not():
    game = "components: {a: {kind: card, Optional_Back: yes, front: [row: [{text: A, %s: red}]]}}"
    assert faults(game % "Color") == []
    assert faults(game % "collar") == ["components/a/front/0/row/0"]
    assert faults("symbols: [{file: a.png, zom: 2}]", "theme") == ["symbols/0"]


def test_it_has_just_the_keys_that_the_readers_take(folder, monkeypatch):
    taken, fields = [], Setting.fields

    def noting(self, keys, *more):
        taken.append(frozenset(map(key_of, keys)))
        return fields(self, keys, *more)

    monkeypatch.setattr(Setting, "fields", noting)
    pnp.load(folder(EVERYTHING))
    extra = {"layout": {"with"}}  # which it has from `element`
    for name in SECTIONS.keys() - {"fill"}:  # that is read only as it is drawn
        keys = {*map(key_of, SECTIONS[name]), *extra.get(name, ())} - {"cell"}
        assert keys in taken, name
    assert SECTIONS["component"]["kind"][1] == list(KINDS)
    assert SECTIONS["waiver"]["check"][1] == list(CHECKS)


@pytest.mark.parametrize("section", SECTIONS)
def test_the_manual_has_every_key(section):
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    code = " ".join(re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", pages)))
    words = set(re.findall(r"[\w-]+", code))
    assert [key for key in SECTIONS[section] if key not in words] == []
