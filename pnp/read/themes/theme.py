"""Theme layers, and the user's own symbols, colours and fonts, to one `Theme`."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.model.art import Lettering, Symbol
from pnp.model.errors import InputError, Place, faults_at, option_at, suggest
from pnp.model.source import Keys, Scope, Setting
from pnp.model.theme import Family, Swatch, Theme
from pnp.model.values import key_of, plural
from pnp.read.art.library import Library
from pnp.read.colours import to_colour
from pnp.read.files import home_of
from pnp.read.language.functions import FUNCTIONS, theme_functions
from pnp.read.themes.fonts import SUFFIXES, family_of, find_family, read_family
from pnp.read.themes.symbols import WILD, assign, given_symbol, given_words, read_symbol, told_apart
from pnp.read.themes.theme_files import Layer
from pnp.text.fonts import missing_glyph_error, nearest_face
from pnp.text.typeface import typeface

_ALIKE = 12  # steps of sRGB
COLOUR_KEYS: Keys = {
    "colour": "A name or a code.",
    "name": "What the rules call it.",
    "motif": "The icon round a token's rim.",
}


class ThemeOverrides(NamedTuple):
    """What the command line asks for, over and above any theme."""

    symbols: Sequence[str] | None = None
    colours: Sequence[str] | None = None
    font: str | None = None


def build_theme(
    layers: list[Layer],
    slots: dict[str, tuple[str, ...]],
    overrides: ThemeOverrides,
    library: Library,
) -> Theme:
    name = next(layer.fields["name"] for layer in reversed(layers) if "name" in layer.fields)
    fonts, fallbacks = _fonts(layers, overrides.font, library)
    theme = Theme(name.text(), {}, fonts, fallbacks, {}, {})
    _read_palette(layers, theme)
    colours = _colours(layers, slots["colours"], overrides.colours, theme, library)
    given = _given(slots["symbols"], overrides.symbols, theme, library)
    symbols = _symbols(layers, slots["symbols"], given, theme, library)
    art = {key: read_symbol(setting, library) for key, setting in _merged(layers, "art").items()}
    art |= {key_of(f"motif of {key}"): s.motif for key, s in colours.items() if s.motif}
    changes = [(slot, colours[key_of(slot)].name) for slot in slots["colours"] if overrides.colours]
    changes += [(s, given[key_of(s)].source) for s in slots["symbols"] if key_of(s) in given]
    return replace(theme, colours=colours, symbols=art | symbols, changes=tuple(changes))


def _merged(layers: list[Layer], key: str) -> dict[str, Setting]:
    parts = (layer.fields[key].entries() for layer in layers if key in layer.fields)
    return {key_of(name): setting for part in parts for name, setting in part.items()}


def _read_palette(layers: list[Layer], theme: Theme) -> None:
    scope = Scope(theme.palette, Scope(FUNCTIONS | theme_functions(theme)))
    for layer in (layer for layer in layers if "palette" in layer.fields):
        for name, setting in layer.fields["palette"].entries().items():
            colour = setting.read(lambda value: to_colour(value, theme), scope)
            theme.palette[key_of(name)] = colour._replace(role=name)


def _fonts(
    layers: list[Layer], wanted: str | None, library: Library
) -> tuple[dict[str, Family], tuple[Family, ...]]:
    fonts = {k: read_family(s) for k, s in _merged(layers, "fonts").items() if k != "fallback"}
    lists = dict.fromkeys(_merged([layer], "fonts").get("fallback") for layer in reversed(layers))
    fallbacks = [
        fonts["body"],
        *(read_family(i) for items in lists if items for i in items.items()),
    ]
    if wanted:
        with faults_at(option_at("font")):
            file = Path(wanted).expanduser()
            is_file = wanted.lower().endswith(SUFFIXES) or os.path.isfile(file)
            family = (
                family_of(file, home_of(file)) if is_file else find_family(wanted, library.home)
            )
        fonts |= dict.fromkeys(("body", "display", "symbol"), family)
        fallbacks.append(family)
    return fonts, tuple(fallbacks)


def _by_slot(setting: Setting, slots: tuple[str, ...], noun: str) -> dict[str, Setting]:
    for name, entry in setting.entries().items():
        if slots and key_of(name) not in map(key_of, slots):
            raise entry.error(f'This game has no {noun} "{name}".', suggest(name, slots))
    return {key_of(name): entry for name, entry in setting.entries().items()}


def _no_slots(key: str) -> InputError:
    return InputError(
        f"This game has no {key} to replace.",
        f"List the values that may be replaced under `{key}` in its game.yaml.",
    )


def _colours(
    layers: list[Layer],
    slots: tuple[str, ...],
    wanted: Sequence[str] | None,
    theme: Theme,
    library: Library,
) -> dict[str, Swatch]:
    keys = [key_of(slot) for slot in slots]
    swatches: dict[str, Swatch] = {}
    at: Place | str | None = None

    def put(key: str, swatch: Swatch) -> None:
        motif = swatch.motif or (swatches[key].motif if key in swatches else None)
        swatches[key] = swatch._replace(colour=swatch.colour._replace(role=key), motif=motif)

    for layer in (layer for layer in layers if "colours" in layer.fields):
        setting = layer.fields["colours"]
        at = setting.at
        if isinstance(setting.content, dict):
            entries = _by_slot(setting, slots, "colour")
        else:
            if not layer.is_built_in:
                with faults_at(at):
                    _count_colours(len(setting.items()), slots)
            entries = dict(zip(keys, setting.items(), strict=False))
        for key, entry in entries.items():
            put(key, _swatch(entry, theme, library))
    if wanted is not None:
        with faults_at(at := option_at("colours")):
            _count_colours(len(wanted), slots)
            for key, word in zip(keys, wanted, strict=True):
                put(key, Swatch(to_colour(word, theme), word.strip()))
    for first, second in itertools.combinations(swatches.values(), 2):
        if math.dist(first.colour[:3], second.colour[:3]) < _ALIKE:
            raise InputError(
                f'Two colours are the same, or nearly: "{first.name}" and "{second.name}".',
                "Players must tell them apart, so change one.",
                at,
            )
    return swatches


def _count_colours(given: int, slots: tuple[str, ...]) -> None:
    if not slots:
        raise _no_slots("colours")
    if given != len(slots):
        raise InputError(
            f"{plural(given, 'colour')} for {len(slots)} places.",
            f"Give {len(slots)} (for {', '.join(slots)}).",
        )


def _swatch(setting: Setting, theme: Theme, library: Library) -> Swatch:
    fields = {"colour": setting}
    if isinstance(setting.content, dict):
        fields = setting.fields(COLOUR_KEYS, ("colour",))
    return Swatch(
        fields["colour"].read(lambda value: to_colour(value, theme), Scope(theme.palette)),
        fields.get("name", fields["colour"]).text(),
        read_symbol(fields["motif"], library) if "motif" in fields else None,
    )


def _given(
    slots: tuple[str, ...], wanted: Sequence[str] | None, theme: Theme, library: Library
) -> dict[str, Symbol]:
    if wanted is None:
        return {}
    with faults_at(option_at("symbols")):
        if not slots:
            raise _no_slots("symbols")
        given = [given_symbol(word, library, library.home) for word in given_words(wanted)]
        return _printable(assign(given, slots, exact=True), theme)


def _symbols(
    layers: list[Layer],
    slots: tuple[str, ...],
    given: dict[str, Symbol],
    theme: Theme,
    library: Library,
) -> dict[str, Symbol]:
    symbols = dict(given)
    at: Place | str | None = option_at("symbols") if given else None
    # From the top layer down, so that art which has been replaced is never read.
    for fields, is_built_in in reversed(layers):
        if "wild" in fields and WILD in map(key_of, slots) and WILD not in symbols:
            with faults_at(fields["wild"].at):
                symbols |= _printable({WILD: read_symbol(fields["wild"], library)}, theme)
        setting = fields.get("symbols")
        if setting is None or (is_built_in and all(key_of(slot) in symbols for slot in slots)):
            continue
        at = at or setting.at
        with faults_at(setting.at):
            if isinstance(setting.content, dict):
                entries = _by_slot(setting, slots, "symbol").items()
                found = {key: read_symbol(entry, library) for key, entry in entries}
            else:
                listed = [read_symbol(item, library) for item in setting.items()]
                if not slots and not is_built_in:
                    raise _no_slots("symbols")
                found = assign(listed, slots, exact=not is_built_in)
            symbols = _printable(found, theme) | symbols
    with faults_at(at):
        return told_apart(
            {key: symbols[key] for key in (*map(key_of, slots), *symbols) if key in symbols}
        )


def _printable(symbols: dict[str, Symbol], theme: Theme) -> dict[str, Symbol]:
    families = (theme.fonts["symbol"], *theme.fallbacks)
    for symbol in symbols.values():
        for letter in symbol.art.text if isinstance(symbol.art, Lettering) else "":
            if not any(typeface(nearest_face(f, f.weight, False)[0]).has(letter) for f in families):
                raise missing_glyph_error(letter, families[0])
    return symbols
