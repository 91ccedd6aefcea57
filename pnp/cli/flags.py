"""The commands and their flags."""

from __future__ import annotations

import argparse
import re
from typing import Any, NoReturn

from pnp import __version__
from pnp.cli.exporting import export_flags, reprint_flags
from pnp.commands.listing import TOPICS
from pnp.model.errors import InputError, nearest


class _FlagParser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)
        # So that `--back-offset -1mm,2mm` is a value and not a flag.
        self._negative_number_matcher = re.compile(r"^-\.?\d")

    def error(self, message: str) -> NoReturn:
        fix = f"See: {self.prog} --help"
        if choice := re.search(r"invalid choice: '(.*?)' \(choose from (.*)\)", message):
            match = nearest(choice[1], re.findall(r"[\w-]+", choice[2]))
            fix = f'Did you mean "{match}"?' if match else fix
        raise InputError(f"{message[:1].upper()}{message[1:]}.", fix, self.prog)


def parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    """The whole, and each command's."""
    parser = _FlagParser(
        prog="pnp",
        description="Turn a board game's description into things you can hold.",
        epilog="Start with: pnp list",
    )
    parser.add_argument("--version", action="version", version=f"pnp {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        name: str,
        words: str,
        takes_game: bool = True,
        json: bool = True,
        also: tuple[str, ...] = (),
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, aliases=also, help=words, description=f"{words[:1].upper()}{words[1:]}."
        )
        if takes_game:
            sub.add_argument(
                "game",
                metavar="GAME",
                help="a built-in name, a game folder, a spreadsheet or a folder of pictures",
            )
            _game_flags(sub)
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    sub = command(
        "list", "list the built-in games, themes, papers, labels or icons", takes_game=False
    )
    sub.add_argument(
        "topic", nargs="?", default="games", choices=TOPICS, metavar="TOPIC", help=", ".join(TOPICS)
    )
    sub.add_argument(
        "word", nargs="?", default="", metavar="WORD", help="only names that hold this"
    )
    command("show", "show a game's components, options and themes")
    sub = command(
        "new", "start a game folder, or copy a game to edit", takes_game=False, json=False
    )
    sub.add_argument("folder", metavar="DIR", help="the folder to make")
    sub.add_argument("--from", dest="game", metavar="GAME", help="the game to copy")
    _game_flags(sub)
    command("pieces", "list every physical piece, as pnp read it")
    sub = command("check", "hold the pieces against the game's rules, and look for faults")
    sub.add_argument(
        "--parts", metavar="FILE", help="a rulebook's list of components (default: parts.txt)"
    )
    sub.add_argument("--paper", metavar="NAME|WxHmm", help="for --bom (default: your region's)")
    _check_flags(sub)
    _build_flags(command("build", "check a game, then write the printable set", json=False))

    _laser_flags(
        command("laser", "write files for a laser or a craft cutter", json=False, also=("cut",))
    )
    _woodburn_flags(command("woodburn", "write patterns to burn by hand", json=False))
    sub = command("export", "write files for a virtual table or a print shop", json=False)
    export_flags(sub)
    sub = command(
        "verify", "count and measure the pieces in a file or folder that pnp wrote", False
    )
    sub.add_argument(
        "path", metavar="PATH", help="a PDF, an output folder, or one sheet of a cutter's job"
    )
    sub = command("serve", "open the studio in a browser", False, False)
    sub.add_argument(
        "game", nargs="?", metavar="GAME", help="a game to open, or an empty folder to start one in"
    )
    sub.add_argument("--port", metavar="N", help="default: 8642, or any that is free")
    sub.add_argument("--no-browser", action="store_true", help="only say its address")
    _calibrate_flags(
        command("calibrate", "test a printer or a laser, or save the readings", False, False)
    )
    sub = command("schema", "print a JSON Schema, for completion in an editor", False, False)
    sub.add_argument("of", choices=("game", "theme"), metavar="game|theme", help="the sort of file")
    return parser, dict(commands.choices)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser, commands = parsers()
    flags, unknown = parser.parse_known_args(arguments)
    if flags.command is None and not unknown:
        parser.print_help()
        parser.exit()
    if unknown:
        known = commands.get(flags.command, parser)._option_string_actions
        match = nearest(unknown[0].partition("=")[0], known) if unknown[0].startswith("-") else None
        fix = (
            f"Did you mean {match}?"
            if match
            else "See --help. A list has commas and no spaces: A,B,C,D."
        )
        raise InputError(
            f'"{unknown[0]}" is not understood here.', fix, f"pnp {flags.command or ''}".strip()
        )
    return flags


def _game_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the game").add_argument
    add("--players", metavar="N", help="how many will play")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="one of the game's options")
    add("--theme", metavar="NAME|FILE", help="palette, fonts and symbols")
    add(
        "--symbols",
        metavar="A,B,...|DIR",
        help="letters, numbers, icon names or picture files, in order",
    )
    add("--colours", "--colors", metavar="A,B,...", help="the pieces' colours, in order")
    add("--sheet", metavar="NAME", help="which sheet of a bare workbook")
    add("--font", metavar="NAME|FILE", help="a font for all the text")


