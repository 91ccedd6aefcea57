import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pnp.commands.schema import schema, sections
from pnp.read.catalogue import built_in_games

ROOT = Path(__file__).parents[1]
SECTIONS = sections()


def faults(text, of="game"):
    errors = Draft7Validator(schema(of)).iter_errors(yaml.load(text, yaml.BaseLoader))
    return ["/".join(map(str, error.absolute_path)) for error in errors]


def test_the_command_prints_a_valid_schema(cli):
    for of in ("game", "theme", "export"):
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


@pytest.mark.parametrize("section", SECTIONS)
def test_the_manual_has_every_key(section):
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    code = " ".join(re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", pages)))
    words = set(re.findall(r"[\w-]+", code))
    assert [key for key in SECTIONS[section] if key not in words] == []


def test_it_has_the_keys_that_kinds_elements_and_targets_declare():
    found = schema("game")["definitions"]
    assert {"depth", "faces", "markdown"} <= found["component"]["properties"].keys()
    assert "standee" in found["component"]["properties"]["kind"]["anyOf"][0]["enum"]
    assert {"text", "min-size", "place", "cell"} <= found["element"]["properties"].keys()
    assert faults("{png: {transparent: yes}, tts: {url: /games}}", "export") == []
    assert faults("{mpc: {dpi: 600}}", "export") == ["mpc"]
