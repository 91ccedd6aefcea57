"""The flags of `pnp export` and of a reprint, and what is said when they are done."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from pnp.cli.console import say, table
from pnp.model.values import plural

_MOST_SAID = 20
_MARK = "a small mark on the front of each card"
_NEXT = {
    "tts": "Copy the .json in it to Tabletop Simulator's Saves/Saved Objects folder.",
    "gamecrafter": "Upload each folder as one deck. quantities.csv pairs and counts the cards.",
    "mpc": "Upload each folder as one deck. quantities.csv pairs and counts the cards.",
    "png": "The contact sheets show them all, and quantities.csv pairs and counts them.",
    "pdf": "Every copy has its own pages. Tell the printer that the colour is sRGB.",
}


def reprint_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reprints").add_argument
    add("--since", metavar="OLD", help="only what differs from this output folder, manifest or PDF")
    add("--where", action="append", metavar="NAME=VALUE", help="only the pieces with this value")
    add("--skip", default=0, metavar="N", help="with --labels: so many are gone from the sheet")
    add("--version", metavar="TEXT", help=_MARK)


def export_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the output").add_argument
    add("--to", required=True, metavar="TARGET", help=", ".join(_NEXT))
    add("-o", "--output", metavar="DIR", help="writes DIR/TARGET (default: output/NAME)")
    add("--only", metavar="A,B", help="these components only")
    add("--version", metavar="TEXT", help=_MARK)
    add("--force", action="store_true", help="write the files though a rule is broken")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--draft", action="store_true", help="allow missing pictures and text that does not fit")
    add = parser.add_argument_group("for some targets").add_argument
    add("--dpi", metavar="N", help="png, pdf, tts (default: 300)")
    add("--bleed", metavar="3mm", help="png (default: none), pdf (default: 3mm)")
    add(
        "--transparent",
        action=argparse.BooleanOptionalAction,
        help="png: clear outside the piece (default: unless it has bleed)",
    )
    add("--url", metavar="PLACE", help="tts: the web address or full path that the files will have")


def say_reprint(manifest: dict[str, Any]) -> None:
    if not (reprint := manifest.get("reprint")):
        return
    for key, title in (("print", "New or changed"), ("take_out", "Take out of the old set")):
        if stacks := reprint[key]:
            say(f"{title}: {sum(stack['copies'] for stack in stacks)}")
            shown = stacks if key == "take_out" else stacks[:_MOST_SAID]
            say(table([[f"{s['copies']} ×", s["component"], s["name"]] for s in shown], "  "))
            if len(shown) < len(stacks):
                say("  ...")
    say(
        f"Unchanged: {reprint['unchanged']}"
        + ". There is nothing to print." * (not reprint["print"])
    )


def say_exported(manifest: dict[str, Any], folder: Path, flags: argparse.Namespace) -> None:
    target = manifest["files"][-1]["path"].partition("/")[0]
    paths = [e["path"] for e in manifest["files"] if e["command"] == f"export --to {target}"]
    size = sum((folder / path).stat().st_size for path in paths if (folder / path).exists())
    count = f"{plural(len(paths), 'file')}"
    say(f"Wrote {folder / target} ({count}, {max(size / 1e6, 0.1):.1f} MB)")
    say(_NEXT[target])
    if target == "tts" and not flags.url:
        say("Its pictures are on this computer only. To play online, upload them, or give --url.")
