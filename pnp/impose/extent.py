"""Refuse a job of absurdly many sheets by its area alone, before anything is drawn."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pnp.model.component import Component
from pnp.model.errors import InputError
from pnp.model.geometry import Size


def check_extent(components: Iterable[Component], sheet: Size, most: int) -> None:
    sheets = 0.0
    for component in components:
        forms = component.forms.values() or [component.form]
        area = sum(math.prod(form.outline.box.size) for form in forms) / len(forms)
        sheets += len(component.pieces) * (1 if component.kind.is_page else area / math.prod(sheet))
        if sheets > most:
            cause = f"the pieces would cover over {most:,} sheets of {sheet}"
            fix = "Check its size and its count, or make part of the game with --only."
            raise InputError(f"With {component.name}, {cause}.", fix, component.at)
