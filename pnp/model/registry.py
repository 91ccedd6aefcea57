"""Finds what a package's modules declare, so that one more kind, element or target is one file."""

from __future__ import annotations

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def declared_in(package: ModuleType, base: type[T]) -> dict[str, type[T]]:
    """Each subclass of `base` that gives itself a `name`, by that name."""
    found = {}
    for info in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for value in vars(import_module(info.name)).values():
            if isinstance(value, type) and issubclass(value, base) and vars(value).get("name"):
                found[vars(value)["name"]] = value
    return found
