"""A game's name or path, and the user's choices, to a `Game`."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.model.component import Component
from pnp.model.errors import InputError, Origin, faults_at, option_at, suggest
from pnp.model.findings import Finding
from pnp.model.game import GameData, GameOption, Vocabulary
from pnp.model.limits import MOST_PIECES
from pnp.model.piece import Records
from pnp.model.source import Fields, Key, Keys, Scope, Setting, WatchedScope, prefix_keys
from pnp.model.values import Value, key_of, to_text
from pnp.read.art.library import Library, is_picture
from pnp.read.bare.picture_folder import FRONTS, from_pictures, pictures_in
from pnp.read.bare.spreadsheet import from_table
from pnp.read.catalogue import built_in_games, built_in_layouts
from pnp.read.components import as_records, read_component
from pnp.read.document import FORMAT_KEY, check_format, parse_document, read_document
from pnp.read.files import home_of, listing, missing_error, refuse_link_out
from pnp.read.grids import MOST_SPACES
from pnp.read.language.functions import FUNCTIONS, theme_functions
from pnp.read.layouts import Layouts
from pnp.read.options import read_options, read_players
from pnp.read.pieces import too_many
from pnp.read.rules import read_rule, read_waiver
from pnp.read.slips import theme_slips
from pnp.read.tables.table import SUFFIXES
from pnp.read.themes.slots import declared_slots, inferred_slots
from pnp.read.themes.theme import ThemeOverrides, build_theme
from pnp.read.themes.theme_files import (
    BASE,
    Layer,
    built_in_document,
    chosen_layers,
    layers_of,
    stack_layers,
)

_UNWRITTEN = "(the game.yaml that `pnp new` would write)"
_MOST_COMPONENTS = 500
_ABOUT = {
    "description": "One line, for the guide page.",
    "credit": "Who made it, for the guide page.",
    "time": "How long it takes.",
    "age": "From what age.",
    "needs": 'What players must supply. It completes "You also need".',
}
GAME_KEYS: Keys = {
    "format": FORMAT_KEY,
    "name": "The game's name.",
    **_ABOUT,
    "players": Key("How many can play, such as 2-4.", holds="players"),
    "options": Key("What --set may change.", holds_named="option"),
    "values": "Constants, lists and lookup tables for expressions.",
    "theme": Key("A theme's name, its file, its settings, or a list of these.", holds="theme"),
    "symbols": "The values that --symbols replaces, in order.",
    "colours": "The values that --colours replaces, in order.",
    "layouts": Key("Layouts to use by name.", holds_named="layout"),
    "components": Key("The decks, tokens, boards and other parts.", holds_named="component"),
    "rules": Key("What must be true of the set.", holds="rule"),
    "waive": Key("Checks to let pass, with reasons.", holds="waiver"),
}


class GameChoices(NamedTuple):
    players: int | None = None
    options: Mapping[str, object] = {}
    theme: str | None = None
    overrides: ThemeOverrides = ThemeOverrides()
    sheet: str | None = None


def find_game(name: str) -> Path:
    """A game file, a table or a folder of pictures. The user's own comes before a built-in."""
    path = Path(name).expanduser()
    if name and os.path.isdir(path):
        for entry in listing(path):
            if entry.lower() in ("game.yaml", "game.yml"):
                return refuse_link_out(path / entry)
    if os.path.isfile(path):
        return refuse_link_out(path)
    if file := built_in_games().get(name.lower()):
        return file
    if name and os.path.isdir(path):
        tables = [
            entry
            for entry in listing(path)
            if entry.lower().endswith(SUFFIXES) and not entry.lower().endswith(".txt")
        ]
        if (pictures_in(path) or pictures_in(path, FRONTS)) and not tables:
            return path
        fix = (
            f"Name the spreadsheet: {Path(name, tables[0])}"
            if tables
            else "Start one with: pnp new DIR"
        )
        raise InputError("This folder has no game.yaml.", fix, name)
    if path.suffix:
        raise missing_error(name, path)
    fix = f"{suggest(name, built_in_games())} Or name a folder that has a game.yaml."
    raise InputError(f'There is no game, folder or file "{name}".', fix)


