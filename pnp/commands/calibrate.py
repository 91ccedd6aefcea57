"""`pnp calibrate`: write a test page or a test piece, and keep what was read from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from pnp.impose.calibration import calibration
from pnp.layout.faces import Faces
from pnp.model.cutter import Machine, Setup
from pnp.model.errors import InputError
from pnp.model.game import GameData
from pnp.model.geometry import decimal
from pnp.model.paint import BLACK
from pnp.model.scene import Shape
from pnp.model.sheet import Document
from pnp.model.stock import Printer, PrintRun, RenderOptions
from pnp.model.values import to_choice, to_whole
from pnp.read.art.library import Library
from pnp.read.document import read_document
from pnp.read.files import built_in, home_of
from pnp.read.game import GameChoices, read_game
from pnp.read.machines import FITS, kerf_from, read_machine
from pnp.read.printers import (
    ACROSS,
    DOWN,
    FLIPS,
    read_printer,
    to_measured,
    to_reading,
)
from pnp.read.profiles import is_a_path, profile_file
from pnp.read.run import flag
from pnp.read.setup import read_setup
from pnp.read.stock import to_paper, usual_paper
from pnp.system.folder import write_file, write_folder
from pnp.write.files import files_of
from pnp.write.manifest import as_typed


def print_page(
    folder: Path, paper: str | None, backs: str | None, printer: str | None
) -> dict[str, Any]:
    corrections = flag("printer", read_printer, printer) or Printer()
    run = PrintRun(
        flag("paper", to_paper, paper) or usual_paper(),
        backs=_flip(backs or corrections.backs),
        printer=corrections,
    )
    game, library = _words()
    document = calibration(run, Faces(game, library, RenderOptions()))
    files = files_of(game, [document], ["pdf"], 300, lambda done, total: None)
    return write_folder(folder, "calibrate", {"game": game.name, "findings": []}, files)


def _words() -> tuple[GameData, Library]:
    return read_game(built_in("templates") / "calibration" / "game.yaml", GameChoices())


def _flip(backs: str | None) -> str:
    return flag("backs", lambda value: to_choice(value, FLIPS), backs) or FLIPS[0]


def save(name: str, backs: str | None, readings: dict[str, str | None]) -> Path:
    """The readings are kept, not the corrections, so that the file can be checked by eye."""
    if not any(readings.values()):
        raise InputError(
            "There are no readings to save.", "Print `pnp calibrate` first: it says how.", "--save"
        )
    if (readings["top"] is None) != (readings["bottom"] is None):
        raise InputError("--top and --bottom go together.", "Give both readings.", "--save")
    lines = ["format: 1", f"backs: {_flip(backs)}"]
    for key in ("top", "bottom"):
        if point := flag(key, to_reading, readings[key]):
            lines.append(f"{key}: [{point[0]:g}, {point[1]:g}]")
    for key, nominal in (("across", ACROSS), ("down", DOWN)):
        if length := flag(key, partial(to_measured, nominal=nominal), readings[key]):
            lines.append(f"{key}: {length:g}mm")
    return _keep("printers", name, lines, read_printer)


def _keep(topic: str, name: str, lines: list[str], read: Callable[[str], object]) -> Path:
    file = flag("save", partial(profile_file, topic), name)
    assert file is not None
    if file.exists():
        try:
            read(name)
        except InputError:
            raise InputError(
                f"This is not a {topic[:-1]}'s profile, so pnp will not write over it.",
                "Choose another name.",
                str(file),
            ) from None
    write_file(file, "\n".join([*lines, ""]).encode())
    return file


def cut_piece(folder: Path, given: dict[str, Any]) -> dict[str, Any]:
    """The laser's test piece, and a page on how to read it."""
    from pnp.impose.cutter import coupon, figures, guide
    from pnp.impose.lettering import plain
    from pnp.impose.workshop import workshop_guide
    from pnp.write.cut_files import cut_files

    setup = _laser(given)._replace(kerf=0.0)
    game, library = _words()
    faces, run = (
        Faces(game, library, RenderOptions()),
        PrintRun(flag("paper", to_paper, given["paper"]) or usual_paper()),
    )
    one = coupon.coupon("kerf-test", faces)
    timed = [(one, figures.figures_of(one, setup))]
    kept = (key for key in ("machine", "material", "bed") if given[key])
    choices = "".join(f" --{key} {_as_one_word(given[key])}" for key in kept)
    command = f"pnp calibrate --save mine{choices} --strips 98.4mm --fit 5"
    steps = [*coupon.STEPS, f"**Save your own two readings:** {plain(faces, command)}"]
    steps += ["**From then on,** add --machine mine to pnp laser.", guide.UNTESTED]
    sheets = guide.sheets_section(timed, faces, [str(coupon.SIZE)])._replace(columns=1)
    sheets.cards[0] = sheets.cards[0]._replace(
        nodes=(*sheets.cards[0].nodes, *(Shape(p, BLACK) for p in one.engrave))
    )
    pages = workshop_guide("A test piece for the kerf and the fit", steps, [sheets], run, faces)
    document = Document("kerf-test-guide", "Laser calibration", tuple(pages))
    files = chain(
        files_of(game, [document], ["pdf"], 300, lambda done, total: None),
        cut_files(timed, setup, setup.machine.formats, lambda done, total: None, previews=False),
    )
    return write_folder(folder, "calibrate --laser", {"game": game.name, "findings": []}, files)


