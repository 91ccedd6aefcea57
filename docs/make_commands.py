"""Write commands.md from the declared options: .venv/bin/python docs/make_commands.py"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pnp.cli.flags import command_named
from pnp.commands import ALIASES, COMMANDS
from pnp.commands.load import GameOptions
from pnp.model.options import Option

HEAD = """\
# Commands

`docs/make_commands.py` writes this page from the options that each command declares. \
[JSON and Python](interface.md) has the exit statuses.

## Choosing the game

Each command that needs a `GAME` takes these, and so does `pnp new`.
"""


def table(options: Iterable[Option[Any]]) -> str:
    rows = ["| | |", "|---|---|"]
    for option in options:
        typed = f"{', '.join(option.spellings)} {option.type.metavar}".strip()
        cells = (cell.replace("|", "\\|") for cell in (f"`{typed}`", option.help))
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join([*rows, ""])


def page() -> str:
    parts = [HEAD, table(GameOptions.declared().values())]
    for name, (_, _, words) in COMMANDS.items():
        names = [name, *(alias for alias, meant in ALIASES.items() if meant == name)]
        options = list(command_named(name).declared().values())
        headings = [option.heading for option in options]
        options.sort(key=lambda option: headings.index(option.heading))
        parts.append(f"## {', '.join(f'pnp {one}' for one in names)}\n")
        parts += [f"{words[0].upper()}{words[1:]}.\n", table(options)]
    return "\n".join(parts)


if __name__ == "__main__":
    Path(__file__).with_name("commands.md").write_text(page(), "utf-8")
