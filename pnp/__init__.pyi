# Type checkers and lazy-loader both read this. The imports must be relative, and say `as`.
from .commands.build import build as build
from .commands.check import check as check
from .commands.export import export as export
from .commands.laser import laser as laser
from .commands.load import Game as Game
from .commands.load import load as load
from .commands.woodburn import woodburn as woodburn
from .measure.report import verify as verify
from .model.errors import InputError as InputError
from .model.findings import Finding as Finding
from .model.findings import Report as Report
from .model.findings import RuleError as RuleError

__version__: str
