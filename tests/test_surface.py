"""What a release offered to scripts, every later one offers too: it may add, but not take away.

surface.json holds the facts, one to a line. They are observed from outside, through `import pnp`,
the command line and HTTP. To add a release's new facts, run this file with -n0 and
PNP_RECORD_SURFACE=1. Recording never drops a fact.
"""

import inspect
import json
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from pypdf import PdfReader
from studio.conftest import Studio

import pnp

RECORD = Path(__file__).with_name("surface.json")
COMMANDS = (
    *("list", "show", "new", "pieces", "check", "build", "laser", "cut"),
    *("woodburn", "export", "verify", "serve", "calibrate", "schema"),
)
TOPICS = (
    *("games", "themes", "papers", "cards", "labels", "layouts"),
    *("patterns", "fonts", "icons", "printers", "machines", "materials"),
)
# The keys of these objects are hashes, file names or the game's own names, so they are written `*`.
NAMED_BY_DATA = re.compile(r"(^\.(faces|streams|passes)|\.components)$")

# Small, but with something for each optional key: a warning, a waiver, a grid, a die and a length.
GAME = """\
name: Pond
description: A very small game.
players: {range: 2-3, default: 2}
options:
  chip: {default: 20mm, help: A token's width}
  season: {default: spring, choices: [spring, autumn]}
symbols: [frog]
colours: [green]
theme: {symbols: {frog: {text: F}}}
components:
  cards:
    kind: card
    size: poker
    pieces: cards.csv
    front:
      - {text: $name, x: 5mm, y: 5mm, width: 40mm, height: 10mm, size: 4pt}
    back: [fill: teal]
  chips:
    kind: token
    size: $chip
    pieces: [{symbol: frog, colour: green, reach: $chip}]
    front: [{text: F, size: 4pt}]
  board: {kind: board, grid: {square: [4, 1], pitch: 30mm}}
  die: {kind: die, faces: [1, 2, 3, 4, 5, 6]}
rules:
  - {count: cards, is: 2, source: The rules}
  - {count: chips, is: 1, assumed: one is enough}
waive:
  - {check: small-type, component: chips, reason: it is decoration}
"""
CARDS = "Name\nFrog\nNewt\n"


@pytest.fixture
def pond(folder):
    return folder(GAME, {"cards.csv": CARDS})


def assert_kept(area, facts, in_order=False):
    """Every recorded fact of this area is among `facts`."""
    record, facts = json.loads(RECORD.read_text("utf-8")), list(dict.fromkeys(facts))
    is_recording = bool(os.environ.get("PNP_RECORD_SURFACE"))
    recorded = record.get(area, []) if is_recording else record[area]
    lost = [fact for fact in recorded if fact not in facts]
    assert not lost, "These were removed or changed:\n" + "\n".join(lost)
    if in_order:
        assert [fact for fact in facts if fact in recorded] == recorded
    if is_recording:
        record[area] = facts if in_order else sorted(facts)
        RECORD.write_text(json.dumps(record, indent=1, sort_keys=True) + "\n", "utf-8")


def shape(label, value, path=""):
    """Each key path in some JSON with its type, such as `check .findings[].at: string`."""
    types = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}
    yield f"{label} {path or '.'}: {types.get(type(value), 'number')}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shape(label, item, f"{path}.{'*' if NAMED_BY_DATA.search(path) else key}")
    elif isinstance(value, list):
        for item in value:
            yield from shape(label, item, f"{path}[]")


def read_json(file):
    return json.loads(Path(file).read_bytes())


def signature_facts(name, function):
    parameters = inspect.signature(function).parameters.values()
    public = [p for p in parameters if not p.name.startswith("_")]
    required = [p.name for p in public if p.default is p.empty and "VAR" not in p.kind.name]
    yield f"{name}() requires: {', '.join(required) or 'nothing'}"
    for number, parameter in enumerate(public, 1):
        kind = parameter.kind.description
        if parameter.kind is not parameter.KEYWORD_ONLY:
            kind += f" {number}"
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{name}({parameter.name}{default}): {kind}"


