"""Damage a sound input at random. It is read, or it is an InputError, and never anything else.

PNP_FUZZ is the number of cases for each reader, and PNP_SEED chooses them.
"""

import json
import os
import random
import re
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
import xlsxwriter
from pictures import noisy, saved
from robust.oversized import ods, zipped
from test_mistakes import GAME, WRONG

import pnp
from pnp.commands.job import Job
from pnp.model.source import Home
from pnp.model.values import to_length, to_mm, to_number, to_text
from pnp.read.art.svg_art import as_icon, read_svg
from pnp.read.art.svg_shapes import parse_path
from pnp.read.language.expression import compile_text
from pnp.read.stock import to_paper, to_size
from pnp.read.tables.number_format import shown_as
from pnp.read.tables.table import read_table
from pnp.read.tables.worksheet import EPOCH_1900

ROUNDS, SEED = int(os.environ.get("PNP_FUZZ", 0)), os.environ.get("PNP_SEED", "0")
NUMBERS = [
    "0",
    "-1",
    "1",
    "2",
    "0.5",
    "1e9",
    "1e-9",
    "1e+99",
    "1e999",
    "nan",
    "inf",
    "9" * 30,
    "9" * 5000,
    "1,000",
    "٣",
    "²",
]
ODD = [
    *"{}[]()<>:,;.'\"\\/*&#$%@!?|`~=+-_ \t\n\r\0\x1b\x85\xa0\u200b\u202e\u2028\ufeff\ue000\u0301éßİ猫אب😀",
    *("${", "$$", "**", ": ", "- ", "\n  ", "---", "mm", "none", "null", "true", "../", "&a ", "*a", "<<: "),
]  # fmt: skip

# What the other game does not have.
WORKSHOP = """\
players: 2-3
components:
  deck: {kind: card, size: 40x60mm, hidden: yes, optional-back: no, back: [{fill: navy}], pieces: [{name: Ox, cost: 1, count: 2}], change: {title: {size: 9pt}}}
  box: {kind: box, holds: deck, thickness: 0.3mm, depth: 9mm, panels: [{text: $panel}]}
  bits: {kind: tile, shape: XX/X., size: 9mm, clearance: 0.2mm, rim: no, laser: yes, front: [{cells: [{fill: tan}]}, {edges: [{line: [[0, 0], [50%, 1mm]], operation: score}]}]}
  odd: {kind: marker, shape: {sides: 7}, size: 12mm}
  own: {kind: marker, shape: {points: [[0, 0], [10, 0], [5, 8]]}}
  hero: {kind: standee, pieces: [{name: A, colour: red, icon: star}]}
  pad: {kind: pad, size: 60x60mm, pieces: [{lines: [a, b], columns: 2}]}
  map: {kind: board, grid: {area: 60x40mm, space: 8mm, nodes: [{name: A, x: 0, y: 0}, {name: B, x: 9, y: 1}], routes: [{from: A, to: B, length: 2}]}}
  rings: {kind: board, grid: {rings: [1, 3], pitch: 9mm, label: $number}}
  field: {kind: board, holds: bits, shape: grid, grid: {square: [3, 2], pitch: 9mm, mask: XXX/XX., cells: [{cell: A1, colour: red}]}}
  aid: {kind: aid, size: 40mm, front: [{position: field, show: [A1, B2], place: [{piece: odd, cell: A1, rotate: 90}]}]}
rules:
  - {count: field.cells, is: 5, assumed: x}
"""


def damaged(choose, text, words=()):
    """A few of its words, numbers or signs are dropped, repeated, swapped or replaced."""
    parts = re.findall(r"[0-9]+|[^\W\d]+|.", text, re.DOTALL)
    for _ in range(choose.choice((1, 1, 1, 2, 2, 4))):
        at = choose.randrange(len(parts))
        alike = NUMBERS if parts[at].isdigit() else [p for p in parts if p.isalpha()]
        run = "".join(parts[at : at + choose.randint(1, 12)])
        parts[at] = choose.choice(
            (
                "",
                choose.choice(ODD),
                choose.choice(ODD) + parts[at],
                choose.choice(words or NUMBERS),
                *[choose.choice(alike or NUMBERS)] * 3 * parts[at].isalnum(),
                run * choose.choice((1, 2, 2, 40)) + parts[at],
            )
        )
    return "".join(parts)


