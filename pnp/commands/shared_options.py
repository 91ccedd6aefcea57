"""The headings and options that several commands share. This must stay quick to import."""

from pnp.model.options import Heading, argument
from pnp.read.flags import a_text

OUTPUT, ON_PAPER, ON_BACKS = Heading("the output"), Heading("the paper"), Heading("the backs")
JSON = Heading().switch("print JSON", is_keyword=False)
_GAMES = "a built-in name, a game folder, a spreadsheet or a folder of pictures"
GAME = argument(_GAMES, a_text("GAME"))
