"""The options that several commands take. This must stay quick to import."""

from __future__ import annotations

from functools import partial

from pnp.model.options import Option, switch
from pnp.model.stock import Paper
from pnp.model.values import Value, to_text, to_whole
from pnp.read.flags import to_path


def _to_paper(value: Value) -> Paper:
    from pnp.read.stock import to_paper

    return to_paper(value)


JSON = switch("JSON", "print JSON", is_keyword=False, studio=None)
GAME = Option(
    "Game",
    "a built-in name, a game folder, a spreadsheet or a folder of pictures",
    to_text,
    "GAME",
    is_positional=True,
    is_required=True,
    is_keyword=False,
    studio=None,
)
PAPER = Option(
    "Paper",
    "a4, letter, a3, 12x12in or a size (default: your region's)",
    _to_paper,
    "NAME|WxHmm",
    group="the paper",
    listed="papers",
    studio="main",
)
BOM = Option(
    "Bill of materials",
    "write a bill of materials",
    to_path,
    "FILE.csv",
    group="the output",
    is_keyword=False,
    studio=None,
)
VERSION = Option(
    "Version mark",
    "a small mark on the front of each card",
    to_text,
    "TEXT",
    group="the output",
    studio="main",
)
DPI = Option(
    "Dots per inch",
    "for pictures and PNG pages (default: 300)",
    partial(to_whole, least=30, most=2400),
    "N",
    group="the output",
)
