"""What the validator and the other stages have to say."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Finding:
    """`level` is error, warning or note; `at` is a place such as `game.yaml:42`."""

    level: str
    message: str
    at: str | None = None

    def __str__(self) -> str:
        return f"{self.at}: {self.message}" if self.at else self.message

    def to_json(self) -> dict[str, Any]:
        return {"level": self.level, "message": self.message, "at": self.at}


@dataclass(frozen=True)
class Outcome:
    """One rule, with the figure that it expected and the figure that was found."""

    rule: str
    expected: str
    found: str
    ok: bool
    source: str | None
    assumed: str | None
    at: str


@dataclass(frozen=True)
class Report:
    """The validator's verdict on a game."""

    components: dict[str, int]
    findings: tuple[Finding, ...]
    _outcomes: tuple[Outcome, ...]

    @property
    def ok(self) -> bool:
        return not any(finding.level == "error" for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        """What `pnp check --json` prints."""
        return {
            "ok": self.ok,
            "components": dict(self.components),
            "findings": [finding.to_json() for finding in self.findings],
            "rules": [dict(vars(outcome)) for outcome in self._outcomes],
        }


class RuleError(Exception):
    """The game breaks one of its rules, so nothing was written. `report` says which."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        return "\n".join(str(f) for f in self.report.findings if f.level == "error")
