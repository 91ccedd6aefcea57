"""A PNG of each face, and contact sheets that show them all."""

from __future__ import annotations

from pnp.layout.typesetter import Typesetter
from pnp.model.component import Printable
from pnp.model.errors import InputError, option_at
from pnp.model.geometry import Box, Matrix
from pnp.model.options import Heading
from pnp.model.output import Files
from pnp.targets.contact import contact_files
from pnp.targets.designs import on_white, render_files
from pnp.targets.pictures import FaceImage, image_files, images_of, inked_area
from pnp.targets.target import ResizableTarget, bleed_option
from pnp.write.files import OnStep
from pnp.write.png import is_too_large
from pnp.write.raster import Canvas


class PngTarget(ResizableTarget):
    name, label, order = "png", "A PNG of each face", 4
    next_step = "The contact sheets show them all, and quantities.csv pairs and counts them."
    bleed = bleed_option("none")
    transparent = Heading().switch("clear outside the piece (default: unless it has bleed)", None)

    @property
    def drawn_bleed(self) -> float:
        return self.bleed or 0.0

    def files(self, groups: list[list[Printable]], setter: Typesetter, progress: OnStep) -> Files:
        images = images_of(groups, setter.game)
        # The contact sheets are the slowest, and go first so that no core ends idle.
        planned = contact_files(images, setter) + image_files(images, self._canvas)
        return render_files(planned, self.name, progress)

    def _canvas(self, image: FaceImage) -> Canvas:
        dpi, bleed = self.drawn_dpi, self.drawn_bleed
        is_clear = not bleed if self.transparent is None else self.transparent
        box = image.face.outline.box.grown(bleed)
        width, height = (max(round(side / 25.4 * dpi), 1) for side in box.size)
        if is_too_large(width, height):
            name = image.design.item.component.name
            cause = f"{name}: a PNG of {box.size} at {dpi} dpi is too large."
            fix = "Lower it, or leave this component out with --only."
            raise InputError(cause, fix, option_at("dpi"))
        matrix = Matrix.onto(box, Box(0, 0, width, height))
        node = on_white(image.face, matrix, inked_area(image.face, bleed, not is_clear))
        return Canvas((node,), (width, height), dpi, is_clear)
