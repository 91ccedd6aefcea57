"""Each command: flags in, an exit status out."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import pnp
from pnp import workspace
from pnp.cli.console import Progress, complain, say, say_json, table
from pnp.model.errors import InputError

_PRINT_FLAGS = (
    *("paper", "format", "only", "backs", "back_offset", "reverse_backs", "turn_backs", "labels"),
    *("stickers", "bleed", "gutters", "margin", "dpi", "ink", "draft", "force"),
)


def _choices(flags: Namespace) -> dict[str, Any]:
    options = {}
    for setting in flags.set:
        key, equals, value = setting.partition("=")
        if not equals:
            raise InputError(
                f'"{setting}" has no value.', "Write it like --set chip=25mm.", "--set"
            )
        options[key.strip()] = value
    names = ("players", "theme", "symbols", "colours", "font")
    return {name: getattr(flags, name) for name in names} | {"options": options}


def _load(flags: Namespace) -> pnp.Game:
    return pnp.load(flags.game, **_choices(flags))


def list_(flags: Namespace) -> int:
    rows = workspace.listing(flags.topic, flags.word)
    if flags.json:
        say_json(rows)
    elif not rows:
        complain(f'No {flags.topic} have "{flags.word}" in their names.')
    else:
        head = [list(rows[0])] if len(rows[0]) > 1 else []
        say(table(head + [list(row.values()) for row in rows]))
    return 0


def show(flags: Namespace) -> int:
    facts = workspace.summary(_load(flags))
    if flags.json:
        say_json(facts)
        return 0
    say(": ".join(filter(None, (facts["name"], facts["facts"]))))
    for key in (key for key in ("description", "credit") if facts[key]):
        say(facts[key])
    for title, key in (
        (
            f"Components for {facts['building_for']} players" if facts["players"] else "Components",
            "components",
        ),
        ("Options (--set)", "options"),
        ("Themes (--theme)", "themes"),
    ):
        if rows := facts[key]:
            columns = [
                column for column in rows[0] if any(row[column] not in ("", []) for row in rows)
            ]
            say(
                f"\n{title}\n"
                + table([columns, *([row[c] for c in columns] for row in rows)], "  ")
            )
    say(f"\nTheme in use: {facts['theme']}")
    for key in (key for key in ("symbols", "colours") if facts[key]):
        say(f"--{key} replaces, in order: {', '.join(facts[key])}")
    return 0


def new(flags: Namespace) -> int:
    workspace.new(flags.folder, flags.game, **_choices(flags))
    folder = f'"{flags.folder}"' if " " in flags.folder else flags.folder
    say(f"Made {flags.folder}. Edit its game.yaml, then run: pnp build {folder}")
    return 0


def pieces(flags: Namespace) -> int:
    game = _load(flags)
    for note in workspace.notes(game):
        complain(f"{note.level}: {note}")
    if flags.json:
        say_json(game.pieces)
    else:
        say(
            table(
                [
                    [p["id"], "; ".join(f"{k}: {v}" for k, v in p["values"].items())]
                    for p in game.pieces
                ]
            )
        )
    return 0


def _rules(report: dict[str, Any]) -> str:
    rows = [["", "rule", "expected", "found", "figure from"]]
    for rule in report["rules"]:
        origin = (
            f"assumed: {rule['assumed']}" if rule["assumed"] else rule["source"] or "not stated"
        )
        rows.append(
            ["ok" if rule["ok"] else "FAIL", rule["rule"], rule["expected"], rule["found"], origin]
        )
    return (
        table(rows, widest=(4, 34, 19, 19, 36))
        if report["rules"]
        else "This game has no rules to check."
    )


def _findings(findings: list[dict[str, Any]], out: Callable[[str], None]) -> None:
    for finding in findings:
        out(": ".join(filter(None, (finding["level"], finding["at"], finding["message"]))))


def check(flags: Namespace) -> int:
    game = _load(flags)
    report = pnp.check(game, draft=flags.draft).to_json()
    if flags.json:
        say_json(report)
    else:
        say(f"{game.name}: " + ", ".join(f"{name} {n}" for name, n in report["components"].items()))
        say(_rules(report))
        _findings(report["findings"], say)
    return 0 if report["ok"] else 1


def build(flags: Namespace) -> int:
    game = _load(flags)
    progress = Progress()
    try:
        manifest = pnp.build(
            game, flags.output, progress=progress, **{n: getattr(flags, n) for n in _PRINT_FLAGS}
        )
    except pnp.RuleError as error:
        report = error.report.to_json()
        say(_rules(report))
        _findings(report["findings"], complain)
        complain("Nothing was written. Mend the game, or add --force to print it as it is.")
        return 1
    finally:
        progress.clear()
    if (report := workspace.rules_report(game).to_json())["rules"]:
        say(_rules(report))
    for value, stand_in in workspace.replacements(game):
        say(f"{value} -> {stand_in}")
    _findings(manifest["findings"], complain)
    folder = workspace.output_folder(game, flags.output)
    for entry in (entry for entry in manifest["files"] if entry["command"] == "build"):
        pages, size = len(entry["sheets"]), (folder / entry["path"]).stat().st_size
        weight = f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(size / 1e3, 1):.0f} kB"
        say(f"Wrote {folder / entry['path']} ({pages} page{'s' * (pages != 1)}, {weight})")
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "list": list_,
    "show": show,
    "new": new,
    "pieces": pieces,
    "check": check,
    "build": build,
}
