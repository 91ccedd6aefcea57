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
from pnp.model.source import BLANK, Keys, Scope, Setting
from pnp.model.theme import Family, Swatch, Theme
from pnp.model.values import key_of, plural
from pnp.read.art.library import Library
from pnp.read.colours import to_colour
from pnp.read.files import home_of
from pnp.read.language.functions import FUNCTIONS, theme_functions
from pnp.read.themes.fonts import SUFFIXES, family_of, find_family, read_family
from pnp.read.themes.slots import Slots
from pnp.read.themes.symbols import WILD, assign, read_symbol, told_apart, typed_symbols
from pnp.read.themes.theme_files import Layer
from pnp.text.fonts import missing_glyph_error, nearest_face
from pnp.text.typeface import typeface

_ALIKE = 12  # Colours that are closer than this, in steps of sRGB, cannot be told apart.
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
    layers: list[Layer], slots: dict[str, Slots], overrides: ThemeOverrides, library: Library
) -> Theme:
    name = next(layer.fields["name"] for layer in reversed(layers) if "name" in layer.fields)
    fonts, fallbacks = _fonts(layers, overrides.font, library)
    theme = Theme(name.text(), {}, fonts, fallbacks, {}, {})
    scope = Scope(theme.palette, Scope(FUNCTIONS | theme_functions(theme)))
    for layer in layers:
        for role, setting in layer.fields.get("palette", BLANK).entries().items():
            colour = setting.read(lambda value: to_colour(value, theme), scope)
            theme.palette[key_of(role)] = colour._replace(role=role)
    colours = _colours(layers, slots["colours"], overrides.colours, theme, library)
    typed = {}
    if overrides.symbols is not None:
        with faults_at(option_at("symbols")):
            _require_slots(slots["symbols"], "symbols")
            listed = typed_symbols(overrides.symbols, library)
            typed = _printable(assign(listed, slots["symbols"], exact=True), theme)
    symbols = _symbols(layers, slots["symbols"], typed, theme, library)
    art = {key: read_symbol(setting, library) for key, setting in _merged(layers, "art").items()}
    art |= {key_of(f"motif of {key}"): s.motif for key, s in colours.items() if s.motif}
    changes = [(slot, colours[key_of(slot)].name) for slot in slots["colours"] if overrides.colours]
    changes += [(s, typed[key_of(s)].source) for s in slots["symbols"] if key_of(s) in typed]
    return replace(theme, colours=colours, symbols=art | symbols, changes=tuple(changes))


def _merged(layers: list[Layer], key: str) -> dict[str, Setting]:
    parts = (layer.fields.get(key, BLANK).entries() for layer in layers)
    return {key_of(name): setting for part in parts for name, setting in part.items()}


def _fonts(
    layers: list[Layer], wanted: str | None, library: Library
) -> tuple[dict[str, Family], tuple[Family, ...]]:
    fonts = {k: read_family(s) for k, s in _merged(layers, "fonts").items() if k != "fallback"}
    lists = (_merged([layer], "fonts").get("fallback", BLANK) for layer in reversed(layers))
    names = (name for setting in dict.fromkeys(lists) for name in setting.items())
    fallbacks = [fonts["body"], *map(read_family, names)]
    if wanted:
        with faults_at(option_at("font")):
            file, home = Path(wanted).expanduser(), library.home
            is_file = wanted.lower().endswith(SUFFIXES) or os.path.isfile(file)
            family = family_of(file, home_of(file)) if is_file else find_family(wanted, home)
        fonts |= dict.fromkeys(("body", "display", "symbol"), family)
        fallbacks.append(family)
    return fonts, tuple(fallbacks)


def _by_slot(setting: Setting, slots: Slots, noun: str) -> dict[str, Setting]:
    for name, entry in setting.entries().items():
        if slots and key_of(name) not in map(key_of, slots):
            raise entry.error(f'This game has no {noun} "{name}".', suggest(name, slots))
    return {key_of(name): entry for name, entry in setting.entries().items()}


def _require_slots(slots: Slots, key: str) -> None:
    if not slots:
        fix = f"List the values that may be replaced under `{key}` in its game.yaml."
        raise InputError(f"This game has no {key} to replace.", fix)


def _colours(
    layers: list[Layer], slots: Slots, wanted: Sequence[str] | None, theme: Theme, library: Library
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
                    _check_colour_count(len(setting.items()), slots)
            entries = dict(zip(keys, setting.items(), strict=False))
        for key, entry in entries.items():
            put(key, _swatch(entry, theme, library))
    if wanted is not None:
        with faults_at(at := option_at("colours")):
            _check_colour_count(len(wanted), slots)
            for key, word in zip(keys, wanted, strict=True):
                put(key, Swatch(to_colour(word, theme), word.strip()))
    for first, second in itertools.combinations(swatches.values(), 2):
        if math.dist(first.colour[:3], second.colour[:3]) < _ALIKE:
            cause = f'Two colours are the same, or nearly: "{first.name}" and "{second.name}".'
            raise InputError(cause, "Players must tell them apart, so change one.", at)
    return swatches


def _check_colour_count(count: int, slots: Slots) -> None:
    _require_slots(slots, "colours")
    if count != len(slots):
        fix = f"Give {len(slots)} (for {', '.join(slots)})."
        raise InputError(f"{plural(count, 'colour')} for {len(slots)} places.", fix)


def _swatch(setting: Setting, theme: Theme, library: Library) -> Swatch:
    fields = setting.fields_or("colour", COLOUR_KEYS)
    colour = fields["colour"].read(lambda value: to_colour(value, theme), Scope(theme.palette))
    name = fields.get("name", fields["colour"]).text()
    motif = read_symbol(fields["motif"], library) if "motif" in fields else None
    return Swatch(colour, name, motif)


def _symbols(
    layers: list[Layer], slots: Slots, typed: dict[str, Symbol], theme: Theme, library: Library
) -> dict[str, Symbol]:
    symbols = dict(typed)
    at: Place | str | None = option_at("symbols") if typed else None
    # The top layer comes first, so that art which has been replaced is never read.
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
                if not is_built_in:
                    _require_slots(slots, "symbols")
                found = assign(listed, slots, exact=not is_built_in)
            symbols = _printable(found, theme) | symbols
    slots_first = (*map(key_of, slots), *symbols)
    with faults_at(at):
        return told_apart({key: symbols[key] for key in slots_first if key in symbols})


def _printable(symbols: dict[str, Symbol], theme: Theme) -> dict[str, Symbol]:
    families = (theme.fonts["symbol"], *theme.fallbacks)
    for symbol in symbols.values():
        for letter in symbol.art.text if isinstance(symbol.art, Lettering) else "":
            if not any(typeface(nearest_face(f, f.weight, False)[0]).has(letter) for f in families):
                raise missing_glyph_error(letter, families[0])
    return symbols
