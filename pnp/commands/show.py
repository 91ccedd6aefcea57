"""What the commands need besides the public API: a loaded game's summary and notes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pnp.commands.listing import listing

if TYPE_CHECKING:
    from pnp.commands.game import Game
    from pnp.model.findings import Finding


def summary(game: Game) -> dict[str, Any]:
    from pnp.write.manifest import to_json

    loaded = game._game
    return {
        **loaded.about,
        "building_for": loaded.players,
        "components": [
            {
                "name": name,
                "kind": component.kind,
                "count": len(component.pieces),
                "size": [round(side, 2) for side in component.outline.box.size],
                "back": "none"
                if not component.back
                else "optional"
                if component.back_is_optional
                else "yes",
            }
            for name, component in loaded.components.items()
        ],
        "options": [
            {
                "name": name,
                "value": to_json(option.value),
                "choices": list(option.choices),
                "help": option.help,
            }
            for name, option in loaded.options.items()
        ],
        "symbols": list(loaded.slots["symbols"]),
        "colours": list(loaded.slots["colours"]),
        "theme": loaded.theme.name,
        "themes": listing("themes"),
    }


def replacements(game: Game, of_theme: bool) -> list[tuple[str, str]]:
    """Which of the game's values each of the user's symbols and colours became."""
    loaded = game._game
    names = ((slot, loaded.theme.label(slot)) for own in loaded.slots.values() for slot in own)
    renamed = [(slot, name) for slot, name in names if of_theme and slot.lower() != name.lower()]
    changed = dict(loaded.theme.changes)
    return [*loaded.theme.changes, *(pair for pair in renamed if pair[0] not in changed)]


def notes(game: Game) -> tuple[Finding, ...]:
    """What there was to say while reading it."""
    return game._game.notes