def test_the_python_names_and_signatures_are_kept(pond):
    game = pnp.load(pond)
    report = pnp.check(game)
    examples = [game, report, report.findings[0], pnp.InputError("Cause."), pnp.RuleError(report)]
    facts = [f"pnp.__version__: {type(pnp.__version__).__name__}"]
    for name in sorted(pnp.__all__):
        exported = getattr(pnp, name)
        facts.append(f"pnp.{name}: {'class' if inspect.isclass(exported) else 'function'}")
        facts += signature_facts(f"pnp.{name}", exported)
    for example in examples:
        name = f"pnp.{type(example).__name__}"
        assert isinstance(example, getattr(pnp, type(example).__name__))
        if isinstance(example, Exception):
            facts.append(f"{name} is an Exception")
        for attribute in sorted(set(dir(example)) - set(dir(Exception))):
            if attribute.startswith("_"):
                continue
            facts.append(f"{name}.{attribute}")
            if inspect.ismethod(value := getattr(example, attribute)):
                facts += signature_facts(f"{name}.{attribute}", value)
    assert_kept("python", facts, in_order=True)


def flag_facts(command, help_text):
    """Python 3.13 writes `-o, --output DIR` where earlier ones write `-o DIR, --output DIR`."""
    for entry in re.findall(r"^  (-\S+(?: \S+)*)", help_text, re.MULTILINE):
        spellings = re.split(r", (?=-)", entry)
        takes = "takes a value" if " " in spellings[-1] else "takes no value"
        flags = sorted(spelling.split()[0] for spelling in spellings)
        yield from (f"{command} {flag}: {takes}" for flag in flags)
        if len(flags) > 1:
            yield f"{command} {' and '.join(flags)}: one option"


def usage_facts(command, help_text):
    usage = re.match(r"usage: pnp \S+(.*?)\n\n", help_text, re.DOTALL)[1]
    usage = re.sub(r"\[-[^]]*]", "", usage)
    required = re.findall(r"\s(--[\w-]+)", usage)
    positionals = re.sub(r"\s--[\w-]+\s+\S+", "", usage).split()
    count = sum(not word.startswith("[") for word in positionals)
    yield f"{command} requires: {', '.join([f'{count} positional', *required])}"
    for number, word in enumerate(positionals, 1):
        yield f"{command} positional {number}: {'optional' if word[0] == '[' else 'required'}"


