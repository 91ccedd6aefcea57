"""A manifest to a bill of materials, as CSV."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnp.impose.cutter.passes import PIN
from pnp.model.errors import InputError
from pnp.model.game import GameData
from pnp.model.geometry import Size, decimal
from pnp.model.values import key_of, to_text
from pnp.read.colours import colour_name
from pnp.system.folder import cannot_write, write_file
from pnp.write.csv_table import csv_bytes

_HEAD = ["item", "size", "quantity", "unit", "for"]
Entry = dict[str, Any]
Key = tuple[str, str, str]


def check_bom_file(file: Path) -> None:
    """For use before a job, so that a bad name stops it with nothing written."""
    if file.exists() and not (
        file.is_file() and ",".join(_HEAD).encode() in file.read_bytes()[:60]
    ):
        raise InputError(
            "This is not a bill of materials, so pnp will not write over it.",
            "Choose another name.",
            str(file),
        )
    if file.suffix.lower() != ".csv":  # nor can it then be one of the job's own files
        raise InputError("A bill of materials is a CSV file.", "End its name with .csv.", str(file))
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    code = errno.EACCES if folder.is_dir() else errno.ENOTDIR
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise cannot_write(file.parent, OSError(code, os.strerror(code)))


def save_bom(file: Path, game: GameData, manifest: dict[str, Any], command: str) -> None:
    check_bom_file(file)
    rows = [
        _HEAD,
        *_rows(game, [entry for entry in manifest["files"] if entry["command"] == command]),
    ]
    write_file(file, csv_bytes(rows))


def _used(entries: list[Entry]) -> Iterator[tuple[str, Entry]]:
    """Each sheet of material, with its name: once, whatever its formats, and not for its back."""
    prints = [
        e for e in entries if "cutting" not in e and any(s["placements"] for s in e["sheets"])
    ]
    if not prints:
        for entry in {Path(e["path"]).stem: e for e in entries if "cutting" in e}.values():
            yield entry["cutting"]["material"] * entry["cutting"]["new_sheet"], entry["sheets"][0]
    for entry in (
        e for e in entries if prints and Path(e["path"]).suffix == Path(prints[0]["path"]).suffix
    ):
        sides = [sheet["side"] for sheet in entry["sheets"]]
        for sheet in entry["sheets"] if "cutting" not in entry else ():
            is_glued_on = entry["path"].endswith("-back.png")
            is_a_reverse = sheet["side"] in ("back", "blank") and not is_glued_on
            if "back" in sides and sides[0] != "back":  # printed two-sided from end to end
                is_a_reverse = sheet["page"] % 2 == 0
            yield "" if is_a_reverse else sheet["stock"] or "plain paper", sheet


def _items(name: str, sheet: Entry, game: GameData) -> Iterator[tuple[Key, str]]:
    """One of something, and what it is for."""
    titles = [game.components[placement["component"]].title for placement in sheet["placements"]]
    if name:
        unnamed = "Jig" if sheet["side"] == "jig" else "Guide"
        yield (name, str(Size(*sheet["size"])), "sheets"), "\n".join(titles) or unnamed
    for placement, title in zip(sheet["placements"], titles, strict=True):
        component, width = game.components[placement["component"]], _mm(placement["box"][2])
        if sheet["side"] == "blanks-front":
            yield (
                (f"{'round' if component.outline.is_circle else 'square'} blanks", width, "pieces"),
                title,
            )
        elif name.endswith((" labels", "sticker paper")) and component.kind == "token":
            yield ("labels" if name.endswith("labels") else "stickers", width, "pieces"), title
            if placement["side"] == "front":
                piece = next(piece for piece in component.pieces if piece.id == placement["id"])
                colour = to_text(piece.record.get("colour"))
                swatch = game.theme.colours.get(key_of(colour))
                colour = colour_name(swatch.name, swatch.colour) if swatch else colour or "other"
                yield (f"{colour} chips", _mm(component.outline.box.width), "pieces"), title


def _mm(length: float) -> str:
    return f"{decimal(length, 1)} mm"


def _rows(game: GameData, entries: list[Entry]) -> list[list[str]]:
    uses: dict[Key, list[str]] = {}
    for name, sheet in _used(entries):
        for key, use in _items(name, sheet, game):
            uses.setdefault(key, []).append(use)
    rows = [
        [item, size, str(len(used)), unit, ", ".join(dict.fromkeys("\n".join(used).split("\n")))]
        for (item, size, unit), used in uses.items()
    ]
    cut = [entry["sheets"][0] for entry in entries if "cutting" in entry]
    if any(sheet["side"] == "back" for sheet in cut):
        rows.append(["pins or dowels", _mm(PIN), "2", "pieces", "Lining up the backs"])
    if any(p["side"] == "top" for sheet in cut for p in sheet["placements"]):
        rows.append(["wood glue", "", "", "", "The layer of pockets"])
    needs = game.about["needs"].rstrip(".")
    return rows + [[needs, "", "", "", "Playing"]] * bool(needs)
