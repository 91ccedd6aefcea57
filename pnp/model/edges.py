"""A path of lines and arcs as edges, which can be measured, reversed and split."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.model.path import CLOSE, Path, Segment

_SAME = 1e-5


class Edge(NamedTuple):
    """Points are x + yj. `sweep` is an arc's angle, clockwise on the page; a line has none."""

    start: complex
    end: complex
    sweep: float = 0.0

    @property
    def centre(self) -> complex:
        half = (self.end - self.start) / 2
        return self.start + half + 1j * half / math.tan(self.sweep / 2)

    @property
    def length(self) -> float:
        if not self.sweep:
            return abs(self.end - self.start)
        return abs((self.start - self.centre) * self.sweep)

    def at(self, share: float) -> complex:
        if not self.sweep:
            return self.start + (self.end - self.start) * share
        centre = self.centre
        return centre + (self.start - centre) * cmath.exp(1j * self.sweep * share)

    def part(self, first: float, last: float) -> Edge:
        return Edge(self.at(first), self.at(last), self.sweep * (last - first))


Chain = list[Edge]


def is_closed(chain: Sequence[Edge]) -> bool:
    return abs(chain[0].start - chain[-1].end) < _SAME


def length_of(chain: Iterable[Edge]) -> float:
    return sum(edge.length for edge in chain)


def backwards(chain: Sequence[Edge]) -> Chain:
    return [Edge(end, start, -sweep) for start, end, sweep in reversed(chain)]


def joined(edges: Iterable[Edge]) -> list[Chain]:
    """Edges that follow one another, as chains. The last may lead into the first."""
    chains: list[Chain] = []
    for edge in edges:
        if not chains or abs(chains[-1][-1].end - edge.start) > _SAME:
            chains.append([])
        chains[-1].append(edge)
    if len(chains) > 1 and abs(chains[-1][-1].end - chains[0][0].start) < _SAME:
        chains[0] = chains.pop() + chains[0]
    return chains


def chains_of(path: Path) -> list[Chain]:
    """`path` must have no free curves. No arc of the result is over half a turn."""
    chains: list[Chain] = []
    first = here = 0j
    for verb, v in path.segments:
        if verb == "M":
            first = here = complex(*v)
            chains.append([])
        elif verb == "A":
            x, y, radius, start, sweep = v
            count = math.ceil(abs(sweep) / math.pi - 1e-6)
            for i in range(1, count + 1):
                end = complex(x, y) + cmath.rect(radius, start + sweep * i / count)
                chains[-1].append(Edge(here, end, sweep / count))
                here = end
        elif abs((end := complex(*v) if v else first) - here) > _SAME:
            chains[-1].append(Edge(here, end))
            here = end
    return [chain for chain in chains if chain]


def path_of(chains: Iterable[Sequence[Edge]]) -> Path:
    segments: list[Segment] = []
    for chain in chains:
        segments.append(("M", (chain[0].start.real, chain[0].start.imag)))
        for edge in chain:
            if edge.sweep:
                centre = edge.centre
                arm = cmath.polar(edge.start - centre)
                segments.append(("A", (centre.real, centre.imag, *arm, edge.sweep)))
            else:
                segments.append(("L", (edge.end.real, edge.end.imag)))
        if is_closed(chain):
            if not chain[-1].sweep:
                segments.pop()  # Closing the path draws this last line.
            segments.append(CLOSE)
    return Path(tuple(segments))
