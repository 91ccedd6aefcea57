"""Whether the backs of hidden pieces give them away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pnp.model.component import Printable
from pnp.model.findings import Finding

_NEARLY_ALL = 0.8


def check_backs(items: list[Printable]) -> Iterator[Finding]:
    component = items[0].component
    piles: dict[str, list[Printable]] = {}
    for item in items:
        name = "" if component.hidden is None else component.hidden.get(item.piece.id)
        if name is not None:
            piles.setdefault(name, []).append(item)
    for pile in piles.values():
        looks = [item.back.key if item.back else item.front.outline for item in pile]
        usual, times = Counter(looks).most_common(1)[0]
        odd = [item.piece for item, look in zip(pile, looks, strict=True) if look != usual]
        # Unless the game says that they are hidden, only a few odd ones look like a slip.
        is_slip = component.kind.is_card and times >= max(_NEARLY_ALL * len(pile), 4)
        if odd and (component.hidden or (is_slip and pile[0].back)):
            who = odd[0].title + (f" and {len(odd) - 1} more" if len(odd) > 1 else "")
            cause = f"{who} can be told from behind, among {len(pile)} hidden pieces"
            level = "error" if component.hidden else "warning"
            fix = "Give them one `back` that uses none of their values, and one shape."
            fix += "" if component.hidden else " If they are never hidden, say `hidden: no`."
            name, at = component.name, str(odd[0].record.at or component.at)
            yield Finding(level, f"{name}: {cause}", at, fix, "backs", name, odd[0].id)
