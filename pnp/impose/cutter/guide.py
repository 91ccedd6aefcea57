"""What the guide says of a cutter's job: its steps, and each pass with its figures."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.impose.workshop import Illustration, Section, face_nodes
from pnp.layout.typesetter import Typesetter
from pnp.model.cutter import Figures, Pass, Setup
from pnp.model.geometry import Box, decimal, minutes
from pnp.model.paint import BLACK, Colour
from pnp.model.path import Path
from pnp.model.scene import Group, Node, Shape, Stroke
from pnp.model.values import plural

UNTESTED = (
    "pnp sets no power or speed, and none has been tested. Take them from your machine's maker, "
    "try them on scrap, and stay with the machine while it runs."
)
_LAYERS = (
    "Nothing is printed. Draw the engrave layer with a pen or leave it out, "
    "then score the score layer, and cut the cut layer last."
)

_TimedPasses = Sequence[tuple[Pass, Figures]]


def facts_of(passes: _TimedPasses, setup: Setup, setter: Typesetter) -> str:
    sheets = plural(sum(run.uses_material for run, _ in passes), "sheet")
    machine, material = setter.plain(setup.machine.name), setter.plain(setup.material.name)
    kerf = f" · kerf {decimal(setup.kerf)} mm" if setup.machine.tool == "laser" else ""
    time = minutes(sum(figures.seconds for _, figures in passes))
    return f"{machine} · {sheets} of {material}, {setup.sheet}{kerf} · roughly {time}"


def sheets_section(passes: _TimedPasses, setter: Typesetter, notes: Sequence[str] = ()) -> Section:
    cards = []
    for number, (run, figures) in enumerate(passes):
        page = Box(0, 0, *run.sheet.size)
        nodes: list[Node] = [Shape(Path.rectangle(page), Colour(226, 226, 226))]
        nodes += [Group(face_nodes(p.face), p.transform) for p in run.sheet.placements]
        nodes += [Shape(path, None, Stroke(BLACK, 0.4)) for path in run.cut]
        cut = f"{figures.used:.0%} used · {figures.cut / 1000:.1f} m of cut · " if run.cut else ""
        note = notes[number] if notes else cut + minutes(figures.seconds)
        words = f"**{setter.plain(run.name)}**\n{setter.plain(run.sheet.title[:70])}\n{note}"
        cards.append(Illustration(tuple(nodes), page, words))
    return Section("The files", 3, cards)


def steps_for(passes: _TimedPasses, setup: Setup, setter: Typesetter) -> list[str]:
    sides = {run.sheet.side for run, _ in passes}
    placements = [p for run, _ in passes for p in run.sheet.placements]
    machine = setup.machine
    # If a machine lines itself up with print, its own advice is about print and is no use here.
    advice = _LAYERS if machine.print_area or machine.marks else setter.plain(machine.advice)
    steps = [
        f"**Open one file at a time,** and check that its page is {setup.sheet}. {advice}",
        f"**Use your own settings.** {UNTESTED}",
    ]
    if setup.kerf:
        allowed = f"The paths allow for {decimal(setup.kerf)} mm already."
        hint = "" if setup.kerf == machine.kerf else " To measure yours: pnp calibrate --laser"
        steps.append(f"**Turn off your software's kerf offset.** {allowed}{hint}")
    if setup.material.grain:
        steps.append("**Lay the grain across the page.** Like pieces all lie the same way on it.")
    if "back" in sides:
        steps.append(
            "**Where a sheet has a back,** fix it on a scrap board and run its front. "
            "Push a 3 mm pin through each corner hole into the scrap, and tape over the cut "
            "pieces. Turn the sheet over left to right onto the pins, and run the back from the "
            "same origin. Its two rings should circle the pins."
        )
    if "jig" in sides:
        steps.append(
            "**Fix the jig's sheet down, cut it, and leave it there.** Take out the waste, drop "
            "in the blanks, focus on their tops, and run each load from the same origin. "
            "For a back, turn each blank over sideways in its own hole."
        )
        if any(run.cut and not run.uses_material for run, _ in passes):
            steps[-1] += " A load's cuts go through the blanks."
    if setup.tabs:
        steps.append("**Press the pieces out,** and sand off what is left of their tabs.")
    if any(p.part for p in placements):
        steps.append(
            "**Fit the board's parts together** on a flat table. A little glue makes it last."
        )
    if any(p.side == "top" for p in placements):
        steps.append(
            "**Glue the layer of pockets on the base,** edges flush, and dry it under a weight. "
            f"A piece has {decimal(setup.clearance)} mm of play in its pocket."
        )
    return steps


def steps_for_print(setup: Setup, backs: str | None, setter: Typesetter) -> list[str]:
    """`backs` is how they are printed, if there are any."""
    machine = setup.machine
    advice = setter.plain(machine.advice)
    trial = "**Try one sheet of plain paper first.** None of this has been tried on a machine."
    if machine.print_area:
        steps = [f"**Print from the cutter's own software.** {advice}"]
        if backs:
            steps.append("**Glue each back to its front** once both are cut.")
        return [*steps, trial]
    sides = f", two-sided, flipping on the {backs.replace('-', ' ')}" if backs else ""
    printing = f"**Print the sheets at actual size** (100%){sides}."
    if backs == "separate":
        order = "each front, then its back on the same sheet, turned over sideways"
        printing = f"**Print at actual size** (100%): {order}."
    if not machine.marks:
        advice = (
            "First line up the file's two crosses with the printed ones, by camera, by pointer, "
            "or by scoring them on a backing sheet."
        )
    return [printing, f"**Cut each sheet with the file of its number,** front up. {advice}", trial]
