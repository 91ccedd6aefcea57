"""Small pictures whose every part is known."""

import io
import struct

import numpy as np
from PIL import Image, ImageCms

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 60), (30, 50, 200), (240, 210, 40)


def quarters(width=800, height=600):
    """Red and green above, blue and yellow below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((width, height), Image.Resampling.NEAREST)


def noisy(width, height, seed=0):
    colours = np.random.default_rng(seed).integers(0, 256, (24, 32, 3), dtype="uint8")
    return Image.fromarray(colours).resize((width, height), Image.Resampling.BICUBIC)


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def swapped_profile():
    """An RGB profile whose red primary is sRGB's blue, and the reverse."""
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (count,) = struct.unpack_from(">I", data, 128)
    for at in range(132, 132 + 12 * count, 12):
        tag = bytes(data[at : at + 4])
        data[at : at + 4] = {b"rXYZ": b"bXYZ", b"bXYZ": b"rXYZ"}.get(tag, tag)
    return bytes(data).replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


def near(colour):
    import pytest

    return pytest.approx(colour, abs=12)
