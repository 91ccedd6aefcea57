"""Components to their drawn pieces, or else to one error that lists every fault."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.layout.faces import Faces
from pnp.model.component import Component, Printable
from pnp.model.errors import InputError, Origin, Overflow, combined
from pnp.model.limits import TooMuch
from pnp.model.outline import Outline
from pnp.model.piece import Piece


class Wanted(NamedTuple):
    """A component to draw. A label or a blank may give its pieces another `outline`."""

    component: Component
    outline: Outline | None
    has_backs: bool


def printables(
    faces: Faces, wanted: Sequence[Wanted], progress: Callable[[int, int], None]
) -> list[list[Printable]]:
    groups, errors = [], []
    done, total = 0, sum(len(request.component.pieces) for request in wanted)
    for request in wanted:
        items: list[Printable] = []
        faults: list[tuple[Piece, InputError]] = []
        for piece in request.component.pieces:
            progress(done := done + 1, total)
            if items and items[-1].piece.record is piece.record:
                parts = tuple(part._replace(piece=piece) for part in items[-1].parts)
                items.append(items[-1]._replace(piece=piece, parts=parts))
            elif not (faults and faults[-1][0].record is piece.record):
                try:
                    items.append(_drawn(faces, request, piece))
                except TooMuch:
                    raise
                except RecursionError:
                    cause = "This layout is nested too deep."
                    fix = "Flatten it, or draw fewer pieces within pieces."
                    raise InputError(cause, fix, request.component.at) from None
                except InputError as error:
                    faults.append((piece, error))
        groups.append(items)
        errors += _attributed(faults, all_failed=not items)
    if errors:
        raise combined(list({str(error): error for error in errors}.values()))
    return groups


def _drawn(faces: Faces, wanted: Wanted, piece: Piece) -> Printable:
    component, outline, has_backs = wanted
    kind, render = component.kind, faces.resources.render
    front = faces.face(component, piece, "front", outline)
    back = faces.face(component, piece, "back", outline) if has_backs else None
    item = Printable(component, piece, front, back)
    if kind.prose:
        is_booklet = faces.resources.is_booklet(kind)
        item = item._replace(pages=faces.pages(component, piece), is_booklet=is_booklet)
    if render.in_wood:
        return item._replace(parts=tuple(kind.wood_parts(item, faces, render.thickness)))
    item = item._replace(parts=tuple(kind.paper_parts(item, faces)))
    return item._replace(own_sides=kind.own_sides(item, faces))


def _attributed(faults: list[tuple[Piece, InputError]], all_failed: bool) -> list[InputError]:
    """A fault that every piece has is the layout's; any other is the piece's."""
    counts = Counter(str(error) for _, error in faults)
    all_alike = all_failed and len(faults) > 1 and len(counts) == 1
    if all_alike and not isinstance(faults[0][1], Overflow):
        return [faults[0][1]]
    errors = []
    for piece, error in faults:
        is_in_a_layout = error.place is None or error.place.origin is not Origin.FILE
        if isinstance(error, Overflow):
            errors.append(InputError(f"{piece.title}: {error.cause}", error.fix, piece.record.at))
        elif not (piece.values and is_in_a_layout):
            errors.append(error)
        elif count := counts.pop(str(error), 0):  # One missing picture is one fault.
            who = f"{piece.title} and {count - 1} more" if count > 1 else piece.title
            fix = f"{error.fix} (It is drawn at {error.at}.)" if error.at else error.fix
            errors.append(InputError(f"{who}: {error.cause}", fix.strip(), piece.record.at))
    return errors
