"""A stranger's folder reads nothing outside itself, changes nothing there, and connects nowhere.

Python's audit hooks see what Python opens. What a compiled library opens they cannot see, so the
canary picture is also sought in what is drawn, and the address is of a listener of our own.
"""

import json
import os
import shutil
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import xlsxwriter
from pictures import quarters, saved
from PIL import Image
from reading import render

import pnp
from pnp.text.fonts import packaged_family

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
WORD, MAGENTA = "canaryword", (255, 0, 255)
TOKEN = "components: {t: {kind: token}}"
_watching = []


def _hook(event, arguments):
    for vault, seen in _watching:
        if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
            seen.append(event)
            raise OSError("this test allows no connection")
        if event in ("open", "os.listdir", "os.scandir") and isinstance(arguments[0], str | Path):
            real = os.path.realpath(arguments[0]) if "\0" not in str(arguments[0]) else ""
            seen += [real] * real.startswith(vault)


sys.addaudithook(_hook)


def svg(body):
    head = 'xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude"'
    return f'<svg {head} viewBox="0 0 9 9"><rect width="2" height="2"/>{body}</svg>'


def showing(element):
    return f"components: {{c: {{kind: card, front: [{element}]}}}}"


@pytest.fixture
def world(tmp_path, cli):
    """A vault of canaries beside the stranger's folder, and a watched way to run pnp."""
    vault = tmp_path.resolve() / "vault"
    files = {
        "canary.png": saved(Image.new("RGB", (99, 99), MAGENTA)),
        "canary.svg": svg('<rect id="a" width="9" height="9" fill="#f0f"/>'),
        "canary.css": "rect {fill: #f0f}",
        "canary.csv": f"name\n{WORD}",
        "canary.md": f"# {WORD}",
        "canary.txt": f"1 {WORD}",
        "canary.ttf": packaged_family("Bungee").files[0].font.file.read_bytes(),
        "theme.yaml": f"name: {WORD}",
        "game.yaml": f"name: {WORD}\n{TOKEN}",
        f"{WORD}.png": saved(quarters(9, 9)),
    }
    vault.mkdir()
    for name, data in files.items():
        (vault / name).write_bytes(data if isinstance(data, bytes) else data.encode())

    def state():
        return {p: p.is_file() and p.read_bytes() for p in vault.rglob("*")}

    def run(*arguments):
        before, seen = state(), []
        _watching.append((str(vault), seen))
        try:
            result = cli(*arguments)
        finally:
            _watching.clear()
        assert seen == []
        assert WORD not in result.out + result.err
        assert state() == before
        with pytest.raises(BlockingIOError):
            listener.accept()
        return result

    def make(files):
        """`-> name` is a link to that in the vault."""
        for name, text in files.items():
            path = Path("game", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(text, bytes):
                path.write_bytes(text)
            elif text.startswith("->"):
                path.symlink_to(vault / text[2:].strip())
            else:
                path.write_text(text.replace("VAULT", str(vault)).replace("URL", url))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield SimpleNamespace(vault=vault, url=url, run=run, make=make)


def test_the_watch_itself_notices_a_file_being_read(world):
    with pytest.raises(AssertionError, match=r"canary\.csv"):
        world.run("pieces", world.vault / "canary.csv")


USES = {
    "png": showing("{image: 'FILE'}"),
    "svg": "components: {t: {kind: token, shape: 'FILE'}}",
    "ttf": showing("{text: a, font: 'FILE'}"),
    "csv": "components: {c: {kind: card, pieces: 'FILE'}}",
    "md": "components: {r: {kind: sheet, markdown: 'FILE'}}",
    "yaml": f"theme: {{extend: 'FILE'}}\n{TOKEN}",
}


@pytest.mark.parametrize("ending", USES)
@pytest.mark.parametrize("way", ["../vault/{}", "..\\vault\\{}", "VAULT/{}", "{}", "door/{}"])
def test_no_path_or_link_leads_out(world, ending, way):
    name = "theme.yaml" if ending == "yaml" else f"canary.{ending}"
    links = {name: f"-> {name}", "door": "->"}
    world.make({"game.yaml": USES[ending].replace("FILE", way.format(name))} | links)
    result = world.run("build", "game")
    assert (result.status, "is outside the folder game" in result.err) == (2, True)


def drawn(body, head=""):
    return {"game.yaml": showing("{image: a.svg}"), "a.svg": head + svg(body)}


def written(markdown):
    return {"game.yaml": USES["md"].replace("FILE", "r.md"), "r.md": markdown}


PICTURE = saved(quarters(63, 88))
REFUSED = {
    "game.yaml is a link": {"game.yaml": "-> game.yaml"},
    "a near name behind a link": {"game.yaml": showing("{image: d/canarywort.png}"), "d": "->"},
    "the icons folder": {"game.yaml": showing("{icon: canary}"), "icons": "->"},
    "an icon in text": {"game.yaml": showing("{text: ':x:'}"), "icons/x.png": "-> canary.png"},
    "the fonts folder": {"game.yaml": showing("{text: a, font: Other}"), "fonts": "->"},
    "a font in it": {"game.yaml": showing("{text: a, font: X}"), "fonts/x.ttf": "-> canary.ttf"},
    "a theme's symbol": {"game.yaml": f"symbols: [a]\ntheme: {{symbols: [../vault/canary.png]}}\n{TOKEN}"},
    "the parts list": {"game.yaml": TOKEN, "parts.txt": "-> canary.txt"},
    "a cell": {"game.yaml": "components: {t: {kind: token, pieces: t.csv}}", "t.csv": "picture\nVAULT/canary.png"},
    "a folder of cards": {"a.png": PICTURE, "b.png": "-> canary.png"},
    "its backs": {"a.png": PICTURE, "backs": "->"},
    "a picture on the web": {"game.yaml": showing("{image: 'URL/a.png'}")},
    "Markdown, by path": written("![](../vault/canary.png)"),
    "Markdown, escaped": written("![](%2e%2e%2fvault/canary.png)"),
    "Markdown, on the web": written("![](URL/a.png)"),
    "SVG, by path": drawn('<image href="VAULT/canary.png"/>'),
    "SVG, escaped": drawn('<image href="%2e%2e/vault/canary.png"/>'),
    "SVG, by link": drawn('<image href="b.png"/>') | {"b.png": "-> canary.png"},
    "SVG, as a URL": drawn('<image href="file://VAULT/canary.png"/>'),
    "SVG, on the web": drawn('<image href="URL/a.png"/>'),
    "SVG, by use": drawn('<use href="../vault/canary.svg#a"/>'),
    "SVG, in a filter": drawn('<filter><feImage href="VAULT/canary.png"/></filter>'),
    "SVG, by inclusion": drawn('<xi:include href="VAULT/canary.svg"/>'),
    "SVG, in an SVG": drawn('<image href="b.svg"/>') | {"b.svg": svg('<image href="VAULT/canary.png"/>')},
    "SVG, by entity": drawn("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "VAULT/canary.svg">]>'),
}  # fmt: skip


@pytest.mark.parametrize("files", REFUSED.values(), ids=REFUSED)
def test_nor_does_any_other_reference(world, files):
    world.make(files)
    assert world.run("build", "game").status == 2


@pytest.mark.parametrize(
    "arguments",
    [["game/game.yaml"], ["game/cards.csv"], ["seikatsu", "--theme", "game/theme.yaml"]],
)
def test_nor_a_link_that_the_user_names(world, arguments):
    links = {"game.yaml": "game.yaml", "cards.csv": "canary.csv", "theme.yaml": "theme.yaml"}
    world.make({name: f"-> {target}" for name, target in links.items()})
    assert "a link out of the folder" in world.run("build", *arguments).err


def test_links_that_stay_inside_or_are_not_needed_do_no_harm(world):
    world.make({"game.yaml": showing("{image: b.png}, {icon: star}"), "real/a.png": PICTURE})
    world.make({"pictures": "->", "fonts": "->"})
    Path("game/b.png").symlink_to("real/a.png")
    assert world.run("build", "game").status == 0


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: os.symlink(Path(path).name, path)])
@pytest.mark.parametrize("name", ["game.yaml", "a.png"])
def test_a_pipe_or_a_loop_of_links_is_refused_and_not_waited_for(world, name, make):
    world.make({"game.yaml": showing("{image: a.png}")})
    Path("game", name).unlink(missing_ok=True)
    make(f"game/{name}")
    assert world.run("build", "game").status == 2


