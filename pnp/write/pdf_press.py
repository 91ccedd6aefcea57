"""What a professional printer looks for in a PDF: page boxes, and a stated colour space."""

from __future__ import annotations

import struct
from typing import Any

from pnp.model.geometry import POINT, Box, decimal
from pnp.model.sheet import Sheet
from pnp.write.pdf_objects import pdf, stream
from pnp.write.pdf_scene import PdfResources


def state_srgb(resources: PdfResources) -> None:
    """Every RGB colour in the file is to be read as sRGB."""
    from PIL import ImageCms

    icc = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # A new profile is stamped with the time, which would change the file on every run.
    icc = icc[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + icc[36:]
    resources.keep("Profile", stream({"N": 3, "Alternate": "/DeviceRGB"}, icc))
    resources.keep("sRGB", pdf(["/ICCBased", resources.objects["Profile"]]))
    resources.defaults["ColorSpace"] = {"DefaultRGB": resources.objects["sRGB"]}
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFA1",  # PDF/A may name a display's profile, but PDF/X needs a press's.
        "OutputConditionIdentifier": "(sRGB IEC61966-2.1)",
        "Info": "(sRGB IEC61966-2.1)",
        "DestOutputProfile": resources.objects["Profile"],
    }
    catalog = resources.document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # Only these are written.
    catalog.OutputIntents = pdf([intent])


def press_entries(sheet: Sheet, trim: Box, resources: PdfResources) -> dict[str, Any]:
    def corners(box: Box) -> list[str]:
        height = sheet.size.height
        return [decimal(v / POINT) for v in (box.x, height - box.bottom, box.right, height - box.y)]

    return {
        "TrimBox": corners(trim),
        "BleedBox": corners(Box(0, 0, *sheet.size)),
        "Group": {"S": "/Transparency", "CS": resources.objects["sRGB"]},
    }