def written(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name).absolute()


def drawn(game):
    job = Job(game, draft=True)
    job.draw(job.choose())


def game_file():
    written("p.png", saved(noisy(60, 84)))
    written("t.csv", "name,cost\nOx,1")

    def case(choose):
        text = choose.choice((GAME, WORKSHOP))
        if choose.random() < 0.5:
            return damaged(choose, text)
        value = choose.choice(
            list(re.finditer(r"(?<=: )(\[[^][]*\]|\{[^{}]*\}|[^][{},\n]+)", text))
        )
        return text[: value.start()] + choose.choice(WRONG) + text[value.end() :]

    def read(text):
        game = pnp.load(written("game.yaml", text))
        json.dumps(game.pieces)
        pnp.build(game, "out", force=True, draft=True)

    return case, read


def lengths():
    sound = ["25mm", "2.5 in", "1/8in", "63x88mm", "63 mm × 88 mm", "40%", "poker", "-0,5cm", "12x12in", "a4"]  # fmt: skip
    readers = [to_length, to_mm, to_number, to_paper, lambda text: to_size(text, "hexagon")]
    return (
        lambda choose: (choose.randrange(len(readers)), damaged(choose, choose.choice(sound))),
        lambda case: readers[case[0]](case[1]),
    )


def expressions():
    text = "values: {m: {a: 1, b: [2, x]}, e: []}\ncomponents: {d: {kind: board, grid: {square: 2, pitch: 9mm}, pieces: [{a: 1}, {b: x}]}}"
    game = pnp.load(written("game.yaml", text))
    scope = Job(game).faces.resources.scope
    functions = sorted(name[:-2] for name in scope.known() if name.endswith("()"))
    atoms = ["0", "1", "-1", "3", "0.5", "0.000000000000001", "999999999999999", "2mm", "0mm", "50%", "true", "m", "e", "d", "d.a", "d.cells", "ink"]  # fmt: skip
    atoms += ["''", "'a'", "'red'", "'1e+99'", "'1,000'", "'XX/X.'", "'a, b'", "value('x')"]
    signs = ["+", "-", "*", "/", "//", "mod", "==", "<", "in", "not in", "and", "or"]

    def made(choose, depth=3):
        if not depth or choose.random() < 0.3:
            return choose.choice(atoms)
        a, b, c = (made(choose, depth - 1) for _ in "abc")
        some = ", ".join((a, b, c)[: choose.choice((0, 1, 1, 2, 2, 3))])
        call, sum_ = f"{choose.choice(functions)}({some})", f"({a} {choose.choice(signs)} {b})"
        return choose.choice(
            [call, call, call, sum_, sum_, f"[{some}]", f"{a}[{b}]", f"({a} if {b} else {c})"]
        )

    def case(choose):
        text = f"${{{made(choose)}}}"
        return damaged(choose, f"$m.a {text}", functions) if choose.random() < 0.3 else text

    return case, lambda text: to_text(compile_text(text)(scope))


def mark_up():
    sound = (
        "Gain **2 :heart:**, *then ***draw***.*\n- one \\* שלום (a) 2*3\n1. مرحبا ♥ 猫 नमस्ते e\u0301"
    )
    head = "components: {c: {kind: card, front: [{text: $t, outline: red}]}}"
    game = pnp.load(written("game.yaml", head))
    component = game._game.components["c"]

    def read(text):
        component.pieces[0].record["t"] = text
        drawn(game)

    return lambda choose: damaged(choose, sound), read


def delimited():
    sound = [
        'Deck\n\nName,Count,Cost,Text\nOx,2,1,"Say ""go"", then\nstop"\nÉlan,,2.5,a\nTotal,3,,\n'
    ]
    sound += ["sep=;\nname;qty;colour\nOx;1;red\n", "name\tpicture\ttype\nOx\tstar\tbeast\n"]
    encodings = ["utf-8"] * 6 + ["utf-16", "utf-16-be", "cp1252", "utf-32", "cp932"]

    def case(choose):
        data = damaged(choose, choose.choice(sound)).encode(choose.choice(encodings), "replace")
        return data[: choose.randrange(len(data) + 1)] if choose.random() < 0.1 else data

    return case, lambda data: json.dumps(pnp.load(written("cards.csv", data)).pieces)