def test_the_references_that_an_svg_may_keep_are_not_followed(world):
    head = '<?xml-stylesheet href="VAULT/canary.css"?><!DOCTYPE svg SYSTEM "URL/a.dtd">'
    body = """<style>@import url("VAULT/canary.css"); @import "URL/a.css";</style>
        <a href="URL/a"><rect x="3" width="2" height="2" fill="navy"/></a>
        <rect y="3" width="2" height="2" fill="url(VAULT/canary.svg#a)" filter="url(URL/a.svg#a)"/>
        <image href="#/../vault/canary.png" width="9" height="9"/>"""
    Path("#").mkdir()  # which makes that last one a path
    world.make(drawn(body, head))
    assert world.run("build", "game", "-o", "out", "--paper", "100x120mm").status == 0
    pixels = np.asarray(render("out/game.pdf", 2, 2)).astype(int)
    assert (abs(pixels - (0, 0, 128)).max(axis=2) < 40).any()
    assert not (abs(pixels - MAGENTA).max(axis=2) < 40).any()


def test_a_spreadsheets_links_give_only_the_values_that_it_holds(world):
    Path("game").mkdir()
    with xlsxwriter.Workbook("game/cards.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "name")
        sheet.write_url("A2", world.url, string="Ox")
        sheet.write_url("A3", f"external:{world.vault}/canary.csv", string="Elk")
        sheet.write_formula("A4", f"='{world.vault}/[canary.csv]canary'!A2", value="Hen")
        sheet.write_formula("A5", f'=WEBSERVICE("{world.url}")', value="Owl")
    pieces = json.loads(world.run("pieces", "game/cards.xlsx", "--json").out)
    assert [piece["values"]["name"] for piece in pieces] == ["Ox", "Elk", "Hen", "Owl"]


def test_a_copy_of_a_strangers_game_takes_nothing_from_outside(world):
    world.make({"game.yaml": TOKEN, "a.png": PICTURE, "b.png": "-> canary.png", "door": "->"})
    os.mkfifo("game/pipe")
    assert world.run("new", "mine", "--from", "game").status == 0
    assert sorted(os.listdir("mine")) == ["a.png", "game.yaml"]


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    root = tmp_path_factory.mktemp("job")
    (root / "game.yaml").write_text(f"name: Job\n{TOKEN}")
    pnp.laser(pnp.load(root), root / "out", bed="100x100mm", format="svg", paper="a4")
    pnp.build(pnp.load(root), root / "out", paper="a4")
    return root / "out"


@pytest.mark.parametrize(
    ("name", "is_listed", "target"),
    [
        ("manifest.json", True, "out"),
        ("job.pdf", True, "out"),
        ("job.pdf", True, "out/job.pdf"),
        ("job-laser-job.json", True, "out"),
        ("job-laser-01.svg", True, "out"),
        ("job-laser-01.svg", False, "out"),
    ],
)
def test_verify_follows_no_link_out_of_a_job(world, job, name, is_listed, target):
    shutil.copytree(job, "out")
    manifest = json.loads(Path("out/manifest.json").read_text())
    manifest["files"] = [e for e in manifest["files"] if is_listed or e["path"] != name]
    Path("out/manifest.json").write_text(json.dumps(manifest))
    Path("out", name).rename(world.vault / name)
    Path("out", name).symlink_to(world.vault / name)
    assert world.run("verify", target).status == 2


def test_verify_follows_no_reference_in_a_sheet(world, job):
    sheet = shutil.copytree(job, Path("out")) / "job-laser-01.svg"
    assert world.run("verify", "out").status == 0
    sheet.write_text(
        sheet.read_text().replace("</svg>", '<image href="../vault/canary.png"/></svg>')
    )
    assert "outside the folder" in world.run("verify", "out").err


@pytest.mark.parametrize(
    "path",
    ["../vault/canary.png", "VAULT/canary.png", "door/canary.png", "a/../../vault/canary.png", ".git/config", "\\u0000", ""],
)  # fmt: skip
def test_a_strangers_manifest_removes_nothing_outside(world, path):
    manifest = f'{{"format": 1, "files": [{{"path": "{path}", "command": "build"}}]}}'
    world.make({"game.yaml": TOKEN, "out/manifest.json": manifest, "out/door": "->"})
    assert world.run("build", "game", "-o", "game/out").status == 2


def test_a_link_in_a_files_place_is_replaced_and_not_written_through(world):
    manifest = '{"format": 1, "files": [{"path": "game.pdf", "command": "build"}]}'
    world.make({"game.yaml": TOKEN, "out/game.pdf": "-> canary.png"})
    assert "in the way" in world.run("build", "game", "-o", "game/out").err
    world.make({"out/manifest.json": manifest})
    assert world.run("build", "game", "-o", "game/out").status == 0
    assert not Path("game/out/game.pdf").is_symlink()


@pytest.mark.parametrize(
    ("plan", "files"),
    [
        ({"old": [], "new": ["../../vault/canary.png"]}, {}),
        ({"old": [], "new": ["door/canary.png"]}, {"new/door/x": "x"}),
        ({"old": ["door/canary.png"], "new": []}, {"old/0": "x"}),
        ({"old": ["way", "way/canary.png"], "new": []}, {"old/0": "->", "old/1": "x"}),
    ],
)
def test_nor_does_a_strangers_half_finished_swap(world, plan, files):
    files = files | {"plan.json": json.dumps(plan), "new/manifest.json": "{}"}
    world.make({f"out/.pnp-stage-x/{name}": text for name, text in files.items()})
    world.make({"game.yaml": TOKEN, "out/door": "->", "out/.pnp-stage-y": "->"})
    assert world.run("build", "game", "-o", "game/out").status in (0, 2)
