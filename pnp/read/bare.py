"""A spreadsheet or a folder of pictures to the game file that its user would have written."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import NamedTuple

from pnp.model.errors import InputError
from pnp.model.findings import Finding
from pnp.model.geometry import Size, decimal
from pnp.model.source import Home
from pnp.model.values import key_of
from pnp.read.art import Library, in_name_order, is_picture
from pnp.read.card_edges import bleed_in
from pnp.read.files import listing, look_for
from pnp.read.roles import CARD_LAYOUTS, back_lines, find_roles, front_lines
from pnp.read.stock import stock, to_size
from pnp.read.table import read_table

_BACK = re.compile(r"(.*?)(?:^|[\s_.(\[-]+)back[)\]]?", re.IGNORECASE)
_FRONT = re.compile(r"[\s_.(\[-]+(?:front|face)[)\]]?$", re.IGNORECASE)
_COPIES = re.compile(r"(.+?)[\s_-]+[x×]([0-9]{1,3})")


class Bare(NamedTuple):
    text: str
    notes: list[Finding]


def _text(value: str) -> str:
    return json.dumps(value.replace("$", "$$"), ensure_ascii=False)


def _head(path: Path, size: str) -> list[str]:
    name = " ".join(re.split(r"[\s_-]+", path.stem if path.is_file() else path.name)).strip()
    name = name.title() if name.islower() else name
    return [
        "format: 1",
        f"name: {json.dumps(name or 'Cards', ensure_ascii=False)}",
        "",
        "options:",
        f'  size: {{default: {size}, help: "A name from `pnp list cards`, or one like 63x88mm"}}',
    ]


_CARDS = ["", "components:", "  cards:", "    kind: card", "    size: $size"]


def from_table(file: Path, home: Home, sheet: str | None) -> Bare:
    table = read_table(file, file.name, sheet=sheet)
    if not table.entries:
        raise InputError(
            "This table has column names but no cards.", "Add a row for each.", file.name
        )
    library = Library(home)
    roles = find_roles([entry.values for entry in table.entries], library.knows)
    usual = (
        "quote"
        if len(roles.parts) + len(roles.stats) + len(roles.details) == 1
        and "picture" not in roles.parts
        else "classic"
    )
    source = (
        _text(file.name)
        if sheet is None
        else f"{{file: {_text(file.name)}, sheet: {_text(sheet)}}}"
    )
    lines = [
        *_head(file, "poker"),
        f"  layout: {{default: {usual}, choices: [{', '.join(CARD_LAYOUTS)}]}}",
        *_CARDS,
        f"    pieces: {source}",
        "    front:",
        *(f"      {line}" for line in front_lines(roles, "$layout")),
        "    back:",
        *(f"      {line}" for line in back_lines(roles)),
    ]
    count = f'count is "{table.count_column}"' if table.count_column else "one card for each row"
    message = f"{roles}; {count}. To choose otherwise: pnp new DIR --from {file.name}"
    return Bare("\n".join([*lines, ""]), [Finding("note", message.lstrip("; "), file.name)])


def pictures_in(folder: Path, inside: tuple[str, ...] = ()) -> list[str]:
    """Paths from `folder`, in name order: its own pictures, or those of the named subfolders."""
    places = [f"{name}/" for name in listing(folder) if name.lower() in inside] if inside else [""]
    return [
        p + name for p in places for name in in_name_order(listing(folder / p)) if is_picture(name)
    ]


def from_pictures(folder: Path, home: Home) -> Bare:
    fronts: dict[str, str] = {}
    backs = {
        _key(_BACK.sub(r"\1", Path(n).stem) if _BACK.fullmatch(Path(n).stem) else Path(n).stem): n
        for n in pictures_in(folder, ("back", "backs"))
    }
    names = pictures_in(folder) + pictures_in(folder, ("front", "fronts"))
    stems = {_key(Path(name).stem) for name in names}
    for name in names:
        match = _BACK.fullmatch(Path(name).stem)
        # "Strike back.png" is a card, unless there is a "Strike.png" for it to be the back of.
        if match and (_key(match[1]) in stems or _key(match[1]) in ("", "card", "cards", "deck")):
            backs[_key(match[1])] = name
        else:
            fronts[name] = _key(Path(name).stem)
    if not fronts:
        raise InputError(
            "This folder has backs but no fronts.", "Add a picture for each card.", folder.name
        )
    unpaired = [name for key, name in backs.items() if key not in fronts.values()]
    if len(unpaired) > 1:
        raise InputError(
            f"These backs match no front: {', '.join(unpaired)}.",
            "Name a shared back back.png, and a card's own NAME-back.png.",
            folder.name,
        )
    shared = unpaired[0] if unpaired else ""
    size = _card_size(list(fronts), home)
    lines = [*_head(folder, size), *_CARDS, "    pieces:"]
    for name, key in fronts.items():
        stem = _FRONT.sub("", Path(name).stem)
        copies = _COPIES.fullmatch(stem)
        values = [f"name: {_text(copies[1] if copies else stem)}", f"picture: {_text(name)}"]
        values += [f"back: {_text(backs.get(key, shared))}"] if backs else []
        values += [f"count: {int(copies[2])}"] if copies else []
        lines.append(f"      - {{{', '.join(values)}}}")
    lines += ["    front:", "      - {image: $picture, fit: card, size: 100%}"]
    lines += ["    back:", "      - {image: $back, fit: card, size: 100%}"] if backs else []
    paired = sum(key in backs for key in fronts.values())
    said = [f"{len(fronts)} different cards, at {size} size (--set size=... changes it)"]
    said += [f"{paired} with a back of their own"] if paired else []
    said += [f"the shared back is {shared}" if shared else "there is no shared back (back.png)"]
    notes = [Finding("note", "; ".join(said), folder.name)]
    if (
        backs
        and not shared
        and (plain := [name for name, key in fronts.items() if key not in backs])
    ):
        notes.append(
            Finding(
                "warning",
                f"these have no back, so theirs is blank: {', '.join(plain)}",
                folder.name,
            )
        )
    return Bare("\n".join([*lines, ""]), notes)


def _key(stem: str) -> str:
    stem = _FRONT.sub("", stem)
    return key_of(match[1] if (match := _COPIES.fullmatch(stem)) else stem)


def _card_size(fronts: list[str], home: Home) -> str:
    """The first named size that most of the pictures have the shape of, with bleed or without."""
    from pnp.model.art import aspect

    library = Library(home)
    files = (look_for(name, home) for name in fronts[:: max(len(fronts) // 15, 1)])
    shapes = sorted(aspect(library.read(file, home, False)) for file in files if file)
    shape = shapes[len(shapes) // 2]
    is_wide, upright = shape > 1, min(shape, 1 / shape)
    sizes = {name: to_size(name, "rectangle")[0] for name in stock("cards")}
    bleeds = {name: bleed_in(upright, size) for name, size in sizes.items()}
    # Makers' templates have no bleed or about 3 mm, which tells a tarot card from a bridge one.
    usual = [
        name
        for name, bleed in bleeds.items()
        if bleed is not None and (not bleed or 2.7 < bleed < 3.4)
    ]
    name = next(iter(usual), "poker" if bleeds["poker"] is not None else "")
    size = (
        sizes[name]
        if name
        else Size(88.9 * upright, 88.9)
        if upright < 0.85
        else Size(63.5, 63.5 / upright)
    )
    if name and not is_wide:
        return name
    return "x".join(decimal(side, 2) for side in (size.turned() if is_wide else size)) + "mm"
