"""What every Tabletop Simulator object needs: its state, its files, and their addresses."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from pnp.model.geometry import Box
from pnp.model.scene import digest, keyed_group
from pnp.targets.designs import PlannedFile
from pnp.write.raster import Canvas

State = dict[str, Any]

MOST_PIXELS = 4096
POKER = 88.9  # A card of this height has a scale of 1.
UNIT = POKER / 3.06  # That card is taken to be 3.06 of the table's units long.
_TAG = re.compile(r"\[(/?[a-z0-9-]+(?:=[^\]]*)?)\]", re.IGNORECASE)


class Assets:
    def __init__(self, address: Callable[[str], str], dpi: int) -> None:
        self.address = address
        self.per_mm = dpi / 25.4
        self.files: list[PlannedFile] = []
        self._paths: dict[str, str] = {}

    def add(self, stem: str, content: bytes | Canvas) -> str:
        """A file is named by its content, as Tabletop Simulator never fetches an address twice."""
        if isinstance(content, bytes):
            key, suffix = digest(content), "obj"
        else:
            key, suffix = keyed_group(content.nodes, str(content.pixels)).key, "png"
        if key not in self._paths:
            self._paths[key] = f"{stem}-{key}.{suffix}"
            self.files.append(PlannedFile(self._paths[key], content))
        return self.address(self._paths[key])


def cells_in_rows(count: int, columns: int, width: int, height: int) -> list[Box]:
    return [Box(i % columns * width, i // columns * height, width, height) for i in range(count)]


def state(kind: str, name: str, scale: float = 1.0, is_face_down: bool = False) -> State:
    """An object is turned half round, which makes it upright to the first player."""
    place = {"posX": 0.0, "posY": 1.5, "posZ": 0.0}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 if is_face_down else 0.0}
    size = {"scaleX": round(scale, 5), "scaleY": 1.0, "scaleZ": round(scale, 5)}
    return {
        "Name": kind,
        "Transform": place | turn | size,
        "Nickname": _TAG.sub(r"(\1)", name),  # The game would read [b] or [ff0000] as a style.
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Tooltip": True,
    }
