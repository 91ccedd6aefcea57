"""A game's `players` and `options`, with the user's choices applied."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pnp.model.errors import InputError, Place, located, option_at, suggest
from pnp.model.game import ANY_PLAYERS, GameOption
from pnp.model.source import Fields, Keys, Scope, Setting
from pnp.model.values import (
    SWITCH_WORDS,
    Length,
    Value,
    key_of,
    literal,
    to_choice,
    to_mm,
    to_number,
    to_switch,
    to_text,
    to_whole,
)
from pnp.read.language.operators import magnitude

PLAYERS_KEYS: Keys = {
    "range": "Such as 6-75.",
    "default": "How many to build for, if not the most.",
}
OPTION_KEYS: Keys = {
    "default": "Its value, and so its sort.",
    "help": "What pnp show and the studio say of it.",
    "choices": "The values that it may have.",
    "min": "The least that it may be.",
    "max": "The most that it may be.",
}


def read_players(setting: Setting | None, chosen: int | None) -> tuple[tuple[int, int], int]:
    """The range, and the count to build for: the most, unless the game or the user says."""
    (least, most), usual = ANY_PLAYERS, 4
    if setting:
        fields = {"range": setting}
        if isinstance(setting.content, dict):
            fields = setting.fields(PLAYERS_KEYS, ("range",))
        text = fields["range"].text()
        match = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:[-–—]|to)\s*([0-9]{1,3}))?", text.strip())
        if not match or not 0 < int(match[1]) <= int(match[2] or match[1]):
            raise setting.error(f'"{text}" is not a number of players.', "Write it like 2 or 2-4.")
        least, most = int(match[1]), int(match[2] or match[1])
        usual = most
        if "default" in fields:
            usual = fields["default"].read(lambda v: to_whole(v, least, most), Scope({}))
    if chosen is not None and chosen not in range(least, most + 1):
        span = f"{least} to {most}" if least < most else str(most)
        raise InputError(
            f"This game is not for {chosen}.", f"It takes {span} players.", option_at("players")
        )
    return (least, most), usual if chosen is None else int(chosen)


def read_options(
    setting: Setting | None, chosen: Mapping[str, object], scope: Scope
) -> dict[str, GameOption]:
    """Each option's value also goes into `scope`, so that later defaults can use it."""
    entries = setting.entries() if setting else {}
    wanted = {key_of(name): value for name, value in chosen.items()}
    for name in chosen:
        if key_of(name) not in map(key_of, entries):
            fix = "Use --players." if name == "players" else suggest(name, entries)
            raise InputError(
                f'This game has no option "{name}".', fix or "It has none.", option_at("set")
            )
    options = {}
    for name, entry in entries.items():
        fields = {"default": entry}
        if isinstance(entry.content, dict):
            fields = entry.fields(OPTION_KEYS, ("default",))
        choices = (
            tuple(item.text() for item in fields["choices"].items()) if "choices" in fields else ()
        )
        default = fields["default"].evaluate(scope)
        given = wanted.get(key_of(name), default)
        try:
            value = _like(
                literal(given.strip()) if isinstance(given, str) else given, default, choices
            )
            _check_range(value, fields, scope)
        except InputError as error:
            at = (
                Place(f"--set {name}", option="set")
                if key_of(name) in wanted
                else fields["default"].at
            )
            raise located(error, at) from None
        scope.names[key_of(name)] = value
        words = fields["help"].text() if "help" in fields else ""
        options[name] = GameOption(name, value, words, choices)
    return options


def _like(value: Value, default: Value, choices: tuple[str, ...]) -> Value:
    """`value` as the same sort of thing as the default."""
    if isinstance(default, list):
        parts = value if isinstance(value, list | tuple) else to_text(value).split(",")
        return [
            _like(literal(text), "", choices) for part in parts if (text := to_text(part).strip())
        ]
    if choices:
        return literal(to_choice(value, choices))
    if to_text(default).lower() in SWITCH_WORDS:
        return to_switch(value)
    if isinstance(default, int | float):
        return to_number(value)
    if re.fullmatch(r"[0-9.,/]+\s*(mm|cm|in|pt)", to_text(default)):
        return Length(to_mm(value, may_be_zero=True))
    return value


def _check_range(value: Value, fields: Fields, scope: Scope) -> None:
    for key, sign, word in (("min", 1, "at least"), ("max", -1, "at most")):
        if key in fields and (magnitude(value) - fields[key].read(magnitude, scope)) * sign < 0:
            limit = fields[key].read(to_text, scope)
            raise InputError(f"{to_text(value)} is out of range.", f"Make it {word} {limit}.")
