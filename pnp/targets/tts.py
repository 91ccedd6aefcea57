"""A saved object for Tabletop Simulator."""

from __future__ import annotations

import re
from collections.abc import Callable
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


def _to_url(value: Value) -> str:
    if re.match(r"/|[A-Za-z]:[/\\]", folder := to_text(value)):  # where it will be moved to
        return "file:///" + folder.replace("\\", "/").strip("/")
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text := to_text(value), re.IGNORECASE):
        fix = (
            "Write it like https://example.org/my-game, with no space, ? or #, or give a full path."
        )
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
            raise InputError(
                cause, "Give the folder that you will unpack them in, or its web address."
            )
        if boxes := ", ".join(c.name for c in components if not c.kind.is_played):
            self.findings.append(
                Finding("note", f"left out, as a virtual table needs no box: {boxes}")
            )
        if not (kept := [c for c in components if c.kind.is_played]):
            raise InputError(
                "A box is not played with.", "Export other components.", option_at("to")
            )
        return kept

    def advice(self) -> list[str]:
        local = (
            "Its pictures are on this computer only. To play online, upload them, or give --url."
        )
        return [self.next_step] if self.url else [self.next_step, local]

    def files(
        self,
        groups: list[list[Printable]],
        setter: Typesetter,
        progress: Callable[[int, int], None],
    ) -> Files:
        from pnp.targets.tabletop.saved_object import tts_files  # It needs Shapely, which is slow.

        return render_files(
            tts_files(groups, setter.game, self._address, self.drawn_dpi), self.name, progress
        )

    def _address(self, name: str) -> str:
        if self.url or not self.folder:
            return f"{self.url}/{quote(name)}"
        return "file:///" + (self.folder / name).absolute().as_posix().removeprefix("/")
