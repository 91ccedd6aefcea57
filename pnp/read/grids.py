"""A component's `grid` to its cells."""

from __future__ import annotations

import re

from pnp.model.errors import InputError
from pnp.model.geometry import Sides
from pnp.model.grid import Grid, rows_grid
from pnp.model.source import Scope, Setting
from pnp.model.values import Value, to_mm, to_whole

_CELLS = {"square": "square", "hexagonal": "hexagon", "circles": "circle"}
_MOST_CELLS = 20_000


def spread(value: Value) -> list[Value]:
    """One value for all four sides, [across, down], or [top, right, bottom, left]."""
    values = value if isinstance(value, list) else [value]
    if len(values) not in (1, 2, 4):
        raise InputError(
            "This needs one, two or four lengths.",
            "Write one for all sides, [across, down], or [top, right, bottom, left].",
        )
    return values if len(values) == 4 else [values[-1], values[0]] * 2


def read_grid(setting: Setting, scope: Scope) -> Grid:
    fields = setting.fields((*_CELLS, "pitch", "space", "margin"), ("pitch",))
    kinds = [kind for kind in _CELLS if kind in fields]
    if len(kinds) != 1:
        raise setting.error(
            "A grid needs one of `square`, `hexagonal` and `circles`.",
            "Write it like {square: [8, 8], pitch: 30mm}.",
        )
    kind = kinds[0]
    rows = fields[kind].read(lambda value: _rows(kind, value), scope)
    if sum(length for length, _ in rows) > _MOST_CELLS:
        raise setting.error(f"This grid has over {_MOST_CELLS:,} cells.", "Make it smaller.")
    pitch = fields["pitch"].read(to_mm, scope)
    space = max(pitch - 2, pitch * 0.9) if kind == "circles" else pitch
    if "space" in fields:
        space = fields["space"].read(to_mm, scope)
        if space > pitch + 1e-9:
            raise fields["space"].error("These spaces overlap.", "Keep `space` within `pitch`.")
    margin = Sides(5, 5, 5, 5)
    if "margin" in fields:
        margin = fields["margin"].read(lambda v: Sides(*(to_mm(s, True) for s in spread(v))), scope)
    return rows_grid(rows, _CELLS[kind], pitch, space, margin)


def _rows(kind: str, value: Value) -> list[tuple[int, float]]:
    """Each row's length and indent."""
    if isinstance(value, dict) and list(value) == ["rows"]:
        rows = _centred(value["rows"])
        # Hexagons cannot lie point to point, so a row in line with the last is set off by half.
        for i in range(1, len(rows) if kind == "hexagonal" else 0):
            if not (rows[i][1] - rows[i - 1][1]) % 1:
                rows[i] = rows[i][0], rows[i][1] + 0.5
        return rows
    if isinstance(value, str) and re.fullmatch(r"\d+\s*[x×]\s*\d+", value):
        value = re.split("[x×]", value)
        kind = "square" if kind == "circles" else kind
    if kind == "circles" and isinstance(value, list):
        return _centred(value)
    if isinstance(value, list) and len(value) == 2:
        across, down = (to_whole(n, 1, 1000) for n in value)
        return [(across, row % 2 / 2 if kind == "hexagonal" else 0) for row in range(down)]
    if isinstance(value, list | dict):
        raise InputError(
            "This is not a grid's size.", "Write [columns, rows], or {rows: [3, 4, 3]}."
        )
    side = to_whole(value, 1, 1000)
    if kind == "square":
        return [(side, 0)] * side
    return _centred([2 * side - 1 - abs(row) for row in range(1 - side, side)])


def _centred(lengths: Value) -> list[tuple[int, float]]:
    if not isinstance(lengths, list) or not lengths:
        raise InputError("This needs the length of each row.", "Write it like [3, 4, 3].")
    return [(n, -n / 2) for n in (to_whole(length, 1, 2000) for length in lengths)]
