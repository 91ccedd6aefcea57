# Type checkers and lazy-loader both read this. The imports must be relative, and say `as`.
from .commands.checks import check as check
from .commands.cutting.commands import laser as laser
from .commands.cutting.commands import woodburn as woodburn
from .commands.exporting import export as export
from .commands.game import Game as Game
from .commands.game import load as load
from .commands.printing import build as build
from .measure.report import verify as verify
from .model.errors import InputError as InputError
from .model.findings import Finding as Finding
from .model.findings import Report as Report
from .model.findings import RuleError as RuleError

__version__: str
