"""A saved object for Tabletop Simulator."""

from __future__ import annotations

import re
from urllib.parse import quote

from pnp.layout.typesetter import Typesetter
from pnp.model.component import Component, Printable
from pnp.model.errors import InputError, option_at
from pnp.model.findings import Finding
from pnp.model.options import Option, OptionType
from pnp.model.output import Files
from pnp.model.values import Value, to_text
from pnp.targets.designs import render_files
from pnp.targets.target import ResizableTarget
from pnp.write.files import OnStep


def _to_url(value: Value) -> str:
    if re.match(r"/|[A-Za-z]:[/\\]", text := to_text(value)):  # It is a folder's full path.
        return "file:///" + text.replace("\\", "/").strip("/")
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text, re.IGNORECASE):
        example = "https://example.org/my-game"
        fix = f"Write it like {example}, with no space, ? or #, or give a full path."
        raise InputError(f'"{text}" is not the address of a folder.', fix)
    return text.rstrip("/")


class TabletopTarget(ResizableTarget):
    name, label, order = "tts", "Tabletop Simulator", 1
    next_step = "Copy the .json in it to Tabletop Simulator's Saves/Saved Objects folder."
    url = Option(
        "the web address, or the folder's full path, that the files will have",
        OptionType(_to_url, "PLACE", r"C:\Games\my-game"),
        label="Unpacked in",
        studio="main",
    )

    def choose(self, components: list[Component], were_named: bool) -> list[Component]:
        if not self.url and not self.folder:
            cause = "Tabletop Simulator must be told where the pictures will be."
            fix = "Give the folder that you will unpack them in, or its web address."
            raise InputError(cause, fix, option_at("url"))
        if boxes := ", ".join(c.name for c in components if not c.kind.is_played):
            note = f"left out, as a virtual table needs no box: {boxes}"
            self.findings.append(Finding("note", note))
        if kept := [c for c in components if c.kind.is_played]:
            return kept
        raise InputError("A box is not played with.", "Export other components.", option_at("to"))

    def advice(self) -> list[str]:
        fix = "To play online, upload them, or give --url."
        local = f"Its pictures are on this computer only. {fix}"
        return [self.next_step] if self.url else [self.next_step, local]

    def files(self, groups: list[list[Printable]], setter: Typesetter, progress: OnStep) -> Files:
        from pnp.targets.tabletop.saved_object import tts_files  # It needs Shapely, which is slow.

        planned = tts_files(groups, setter.game, self._address, self.drawn_dpi)
        return render_files(planned, self.name, progress)

    def _address(self, name: str) -> str:
        if self.url or not self.folder:
            return f"{self.url}/{quote(name)}"
        return "file:///" + (self.folder / name).absolute().as_posix().removeprefix("/")
