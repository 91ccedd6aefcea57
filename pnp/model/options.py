"""A command's options, each declared once.

The command line, the reference page and the studio's forms are all made from these declarations.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from pnp.model.errors import faults_at, option_at
from pnp.model.values import Value, to_choice

T = TypeVar("T")
# The studio shows an option at once, under "More options", in the form for reprints, or not at all.
Panel = Literal["main", "more", "reprint", None]


@dataclass(eq=False)
class Option(Generic[T]):
    """On a `Command` it reads as the converted value, or as None if there is none."""

    label: str  # This is what a person reads beside its control.
    help: str
    convert: Callable[[Value], T]
    metavar: str = ""  # This shows the form of its value. A switch has none.
    _: KW_ONLY
    default: Value = None  # This is what the Python function's keyword defaults to.
    choices: Mapping[str, str] = field(default_factory=dict)  # Each has a label.
    group: str = ""  # `--help` shows it under this heading.
    flags: tuple[str, ...] = ()  # These are its spellings, if they are not just `--NAME`.
    is_positional: bool = False
    is_required: bool = False
    is_repeated: bool = False
    is_keyword: bool = True  # The Python function takes it too.
    studio: Panel = "more"
    listed: str = ""  # The studio offers a menu of this topic of `pnp list`.
    needs: str = ""  # The studio offers it only if some component's kind has this trait.
    is_path: bool = False  # It may name a file, so a page may give only a listed name or an upload.
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, command: Any, owner: type | None = None) -> T | None:
        """It is converted only when it is first needed, since that may mean reading a file."""
        if command is None:
            return self  # type: ignore[return-value]
        value: T | None = command.read(self.name, self.convert)
        command.__dict__[self.name] = value
        return value

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.flags or (str(option_at(self.name)),)


def switch(label: str, help: str, default: bool | None = False, **more: Any) -> Option[bool]:
    """An option with no value. If its default is None, it can be turned on, off, or left alone."""
    return Option(label, help, bool, default=default, **more)


def one_of(label: str, help: str, choices: Mapping[str, str], **more: Any) -> Option[str]:
    convert = partial(to_choice, choices=tuple(choices))
    return Option(
        label, help, convert, more.pop("metavar", "|".join(choices)), choices=choices, **more
    )


class Command:
    """One run of a command, with the values that were given for its options."""

    def __init__(self, **given: Value) -> None:
        declared = self.declared()
        if unknown := given.keys() - declared.keys():
            raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
        self.given: dict[str, Value] = {
            name: given.get(name, option.default) for name, option in declared.items()
        }

    @classmethod
    def declared(cls) -> dict[str, Option[Any]]:
        owners = reversed(cls.__mro__)
        return {n: one for own in owners for n, one in vars(own).items() if isinstance(one, Option)}

    def read(self, name: str, convert: Callable[[Value], T]) -> T | None:
        """An option's value, converted, with any fault laid at that option."""
        return read_option(name, convert, self.given[name])


def read_option(name: str, convert: Callable[[Value], T], value: Value) -> T | None:
    """`value` converted, with any fault laid at the flag that it came from."""
    if value is None:
        return None
    with faults_at(option_at(name)):
        return convert(os.fspath(value) if isinstance(value, os.PathLike) else value)