def workbooks():
    from odf import opendocument, table, text

    first, second = BytesIO(), BytesIO()
    with xlsxwriter.Workbook(first) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["name", "count", "cost"])
        sheet.write_row("A2", ["Ox", 2, 1.5], book.add_format({"num_format": "0.0%"}))
        sheet.merge_range("A3:A4", "Elk")
        sheet.write_formula("C3", "=1+1", value=2)
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="a")
    book.spreadsheet.addElement(sheet)
    number = {"valuetype": "float", "value": 2, "numberrowsspanned": 2}
    for times, cells in ((1, {"name": {}, "count": {}}), (2, {"Ox": {}, "2": number})):
        sheet.addElement(row := table.TableRow(numberrowsrepeated=times))
        for words, facts in cells.items():
            row.addElement(cell := table.TableCell(numbercolumnsrepeated=1, **facts))
            cell.addElement(text.P(text=words))
    book.write(second)
    archives = map(zipfile.ZipFile, (first, second))
    books = [{name: one.read(name).decode() for name in one.namelist()} for one in archives]

    def case(choose):
        parts = choose.choice(books)
        name = choose.choice(
            [n for n in parts if re.search(r"(t1|ings|book|les|content)\.xml$", n)]
        )
        data = bytearray(zipped(parts | {name: in_values(choose, parts[name])}))
        if choose.random() < 0.1:
            data[choose.randrange(len(data))] = choose.randrange(256)
        return bytes(data)

    return case, lambda data: read_table(written("t.xlsx", data), "t.xlsx")


def number_formats():
    sound = ['#,##0.00 "kg";[Red]-0.0%;"none";@', "0.00E+00", "# ??/16", "[$€-407] 00-000,", "[<5]d mmm yyyy;[h]:mm:ss AM/PM"]  # fmt: skip
    numbers = [0, 1, -1.5, 0.125, 45000.75, 1e15, 1e300, -1e-300]
    return (
        lambda choose: (choose.choice(numbers), damaged(choose, choose.choice(sound))[:255]),
        lambda case: shown_as(*case, EPOCH_1900),
    )


def in_values(choose, xml):
    """Most damage to XML's own signs only stops the parser, so most is done between them."""
    values = list(re.finditer(r'(?<==")(?!urn:|http:)[^"]+|(?<=>)[^<>]*\w[^<>]*', xml))
    if not values or choose.random() < 0.15:
        return damaged(choose, xml)
    value = choose.choice(values)
    return xml[: value.start()] + damaged(choose, value[0]) + xml[value.end() :]


def drawings():
    sound = """<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="40mm" viewBox="0 0 90 90">
<style>.a {fill: #a33; stroke: navy}</style><g id="g" transform="translate(5 5) rotate(10) scale(0.9)">
<path class="a" d="M9 9 h20 a5 5 0 0 1 9 9 q1 9 -9 9 C5 20 5 20 9 9z" stroke-width="2" stroke-dasharray="4 2"/>
<circle cx="50" cy="20" r="9" opacity="0.5"/><rect y="40" width="20" height="9" rx="2" fill="rgb(0,99,0)"/>
</g><polygon points="60,60 80,60 70,80"/><use href="#g" y="30"/></svg>"""

    def read(text):
        file = written("a.svg", text)
        art = read_svg(file, "a.svg", Home(file.parent, file.parent))
        return hasattr(art, "shapes") and as_icon(art).group.key

    return lambda choose: in_values(choose, sound), read


def path_data():
    sound = "M0 0 L100 0 H50 v9 A20 30 10 1 0 50 50 Q1 2 3 4 T9 9 c1 1 2 2 3 3 S4 4 5 5 Z"
    return lambda choose: damaged(choose, sound), parse_path


