"""The commands for cutters and woodburning pens."""

from __future__ import annotations

from typing import Any

from pnp.burn.looks import Looks
from pnp.commands.cutting.job import Job, Progress
from pnp.commands.cutting.printed import printed_files
from pnp.commands.cutting.unprinted import unprinted_files
from pnp.commands.game import Game, PathLike
from pnp.impose.patterns import pattern_documents
from pnp.model.cutter import Setup
from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.stock import RenderOptions
from pnp.model.values import to_mm, to_whole
from pnp.read.machines import to_formats, to_kerf
from pnp.read.run import Words, at_most, flag
from pnp.read.setup import read_setup
from pnp.write.files import files_of


def laser(
    game: Game,
    folder: PathLike | None = None,
    *,
    machine: PathLike | None = None,
    material: PathLike | None = None,
    bed: str | None = None,
    stock: str | None = None,
    kerf: str | None = None,
    format: Words | None = None,
    only: Words | None = None,
    spacing: str | None = None,
    margin: str | None = None,
    shared_cuts: bool = True,
    tabs: str | None = None,
    pockets: bool = False,
    clearance: str | None = None,
    blanks: str | None = None,
    backs: str | None = None,
    photos: str | None = None,
    print_then_cut: bool | None = None,
    paper: str | None = None,
    bleed: str | None = None,
    dpi: int | None = None,
    draft: bool = False,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Check the game, write the files for a laser or a craft cutter, and return the manifest."""
    given = {"machine": machine, "material": material, "bed": bed, "stock": stock, "kerf": kerf}
    given |= {"spacing": spacing, "margin": margin, "clearance": clearance, "tabs": tabs}
    given["photos"] = photos
    setup, notes = read_setup(given, print_then_cut)
    setup = setup._replace(shares_cuts=shared_cuts, pockets=pockets)
    is_printed = setup.machine.tool == "knife" if print_then_cut is None else print_then_cut
    if is_printed and (pockets or blanks):
        at = "--pockets" if pockets else "--blanks"
        raise InputError(
            "This is for wood, and the job is to print and then cut.", "Leave it out.", at
        )
    idle = _idle_flags(setup, is_printed, bool(pockets or blanks))
    if flag("kerf", to_kerf, kerf) == 0:  # asking a knife for none is no mistake
        del given["kerf"]
    notes += [
        Finding("warning", f"this has no effect, because {idle[name]}", f"--{name}")
        for name, value in (given | {"bleed": bleed, "dpi": dpi}).items()
        if value is not None and name in idle
    ]
    job = Job(game, only, backs, paper, strict, force, progress, notes)
    job.run = job.run._replace(bleed=flag("bleed", at_most(3), bleed))
    formats = flag("format", to_formats, format) or setup.machine.formats
    if is_printed:
        finish = RenderOptions(
            dpi=flag("dpi", lambda value: to_whole(value, 30, 2400), dpi) or 300, draft=draft
        )
        files = printed_files(job, setup, formats, finish)
    else:
        files = unprinted_files(job, setup, formats, flag("blanks", to_mm, blanks), draft)
    return job.write(folder, "laser", files)


def _idle_flags(setup: Setup, is_printed: bool, has_holders: bool) -> dict[str, str]:
    """Those that mean nothing to this job, each with the reason."""
    idle = {"kerf": "a knife has no kerf"} if setup.machine.tool == "knife" else {}
    if not has_holders:
        idle["clearance"] = "it is the play in --pockets, or in the jig for --blanks"
    if not is_printed:
        return idle | dict.fromkeys(("bleed", "dpi"), "it is for --print-then-cut")
    sheet = "the machine's print area" if setup.machine.print_area else "--paper"
    idle |= dict.fromkeys(("stock", "margin"), f"printed sheets go by {sheet}")
    idle["spacing"] = "printed pieces are spaced by their bleed"
    idle["photos"] = "photos are printed, and not burned"
    if setup.machine.print_area:
        idle["bleed"] = "the cutter's software adds its own"
    return idle


def woodburn(
    game: Game,
    folder: PathLike | None = None,
    *,
    paper: str | None = None,
    only: Words | None = None,
    backs: str | None = None,
    blanks: str | None = None,
    draft: bool = False,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Check the game, write patterns to trace and to iron on, and return the manifest."""
    job = Job(game, only, backs, paper, strict, force, progress, [])
    faces = job.faces(RenderOptions(draft=draft, in_wood=True, by_hand=True))
    groups = job.drawn(faces, job.for_wood(), flag("blanks", to_mm, blanks))
    looks = Looks(job.game, "trace", least_rim=1.6)
    looks.burn(groups, job.step("Tracing"))
    documents, findings = pattern_documents(groups, looks, job.run, faces)
    job.findings += [*faces.findings, *looks.findings, *findings]
    return job.write(
        folder, "woodburn", files_of(job.game, documents, ["pdf"], 300, job.step("Writing"))
    )
