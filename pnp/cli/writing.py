"""The commands that read a game and write its files."""

from __future__ import annotations

from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pnp
from pnp.cli.console import Progress, complain, say
from pnp.cli.exporting import say_exported, say_reprint
from pnp.cli.report import job_report, rules_table, say_findings
from pnp.commands import show as workspace
from pnp.model.errors import InputError
from pnp.model.values import plural
from pnp.read.files import listing


def choices_in(flags: Namespace) -> dict[str, Any]:
    options = {}
    for setting in flags.set:
        key, equals, value = setting.partition("=")
        if not equals:
            raise InputError(
                f'"{setting}" has no value.', "Write it like --set chip=25mm.", "--set"
            )
        options[key.strip()] = value
    names = ("players", "theme", "symbols", "colours", "font", "sheet")
    return {name: getattr(flags, name) for name in names} | {"options": options}


def game_in(flags: Namespace) -> pnp.Game:
    return pnp.load(flags.game, **choices_in(flags))


def write(flags: Namespace, command: str) -> int:
    from inspect import signature

    from pnp.commands.steps import output_folder

    check_bom(flags)
    game = game_in(flags)
    choice = (flags.since, flags.where) if command == "build" else (None, None)
    progress, folder = Progress(), output_folder(game, flags.output, *choice)
    before = set(listing(folder))
    function = getattr(pnp, command)
    _, _, *names = signature(function).parameters  # each keyword is a flag of the same name
    given = {name: getattr(flags, name) for name in names if name != "progress"}
    try:
        manifest = function(game, flags.output, progress=progress, **given)
    except pnp.RuleError as error:
        report = error.report.to_json()
        say(rules_table(report["rules"]))
        say_findings(report["findings"], complain)
        complain("Nothing was written. Mend the game, or add --force to make it as it is.")
        return 1
    finally:
        progress.clear()
    if command != "export" and flags.bom:  # first, since a reader of the output may stop early
        save_bom(flags.bom, game, manifest, command)
    if manifest["rules"]:
        say(rules_table(manifest["rules"]))
    for value, stand_in in workspace.replacements(game, bool(flags.theme)):
        say(f"{value} -> {stand_in}")
    say_findings(manifest["findings"], complain)
    if command == "export":
        say_exported(manifest, folder, flags)
        return 0
    if command == "build":
        say_reprint(manifest)
    say_written(manifest, folder, command)
    if gone := sorted(before - set(listing(folder))):
        say(f"Removed from the earlier build: {', '.join(gone[:5])}{', ...' * (len(gone) > 5)}")
    return 0


def build(flags: Namespace) -> int:
    once = partial(write, flags, "build")
    if not flags.watch:
        return once()
    from pnp.cli.watch import keep_building

    return keep_building(flags, once)


def check_bom(flags: Namespace) -> None:
    if name := getattr(flags, "bom", None):
        from pnp.write.bom import check_bom_file

        check_bom_file(Path(name).expanduser())


def save_bom(name: str, game: pnp.Game, manifest: dict[str, Any], command: str) -> None:
    from pnp.write.bom import save_bom

    save_bom(Path(name).expanduser(), game._game, manifest, command)


def say_written(manifest: dict[str, Any], folder: Path, command: str) -> None:
    entries = [entry for entry in manifest["files"] if entry["command"] == command]
    for entry in (entry for entry in entries if "cutting" not in entry and entry["sheets"]):
        pages, size = len(entry["sheets"]), 0
        with suppress(OSError):  # a build beside this one may have replaced the set already
            size = (folder / entry["path"]).stat().st_size
        weight = f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(size / 1e3, 1):.0f} kB"
        say(f"Wrote {folder / entry['path']} ({plural(pages, 'page')}, {weight})")
    if any("cutting" in entry for entry in entries):
        say(job_report(entries, folder))