def _as_one_word(text: str) -> str:
    """In double quotes, which every shell takes, if it has a space."""
    return f'"{text}"' if " " in text else text


def _laser(given: dict[str, Any]) -> Setup:
    setup, _ = read_setup(defaultdict(lambda: None, given), False)
    if setup.machine.tool != "laser":
        raise InputError("A knife has no kerf to measure.", "Name a laser.", "--machine")
    return setup


def save_laser(name: str, given: dict[str, Any]) -> tuple[Path, Machine]:
    setup = _laser(given)
    if (given["strips"] is None) == (given["kerf"] is None):
        fix = "Cut `pnp calibrate --laser` first: it says how."
        raise InputError("This needs --strips, or else --kerf.", fix, "--save")
    kerf = (
        setup.kerf if given["strips"] is None else flag("strips", kerf_from, given["strips"]) or 0.0
    )
    base = given["machine"] or "generic"
    file = flag("save", partial(profile_file, "machines"), name)
    kept = _kept_keys(file) if file and file.exists() else {}
    if file == profile_file("machines", base) and file.exists():  # measured again
        base = None
    entries: dict[str, Any] = (
        {"format": 1, "name": Path(name).stem if is_a_path(name) else name}
        | kept
        | ({"extend": _lasting(base)} if base and (given["machine"] or not kept) else {})
    )
    entries |= {
        "format": 1,
        "material": _lasting(given["material"] or setup.machine.material or "plywood"),
    }
    entries |= {"kerf": f"{decimal(kerf)}mm"} | ({"bed": given["bed"]} if given["bed"] else {})
    if hole := flag("fit", lambda value: to_whole(value, 1, len(FITS)), given["fit"]):
        # The hole has grown by a kerf, and the plug has shrunk by one.
        entries["clearance"] = f"{decimal(max(FITS[hole - 1] + 2 * kerf, 0))}mm"
    lines = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True).splitlines()
    return _keep("machines", name, lines, read_machine), read_machine(name)


def _lasting(name: str) -> str:
    """A file's name must still lead to it from the settings folder."""
    return str(Path(name).expanduser().resolve()) if is_a_path(name) else name


def _kept_keys(file: Path) -> dict[str, Any]:
    """What a profile says already, which a new measurement must not lose."""
    try:
        return dict(as_typed(read_document(file, home_of(file))))
    except (InputError, ValueError):
        return {}  # `_keep` will refuse it
