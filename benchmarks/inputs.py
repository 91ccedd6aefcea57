"""Write the benchmark's inputs into the folder given. They are the same on every run."""

import sys
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import Image


def photo(seed: int) -> Image.Image:
    """Broad shapes, fine detail and sensor noise, so that it compresses about as a photo does."""
    random = np.random.default_rng(seed)
    size = (4032, 3024)
    layers = [
        Image.fromarray(random.integers(0, 256, (n * 3, n * 4, 3), dtype="uint8")).resize(size)
        for n in (3, 100, 1008)
    ]
    return Image.blend(Image.blend(layers[0], layers[1], 0.3), layers[2], 0.06)


def photos(folder: Path) -> None:
    pillow_heif.register_heif_opener()
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    settings = {
        "jpg": {"quality": 92},
        "heic": {"quality": 45, "enc_params": {"preset": "ultrafast"}},
    }
    for seed in range(5):
        image = photo(seed)
        for kind, options in settings.items():
            (folder / kind).mkdir(exist_ok=True)
            image.save(folder / kind / f"{seed}.{kind}", exif=on_its_side.tobytes(), **options)


if __name__ == "__main__":
    photos(Path(sys.argv[1]))
