"""Whether what is printed on a face can be read: inside the safe area, clear, large and dark."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import lru_cache

from pnp.layout.context import FAINTEST_ICON
from pnp.model.component import Printable
from pnp.model.errors import Origin, Place
from pnp.model.face import Face, LegibilityProbe
from pnp.model.findings import Finding
from pnp.model.geometry import POINT, Box, Point, decimal
from pnp.model.outline import Outline
from pnp.model.paint import Colour
from pnp.model.scene import Text
from pnp.text.lines import ink_box

SMALLEST = 6.0  # points
_GIVE = 0.35  # a descender may dip this far out of the safe area
_FAINT = 0.5  # below this opacity it is decoration
_MOST_RENDERED = 150
_FOR_ROOM = ("safe-area", "small-type", "covered")
Fault = tuple[str, str, str]  # the check, what is wrong, and the fix


def check_legibility(items: list[Printable], is_thorough: bool) -> Iterator[Finding]:
    component = items[0].component
    faces = {
        face.key: (face, item)
        for item in items
        for face in (item.front, item.back, *item.pages)
        if face
    }
    found: dict[tuple[str, Place], list[tuple[Printable, Fault]]] = {}
    budget = _MOST_RENDERED
    for face, item in faces.values():
        safe = _safe(face.outline, component.safe)
        probes = [one for one in face.probes if one.colour is None or one.colour.alpha >= _FAINT]
        for one in probes:
            grounds = one.grounds
            if one.is_on_picture and one.texts:
                budget -= 1
                grounds = _colours_behind(face, one) if is_thorough and budget >= 0 else ()
            for fault in _faults(one, safe, component.safe, grounds):
                found.setdefault((fault[0], one.at._replace(path=())), []).append((item, fault))
        for under, over in itertools.combinations([one for one in probes if one.texts], 2):
            if _collide(under, over):
                cause = f'"{under.words[:30]}" lies under "{over.words[:30]}"'
                found.setdefault(("covered", under.at._replace(path=())), []).append(
                    (item, ("covered", cause, "Move one of them."))
                )
    for (check, at), faults in found.items():
        item, (_, cause, fix) = faults[0]
        if at.origin is Origin.BUILT_IN and check in _FOR_ROOM:
            at, fix = component.at, "Give it more room, or a `front` of its own."
        others = len({id(other.piece.record) for other, _ in faults}) - 1
        who = f"{item.piece.title}{f' and {others} more' * bool(others)}: " * bool(
            item.piece.values
        )
        yield Finding(
            "warning",
            f"{component.name}: {who}{cause}",
            str(at),
            fix,
            check,
            component.name,
            item.piece.id,
        )


def _colours_behind(face: Face, probe: LegibilityProbe) -> tuple[Colour, ...]:
    from pnp.preflight.behind import colours_behind  # Most games never need its rasteriser.

    return tuple(colours_behind(face, probe))


@lru_cache(maxsize=256)
def _safe(outline: Outline, margin: float) -> Outline:
    return outline.offset(_GIVE - margin)


def _faults(
    one: LegibilityProbe, safe: Outline, margin: float, grounds: tuple[Colour, ...]
) -> Iterator[Fault]:
    what = f'"{" ".join(one.words.split())[:30]}"' if one.texts else f"the icon {one.words}"
    is_off = not safe.box.grown(margin).covers(one.matrix.apply(one.box.centre))  # layout says so
    if not is_off and _leaves(one, safe):
        fix = "Move it in, or make it smaller."
        yield (
            "safe-area",
            f"{what} comes within {decimal(margin)} mm of the edge, where a cut may take it",
            fix,
        )
    if one.is_covered:
        yield (
            "covered",
            f"{what} is covered by something that is drawn later",
            "Draw it last, or move it.",
        )
    if one.colour is None or not (one.texts or (grounds and not is_off)):
        return
    needed, behind = FAINTEST_ICON, "a fill"
    if one.texts:
        points = one.texts[0].size * one.matrix.magnification / POINT
        if points < SMALLEST - 0.05:
            yield (
                "small-type",
                f"{what} is {decimal(points, 1)} pt",
                f"Make it {SMALLEST:g} pt or more, and give it room.",
            )
        needed = 3.0 if points >= 18 or (points >= 14 and one.is_bold) else 4.5
        behind += " or an `outline`"
    ratios = sorted(one.colour.over(ground).contrast(ground) for ground in grounds)
    # A picture may have a few specks that match the words.
    if ratios and (worst := ratios[len(ratios) // 4]) < needed - 0.05:
        fix = f"It needs {needed:g} to 1. Change its colour, or put {behind} behind it."
        yield "contrast", f"{what} has a contrast of {decimal(worst, 1)} to 1", fix


def _is_inside(point: Point, outline: Outline) -> bool:
    if not outline.is_convex:
        return outline.path.contains(point, True)
    x, y = point
    if outline.is_rectangle and outline.box.grown(-outline.radius).covers(point):
        return True
    core = [complex(*corner) for corner in outline.core]
    pairs = zip(outline.core, outline.normals, strict=False)
    if len(core) > 2 and all((x - u) * a + (y - v) * b <= 0 for (u, v), (a, b) in pairs):
        return True
    sides = zip(core, [*core[1:], core[0]], strict=True)
    return min(_distance(complex(x, y), a, b) for a, b in sides) <= outline.radius


def _distance(point: complex, start: complex, end: complex) -> float:
    share = min(max(((point - start) / (end - start)).real, 0), 1) if end != start else 0
    return abs(point - start - (end - start) * share)


def _leaves(one: LegibilityProbe, safe: Outline) -> bool:
    """By its box, which is cheap; and only if that fails, by its ink."""
    box = one.matrix.bounds(one.box)
    if safe.is_rectangle and all(map(safe.box.grown(-safe.radius).covers, box.corners[::2])):
        return False
    if all(_is_inside(one.matrix.apply(corner), safe) for corner in one.box.corners):
        return False
    return not all(_is_inside(one.matrix.apply(point), safe) for point in one.ink())


def _collide(under: LegibilityProbe, over: LegibilityProbe) -> bool:
    if not under.matrix.bounds(under.box).overlaps(over.matrix.bounds(over.box)):
        return False
    onto = over.matrix.then(under.matrix.inverse())
    if min(abs(onto.a), abs(onto.b)) > 0.05:  # at a slant, boxes say too little
        return False

    def hides(a: Text, b: Text) -> bool:
        first, second = ink_box(a), onto.bounds(ink_box(b))
        shared: Box = first.within(second)
        return (
            shared.width * shared.height
            > 0.3 * min(box.width * box.height for box in (first, second))
            > 0
        )

    return any(hides(a, b) for a in under.texts for b in over.texts if a.source != b.source)
