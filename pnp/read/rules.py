"""One entry of `rules` to a `Rule`."""

from __future__ import annotations

from pnp.model.game import Rule
from pnp.model.source import Setting

_MEASURES = ("count", "sum", "distinct")
_FIGURES = ("is", "at_least", "at_most")


def read_rule(setting: Setting) -> Rule:
    fields = setting.fields((*_MEASURES, *_FIGURES, "where", "per", "when", "source", "assumed"))
    measures = [measure for measure in _MEASURES if measure in fields]
    if len(measures) != 1:
        raise setting.error(
            "A rule needs one of `count`, `sum` and `distinct`.",
            "Write it like {count: tokens, is: 20}.",
        )
    figures = [figure for figure in _FIGURES if figure in fields]
    if not figures or ("is" in figures and len(figures) > 1):
        raise setting.error(
            "A rule needs one figure, or one range.", "Give `is`, or `at_least` and `at_most`."
        )
    measure = measures[0]
    subject, column = fields[measure].text(), None
    if measure != "count":
        subject, _, column = subject.rpartition(".")
        if not subject:
            raise fields[measure].error(
                f"`{measure}` needs a component and a column.", f"Write it like deck.{column}."
            )
    return Rule(measure, subject, column, fields, setting.at)
