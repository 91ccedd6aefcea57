"""A cutter's passes to files."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pnp.model.cutter import Figures, Pass, Setup
from pnp.model.output import CuttingFacts, Files, OutputFile
from pnp.write.cut_svg import cut_svg, preview_png


def cut_files(
    passes: Sequence[tuple[Pass, Figures]],
    setup: Setup,
    formats: Sequence[str],
    progress: Callable[[int, int], None] = lambda done, total: None,
    previews: bool = False,
) -> Files:
    for number, (one, figures) in enumerate(passes):
        progress(number, len(passes))
        cutting = CuttingFacts(one.name, setup, figures, one.uses_material)
        for suffix in formats:
            file = OutputFile(f"{one.name}.{suffix}", (one.sheet,), suffix, cutting=cutting)
            yield file, _writer(suffix)(one, setup.machine)
        if previews:
            yield OutputFile(f"{one.name}-preview.png", is_preview=True), preview_png(one)


def _writer(kind: str) -> Callable[..., bytes]:
    if kind == "dxf":
        from pnp.write.cut_dxf import cut_dxf

        return cut_dxf
    if kind == "pdf":
        from pnp.write.cut_pdf import cut_pdf

        return cut_pdf
    return cut_svg
