"""Folders that hold exports, or several parts of one game."""

from pathlib import Path

import pytest
from pypdf import PdfWriter

import pnp

GAME = """
components:
  deck: {kind: card, size: poker, pieces: [{each: {name: [Ace, King]}}], front: [text: $name]}
  chips: {kind: token, count: 2, front: [fill: white]}
rules:
  - {count: chips, is: "${count(deck)}"}
"""


@pytest.fixture
def game(folder):
    return pnp.load(folder(GAME))


@pytest.mark.parametrize(("to", "dpi"), [("mpc", None), ("tts", 30), ("png", 30)])
def test_an_exports_lost_or_changed_file_is_found_from_any_of_its_folders(game, cli, to, dpi):
    files = [Path("out", f["path"]) for f in pnp.export(game, "out", to=to, dpi=dpi)["files"]]
    lost, changed = [file for file in files if file.suffix == ".png"][-2:]
    for target in ("out", f"out/{to}", lost.parent, changed):
        result = cli("verify", target)
        assert result.status == 0 and "as pnp exported" in result.out
    lost.unlink()
    changed.write_bytes(changed.read_bytes()[:-9])
    for target in ("out", f"out/{to}"):
        errors = {f.at: f.message for f in pnp.verify(target).findings if f.level == "error"}
        assert errors == {
            lost.relative_to("out").as_posix(): "this file is missing",
            changed.relative_to("out").as_posix(): "this file has been changed since pnp wrote it",
        }
    assert cli("verify", changed).status == 1


def test_a_presss_files_are_judged_together(game):
    pnp.export(game, "out", to="pdf")
    report = pnp.verify("out/pdf")
    assert report.ok and not report.findings and report.components == {"deck": 2, "chips": 2}
    assert [rule["ok"] for rule in report.to_json()["rules"] if rule["rule"] == "chips"] == [True]
    short = PdfWriter(clone_from="out/pdf/chips.pdf")
    short.remove_page(1)
    short.write("out/pdf/chips.pdf")
    assert any("chips: 1, expected 2" in f.message for f in pnp.verify("out").findings)


def test_plywood_and_paper_make_one_set_unless_their_games_differ(game, folder):
    pnp.laser(game, "out", format="svg")
    assert [finding.check for finding in pnp.verify("out").findings] == ["partial"]
    pnp.build(game, "out", only="deck")
    assert not pnp.verify("out").findings
    larger = GAME.replace("King]", "King, Jack]").replace("count: 2", "count: 3")
    pnp.build(pnp.load(folder(larger)), "out", only="deck")
    assert [finding.check for finding in pnp.verify("out").findings] == ["partial"] * 2


def test_a_calibration_is_not_called_foreign(cli):
    cli("calibrate", "-o", "test")
    result = cli("verify", "test")
    assert result.status == 2 and "a calibration, with no pieces" in result.err
