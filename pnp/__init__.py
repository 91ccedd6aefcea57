"""Turn a board game's description into things you can hold. What is exported here is public."""

from __future__ import annotations

from importlib import import_module

TYPE_CHECKING = False  # `typing` is slow to import, and until this file ends Ctrl-C is not caught
if TYPE_CHECKING:
    from typing import Any

    from pnp.commands.build import build
    from pnp.commands.check import check
    from pnp.commands.export import export
    from pnp.commands.laser import laser
    from pnp.commands.load import Game, load
    from pnp.commands.woodburn import woodburn
    from pnp.measure.report import verify
    from pnp.model.errors import InputError
    from pnp.model.findings import Finding, Report, RuleError

__version__ = "0.1.0"
__all__ = [
    "Finding",
    "Game",
    "InputError",
    "Report",
    "RuleError",
    "build",
    "check",
    "export",
    "laser",
    "load",
    "verify",
    "woodburn",
]
_HOMES = {
    "Finding": "model.findings",
    "Game": "commands.load",
    "InputError": "model.errors",
    "Report": "model.findings",
    "RuleError": "model.findings",
    "build": "commands.build",
    "check": "commands.check",
    "export": "commands.export",
    "laser": "commands.laser",
    "load": "commands.load",
    "verify": "measure.report",
    "woodburn": "commands.woodburn",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Loaded on first use, so that `pnp --help` need not wait for the whole pipeline."""
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"pnp.{_HOMES[name]}"), name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
