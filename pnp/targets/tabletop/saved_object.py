"""A game to a Tabletop Simulator saved object: every piece, set out so that none overlaps."""

from __future__ import annotations

import copy
import itertools
import json
import math
from collections.abc import Callable, Iterator

from pnp.model.component import Printable
from pnp.model.game import GameData
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.scene import digest
from pnp.model.values import match_key
from pnp.targets.designs import PlannedFile, designs_in, folders_of, on_white
from pnp.targets.names import safe_name
from pnp.targets.tabletop.decks import deck_state
from pnp.targets.tabletop.models import Models
from pnp.targets.tabletop.table import UNIT, Assets, State, state
from pnp.write.raster import Canvas

_MOST_LOOSE = 12  # More pieces than this go in a bag.
_BAG = Size(3 * UNIT, 3 * UNIT)
_GAP = 12.0
_ICON = 256

_SizedState = tuple[State, Size]


def tts_files(
    groups: list[list[Printable]], game: GameData, address: Callable[[str], str], dpi: int
) -> list[PlannedFile]:
    assets, folders = Assets(address, dpi), folders_of(game)
    models, things = Models(assets), []
    numbers = itertools.count(1)
    for items in groups:
        component, stem = items[0].component, folders[items[0].component.name]
        are_cards = all(item.front.outline.is_rectangle and len(item.pages) < 2 for item in items)
        if component.kind.is_dealt and are_cards:
            for title, pile in _piles(items):
                size = pile[0].front.outline.box.size
                things.append((deck_state(pile, title, stem, assets, numbers), size))
        else:
            for title, pile in _piles(items, by_size=False):
                things += _loose(pile, title, stem, models)
    _set_out(things)
    objects = [model for model, _ in things]
    _give_guids(objects, game.name)
    saved = {"SaveName": game.name, "GameMode": "", "LuaScript": "", "ObjectStates": objects}
    name, text = safe_name(game.slug, "game"), json.dumps(saved, indent=1)
    icon = PlannedFile(f"{name}.png", _icon(groups[0][0]))
    return [*assets.files, icon, PlannedFile(f"{name}.json", f"{text}\n".encode())]


def _piles(items: list[Printable], by_size: bool = True) -> Iterator[tuple[str, list[Printable]]]:
    """Divide pieces into the piles that the game hides them in, and title each pile."""
    component = items[0].component
    piles: dict[tuple[str, object], list[Printable]] = {}
    for item in items:
        name = (component.hidden or {}).get(item.piece.id, "")
        piles.setdefault((name, by_size and item.front.outline), []).append(item)
    for (name, _), pile in piles.items():
        is_named = len(piles) > 1 and name not in ("", match_key(True))
        yield f"{component.title}: {name}" if is_named else component.title, pile


def _loose(items: list[Printable], title: str, stem: str, models: Models) -> list[_SizedState]:
    component, things = items[0].component, []
    for design in designs_in(items):
        is_unnamed = design.name == component.name
        model = models.state(design._replace(name=title) if is_unnamed else design, stem)
        outline = design.item.front.outline
        size = (component.kind.foot(outline) or outline).box.size
        if design.item.piece.id in (component.hidden or ()) and model.get("HideWhenFaceDown"):
            model["Transform"]["rotZ"] = 180.0
        things += [(copy.deepcopy(model), size) for _ in design.ids]
    if len(things) <= _MOST_LOOSE:
        return things
    bag = state("Bag", title) | {"ContainedObjects": [model for model, _ in things]}
    edge = items[0].front.edge
    channels = {"r": edge.red, "g": edge.green, "b": edge.blue}
    bag["ColorDiffuse"] = {key: round(value / 255, 3) for key, value in channels.items()}
    return [(bag, _BAG)]


def _set_out(things: list[_SizedState]) -> None:
    """Place the objects in rows, deepest first, in a block with about a table's proportions."""
    area = sum((size.width + _GAP) * (size.height + _GAP) for _, size in things)
    room = max(math.sqrt(area * 1.8), *(size.width for _, size in things))
    x = y = depth = 0.0
    boxes = []
    for model, size in sorted(things, key=lambda thing: -thing[1].height):
        if x + size.width > room:
            x, y, depth = 0.0, y + depth + _GAP, 0.0
        boxes.append((model, Box(x, y, *size)))
        x, depth = x + size.width + _GAP, max(depth, size.height)
    middle = Box.union(box for _, box in boxes).centre
    for model, box in boxes:
        model["Transform"]["posX"] = round((box.centre[0] - middle[0]) / UNIT, 4)
        model["Transform"]["posZ"] = round((middle[1] - box.centre[1]) / UNIT, 4)


def _give_guids(objects: list[State], name: str) -> None:
    first, waiting = int(digest(name)[:6], 16), list(objects)
    for number, model in enumerate(waiting):
        model["GUID"] = f"{(first + number) % 16**6:06x}"
        waiting += [*model.get("ContainedObjects", ()), *model.get("States", {}).values()]


def _icon(item: Printable) -> Canvas:
    """The picture that the list of saved objects shows."""
    outline = item.front.outline
    spot = Box(0, 0, _ICON, _ICON).fitted(outline.box.width / outline.box.height)
    node = on_white(item.front, Matrix.onto(outline.box, spot), outline.path)
    return Canvas((node,), (_ICON, _ICON), 96, is_clear=True)