def markdown():
    written("p.png", saved(noisy(60, 84)))
    head = written("game.yaml", "components: {t: {kind: token}, r: {kind: sheet, markdown: r.md}}")
    sound = """# Title\n\nTake **${count(t)}** :star: for $5, *or* [not](x).\n\n## Play\n\n3. one\n   - two\n\n> note\n
| a | b |\n|---|---|\n| 1 | 2 |\n\n![cap](p.png "20mm")\n\n---\n\n```figure\npiece: t\nheight: 9mm\ncaption: c\n```\n"""

    def read(text):
        written("r.md", text)
        drawn(pnp.load(head))

    return lambda choose: damaged(choose, sound), read


def parts_lists():
    text = "components: {tokens: {kind: token, pieces: [{colour: red, count: 4}]}}"
    game = pnp.load(written("game.yaml", text))
    sound = "Contents:\n- 4 tokens (2 red, 2 blue)\n  1. two sets of 1,000 cubes\nboard x1\n1 die and 6 pawns: 3 each"
    return (
        lambda choose: damaged(choose, sound),
        lambda text: pnp.check(game, parts=written("list.txt", text)).to_json(),
    )


def manifests():
    from pnp.cli.main import main

    game = written("game.yaml", "name: A\ncomponents: {t: {kind: token, count: 2}}")
    sound = pnp.build(pnp.load(game), "first", paper="a4")
    sound["files"][0]["sheets"] = []
    others = [None, True, -1, 0, 1.5, 1e999, 10**30, "", "a", "\ud800", "\0", "../a", [], [[]], {}, {"a": 1}]  # fmt: skip

    def changed(choose, value):
        if not value or not isinstance(value, dict | list) or choose.random() < 0.1:
            return choose.choice(others)
        key = choose.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = changed(choose, value[key])
        if choose.random() < 0.1:
            del value[key]
        return value

    def read(case):
        """As what is compared with, as what is verified, and as what is written over."""
        written("first/manifest.json", case[1])
        assert main(case[0].split()) in (0, 1, 2)

    commands = ["build game.yaml --since first -o next", "verify first", "build game.yaml -o first"]
    return lambda choose: (choose.choice(commands), json.dumps(changed(choose, sound))), read


def test_what_longer_rounds_have_found():
    with pytest.raises(pnp.InputError, match="a number too large"):
        drawings()[1]('<svg viewBox="0 0 9 9"><path d="M9 9 a1e+99 5 0 0 1 9 9"/></svg>')
    assert shown_as(0.5, "# ?/²", EPOCH_1900)
    cell = b'<table:table-cell office:value="inf">'
    with zipfile.ZipFile(BytesIO(ods(2, 1)()["t.xlsx"])) as book:
        content = re.sub(rb"<table:table-cell [^>]*>", cell, book.read("content.xml"))
    with pytest.raises(pnp.InputError, match="#NUM!"):
        read_table(written("t.ods", zipped({"content.xml": content})), "t.ods")


# With the cases that each gets in an ordinary run.
READERS = {
    game_file: 16,
    lengths: 1000,
    expressions: 1500,
    mark_up: 15,
    delimited: 25,
    workbooks: 50,
    number_formats: 1000,
    drawings: 10,
    path_data: 500,
    markdown: 15,
    parts_lists: 50,
    manifests: 10,
}


@pytest.mark.parametrize("reader", READERS)
def test_the_only_failure_is_an_input_error(reader):
    make, read = reader()
    total, refused, faults = ROUNDS or READERS[reader], 0, {}
    for number in range(total):
        case = make(random.Random(f"{SEED} {number}"))
        try:
            read(case)
        except pnp.InputError as error:
            refused += bool(error.cause)
        except Exception:
            fault = pytest.ExceptionInfo.from_current()
            place = f"{fault.traceback[-1].path}:{fault.traceback[-1].lineno + 1}"
            faults.setdefault(place, f"case {number}, {fault.exconly():.200}: {case!r:.3000}")
    assert not faults, "\n".join(f"{place}: {fault}" for place, fault in faults.items())
    assert refused < total, "every case was refused, so the sound input is not sound"
