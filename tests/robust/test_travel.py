"""A game that was made on one system works on another."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from pictures import quarters, saved
from reading import images_in, text_of

from pnp.text.fonts import packaged_family

FILES = {
    "game.yaml": """\
theme: Thèmes\\été.yaml
components:
  deck:
    kind: card
    pieces: Données\\CARTES.csv
    front:
      - {image: $picture, height: 40mm, anchor: top}
      - text: |
          $name :épée:
          two lines
        font: fonts\\Ça va.TTF
  rules: {kind: sheet, markdown: règles du jeu.md}
""",
    "thèmes/Été.yaml": "palette:\n  ink: navy\n",
    "données/cartes.CSV": 'name,picture\n"Crème\nbrûlée",ART\\Mon Café.png\n',
    "Règles du jeu.md": "# Règles\n\nOne\nline.\n\n![](<art\\\\mon café.PNG>)\n",
    "parts.txt": "1 deck card\n",
    "art/mon café.png": saved(quarters(400, 300)),
    "Icons/Épée.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<rect width="5" height="5"/>\n</svg>',
    "Fonts/ça va.ttf": packaged_family("Marcellus").files[0].font.file.read_bytes(),
}


@pytest.mark.parametrize(("on_disk", "typed"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_spaces_accents_case_backslashes_and_windows_line_endings(cli, on_disk, typed):
    root = Path(unicodedata.normalize(on_disk, "Mes jeux/Jeu d'été"))
    for name, content in FILES.items():
        file = root / unicodedata.normalize(on_disk, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = (
                unicodedata.normalize(typed, content).replace("\n", "\r\n").encode("utf-8-sig")
            )
        file.write_bytes(content)
    out = root / "à imprimer"
    result = cli("build", root, "-o", out)
    assert (result.status, result.err) == (0, "")
    words = " ".join(text_of(out / "jeu-dete.pdf").split())
    assert all(part in words for part in ("Jeu d'été", "Crème brûlée", "Règles", "One line."))
    assert ":épée:" not in words and images_in(out / "jeu-dete.pdf")
    assert cli("verify", out).status == 0
    assert cli("new", "ma copie é", "--from", root).status == 0
    assert cli("pieces", "ma copie é").out == cli("pieces", root).out


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1252", "Café – 2×2 ??"), ("cp437", "Café - 2x2 ??"), ("ascii", "Cafe - 2x2 ??")],
)
def test_a_console_that_is_not_utf_8_gets_the_nearest_letters(folder, encoding, shown):
    game = folder("name: Café – 2×2 Ёж\ncomponents: {t: {kind: token}}")
    commands = [["show", game], ["build", game], ["pieces", game, "--json"], ["laser", "--help"]]
    commands = [list(map(str, words)) for words in (*commands, ["build", "猫é"])]
    code = f"""
import sys
from pnp.cli.main import run
for sys.argv[1:] in {commands!a}:
    try:
        run()
    except SystemExit as end:
        print("status", end.code)
"""
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment)
    lines = done.stdout.decode(encoding).splitlines()
    assert lines[0] == shown
    assert [line[7:] for line in lines if line.startswith("status ")] == list("00002")
    assert done.stderr.decode(encoding).startswith(
        f'There is no game, folder or file "?{shown[3]}"'
    )
    assert Path("output/cafe-2-2-еж/cafe-2-2-еж.pdf").is_file()
