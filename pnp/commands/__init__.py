"""One module for each command, with its options. `job.py` has the pipeline that they share."""

# Each command's module, class and summary. `pnp --help` needs no more, so it imports none of them.
COMMANDS = {
    "list": ("listing", "ListCommand", "list the built-in games, themes, papers, labels or icons"),
    "show": ("show", "ShowCommand", "show a game's components, options and themes"),
    "new": ("new", "NewCommand", "start a game folder, or copy a game to edit"),
    "pieces": ("show", "ShowCommand", "list every physical piece, as pnp read it"),
    "check": ("check", "CheckJob", "hold the pieces against the game's rules, and look for faults"),
    "build": ("build", "BuildJob", "check a game, then write the printable set"),
    "laser": ("laser", "LaserJob", "write files for a laser or a craft cutter"),
    "woodburn": ("woodburn", "WoodburnJob", "write patterns to burn by hand"),
    "export": ("export", "ExportJob", "write files for a virtual table or a print shop"),
    "verify": ("verify", "VerifyCommand", "count and measure the pieces in what pnp wrote"),
    "serve": ("serve", "ServeCommand", "open the studio in a browser"),
    "calibrate": (
        "calibrate",
        "CalibrateCommand",
        "test a printer or a laser, or save the readings",
    ),
    "schema": ("schema", "SchemaCommand", "print a JSON Schema, for completion in an editor"),
}
ALIASES = {"cut": "laser"}
