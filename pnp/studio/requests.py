"""What the page sent, checked, so that any other error is known to be pnp's own."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from pnp.model.errors import InputError
from pnp.model.geometry import Point

T = TypeVar("T")
Json = dict[str, Any]


def bad_request() -> InputError:
    return InputError("The studio could not do that.", "Reload the page, and try again.")


def parsed(data: bytes) -> Json:
    try:
        return checked(json.loads(data), dict)
    except (ValueError, RecursionError):
        raise bad_request() from None


def checked(value: object, sort: type[T]) -> T:
    if not isinstance(value, sort):
        raise bad_request()
    return value


def text(given: Json, key: str) -> str:
    value = given.get(key)
    if value is None:
        raise bad_request()
    return str(value)


def mapping(given: Json, key: str) -> Json:
    return checked(given.get(key, {}), dict)


def whole(given: Json, key: str) -> int:
    """It is 0 if it is left out."""
    try:
        return int(given.get(key, 0))
    except (ValueError, TypeError, OverflowError):
        raise bad_request() from None


def point(given: Json, key: str) -> Point:
    try:
        x, y = map(float, checked(given.get(key), list))
    except (ValueError, TypeError, OverflowError):
        raise bad_request() from None
    if not (abs(x) < 5000 and abs(y) < 5000):
        raise bad_request()
    return x, y


def one_from(choices: Mapping[Any, T], key: object) -> T:
    if key not in choices:
        raise bad_request()
    return choices[key]
