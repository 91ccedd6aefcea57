"""Draw the manual's pictures from real builds: .venv/bin/python docs/pictures/make.py"""

import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import pnp

HERE = Path(__file__).parent


def cover(game: pnp.Game, width: int) -> Image.Image:
    """The game's `cover` layout, printed as a piece so that the manifest says where it lies."""
    with tempfile.TemporaryDirectory() as folder:
        manifest = pnp.build(game, folder, paper="a4", only="picture")
        entry = manifest["files"][0]
        x, y, across, down = entry["sheets"][1]["placements"][0]["box"]
        per_mm = width / across
        page = pypdfium2.PdfDocument(Path(folder, entry["path"]).read_bytes())[1]
        image = page.render(scale=per_mm * 25.4 / 72).to_pil()
    edges = (x + 1, y + 1, x + across - 1, y + down - 1)
    return image.crop([round(edge * per_mm) for edge in edges])


def with_picture(name: str, folder: Path, **choices: str) -> pnp.Game:
    copy = folder / name
    if not copy.exists():
        shutil.copytree(HERE.parents[1] / "templates" / "games" / name, copy)
        text = (copy / "game.yaml").read_text("utf-8")
        picture = "  picture: {kind: aid, size: 190x128mm, safe: 0mm, front: cover}\n"
        (copy / "game.yaml").write_text(
            text.replace("\ncomponents:\n", f"\ncomponents:\n{picture}"), "utf-8"
        )
    return pnp.load(copy, **choices)


def save(name: str, images: list[Image.Image]) -> None:
    width, height = images[0].size
    columns = min(len(images), 2)
    sheet = Image.new("RGB", (width * columns, height * -(-len(images) // columns)), "white")
    for i, image in enumerate(images):
        sheet.paste(image, (i % columns * width, i // columns * height))
    sheet.save(HERE / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save("seikatsu", [cover(with_picture("seikatsu", folder), 1500)])
        themes = ("garden", "pets", "heroes", "letters")
        save("themes", [cover(with_picture("seikatsu", folder, theme=t), 760) for t in themes])


if __name__ == "__main__":
    main()
