"""A job that is printed, and then cut."""

from __future__ import annotations

from itertools import chain

from pnp.burn.looks import piece_error
from pnp.burn.parts import too_large
from pnp.commands.cutting.job import Files, Job
from pnp.impose.cutter import guide, printed
from pnp.impose.cutter.figures import figures_of
from pnp.impose.workshop import workshop_guide
from pnp.model.cutter import Setup
from pnp.model.errors import InputError
from pnp.model.geometry import Box
from pnp.model.sheet import Document, Printable
from pnp.model.stock import RenderOptions
from pnp.model.values import plural
from pnp.write.cut_files import cut_files
from pnp.write.files import files_of, pictures_of


def printed_files(job: Job, setup: Setup, formats: tuple[str, ...], finish: RenderOptions) -> Files:
    if job.run.backs == "fold":
        raise InputError(
            "A cutter cannot follow a folded sheet.", "Use long-edge or none.", "--backs"
        )
    run, name, faces = printed.paper_for(setup, job.run), f"{job.game.slug}-cut", job.faces(finish)
    rooms = [area.grown(-setup.kerf).size for area in printed.areas_for(setup, run)]

    def fits(items: list[Printable]) -> bool:
        return any(all(room.takes(item.front.outline.box.size) for item in items) for room in rooms)

    groups = job.drawn(faces, [c for c in job.components if job.is_picked or not c.is_page])
    for items in (items for items in groups if job.is_picked and not fits(items)):
        error = too_large(items[0].front.outline.box.size, run.paper.size, rooms[0])
        raise piece_error(
            items[0], error.cause, "pnp never shrinks a piece. Print it with `pnp build`."
        )
    groups = [items for items in groups if fits(items)]
    job.keep(
        [items[0].component for items in groups], "rules, and pieces too large for the cutter,"
    )
    sheets = printed.printed_sheets(
        name, [item for items in groups for item in items], setup, run, faces
    )
    timed = [(one.cuts, figures_of(one.cuts, setup)) for one in sheets]
    backs = run.backs if any(one.back for one in sheets) else None
    if setup.machine.print_area:
        places = [
            (
                f"{one.front.size.width / 25.4:.3f} × "
                f"{one.front.size.height / 25.4:.3f} in ({one.front.size})"
            )
            for one in sheets
        ]
        named = [
            (o.cuts.name + "-back" * (s.side == "back"), s)
            for o in sheets
            for s in (o.front, o.back)
            if s
        ]
        prints = pictures_of(named, finish.dpi, job.step("Writing"))
    else:
        boxes = (
            Box.union(path.bounds for path in (*one.cuts.cut, *one.cuts.score)) for one in sheets
        )
        places = [f"top left at {box.x:.2f}, {box.y:.2f} mm" for box in boxes]
        document = Document(
            f"{name}-print",
            job.game.name,
            printed.in_order(sheets),
            backs if backs != "separate" else None,
        )
        prints = files_of(job.game, [document], ["pdf"], finish.dpi, job.step("Writing"))
    facts = f"Print, then cut · {plural(len(sheets), 'sheet')}"
    steps = guide.steps_for_print(setup, backs, faces)
    pages = workshop_guide(
        facts, steps, [guide.sheets_section(timed, faces, places)], job.run, faces
    )
    job.findings += faces.findings
    cuts = cut_files(timed, setup, formats, lambda done, total: None, previews=False)
    return chain(job.guide(name, pages), prints, cuts, job.described(name, timed, setup))