def slug_of(name: str) -> str:
    """A file name that is safe on Windows, macOS and Linux."""
    plain = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.lower()))
    slug = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", plain))[:60].strip("-") or "game"
    return f"{slug}-game" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", slug) else slug


def read_game(path: Path, choices: GameChoices, vocabulary: Vocabulary) -> tuple[GameData, Library]:
    is_table = path.suffix.lower() in SUFFIXES and not path.is_dir()
    if choices.sheet is not None and not is_table:
        raise InputError(
            "This is for a bare workbook.",
            "In a game file: `pieces: {file: ..., sheet: ...}`.",
            option_at("sheet"),
        )
    if not is_table and not path.is_dir():
        if is_picture(path.name):
            raise InputError(
                "This is one picture.", "Name the folder that holds the cards.", path.name
            )
        return game_from(read_document(path, home_of(path)), path, choices, vocabulary)
    home = home_of(path if is_table else path / "game.yaml")
    bare = from_table(path, home, choices.sheet) if is_table else from_pictures(home.base, home)
    try:
        game, library = game_from(
            parse_document(bare.text, _UNWRITTEN, home, Origin.GENERATED), path, choices, vocabulary
        )
    except InputError as error:
        if error.place and error.place.origin is Origin.GENERATED:
            error.at = option_at("set") if choices.options else path.name
        raise
    return replace(game, notes=(*game.notes, *bare.notes), generated=bare.text), library


def game_from(
    document: Setting, file: Path, choices: GameChoices, vocabulary: Vocabulary
) -> tuple[GameData, Library]:
    if "format" in document.entries():
        check_format(document.entries())  # before a newer file's keys are called misspelt
    fields = document.fields(GAME_KEYS, ("components",))
    name = fields["name"].text().strip() if "name" in fields else document.home.base.name
    name = unicodedata.normalize("NFC", name)  # macOS may part a folder's accents from its letters
    player_range, players = read_players(fields.get("players"), choices.players)
    # The palette and the theme's functions join the outermost scope once they are known.
    outermost = Scope(dict(FUNCTIONS))
    scope, options = _names(fields, choices, players, outermost)

    layers = chosen_layers(BASE) + (layers_of(fields["theme"]) if "theme" in fields else [])
    chosen = _chosen(choices.theme)
    layouts = _layouts(stack_layers([*layers, *chosen]), fields, scope, vocabulary)
    notes: list[Finding] = []
    if chosen:
        known = [layer._replace(is_built_in=True) for layer in layers]
        notes += theme_slips([*known, *chosen], _layouts(layers, fields, scope, vocabulary).names())
    first = _components(fields, layouts, scope, notes, {})
    components = {key: made.component for key, made in first.items()}

    def recount(players: int) -> tuple[dict[str, Component], Scope]:
        names = _names(fields, choices, players, outermost)[0]
        again = _components(fields, layouts, names, [], first)
        return {key: made.component for key, made in again.items()}, names

    if not components:
        raise fields["components"].error("This game has no components.", "Add one.")

    slots = {
        key: declared_slots(fields[key])
        if key in fields
        else inferred_slots(key, list(components.values()))
        for key in ("symbols", "colours")
    }
    # A game that declares no symbols keeps its own, unless the user asks for another theme.
    layers = [_without(layer, {"symbols", "colours"} - set(fields)) for layer in layers] + chosen
    if chosen and chosen[-1].is_built_in:  # a new look, but the game's own pictures stay
        own = (layer for layer in layers if not layer.is_built_in)
        layers += [
            Layer({k: v for k, v in f.items() if k in ("symbols", "wild")}, False) for f, _ in own
        ]
    library = Library(document.home)
    theme = build_theme(stack_layers(layers), slots, choices.overrides, library)
    outermost.names |= theme.palette | theme_functions(theme)
    about = {key: fields[key].read(to_text, scope) for key in _ABOUT if key in fields}
    if about.get("needs", ".")[-1:].isalnum():
        about["needs"] += "."
    span = "–".join(map(str, dict.fromkeys(player_range))) if "players" in fields else ""
    facts = dict.fromkeys(_ABOUT, "") | about | {"name": name, "players": span}
    line = (span and f"{span} players", facts["time"], facts["age"] and f"age {facts['age']}")
    facts["facts"] = " · ".join(filter(None, line))
    outermost.names |= prefix_keys(
        "game", facts | {key: list(values) for key, values in slots.items()}
    )
    game = GameData(
        name=name,
        slug=file.parent.name if file in built_in_games().values() else slug_of(name),
        file=file,
        home=document.home,
        about=facts,
        player_range=player_range,
        players=players,
        options=options,
        components=components,
        rules=tuple(map(read_rule, fields["rules"].items())) if "rules" in fields else (),
        layouts=layouts.all(),
        theme=theme,
        scope=scope,
        slots=slots,
        notes=tuple(notes),
        waivers=tuple(read_waiver(w, components) for w in fields["waive"].items())
        if "waive" in fields
        else (),
        recount=recount if choices.players is None and "players" in fields else None,
    )
    return game, library


