"""Components' pieces to their sheets, each by the method that suits it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

from pnp.impose import backs, loose
from pnp.impose.booklet import booklet_sheets
from pnp.impose.cards import card_sheets
from pnp.impose.guide import page_sheet
from pnp.impose.labels import label_sheets, sticker_sheets
from pnp.impose.placing import by_outline, printable, too_large, without_band
from pnp.impose.poster import map_values, poster_sheets, tiling
from pnp.layout.typesetter import Typesetter
from pnp.model.component import Component, Printable
from pnp.model.face import Face
from pnp.model.geometry import Box
from pnp.model.outline import Outline, outline_in
from pnp.model.sheet import Sheet
from pnp.model.stock import PrintRun
from pnp.model.values import Value


@dataclass
class Plan:
    """`pairs` are a front and its back; `singles` are printed on one side."""

    reading: list[Sheet] = field(default_factory=list)
    pairs: list[tuple[Sheet, Sheet]] = field(default_factory=list)
    singles: list[Sheet] = field(default_factory=list)
    maps: list[dict[str, Value]] = field(default_factory=list)


def printed_outline(component: Component, run: PrintRun) -> Outline | None:
    """A label or a sticker sets the size of a token's face."""
    if component.kind.takes_labels and run.labels:
        return run.labels.outline
    outline = None
    if component.kind.takes_labels and run.stickers:
        outline = outline_in("circle", Box(0, 0, run.stickers, run.stickers))
    _check_size(component, outline or component.outline, run)
    return outline


def fewest_sheets(groups: list[list[Printable]], run: PrintRun, setter: Typesetter) -> Plan:
    """For a few pieces, paper matters more than cutting every deck on its own grid."""
    plans = (plan_sheets(groups, run, setter, mixes) for mixes in (False, True))
    return min(plans, key=lambda plan: len(plan.pairs) + len(plan.singles))


def plan_sheets(
    groups: list[list[Printable]], run: PrintRun, setter: Typesetter, mixes: bool = False
) -> Plan:
    """If it `mixes`, the cards of each deck's last sheet are packed with everything else."""
    plan = Plan()
    stuck: list[Printable] = []
    decks: dict[object, list[Printable]] = {}
    packed: dict[tuple[str, bool], list[list[Printable]]] = {}
    large = []
    for items in (part for whole in groups for part in unfolded(whole)):
        component, is_two_sided = items[0].component, items[0].back is not None
        outline = items[0].front.outline
        if items[0].is_booklet:
            plan.pairs += [pair for item in items for pair in booklet_sheets(item, run)]
        elif component.kind.is_page:
            plan.reading += [page_sheet(leaf, run) for item in items for leaf in _leaves(item)]
        elif component.kind.takes_labels and (run.labels or run.stickers):
            stuck += items
        elif component.kind.is_dealt and outline.is_rectangle:
            decks.setdefault((component.stock, is_two_sided, outline.box), []).extend(items)
        elif all(loose.fits(items, area, run) for area, _ in _areas(items, run)[:1]):
            packed.setdefault((component.stock, is_two_sided), []).append(items)
        else:
            _check_size(component, outline, run)
            large += items
    for item in large:
        _add_poster(plan, item, run, setter)
    for deck in decks.values():
        if mixes and loose.fits(deck, _areas(deck, run)[0][0], run):
            last = card_sheets(deck, _areas(deck, run, is_deck=True)[0][0], run)[-1].placements
            deck, rest = deck[: -len(last)], deck[-len(last) :]
            for _, own in groupby(rest, lambda item: (item.component, item.front.outline)):
                key = rest[0].component.stock, rest[0].back is not None
                packed.setdefault(key, []).append(list(own))
        if deck:
            _add(plan, deck, partial(card_sheets, deck, run=run), run, is_deck=True)
    for stock in dict.fromkeys(stock for stock, _ in packed):
        apart = [packed[key] for key in ((stock, True), (stock, False)) if key in packed]
        # One-sided pieces fill up a two-sided sheet, if that saves one.
        ways = [apart, [apart[0] + apart[1]]] if len(apart) > 1 and run.backs != "fold" else [apart]
        plans = [Plan() for _ in ways]
        for pools, tried in zip(ways, plans, strict=True):
            for together in pools:
                every = [item for items in together for item in items]
                _add(tried, every, partial(_packed, together, run=run), run)
        best = min(plans, key=lambda tried: len(tried.pairs) + len(tried.singles))
        plan.pairs += best.pairs
        plan.singles += best.singles
    if stuck:
        plan.singles += (
            label_sheets(stuck, run.labels, run)
            if run.labels
            else sticker_sheets(stuck, run, setter)
        )
    return plan


