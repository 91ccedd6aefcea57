"""Changes to a few keys of a YAML file, spliced into its text so that all else stays as typed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from pnp.model.errors import InputError
from pnp.model.values import key_of
from pnp.read.document import as_yaml

Entry = str | Sequence[str] | Mapping[str, Any] | None  # None removes a key.
_ALIAS = re.compile(r"\s*:\s*(\*[^\s,\]}]+)")


def _child(node: Any, key: str) -> tuple[Any, Any] | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next(((k, v) for k, v in pairs if key_of(k.value) == key_of(key)), None)


def set_under(text: str, path: Sequence[str | int], entries: Mapping[str, Entry]) -> str:
    """`path` has the keys and indexes that lead to a mapping. Keys that are missing are made."""
    for key, value in entries.items():
        node = yaml.compose(text, Loader=yaml.BaseLoader)  # The C loader's positions differ.
        rest = [*path, key]
        while len(rest) > 1 and (inner := _inner(node, rest[0], rest[1])):
            node, rest = inner, rest[1:]
        if value is not None or len(rest) == 1:
            for name in rest[:0:-1]:
                value = {str(name): value}
            text = _set(text, node, str(rest[0]), value)
    return text


def _inner(node: Any, step: str | int, next_step: str | int) -> Any:
    """The node that one step leads to, if it is the sort in which the next step can be taken."""
    found = node.value[step] if isinstance(step, int) else (_child(node, step) or (None, None))[1]
    sort = yaml.SequenceNode if isinstance(next_step, int) else yaml.MappingNode
    return found if isinstance(found, sort) else None


def _as_flow_yaml(value: Entry) -> str:
    if isinstance(value, str):
        is_plain = re.fullmatch(r"(-?[0-9]|[^\W\d]|\$\w)[\w .%-]*(?<! )", value)
        return value if is_plain else as_yaml(value, is_literal=False)
    if isinstance(value, Mapping):
        pairs = (f"{_as_flow_yaml(key)}: {_as_flow_yaml(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    return "[" + ", ".join(map(_as_flow_yaml, value or ())) + "]"


def _is_block(node: Any) -> bool:
    return not isinstance(node, yaml.ScalarNode) and not node.flow_style


def _end(node: Any, text: str) -> int:
    """Where a node's text ends. A block's own end mark lies beyond the comments below it."""
    if _is_block(node) and node.value:
        last = node.value[-1]
        return _end(last[1] if isinstance(last, tuple) else last, text)
    return len(text[: node.end_mark.index].rstrip())


def _span(key: Any, value: Any, text: str) -> tuple[int, int]:
    """Where a value starts and ends. An alias has its anchor's marks, so it is found by its key."""
    if alias := _ALIAS.match(text, key.end_mark.index):
        return alias.span(1)
    if text[value.start_mark.index :].startswith("&"):
        cause = f"`{key.value}` is shared with other places through an anchor."
        raise InputError(cause, "Change it in the file.")
    return value.start_mark.index, max(_end(value, text), value.start_mark.index)


def _set(text: str, node: Any, key: str, value: Entry) -> str:
    found = _child(node, key)
    if value is None:
        return _removed(text, node, *found) if found else text
    if found:
        start, end = _span(*found, text)
        if _is_block(found[1]) and text[start] != "*":
            start = text.index(":", found[0].end_mark.index) + 1  # One line replaces the block.
        space = " " if text[start - 1] == ":" else ""
        return text[:start] + space + _as_flow_yaml(value) + text[end:]
    entry = f"{_as_flow_yaml(key)}: {_as_flow_yaml(value)}"
    if node.flow_style:
        at = _end_of_pair(node.value[-1], text) if node.value else node.end_mark.index - 1
        return text[:at] + (f", {entry}" if node.value else entry) + text[at:]
    at = (text + "\n").index("\n", _end_of_pair(node.value[-1], text))
    return f"{text[:at]}\n{' ' * node.value[0][0].start_mark.column}{entry}{text[at:]}"


def _end_of_pair(pair: tuple[Any, Any], text: str) -> int:
    alias = _ALIAS.match(text, pair[0].end_mark.index)
    return alias.end() if alias else _end(pair[1], text)


def _removed(text: str, node: Any, key: Any, value: Any) -> str:
    start, end = key.start_mark.index, _span(key, value, text)[1]
    if len(node.value) == 1 and not node.flow_style:
        return text[:start] + "{}" + text[end:]
    if node.flow_style:
        if before := re.search(r",\s*\Z", text[:start]):
            return text[: before.start()] + text[end:]
        return text[:start] + re.sub(r"\A\s*,\s*", "", text[end:])
    if comment := re.compile(r"[ \t]*(?=#)").match(text, end):  # It stays, on a line of its own.
        return text[:start] + text[comment.end() :]
    if node.value[0][0] is key:
        return text[:start] + text[end:].lstrip()
    return text[:start].rstrip(" ").removesuffix("\n") + text[end:]