def _names(
    fields: Fields, choices: GameChoices, players: int, outermost: Scope
) -> tuple[Scope, dict[str, GameOption]]:
    scope = Scope({"players": players}, outermost)
    options = read_options(fields.get("options"), choices.options, scope)
    for key, setting in _entries(fields, "values").items():
        _define(scope, key, setting, setting.evaluate(scope))
    return scope, options


class _Made(NamedTuple):
    component: Component
    records: Records
    read: dict[str, Value]  # the names that it was made from


def _components(
    fields: Fields, layouts: Layouts, scope: Scope, notes: list[Finding], earlier: dict[str, _Made]
) -> dict[str, _Made]:
    """One that was made `earlier` from the same values is not read again."""
    made, pieces, cells = {}, 0, 0
    if len(entries := fields["components"].entries()) > _MOST_COMPONENTS:
        cause = f"This game has over {_MOST_COMPONENTS} components."
        raise fields["components"].error(cause, "Make like ones the `pieces` of one.")
    for key, setting in entries.items():
        known = earlier.get(key)
        if not known or any(scope.names[name] != value for name, value in known.read.items()):
            watched = WatchedScope(scope.names, scope.parent)
            component = read_component(key, setting, layouts, watched, notes)
            known = _Made(
                component, as_records(component), {n: scope.names[n] for n in watched.read}
            )
        made[key] = known
        pieces += len(known.component.pieces)
        cells += len(known.component.grid.cells) if known.component.grid else 0
        if pieces > MOST_PIECES:
            raise too_many(setting.at)
        if cells > MOST_SPACES:
            cause = f"This game's grids have over {MOST_SPACES:,} cells."
            raise setting.error(cause, "Make them smaller.")
        _define(scope, key, setting, known.records)
    return made


def _entries(fields: Fields, key: str) -> dict[str, Setting]:
    return fields[key].entries() if key in fields else {}


def _define(scope: Scope, name: str, setting: Setting, value: object) -> None:
    if key_of(name) in scope.names:
        raise InputError(
            f'"{name}" already names an option, a value or a component.',
            "Rename one of them.",
            setting.key_at,
        )
    scope.names[key_of(name)] = value


def _chosen(theme: str | None) -> list[Layer]:
    with faults_at(option_at("theme")):
        return chosen_layers(theme) if theme is not None else []


def _without(layer: Layer, keys: set[str]) -> Layer:
    if not layer.is_built_in:
        return layer
    return layer._replace(fields={k: v for k, v in layer.fields.items() if k not in keys})


def _layouts(layers: list[Layer], fields: Fields, scope: Scope, vocabulary: Vocabulary) -> Layouts:
    layouts = Layouts(scope, vocabulary)
    for file in built_in_layouts():
        layouts.add(built_in_document(file))
    for source in (*(layer.fields for layer in layers), fields):
        if "layouts" in source:
            layouts.add(source["layouts"])
    return layouts
