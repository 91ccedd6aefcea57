"""An earlier build's manifest to the set of pieces that the user already has."""

from __future__ import annotations

import io
import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.errors import InputError
from pnp.model.output import PieceStack
from pnp.read.files import read_bytes

_FIX = "Name an output folder of `pnp build`, or the manifest.json or a PDF from it."


class Earlier(NamedTuple):
    """`flags` are the choices of that build that changed how its faces were drawn."""

    file: Path
    game: str
    flags: dict[str, str]
    stacks: list[PieceStack]


def manifest_at(path: str) -> Path:
    file = Path(path).expanduser()
    return file / "manifest.json" if file.is_dir() else file


def read_earlier(path: str) -> Earlier:
    if not path.strip():
        raise InputError("This names no earlier build.", _FIX)
    file = manifest_at(path)
    if not file.is_file():
        raise InputError("There is no earlier manifest here to compare with.", _FIX, str(file))
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        data = read_bytes(file, str(file), 200)
        manifest = json.loads(_attached_manifest(data) if data.startswith(b"%PDF") else data)
        if manifest["format"] > 1:
            raise InputError("A newer pnp wrote this.", "Install that one to use it.", str(file))
        files = manifest.get("files", manifest.get("sheets"))
        if "set" not in manifest and isinstance(files, list):
            raise InputError("This lists no printed set.", _FIX, str(file))
        flags = {_text(key): _text(value) for key, value in manifest["set"]["flags"].items()}
        stacks = [_stack(entry) for entry in manifest["set"]["pieces"]]
        if stacks:
            return Earlier(file, _text(manifest["game"]), flags, stacks)
    cause = "This is damaged, or is not a manifest, so pnp cannot tell what has changed."
    raise InputError(cause, f"{_FIX} Or leave out --since to print everything.", str(file))


def _attached_manifest(data: bytes) -> bytes:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # pnp reports the fault in its own words.
    try:
        return PdfReader(io.BytesIO(data)).attachments["pnp.json"][0]
    except Exception as error:  # a damaged PDF fails in many ways
        raise ValueError from error


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _stack(entry: Any) -> PieceStack:
    if type(entry["copies"]) is not int or entry["copies"] < 1:
        raise ValueError(entry)
    component, name, design = (_text(entry[key]) for key in ("component", "name", "design"))
    return PieceStack(component, name, design, entry["copies"])