def unfolded(items: list[Printable]) -> list[list[Printable]]:
    """What is really printed, in groups of one outline."""
    if items[0].pages and not items[0].component.kind.is_page:
        return by_outline([leaf for item in items for leaf in _leaves(item)])
    return by_outline([part for item in items for part in item.flat_parts])


def _leaves(item: Printable) -> list[Printable]:
    """Each side of reading matter, as a thing of its own."""
    sides = [(item.page_side(n), face) for n, face in enumerate(item.pages or [item.front], 1)]
    sides += [("back", item.back)] if item.back else []
    return [item._replace(front=face, back=None, side=side) for side, face in sides]


def _packed(groups: list[list[Printable]], area: Box, run: PrintRun) -> list[Sheet]:
    fit = all(loose.fits(items, area, run) for items in groups)
    return loose.loose_sheets(groups, area, run) if fit else []


def _check_size(component: Component, outline: Outline, run: PrintRun) -> None:
    """Only a board may span pages."""
    size, room = outline.box.size, printable(run).size
    can_be_larger = component.kind.is_board or component.kind.is_page
    if not (can_be_larger or room.takes(size)):
        raise too_large(component, size, run, room)


def _areas(items: list[Printable], run: PrintRun, is_deck: bool = False) -> list[tuple[Box, bool]]:
    """The areas worth trying, each with whether its backs lie sideways from its fronts."""
    if items[0].back and run.backs == "fold":
        return backs.fold_areas(run)
    sideways = run.backs == "separate" or backs.turns_sideways(run.paper.size, run.backs)
    areas = [printable(run)] if is_deck else without_band(printable(run))
    return [(area, sideways) for area in areas]


def _add(
    plan: Plan,
    items: list[Printable],
    impose: Callable[[Box], list[Sheet]],
    run: PrintRun,
    is_deck: bool = False,
) -> None:
    areas = _areas(items, run, is_deck)
    ways = [(sheets, area, sideways) for area, sideways in areas if (sheets := impose(area))]
    if not ways:
        raise too_large(items[0].component, items[0].front.outline.box.size, run, areas[0][0].size)
    sheets, area, sideways = min(ways, key=lambda way: len(way[0]))
    reverses: dict[str, Face] = {item.piece.id: item.back for item in items if item.back}

    def has_backs(sheet: Sheet) -> bool:
        return any(placement.piece.id in reverses for placement in sheet.placements)

    if not reverses:
        plan.singles += sheets
    elif run.backs == "fold":
        plan.singles += [backs.folded(sheet, reverses, sideways, area) for sheet in sheets]
    else:
        plan.pairs += [
            (replace(s, side="front"), backs.reverse_of(s, reverses, sideways))
            for s in sheets
            if has_backs(s)
        ]
        plan.singles += [sheet for sheet in sheets if not has_backs(sheet)]


def _add_poster(plan: Plan, item: Printable, run: PrintRun, setter: Typesetter) -> None:
    tiles = tiling(item, run)
    sheets = poster_sheets(item, "front", tiles, run, setter)
    if len(sheets) == 1 and item.back and run.backs != "fold":
        _add(plan, [item], lambda area: sheets, run)
        return
    # Overlapping parts cannot be printed on both sides, so a large back is a poster of its own.
    plan.singles += sheets + (poster_sheets(item, "back", tiles, run, setter) if item.back else [])
    if len(sheets) > 1:
        plan.maps.append(map_values(item, tiles.regions))
