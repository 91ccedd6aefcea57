"""A job in bare material: engraved, scored and cut."""

from __future__ import annotations

from itertools import chain

from pnp.burn.looks import Looks
from pnp.burn.parts import PartMaker, cuts_in_blank
from pnp.burn.pockets import pocketed, pockets_of
from pnp.commands.cutting.job import Files, Job, takes_blanks
from pnp.impose.cutter import guide
from pnp.impose.cutter.blanks import jig_passes
from pnp.impose.cutter.figures import figures_of
from pnp.impose.cutter.passes import area_for, passes_of, sheets_of
from pnp.impose.extent import check_extent
from pnp.impose.placing import by_outline
from pnp.impose.workshop import Section, colours_section, painting_sections, workshop_guide
from pnp.model.cutter import Material, Setup
from pnp.model.findings import Finding
from pnp.model.game import Component
from pnp.model.limits import MOST_CUT
from pnp.model.sheet import Printable
from pnp.model.stock import RenderOptions
from pnp.write.cut_files import cut_files

_FOLDS = 1.0  # the thickest material that does


def unprinted_files(
    job: Job, setup: Setup, formats: tuple[str, ...], blanks: float | None, draft: bool
) -> Files:
    components, name = job.for_wood(), f"{job.game.slug}-laser"
    check_extent(components, setup.sheet, MOST_CUT)
    board = pocketed(job.game, components) if setup.pockets else None
    pockets = pockets_of(board, job.game, setup) if board else None
    faces = job.faces(RenderOptions(draft=draft, in_wood=True, pockets=setup.pockets))
    groups = job.drawn(faces, components, blanks, setup.material.thickness)
    job.findings += _too_thick_to_fold(components, setup.material)
    looks = Looks(job.game, setup.photos)
    looks.burn(groups, job.step("Tracing"))
    every = [item for items in groups for item in items]
    bought = [item for item in every if blanks and takes_blanks(item.component)]
    cut = [item for item in every if not (blanks and takes_blanks(item.component))]
    maker = PartMaker(looks, setup, area_for(setup, False).size, area_for(setup, True).size)
    parts = [
        part
        for item in cut
        for part in maker.of(item, pockets if item.component is board else None)
    ]
    passes = [
        one
        for n, laid in enumerate(sheets_of(parts, setup), 1)
        for one in passes_of(f"{name}-{n:02}", laid, setup)
    ]
    jigs = by_outline([looks.flat(item) for item in bought])
    holes = {item.piece.id: cuts_in_blank(item, looks, setup) for item in bought}
    for number, items in enumerate(jigs, 1):
        passes += jig_passes(
            f"{job.game.slug}-blanks" + f"{number}" * (len(jigs) > 1), items, holes, setup
        )
    timed = [(one, figures_of(one, setup)) for one in passes]
    boards = [items[0] for items in groups if items[0].component.kind == "board"]
    sections = [
        guide.sheets_section(timed, faces),
        *painting_sections(looks.paintings(), boards, faces),
        _colours(job, groups, draft),
    ]
    facts, steps = guide.facts_of(timed, setup, faces), guide.steps_for(timed, setup, faces)
    pages = workshop_guide(facts, steps, sections, job.run, faces)
    job.findings += [*faces.findings, *looks.findings, *maker.findings]
    cuts = cut_files(timed, setup, formats, job.step("Writing"))
    return chain(job.guide(name, pages), cuts, job.described(name, timed, setup))


def _colours(job: Job, groups: list[list[Printable]], draft: bool) -> Section:
    faces, firsts = job.faces(RenderOptions(draft=draft)), (items[0] for items in groups)
    wanted: list[tuple[Component, None, bool]] = [
        (item.component, None, item.back is not None)
        for item in firsts
        if item.component.kind in ("token", "tile") and not item.component.has_rim
    ]
    return colours_section(faces.printables(wanted), faces)


def _too_thick_to_fold(components: list[Component], material: Material) -> list[Finding]:
    fix = "Use --material card or --print-then-cut, or print it with `pnp build`."
    return [
        Finding(
            "warning", f"{c.name}: it is folded, and {material.name} will not fold", str(c.at), fix
        )
        for c in components
        if c.kind in ("box", "die", "screen") and material.thickness > _FOLDS
    ]