def _calibrate_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the test page").add_argument
    add("-o", "--output", metavar="DIR", help="where to write (default: output/calibration)")
    add("--paper", metavar="NAME|WxHmm", help="default: your region's")
    add("--backs", metavar="MODE", help="long-edge (default), short-edge or separate")
    add("--printer", metavar="NAME", help="print it with saved corrections, to check them")
    add = parser.add_argument_group("its readings").add_argument
    add("--save", metavar="NAME", help="keep the readings, for --printer NAME or --machine NAME")
    add("--top", metavar="X,Y", help="the pinhole on the upper grid")
    add("--bottom", metavar="X,Y", help="the pinhole on the lower grid")
    add("--across", metavar="150mm", help="the level line's length")
    add("--down", metavar="200mm", help="the upright line's length")
    add = parser.add_argument_group("a laser").add_argument
    add("--laser", action="store_true", help="write the kerf and fit test piece instead")
    _machine_flags(add)
    add("--strips", metavar="98.4mm", help="its ten strips' length, pushed together")
    add("--fit", metavar="N", help="the hole that suits its plug")


def _machine_flags(add: Any) -> None:
    add("--machine", metavar="NAME|FILE", help="see `pnp list machines` (default: generic)")
    add("--material", metavar="NAME|FILE", help="see `pnp list materials` (default: plywood)")
    add("--bed", metavar="WxHmm", help="what the head can reach")
    add("--kerf", metavar="0.2mm", help="the width that the beam burns away")


def _output_flags(parser: argparse.ArgumentParser) -> Any:
    output = parser.add_argument_group("the output")
    add = output.add_argument
    add("-o", "--output", metavar="DIR", help="where to write (default: output/NAME)")
    add("--only", metavar="A,B", help="these components only")
    add("--force", action="store_true", help="write the files though a rule is broken")
    _check_flags(output)
    return add


def _woodburn_flags(parser: argparse.ArgumentParser) -> Any:
    add = _output_flags(parser)
    add("--paper", metavar="NAME|WxHmm", help="for what is printed (default: your region's)")
    add(
        "--backs",
        metavar="MODE",
        help="none leaves backs out; long-edge asks for optional ones too",
    )
    add("--blanks", metavar="38mm", help="round and square pieces go on blanks of this width")
    return add


def _laser_flags(parser: argparse.ArgumentParser) -> None:
    add = _woodburn_flags(parser)
    add("--format", metavar="svg,dxf,pdf", help="default: what the machine takes")
    add("--photos", metavar="dither|trace", help="how a photo is burned (default: dither)")
    add = parser.add_argument_group("the machine and the material").add_argument
    _machine_flags(add)
    add("--stock", metavar="WxHmm", help="a sheet of material, if it is smaller than the bed")
    add = parser.add_argument_group("the fit").add_argument
    add("--spacing", metavar="2mm", help="between cuts")
    add("--margin", metavar="3mm", help="from the sheet's edge")
    add(
        "--no-shared-cuts",
        dest="shared_cuts",
        action="store_false",
        help="give each piece its own closed path",
    )
    add("--tabs", metavar="0.5mm", help="leave tabs of this width, to hold pieces in the sheet")
    add(
        "--pockets",
        action="store_true",
        help="make the board of two layers, with a pocket for each space",
    )
    add("--clearance", metavar="0.4mm", help="a piece's play in a pocket or a jig")
    add = parser.add_argument_group("print, then cut").add_argument
    add("--print-then-cut", action=argparse.BooleanOptionalAction, help="default: only for a knife")
    add("--bleed", metavar="1mm", help="colour beyond the cut")
    add("--dpi", metavar="N", help="for pictures (default: 300)")


def _check_flags(parser: Any) -> None:
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--bom", metavar="FILE.csv", help="write a bill of materials")
    parser.add_argument(
        "--draft", action="store_true", help="allow missing pictures and text that does not fit"
    )


def _build_flags(parser: argparse.ArgumentParser) -> None:
    add = _output_flags(parser)
    add("--watch", action="store_true", help="build again whenever a file of the game is saved")
    add("--format", default="pdf", metavar="pdf,svg,png", help="default: pdf")
    add("--dpi", default=300, metavar="N", help="for pictures and PNG pages (default: 300)")
    add = parser.add_argument_group("the paper").add_argument
    add(
        "--paper",
        metavar="NAME|WxHmm",
        help="a4, letter, a3, 12x12in or a size (default: your region's)",
    )
    add("--margin", metavar="6mm", help="the edge that the printer cannot reach")
    add("--bleed", metavar="3mm", help="colour beyond the cut")
    add("--gutters", action="store_true", help="space cards apart, each with its own bleed")
    add(
        "--booklet",
        action=argparse.BooleanOptionalAction,
        help="rules as a folded booklet, or pages",
    )
    add("--ink", default="full", metavar="full|low", help="low leaves broad backgrounds white")
    add("--labels", metavar="NAME|FILE", help="token faces on a label sheet")
    add("--stickers", metavar="25mm", help="token faces as stickers for poker chips")
    add = parser.add_argument_group("the backs").add_argument
    add("--backs", metavar="MODE", help="long-edge (default), short-edge, fold, separate or none")
    add("--back-offset", metavar="X,Y", help="move the backs right and down, such as 1mm,-0.5mm")
    add("--printer", metavar="NAME", help="correct for a printer that `pnp calibrate` has measured")
    add("--reverse-backs", action="store_true", help="with separate: the last sheet's back first")
    add("--turn-backs", action="store_true", help="with separate: backs upside down")
    reprint_flags(parser)
