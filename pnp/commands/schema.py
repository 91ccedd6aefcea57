"""`pnp schema`: the keys in templates/schema.yaml as a JSON Schema, for editors."""

from __future__ import annotations

import re
from typing import Any

import yaml

from pnp.read.files import built_in

Json = dict[str, Any]


def schema(root: str) -> Json:
    """It knows the keys, but refuses no value, since any may be an expression."""
    sections = yaml.safe_load((built_in("templates") / "schema.yaml").read_text("utf-8"))
    sections["layout"] = sections["element"] | sections["layout"]
    definitions = {name: _section(name, keys) for name, keys in sections.items()}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A pnp {root}"}
    return head | {"allOf": [_reference(root)], "definitions": definitions}


def _reference(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _section(name: str, keys: Json) -> Json:
    return {
        "properties": {key: _key(entry) for key, entry in keys.items()},
        "patternProperties": {f"^({'|'.join(map(_spellings, keys))})$": {}},
        "additionalProperties": False,
        "items": _reference("element" if name == "layout" else name),
    }


def _spellings(key: str) -> str:
    """As pnp matches keys. A schema's patterns have no flag for ignoring case."""
    letters = (f"[{c}{c.upper()}]" for c in re.sub("[-_]", "", key))
    return "[-_ ]*".join(letters).replace("[oO][-_ ]*[uU][-_ ]*[rR]", "[oO][uU]?[rR]")


def _key(entry: str | list[Any]) -> Json:
    words, hint = (entry, None) if isinstance(entry, str) else entry
    hint = ["yes", "no"] if hint == "switch" else hint
    if not isinstance(hint, str):
        return {"description": words} | ({"anyOf": [{"enum": hint}, {}]} if hint else {})
    how, _, name = hint.rpartition(" ")
    if not how:  # beside a reference, this draft ignores a description
        return {"description": words, "allOf": [_reference(name)]}
    items = {"items": _reference(name)} if how == "listed" else {}
    return {"description": words, "additionalProperties": _reference(name), **items}
