"""Cards to a Tabletop Simulator deck, and the sheets that it is cut from."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pnp.impose.reprint import name_of
from pnp.model.component import Printable
from pnp.model.face import Face
from pnp.model.geometry import Size
from pnp.model.path import Path
from pnp.model.scene import Shape, keyed_group
from pnp.targets.designs import filling
from pnp.targets.tabletop.table import MOST_PIXELS, POKER, Assets, State, cells_in_rows, state
from pnp.write.raster import Canvas

_COLUMNS, _ROWS = 10, 7
_ROUNDED, _SQUARE = 0, 1


def deck_state(
    items: list[Printable], title: str, stem: str, assets: Assets, numbers: Iterator[int]
) -> State:
    """The cards share one outline. `numbers` gives each sheet a key that no other deck has."""
    outline = items[0].front.outline
    # With no back of its own it has a plain one: its front there would give it away.
    ground = Shape(Path.rectangle(outline.box.grown(1)), items[0].front.edge)
    plain = items[0].front._replace(art=keyed_group([ground]))
    pairs = {_key(item): (item.front, item.back or plain) for item in items}
    keys, most = list(pairs), _COLUMNS * _ROWS
    ids: dict[tuple[str, str], int] = {}
    sheets: dict[str, State] = {}
    for start in range(0, len(keys), most):
        batch, number = keys[start : start + most], next(numbers)
        ids |= {key: 100 * number + slot for slot, key in enumerate(batch)}
        sheets[str(number)] = _sheet([pairs[key] for key in batch], stem, assets)

    common = {"Hands": True, "HideWhenFaceDown": True, "SidewaysCard": False}
    scale, is_down = outline.box.height / POKER, items[0].back is not None
    cards = []
    for item in items:
        card, key = ids[_key(item)], str(ids[_key(item)] // 100)
        place = {"CardID": card, "CustomDeck": {key: sheets[key]}}
        name = name_of(item.piece)
        name = title if name == item.component.name else name
        cards.append(state("Card", name, scale, is_down) | common | place)
    if len(cards) == 1:  # A deck of one card does not load.
        return cards[0]
    whole = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "Hands": False}
    return state("Deck", title, scale, is_down) | common | whole | {"ContainedObjects": cards}


def _key(item: Printable) -> tuple[str, str]:
    return item.front.key, item.back.key if item.back else ""


def _sheet(pairs: list[tuple[Face, Face]], stem: str, assets: Assets) -> State:
    fronts, backs = zip(*pairs, strict=True)
    outline = fronts[0].outline
    grid = _grid(len(pairs), outline.box.size, assets.per_mm)
    is_unique = len({back.key for back in backs}) > 1
    behind = _canvas(backs, grid, assets) if is_unique else _canvas(backs[:1], (1, 1), assets)
    return {
        "FaceURL": assets.add(f"{stem}-fronts", _canvas(fronts, grid, assets)),
        "BackURL": assets.add(f"{stem}-backs" if is_unique else f"{stem}-back", behind),
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,  # The last slot is then a card like any other.
        "UniqueBack": is_unique,
        "Type": _ROUNDED if outline.radius else _SQUARE,
    }


def _per_mm(grid: tuple[int, int], size: Size, most: float) -> float:
    return min(most, *(MOST_PIXELS // grid[i] / size[i] for i in (0, 1)))


def _grid(count: int, size: Size, most: float) -> tuple[int, int]:
    """The sharpest grid that holds the cards, and then the smallest. It must be 2 x 2 or more."""
    grids = ((columns, max(math.ceil(count / columns), 2)) for columns in range(2, _COLUMNS + 1))
    allowed = (grid for grid in grids if grid[1] <= _ROWS)
    return min(allowed, key=lambda grid: (-_per_mm(grid, size, most), math.prod(grid)))


def _canvas(faces: tuple[Face, ...], grid: tuple[int, int], assets: Assets) -> Canvas:
    size = faces[0].outline.box.size
    per_mm = _per_mm(grid, size, assets.per_mm)
    width, height = (max(round(side * per_mm), 1) for side in size)
    cells = cells_in_rows(len(faces), grid[0], width, height)
    nodes = tuple(filling(f, f.outline.box, cell) for f, cell in zip(faces, cells, strict=True))
    return Canvas(nodes, (width * grid[0], height * grid[1]), per_mm * 25.4)
