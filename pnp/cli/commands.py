"""Each command: flags in, an exit status out."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import pnp
from pnp.cli.calibrating import calibrate
from pnp.cli.console import complain, say, say_json, table
from pnp.cli.report import rules_table, say_findings
from pnp.cli.writing import build, check_bom, choices_in, game_in, save_bom, write
from pnp.commands import listing as listings
from pnp.commands import show as workspace


def list_(flags: Namespace) -> int:
    rows = listings.listing(flags.topic, flags.word)
    if flags.json:
        say_json(rows)
    elif not rows:
        complain(
            f"There are no {flags.topic}"
            + (f' with "{flags.word}" in their names.' if flags.word else ".")
        )
    else:
        head = [list(rows[0])] if len(rows[0]) > 1 else []
        say(table(head + [list(row.values()) for row in rows]))
    return 0


def show(flags: Namespace) -> int:
    facts = workspace.summary(game_in(flags))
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
    from pnp.commands.new import new as make

    make(flags.folder, flags.game, **choices_in(flags))
    folder = f'"{flags.folder}"' if " " in flags.folder else flags.folder
    say(f"Made {flags.folder}. Edit its game.yaml, then run: pnp build {folder}")
    return 0


def pieces(flags: Namespace) -> int:
    game = game_in(flags)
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


def check(flags: Namespace) -> int:
    check_bom(flags)
    game = game_in(flags)
    report = pnp.check(game, parts=flags.parts, strict=flags.strict, draft=flags.draft).to_json()
    if flags.bom and report["ok"]:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as folder:  # only a real build knows how many sheets it takes
            manifest = pnp.build(game, folder, paper=flags.paper, draft=flags.draft, dpi=30)
        save_bom(flags.bom, game, manifest, "build")
    return _say_report(game.name, report, flags.json)


def verify(flags: Namespace) -> int:
    status = _say_report(flags.path, pnp.verify(flags.path).to_json(), flags.json)
    if not flags.json:
        say("It FAILS verification." if status else "Verified.")
    return status


def _say_report(name: str, report: dict[str, Any], as_json: bool) -> int:
    if as_json:
        say_json(report)
    else:
        if counts := ", ".join(f"{name} {n}" for name, n in report["components"].items()):
            say(f"{name}: {counts}")
        if counts or report["rules"]:
            say(rules_table(report["rules"]) or "There are no rules to check.")
        say_findings(report["findings"], say)
        for finding in report["waived"]:
            say(f"waived: {finding['message']} ({finding['reason']})")
    return 0 if report["ok"] else 1


def serve(flags: Namespace) -> int:
    from pnp.model.values import to_whole
    from pnp.read.run import flag
    from pnp.studio.server import serve as run

    def tell(words: str) -> None:
        say(words)
        sys.stdout.flush()

    with suppress(KeyboardInterrupt):  # that is how it is meant to be stopped
        run(
            flags.game,
            flag("port", lambda v: to_whole(v, 0, 65535), flags.port),
            not flags.no_browser,
            tell,
        )
    return 0


def schema(flags: Namespace) -> int:
    from pnp.commands.schema import schema as make

    say_json(make(flags.of))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "list": list_,
    "show": show,
    "new": new,
    "pieces": pieces,
    "check": check,
    "build": build,
    "serve": serve,
    "export": partial(write, command="export"),
    "laser": partial(write, command="laser"),
    "cut": partial(write, command="laser"),
    "woodburn": partial(write, command="woodburn"),
    "verify": verify,
    "schema": schema,
    "calibrate": calibrate,
}
