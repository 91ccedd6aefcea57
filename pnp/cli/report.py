"""Outcomes, findings and a cutter's figures to what is printed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pnp.cli.console import table
from pnp.model.geometry import minutes
from pnp.model.values import plural


def rules_table(rules: list[dict[str, Any]]) -> str:
    """Figures with a source come first, apart from those that were assumed."""

    def origin(rule: dict[str, Any]) -> str:
        return "assumed" if rule["assumed"] else "source" if rule["source"] else ""

    rows: list[list[str]] = []
    for key, title, last in (
        ("source", "SOURCED", "from"),
        ("assumed", "ASSUMED", ""),
        ("", "NO SOURCE GIVEN", ""),
    ):
        if own := [rule for rule in rules if origin(rule) == key]:
            rows += [["", title, "expected", "found", last]]
            rows += [
                [
                    "ok" if r["ok"] else "FAIL",
                    r["rule"],
                    r["expected"],
                    r["found"],
                    (f"assumed: {r[key]}" if key == "assumed" else r.get(key, "")),
                ]
                for r in own
            ]
    return table(rows, widest=(4, 34, 19, 19, 36)) if rows else ""


def say_findings(findings: list[dict[str, Any]], out: Callable[[str], None]) -> None:
    for finding in findings:
        line = ": ".join(filter(None, (finding["level"], finding["at"], finding["message"])))
        check = f" [{finding['check']}]" if "check" in finding else ""
        out(line + check + (f"\n  {finding['fix']}" if "fix" in finding else ""))


def job_report(entries: list[dict[str, Any]], folder: Path) -> str:
    cut = [entry for entry in entries if "cutting" in entry]
    passes = {Path(entry["path"]).stem: entry for entry in cut}
    rows: list[list[Any]] = [["file", "size", "pieces", "yield", "cut", "time", "offcut"]]
    for name, entry in passes.items():
        (sheet,), facts = entry["sheets"], entry["cutting"]
        used = [f"{facts['yield']:.0%}", f"{facts['cut_length'] / 1000:.1f} m"]
        pieces, size = len(sheet["placements"]), [round(side, 1) for side in sheet["size"]]
        used = used if facts["new_sheet"] else ["", ""]
        # A jig or a test piece has no pieces, and so no yield.
        rows.append([name, size, *((pieces, used[0]) if pieces else ("", "")), used[1]])
        rows[-1] += [minutes(facts["seconds"]), facts["offcut"] or ""]
    every = [entry["cutting"] for entry in passes.values()]
    count, first = sum(facts["new_sheet"] for facts in every), every[0]
    kinds = ", ".join(dict.fromkeys(Path(entry["path"]).suffix[1:].upper() for entry in cut))
    previews = ", each with a preview" * any(
        entry["path"].endswith("-preview.png") for entry in entries
    )
    lines = [
        f"Wrote in {folder}, as {kinds}{previews}:",
        table(rows, "  "),
        f"{plural(count, 'sheet')} of {first['material']}, "
        f"{sum(facts['cut_length'] for facts in every) / 1000:.1f} m of cut, "
        f"roughly {minutes(sum(facts['seconds'] for facts in every))}.",
        "Read the guide before you start. pnp sets no power or speed, and the time is a guess.",
    ]
    if first["kerf"]:
        lines.append(
            f"The paths allow for a kerf of {first['kerf']:g} mm: "
            "do not add it again in your software."
        )
    return "\n".join(lines)
