"""Whether pieces that differ in value look the same once they are burned."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from pnp.model.component import Printable
from pnp.model.findings import Finding
from pnp.model.game import GameData
from pnp.preflight.alike import look_alike, twins

_SAME = 1.0  # Marks that differ by no more than this area, in mm², look the same.


def check_wood(items: list[Printable], game: GameData) -> Iterator[Finding]:
    """`items` are drawn for wood. Only those that differ in colour alone are really burned."""
    pairs: list[tuple[Printable, Printable]] = []
    for alike in twins(items):
        doubtful = [item for item, _ in alike[:60]]
        if len({(item.front.key, item.back and item.back.key) for item in doubtful}) > 1:
            pairs += itertools.combinations(doubtful, 2)
    if not pairs:
        return
    from pnp.burn.looks import Looks

    looks = Looks(game, "trace")
    rims = dict(zip((item.piece.id for item in items), looks.rims_of(items), strict=True))
    pairs = [(a, b) for a, b in pairs if rims[a.piece.id] == rims[b.piece.id]]

    def burn_alike(a: Printable, b: Printable) -> bool:
        for side in ("front", "back"):
            first, second = (looks.without_rim(item, item.face(side)).art for item in (a, b))
            marks = [art.engraved.union(art.scores.buffer(0.1, 1)) for art in (first, second)]
            if marks[0].symmetric_difference(marks[1]).area > _SAME:
                return False
        return True

    if found := [pair for pair in pairs if burn_alike(*pair)]:
        yield look_alike(found, "in wood", "wood")
