"""Changes to a few keys of a YAML file, spliced into its text so that all else stays as typed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from pnp.model.errors import InputError
from pnp.model.values import key_of
from pnp.read.document import as_yaml

Entry = str | Sequence[str] | Mapping[str, Any] | None  # None removes a key


def _root(text: str) -> Any:
    return yaml.compose(text, Loader=yaml.BaseLoader)  # the C loader's positions differ


def _child(node: Any, key: str) -> tuple[Any, Any] | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next(((k, v) for k, v in pairs if key_of(k.value) == key_of(key)), None)


def set_under(text: str, path: Sequence[str | int], entries: Mapping[str, Entry]) -> str:
    """`path` has the keys and indexes that lead to a mapping. Keys that are missing are made."""
    for key, value in entries.items():
        node, rest = _root(text), [*path, key]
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


def _typed(value: Entry) -> str:
    if isinstance(value, str):
        is_plain = re.fullmatch(r"(-?[0-9]|[^\W\d]|\$\w)[\w .%-]*(?<! )", value)
        return value if is_plain else as_yaml(value, is_literal=False)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_typed(k)}: {_typed(v)}" for k, v in value.items()) + "}"
    return "[" + ", ".join(map(_typed, value or ())) + "]"


def _end(node: Any, text: str) -> int:
    """A block's own mark runs on over the comments below it."""
    if not isinstance(node, yaml.ScalarNode) and not node.flow_style and node.value:
        last = node.value[-1]
        return _end(last[1] if isinstance(last, tuple) else last, text)
    return len(text[: node.end_mark.index].rstrip())


def _span(key: Any, value: Any, text: str) -> tuple[int, int]:
    """Of a value. One that is an alias has its anchor's marks, and so is sought after its key."""
    after = key.end_mark.index
    if alias := re.compile(r"\s*:\s*(\*[^\s,\]}]+)").match(text, after):
        return alias.span(1)
    if text[value.start_mark.index :].startswith("&"):
        raise InputError(
            f"`{key.value}` is shared with other places through an anchor.",
            "Change it in the file.",
        )
    return value.start_mark.index, max(_end(value, text), value.start_mark.index)


def _set(text: str, node: Any, key: str, value: Entry) -> str:
    found = _child(node, key)
    if found and value is not None:
        start, end = _span(*found, text)
        if (
            not isinstance(found[1], yaml.ScalarNode)
            and not found[1].flow_style
            and text[start] != "*"
        ):
            start = text.index(":", found[0].end_mark.index) + 1  # a block gives way to one line
        return text[:start] + " " * (text[start - 1] == ":") + _typed(value) + text[end:]
    if found:
        return _removed(text, node, *found)
    if value is None:
        return text
    entry = f"{_typed(key)}: {_typed(value)}"
    if node.flow_style:
        at = _after(node.value[-1], text) if node.value else node.end_mark.index - 1
        return text[:at] + ", " * bool(node.value) + entry + text[at:]
    at = (text + "\n").index("\n", _after(node.value[-1], text))
    return f"{text[:at]}\n{' ' * node.value[0][0].start_mark.column}{entry}{text[at:]}"


def _after(pair: tuple[Any, Any], text: str) -> int:
    alias = re.compile(r"\s*:\s*\*[^\s,\]}]+").match(text, pair[0].end_mark.index)
    return alias.end() if alias else _end(pair[1], text)


def _removed(text: str, node: Any, key: Any, value: Any) -> str:
    start, end = key.start_mark.index, _span(key, value, text)[1]
    if len(node.value) == 1 and not node.flow_style:
        return text[:start] + "{}" + text[end:]
    if node.flow_style:
        if before := re.search(r",\s*\Z", text[:start]):
            return text[: before.start()] + text[end:]
        return text[:start] + re.sub(r"\A\s*,\s*", "", text[end:])
    if comment := re.compile(r"[ \t]*(?=#)").match(text, end):  # it stays, on a line of its own
        return text[:start] + text[comment.end() :]
    if node.value[0][0] is key:
        return text[:start] + text[end:].lstrip()
    return text[:start].rstrip(" ").removesuffix("\n") + text[end:]
