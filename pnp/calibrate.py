"""`pnp calibrate`: print the test page, and keep what was read from it."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import Any

from pnp.impose.calibration import calibration
from pnp.layout.faces import Faces
from pnp.model.errors import InputError
from pnp.model.stock import Finish, Printer, Run
from pnp.model.values import to_choice
from pnp.read.files import built_in
from pnp.read.game import Choices, read_game
from pnp.read.printers import (
    ACROSS,
    DOWN,
    FLIPS,
    profile_file,
    read_printer,
    to_measured,
    to_reading,
)
from pnp.read.run import flag
from pnp.read.stock import to_paper, usual_paper
from pnp.write.files import files_of
from pnp.write.folder import cannot_write, write_folder


def print_page(
    folder: Path, paper: str | None, backs: str | None, printer: str | None
) -> dict[str, Any]:
    corrections = flag("printer", read_printer, printer) or Printer()
    run = Run(
        flag("paper", to_paper, paper) or usual_paper(),
        backs=_flip(backs or corrections.backs),
        printer=corrections,
    )
    game, library = read_game(built_in("templates") / "calibration" / "game.yaml", Choices())
    document = calibration(run, Faces(game, library, Finish()))
    files = files_of(game, [document], ["pdf"], 300, lambda done, total: None)
    return write_folder(folder, "calibrate", {"game": game.name, "findings": []}, files)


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
    file = flag("save", profile_file, name)
    assert file is not None
    if file.exists():
        try:
            read_printer(name)
        except InputError:
            raise InputError(
                "This is not a printer's profile, so pnp will not write over it.",
                "Choose another name.",
                str(file),
            ) from None
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        staged = file.with_name(f".{file.name}.{os.getpid()}")
        staged.write_text("\n".join([*lines, ""]), "utf-8")
        staged.replace(file)
    except OSError as error:
        raise cannot_write(file.parent, error) from None
    return file
