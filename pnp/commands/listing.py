"""`pnp list`: what is built in. Each topic imports only what it needs, to answer at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pnp.commands.shared_options import JSON
from pnp.model.options import Command, argument
from pnp.read.flags import a_text, one_of

Rows = list[dict[str, Any]]


def listing(topic: str, word: str = "") -> Rows:
    sought = word.lower().replace(" ", "-")
    named = [
        (row["name"].lower().replace(" ", "-").replace("/", "-"), row) for row in TOPICS[topic]()
    ]
    # Words that begin with it come first, since "cat" is also in "application".
    starting = [row for name, row in named if f"-{sought.replace('/', '-')}" in f"-{name}"]
    return starting or [row for name, row in named if sought in name]


def _heading(file: Path) -> dict[str, str]:
    """A built-in file's plain top-level values, read without compiling the rest."""
    import yaml

    head = file.read_text("utf-8").partition("\n\n")[0]
    values = yaml.load(head, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        key: value["range"] if isinstance(value, dict) else value for key, value in values.items()
    }


def _games() -> Rows:
    from pnp.read.catalogue import built_in_games

    heads = {name: _heading(file) for name, file in built_in_games().items()}
    return [
        {
            "name": name,
            "title": head["name"],
            "players": head["players"],
            "description": head["description"],
        }
        for name, head in heads.items()
    ]


def _themes() -> Rows:
    from pnp.read.themes.theme_files import built_in_themes

    return [
        {"name": name, "description": _heading(file)["description"]}
        for name, file in built_in_themes().items()
    ]


def _sizes(topic: str) -> Rows:
    from pnp.read.stock import stock, to_size

    sizes = {
        name: to_size(entry.entries()["size"].text(), "rectangle")[0]
        for name, entry in stock(topic).items()
    }
    return [
        {"name": name, "size": [round(side, 2) for side in size]} for name, size in sizes.items()
    ]


def _labels() -> Rows:
    from pnp.read.stock import read_labels, stock

    sheets = {name: read_labels(name) for name in stock("labels")}
    return [
        {
            "name": name,
            "paper": labels.paper.name,
            "size": [round(side, 2) for side in labels.outline.box.size],
            "count": len(labels.corners),
        }
        for name, labels in sheets.items()
    ]


def _machines() -> Rows:
    from pnp.read.machines import names_of, read_machine

    machines = {name: read_machine(name) for name in names_of("machines")}
    return [
        {"name": name, "title": m.name, "tool": m.tool, "bed": [round(side, 2) for side in m.bed]}
        for name, m in machines.items()
    ]


def _materials() -> Rows:
    from pnp.read.machines import names_of, read_material

    materials = {name: read_material(name) for name in names_of("materials")}
    return [
        {"name": name, "thickness": round(m.thickness, 2), "kerf": m.kerf, "grain": m.grain}
        | {"sheet": [round(side, 2) for side in m.sheet or ()]}
        for name, m in materials.items()
    ]


def _layouts() -> Rows:
    from pnp.read.catalogue import built_in_layouts
    from pnp.read.themes.theme_files import built_in_document

    return [
        {"name": name, "for": file.stem}
        for file in built_in_layouts()
        if file.stem != "guide"
        for name in built_in_document(file).entries()
    ]


def _names(topic: str) -> Rows:
    from pnp.read.art.icons import asset_names, icon_names
    from pnp.text.fonts import installed_families

    if topic == "printers":
        from pnp.read.profiles import saved_profiles

        names = saved_profiles("printers")
    elif topic == "patterns":
        names = [name.partition("/")[2] for name in asset_names() if name.startswith("patterns/")]
    else:
        names = installed_families() if topic == "fonts" else icon_names()
    return [{"name": name} for name in names]


TOPICS: dict[str, Callable[[], Rows]] = {
    "games": _games,
    "themes": _themes,
    **{topic: partial(_sizes, topic) for topic in ("papers", "cards")},
    "labels": _labels,
    "layouts": _layouts,
    **{topic: partial(_names, topic) for topic in ("patterns", "fonts", "icons", "printers")},
    "machines": _machines,
    "materials": _materials,
}


class ListCommand(Command):
    topic = argument(", ".join(TOPICS), one_of({t: t for t in TOPICS}, "TOPIC"), False, "games")
    word = argument("only names that hold this", a_text("WORD"), False)
    json = JSON
