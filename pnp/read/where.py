"""`--where` to the ids of the pieces that it picks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.model.errors import InputError, suggest
from pnp.model.piece import Piece
from pnp.model.theme import Theme
from pnp.model.values import Value, key_of, literal, match_key, to_text

Where = str | Sequence[str] | Mapping[str, object]
_USAGE = "Write it like --where name=Dragon, or colour=red,blue, or colour!=red."


def pick_pieces(where: Where, pieces: Sequence[Piece], theme: Theme) -> set[str]:
    """A piece must pass every test. `id` and `component` are as `pnp pieces` shows them."""
    if isinstance(where, Mapping):
        tests = [(str(name), _listed(value), False) for name, value in where.items()]
    else:
        typed = where if isinstance(where, list | tuple) else [where]
        tests = [_parse_test(str(text)) for text in typed]
    if not tests:
        raise InputError("This picks nothing.", _USAGE)
    ids = {piece.id for piece in pieces}
    for name, values, is_negated in tests:
        ids &= _passing(name, values, is_negated, pieces, theme)
    if not ids:
        raise InputError("No piece passes all of this.", "`pnp pieces` lists their values.")
    return ids


def _listed(value: object) -> list[str]:
    return [to_text(one) for one in (value if isinstance(value, list | tuple) else [value])]


def _parse_test(text: str) -> tuple[str, list[str], bool]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip(" !"):
        raise InputError(f'"{text}" needs a name and a value.', _USAGE)
    return name.strip().removesuffix("!").strip(), [value.removeprefix("=")], name.endswith("!")


def _values(piece: Piece, key: str) -> list[Value]:
    own = {"id": [piece.id], "component": [piece.component]}.get(key, [])
    return [piece.record[key], *own] if key in piece.record else own


def _keys(text: str) -> set[str]:
    return {match_key(text.strip()), match_key(literal(text.strip()))}


def _passing(
    name: str, wanted: list[str], is_negated: bool, pieces: Sequence[Piece], theme: Theme
) -> set[str]:
    held = {piece.id: values for piece in pieces if (values := _values(piece, key_of(name)))}
    if not held:
        names = dict.fromkeys(key for piece in pieces for key in piece.values)
        fix = suggest(name, [*names, "id", "component"])
        raise InputError(f'No piece has a value called "{name}".', fix)
    present = {match_key(value): to_text(value) for values in held.values() for value in values}
    # Each value answers to its theme's name as well, unless that is another value's own.
    known = {match_key(theme.label(text)): key for key, text in present.items()}
    known |= {key: key for key in present}
    keys: set[str] = set()
    for text in wanted:
        # A name may hold a comma of its own.
        for part in [text] if _keys(text) & known.keys() else text.split(","):
            if not (found := _keys(part) & known.keys()):
                names = dict.fromkeys([*present.values(), *map(theme.label, present.values())])
                fix = suggest(part.strip(), filter(None, names))
                raise InputError(f'No piece has {name} "{part.strip()}".', fix)
            keys |= {known[key] for key in found}
    matching = {piece for piece, values in held.items() if keys & set(map(match_key, values))}
    return held.keys() - matching if is_negated else matching
