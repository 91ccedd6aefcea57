"""What the commands need besides the public API: listings, a game's summary, and `new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.model.errors import InputError

if TYPE_CHECKING:
    from pnp.api import Game
    from pnp.model.findings import Finding, Report

Rows = list[dict[str, Any]]
TOPICS = (
    "games",
    "themes",
    "papers",
    "cards",
    "labels",
    "layouts",
    "patterns",
    "fonts",
    "icons",
    "printers",
)


def listing(topic: str, word: str = "") -> Rows:
    rows = {"games": _games, "themes": _themes, "labels": _labels, "layouts": _layouts}.get(topic)
    found = rows() if rows else _sizes(topic) if topic in ("papers", "cards") else _names(topic)
    return [
        row
        for row in found
        if word.lower().replace(" ", "-") in row["name"].lower().replace(" ", "-")
    ]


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
    from pnp.read.theme_files import built_in_themes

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


def _layouts() -> Rows:
    from pnp.read.files import built_in
    from pnp.read.theme_files import built_in_document

    files = sorted((built_in("templates") / "layouts").glob("*.yaml"))
    return [
        {"name": name, "for": file.stem}
        for file in files
        if file.stem != "guide"
        for name in built_in_document(file).entries()
    ]


def _names(topic: str) -> Rows:
    from pnp.read.fonts import installed
    from pnp.read.icons import asset_names, icon_names

    if topic == "printers":
        from pnp.read.printers import saved_printers

        names = saved_printers()
    elif topic == "patterns":
        names = [name.partition("/")[2] for name in asset_names() if name.startswith("patterns/")]
    else:
        names = installed() if topic == "fonts" else icon_names()
    return [{"name": name} for name in names]


def summary(game: Game) -> dict[str, Any]:
    from pnp.write.manifest import to_json

    loaded = game._game
    return {
        **loaded.about,
        "building_for": loaded.players,
        "components": [
            {
                "name": name,
                "kind": component.kind,
                "count": len(component.pieces),
                "size": [round(side, 2) for side in component.outline.box.size],
                "back": "none"
                if not component.back
                else "optional"
                if component.back_is_optional
                else "yes",
            }
            for name, component in loaded.components.items()
        ],
        "options": [
            {
                "name": name,
                "value": to_json(option.value),
                "choices": list(option.choices),
                "help": option.help,
            }
            for name, option in loaded.options.items()
        ],
        "symbols": list(loaded.slots["symbols"]),
        "colours": list(loaded.slots["colours"]),
        "theme": loaded.theme.name,
        "themes": _themes(),
    }


def replacements(game: Game) -> list[tuple[str, str]]:
    """Which of the game's values each of the user's symbols and colours became."""
    return list(game._game.theme.changes)


def notes(game: Game) -> tuple[Finding, ...]:
    """What there was to say while reading it."""
    return game._game.notes


def rules_report(game: Game) -> Report:
    """The rules alone, without drawing anything."""
    from pnp.check.rules import check_rules

    return check_rules(game._game)


def output_folder(game: Game, folder: str | None) -> Path:
    from pnp import api

    return api.output_folder(game, folder)


def new(folder: str, source: str | None, **choices: Any) -> None:
    """Start a game folder, or copy a game with the choices that `load` takes written into it."""
    from pnp.api import load
    from pnp.read.files import built_in
    from pnp.read.theme_files import built_in_themes
    from pnp.write.new_game import Draft, files_in, write_new

    target = Path(folder).expanduser()
    loaded = load(source or built_in("templates") / "starter", **choices)
    game = loaded._game
    loaded._library.verify()
    draft = Draft(game, _used_files(loaded) if game.generated else files_in(game.home.root, target))
    if source is None:
        draft.set_name(target.resolve().name.replace("-", " ").replace("_", " ").title())
    draft.set_options(choices.get("options") or ())
    if choices.get("players"):
        draft.set_players()
    if (theme := choices.get("theme")) in built_in_themes():
        draft.declare_slots()
        draft.add_theme(theme)
    elif theme:
        draft.add_theme(_with_theme_files(draft, game, Path(theme).expanduser()))
    symbols, colours, font = (choices.get(key) for key in ("symbols", "colours", "font"))
    if symbols or colours or font:
        draft.keep_wishes(bool(symbols), bool(colours), font)
    write_new(target, draft.finished())


def _used_files(loaded: Game) -> dict[str, bytes | Path]:
    """A bare table may lie among thousands of files, so only those that it draws are copied."""
    from pnp.api import check
    from pnp.write.new_game import portable

    check(loaded, draft=True)
    game, root = loaded._game, loaded._game.home.root
    used = [game.file] if game.file.is_file() else []
    used += [
        file for file in loaded._library.files if file.is_absolute() and file.is_relative_to(root)
    ]
    return {
        file.relative_to(root).as_posix() if file != game.file else file.name: portable(file)
        for file in used
    }


def _with_theme_files(draft: Any, game: Any, theme: Path) -> str:
    """Copy a theme file, and only the files that it names: it may lie among thousands."""
    from pnp.model.source import Setting
    from pnp.read.document import read_document
    from pnp.read.files import home_of, look_for

    root = theme.parent.resolve()
    folder = Path(draft.add(f"themes/{theme.stem}/{theme.name}", theme)).parent

    def visit(setting: Setting) -> None:
        content = setting.content
        if not isinstance(content, str):
            for item in content.values() if isinstance(content, dict) else content:
                visit(item)
            return
        for place in ("", "icons/", "art/", "images/", "pictures/") if "." in content[-6:] else ():
            try:
                file = look_for(place + content, setting.home)
            except InputError:
                return
            name = file and (folder / file.resolve().relative_to(root)).as_posix()
            if file and file.is_file() and name not in draft.files:
                draft.files[name] = file
                if file.suffix.lower() in (".yaml", ".yml"):
                    visit(read_document(file, home_of(file, root)))

    visit(read_document(theme, home_of(theme)))
    return (folder / theme.name).as_posix()