def test_the_commands_and_flags_are_kept(cli, capsys, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    def help_of(*command):
        with suppress(SystemExit):
            result = cli(*command, "--help")
            assert result.status == 0, result.err
            return result.out
        return capsys.readouterr().out

    facts = list(flag_facts("pnp", help_of()))
    for command in COMMANDS:
        text = help_of(command)
        facts += [*usage_facts(f"pnp {command}", text), *flag_facts(f"pnp {command}", text)]
    assert_kept("flags", facts)


def test_the_json_that_commands_print_is_kept(cli, pond):
    cli("calibrate", "--save", "mine", "--top", "1,1", "--bottom", "1,1")
    facts = []
    for topic in TOPICS:
        rows = json.loads(cli("list", topic, "--json").out)
        facts += shape(f"list {topic}", rows[:50])
    for command in ("show", "pieces", "check"):
        facts += shape(command, json.loads(cli(command, pond, "--json").out))
    cli("build", pond, "--only", "chips", "-o", "out")
    facts += shape("verify", json.loads(cli("verify", "out", "--json").out))
    Path("out/pond.pdf").unlink()
    facts += shape("verify", json.loads(cli("verify", "out", "--json").out))
    assert_kept("printed JSON", facts)


def test_the_schemas_sections_and_keys_are_kept(cli):
    facts = []
    for root in ("game", "theme"):
        schema = json.loads(cli("schema", root).out)
        sections = schema.pop("definitions")
        facts += shape(f"schema {root}", schema)
        facts += (f"{name}.{key}" for name in sections for key in sections[name]["properties"])
    assert_kept("schema", facts)


def test_a_builds_manifest_and_description_are_kept(pond):
    # On this paper the board is printed in parts.
    returned = pnp.build(pnp.load(pond), "out", paper="110x125mm", format="pdf,svg")
    facts = list(shape("build", read_json("out/manifest.json")))
    assert list(shape("build", json.loads(json.dumps(returned)))) == facts
    (attached,) = PdfReader("out/pond.pdf").attachments["pnp.json"]
    facts += shape("pnp.json", json.loads(attached))
    (pond / "cards.csv").write_text(CARDS.replace("Newt", "Toad"))
    pnp.build(pnp.load(pond), "next", since="out")
    facts += shape("build --since", read_json("next/manifest.json"))
    assert_kept("build", facts)


def test_the_manifests_and_the_job_for_wood_are_kept(pond):
    game = pnp.load(pond)
    pnp.laser(game, "laser", bed="100x80mm", format="svg")  # which cuts the board in parts
    pnp.woodburn(game, "woodburn", only="chips")
    facts = [
        *shape("laser", read_json("laser/manifest.json")),
        *shape("job", read_json("laser/pond-laser-job.json")),
        *shape("woodburn", read_json("woodburn/manifest.json")),
    ]
    assert_kept("wood", facts)


def test_the_exports_manifests_are_kept(pond):
    game, facts = pnp.load(pond), []
    for target, dpi in {"tts": 20, "gamecrafter": None, "mpc": None, "png": 20, "pdf": 20}.items():
        pnp.export(game, target, to=target, dpi=dpi, only="cards")
        facts += shape(f"export {target}", read_json(f"{target}/manifest.json"))
    assert_kept("export", facts)


@pytest.fixture
def studio(pond):
    started = Studio("--port", 0, pond)
    yield started
    started.process.terminate()
    started.process.communicate(timeout=30)


def test_the_studios_routes_and_answers_are_kept(studio, pond):
    facts = []

    def note(route, response):
        facts.append(f"{route}: {response.status} {response.getheader('content-type')}")
        if response.json is not None:
            facts.extend(shape(f"{route} {response.status}", response.json))
        return response.json

    def get(route, **query):
        return note(f"GET /api/{route}", studio.get(route, **query))

    def post(route, **body):
        return note(f"POST /api/{route}", studio.post(route, **body))

    def upload(name, purpose, data):
        return note("POST /api/upload", studio.upload(name, purpose, data))

    def fetch(route, address):
        """Media types differ between systems, so only the status is a fact."""
        response = studio.send("GET", address)
        facts.append(f"GET {route}: {response.status}")
        return response.data

    def checked_state():
        """The checks run in the background, so wait for their report."""
        state = studio.get("state").json
        for _ in range(6):
            if not state["is_checked"] and not state["error"]:
                state = studio.get("state", after=state["news"]).json
        return get("state")

    page = fetch("/", "/").decode()
    fetch("/static/{file}", re.search(r"/static/[\w./-]+", page)[0])
    fetch("/font/{role}", "/font/body")
    fetch("/covers/{file}", "/covers/seikatsu.jpg")
    state = checked_state()
    get("catalogue")
    fetch("/picture/{name}.svg", get("pieces", component="cards")["pieces"][0]["picture"])
    get("pieces", component="missing")
    get("piece", id="cards/1")
    get("sheets")
    get("icons", word="owl")

    post("edit", version=state["version"], piece="cards/1", side="front", element=0, move=[1, 0])
    post("step", back=True)
    table = get("file", name="cards.csv")
    post("save", name="cards.csv", stamp=table["stamp"], rows=[["Name"], ["Frog"], ["Toad"]])
    post("save", name="cards.csv", stamp=table["stamp"], text=CARDS)  # the stamp is now stale

    made = post("make", command="build", settings={})
    earlier = upload("old.pdf", "since", fetch("/download/{token}", made["address"]))
    post("save", name="cards.csv", stamp=get("file", name="cards.csv")["stamp"], text=CARDS)
    post("make", command="build", settings={"since": earlier["file"]})
    get("progress")

    symbols = {"frog": {"text": "T", "zoom": 1}}
    post("choose", players=3, options={"chip": "22mm"}, symbols=symbols, colours={"green": "red"})
    checked_state()
    upload("my-theme.zip", "theme", studio.download("theme"))
    upload("notes.txt", "symbol", b"This is no picture.")
    post("copy")
    post("open")
    # Only the first card's name is a colour, so the second cannot be drawn.
    post(
        "save", name="cards.csv", stamp=get("file", name="cards.csv")["stamp"], text="Name\nred\nx"
    )
    undrawable = GAME.replace("text: $name,", "text: $name, colour: $name,")
    post("save", name="game.yaml", stamp=get("file", name="game.yaml")["stamp"], text=undrawable)
    get("pieces", component="cards")
    post("save", name="game.yaml", stamp=get("file", name="game.yaml")["stamp"], text="nme: Pond")
    get("state")
    assert_kept("studio", facts)
