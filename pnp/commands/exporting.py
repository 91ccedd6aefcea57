"""The pipeline for virtual tables, print shops and presses, strung together."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnp.commands.checks import behind, checked, raise_if_failed
from pnp.commands.game import Game, PathLike, loaded_from
from pnp.commands.steps import chosen_components, head_of, output_folder
from pnp.impose.extent import check_extent
from pnp.impose.version import marked
from pnp.layout.faces import Faces
from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.game import Component
from pnp.model.geometry import Size
from pnp.model.limits import MOST_PRINTED
from pnp.model.stock import RenderOptions
from pnp.model.values import Value, to_choice, to_text, to_whole
from pnp.preflight.checks import on_paper, with_findings
from pnp.read.run import Words, at_most, flag, to_words
from pnp.system.folder import write_folder
from pnp.targets.contact import contact_files
from pnp.targets.designs import finished
from pnp.targets.paper import on_own_paper
from pnp.targets.pictures import picture_files, plain_canvas, shots_of
from pnp.targets.press import press_documents
from pnp.targets.shops import Shop
from pnp.write.files import files_of

# Each target, with the choices that it leaves to the user.
TARGETS = {
    "tts": ("dpi", "url"),
    "gamecrafter": (),
    "mpc": (),
    "png": ("dpi", "bleed", "transparent"),
    "pdf": ("dpi", "bleed"),
}
_PRESS_BLEED = 3.0


def export(
    game: Game,
    folder: PathLike | None = None,
    *,
    to: str,
    only: Words | None = None,
    dpi: int | None = None,
    bleed: str | None = None,
    transparent: bool | None = None,
    url: str | None = None,
    version: str | None = None,
    draft: bool = False,
    strict: bool = False,
    force: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
) -> dict[str, Any]:
    """Check the game, write a target's files in a sub-folder of its name, and return the manifest.

    `to` is tts, gamecrafter, mpc, png or pdf.
    """
    loaded, home = loaded_from(game), output_folder(game, folder)
    target = flag("to", lambda value: to_choice(value, tuple(TARGETS)), to or "") or ""
    _check_choices(target, {"dpi": dpi, "bleed": bleed, "transparent": transparent, "url": url})
    resolution = flag("dpi", lambda value: to_whole(value, 10, 4800), dpi) or 300
    margin = flag("bleed", at_most(10), bleed)
    if margin is None:
        margin = _PRESS_BLEED if target == "pdf" else 0.0
    address = partial(_address, flag("url", _to_url, url), home / target)
    every = components = chosen_components(loaded, flag("only", to_words, only))
    notes: list[Finding] = []
    if shop := Shop(target) if target in ("gamecrafter", "mpc") else None:
        components = shop.cards_among(every, only is not None)
        margin = max(product.bleed for product in shop.products)
        notes += shop.notes(components, every)
    elif target == "tts":
        components = _for_play(every, notes)

    check_extent(components, Size(210, 297), MOST_PRINTED)
    _, report = checked(game, strict, force)
    tell = progress or (lambda stage, done, total: None)
    finish = RenderOptions(required_bleed(components, margin), resolution, draft=draft)
    faces = Faces(loaded, game._library, finish)
    groups = faces.printables(
        [(c, None, c.back is not None) for c in components], partial(tell, "Drawing")
    )
    found = list(on_paper(groups, behind if strict else None))
    groups = marked(groups, flag("version", to_text, version), faces)
    groups = [on_own_paper(items) for items in groups]
    documents, files = [], []
    if target == "pdf":
        documents = list(press_documents(groups, faces, margin))
    elif target == "tts":
        from pnp.targets.tabletop.saved_object import tts_files

        files = tts_files(groups, faces, address, resolution)
    elif shop:
        files = picture_files(shots_of(groups, faces), shop.canvas)
    else:
        shots, is_clear = (
            shots_of(groups, faces),
            not margin if transparent is None else transparent,
        )
        files = picture_files(shots, lambda shot: plain_canvas(shot, resolution, margin, is_clear))
        files = contact_files(shots, faces) + files  # the slowest first, so no core ends idle
    report = raise_if_failed(
        with_findings(report, [*faces.findings, *found, *notes], loaded), force
    )
    write = partial(write_folder, home, f"export --to {target}", head_of(loaded, report))
    if documents:
        return write(files_of(loaded, documents, ["pdf"], resolution, partial(tell, "Writing")))
    with closing(finished(files, target, partial(tell, "Writing"))) as made:
        return write(made)


def _check_choices(target: str, given: dict[str, object]) -> None:
    for name in (n for n, value in given.items() if value is not None and n not in TARGETS[target]):
        others = " and ".join(other for other, names in TARGETS.items() if name in names)
        raise InputError(f"This is for {others}, not {target}.", "Leave it out.", f"--{name}")


def _to_url(value: Value) -> str:
    if re.match(r"/|[A-Za-z]:[/\\]", folder := to_text(value)):  # where it will be moved to
        return "file:///" + folder.replace("\\", "/").strip("/")
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text := to_text(value), re.IGNORECASE):
        fix = (
            "Write it like https://example.org/my-game, with no space, ? or #, or give a full path."
        )
        raise InputError(f'"{text}" is not the address of a folder.', fix)
    return text.rstrip("/")


def _address(url: str | None, folder: Path, name: str) -> str:
    if url:
        return f"{url}/{quote(name)}"
    return "file:///" + (folder / name).absolute().as_posix().removeprefix("/")


def _for_play(components: list[Component], notes: list[Finding]) -> list[Component]:
    if boxes := ", ".join(c.name for c in components if c.kind == "box"):
        notes.append(Finding("note", f"left out, as a virtual table needs no box: {boxes}"))
    if not (kept := [c for c in components if c.kind != "box"]):
        raise InputError("A box is not played with.", "Export other components.", "--to")
    return kept


def required_bleed(components: list[Component], bleed: float) -> float:
    """Colour follows a rounded corner, so it must run further to fill a square one."""
    outlines = (c.form_of(piece).outline for c in components for piece in c.pieces)
    radius = max((outline.radius for outline in outlines if outline.is_rectangle), default=0.0)
    return max(RenderOptions().bleed, (radius + bleed) * math.sqrt(2) - radius + 0.3)
