"""A file's settings as they were typed, each knowing its line, ready to be evaluated."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnp.model.errors import InputError, Place, located, nearest, suggest
from pnp.model.limits import check_size
from pnp.model.values import SWITCH_WORDS, Value, is_true, key_of, literal

T = TypeVar("T")
MISSING = object()
_PLAINLY = (*SWITCH_WORDS, "1", "0")


class Key(NamedTuple):
    """What an editor is told of a key. One that has only its `help` is declared as plain text."""

    help: str
    values: Collection[str | int] = ()  # These are the usual ones.
    holds: str = ""  # Its value is this section of the schema, or a list of them.
    holds_named: str = ""  # Its value is a mapping from the user's own names to this section.


Keys = Mapping[str, str | Key]
YES_NO = ("yes", "no")


class Scope:
    """The names that an expression can see. Keys are made by `key_of`."""

    __slots__ = ("names", "parent")

    def __init__(self, names: dict[str, Value], parent: Scope | None = None) -> None:
        self.names = names
        self.parent = parent

    def find(self, key: str) -> Value:
        names = self.names
        if key in names:
            return names[key]
        return MISSING if self.parent is None else self.parent.find(key)

    def known(self) -> Iterator[str]:
        yield from self.names
        if self.parent:
            yield from self.parent.known()


class WatchedScope(Scope):
    """Notes which of its own names were read, to tell what a result depends on."""

    __slots__ = ("read",)

    def __init__(self, names: dict[str, Value], parent: Scope | None = None) -> None:
        super().__init__(names, parent)
        self.read: set[str] = set()

    def find(self, key: str) -> Value:
        if key in self.names:
            self.read.add(key)
            return self.names[key]
        return MISSING if self.parent is None else self.parent.find(key)


def prefix_keys(owner: str, facts: dict[str, Value]) -> dict[str, Value]:
    """Names such as `piece.width`."""
    return {f"{owner}.{name}": value for name, value in facts.items()}


Formula = Callable[[Scope], Value]


class Home(NamedTuple):
    """Where a file's own references start from, and the folder that they may not leave."""

    base: Path
    root: Path


@dataclass(frozen=True, eq=False, slots=True)
class Setting:
    """Text, a list or a mapping. `formula` is set where the text holds a `$`."""

    content: str | list[Setting] | dict[str, Setting]
    at: Place
    home: Home
    formula: Formula | None = None
    key_at: Place | None = None

    def error(self, cause: str, fix: str = "") -> InputError:
        return InputError(cause, fix, self.at)

    def evaluate(self, scope: Scope) -> Value:
        content = self.content
        if self.formula:
            try:
                return self.formula(scope)
            except InputError as error:
                raise located(error, self.at) from None
        if isinstance(content, str):
            return literal(content)
        try:
            if isinstance(content, list):
                return check_size([item.evaluate(scope) for item in content])
            return check_size({key_of(key): item.evaluate(scope) for key, item in content.items()})
        except InputError as error:
            raise located(error, self.at) from None

    def read(self, convert: Callable[[Value], T], scope: Scope) -> T:
        try:
            return convert(self.evaluate(scope))
        except InputError as error:
            raise located(error, self.at) from None

    def holds(self, scope: Scope) -> bool:
        """As a condition. Mere text would always be true, so it is refused."""
        text = self.text()
        if self.formula is None and text.strip().lower() in _PLAINLY:
            return is_true(text)
        if not _is_one_expression(text):
            inside = re.sub(r"[${}]", "", text)
            raise self.error(
                "This is text, not a condition.",
                f'Write "${{{inside}}}", with any word that is not a name in single quotes.',
            )
        return is_true(self.evaluate(scope))

    def text(self) -> str:
        """Just as typed, with nothing substituted."""
        if isinstance(self.content, str):
            return self.content
        raise self.error(
            "This should be plain text.",
            "If it has a colon or begins with a bracket, put this in quotes.",
        )

    def items(self) -> list[Setting]:
        """A list's entries. A lone entry needs no brackets."""
        if isinstance(self.content, list):
            return self.content
        return [] if self.content == "" else [self]

    def entries(self) -> dict[str, Setting]:
        """A mapping whose keys are the user's own."""
        if isinstance(self.content, dict):
            return self.content
        if self.content == "":
            return {}
        raise self.error(
            "This should be a set of `key: value` entries.",
            "Check the indentation, and that a space follows each colon.",
        )

    def fields(self, allowed: Collection[str], required: Collection[str] = ()) -> Fields:
        """A mapping whose keys must be among `allowed`, and come back spelt as they are there."""
        spellings = {key_of(name): name for name in allowed}
        fields = {}
        for key, setting in self.entries().items():
            if key_of(key) not in spellings:
                raise InputError(
                    f'"{key}" is not a key that belongs here.',
                    _mend_key(key, setting, allowed),
                    setting.key_at or setting.at,
                )
            fields[spellings[key_of(key)]] = setting
        for name in required:
            if name not in fields:
                raise self.error(f'"{name}" is missing here.', f"Add `{name}: ...`.")
        return fields


Fields = dict[str, Setting]


@lru_cache(maxsize=1024)
def _is_one_expression(text: str) -> bool:
    return bool(re.fullmatch(r"\$[\w.-]+|\$\{(?:'[^']*'|\"[^\"]*\"|[^}'\"])*\}", text.strip()))


def _mend_key(key: str, setting: Setting, allowed: Collection[str]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if setting.content == "" and not nearest(key, allowed):
        return "Inside braces a comma ends a value. If this is part of one, put this in quotes."
    return suggest(key, allowed)
