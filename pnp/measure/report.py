"""A file or a folder that pnp wrote to the verdict on it."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp.measure.measured import Measured, completed
from pnp.model.errors import InputError, faults_at
from pnp.model.findings import Finding, Report
from pnp.read.files import missing, no_link_out, read_bytes
from pnp.system.folder import FORMAT, MANIFEST, listed_in, manifest_in

Found = tuple[list[Measured], list[Finding]]
_DEEPEST = 3  # an export's picture is at target/component/name


def verify(path: str | os.PathLike[str]) -> Report:
    """Count and measure what a PDF, or an output folder, really draws, and hold it to its rules."""
    target = Path(path).expanduser()
    if not target.exists():
        raise missing(os.fspath(path), target)
    if target.name == MANIFEST:
        target = target.parent
    sets, findings = _folder(target) if target.is_dir() else _file(target)
    findings += (fault for one in sets for fault in one.faults())
    # A file of backs, beside its fronts, has no pieces of its own.
    sets = [one for one in sets if any(key[1] != "back" for key in one.expected)] or sets
    outcomes = [outcome for one in sets for outcome in one.size_outcomes()]
    counts = {name: count for one in sets for name, count in one.counts().items()}
    with _readable(sets[0].name if len(sets) == 1 else str(target)):
        for one in completed(sets):
            left_out = one.left_out()
            broken, applied, skipped = one.rules(left_out)
            findings += [
                Finding(f.level, f"in {one.name}, {f.message}", f.at, f.fix) for f in broken
            ]
            outcomes += [outcome for outcome in applied if outcome not in outcomes]
            findings += [_partial(one.name, left_out, skipped)] * bool(left_out)
    return Report(counts, tuple(findings), tuple(outcomes))


def _partial(name: str, left_out: list[str], skipped: int) -> Finding:
    unchecked = f", so {skipped} rule{'s were' if skipped != 1 else ' was'} not applied"
    message = f"partial: it does not hold all of {', '.join(left_out)}{unchecked * bool(skipped)}"
    return Finding("note", message, name, "", "partial")


def _foreign(name: str, fix: str = "Name a PDF or an output folder that pnp made.") -> InputError:
    return InputError("This was not written by pnp.", fix, name)


@contextmanager
def _readable(name: str) -> Iterator[None]:
    try:
        with faults_at(name):
            yield
    except (InputError, MemoryError):
        raise
    except Exception:  # a damaged file can fail a parser in any way
        raise InputError(
            "This file is damaged, or was not written by pnp.", "Make it again.", name
        ) from None


def _described(description: dict[str, Any], name: str) -> dict[str, Any]:
    if description["format"] != FORMAT:
        raise InputError("A newer pnp wrote this.", "Install that one to verify it.", name)
    return description


def _file(file: Path) -> Found:
    if file.suffix.lower() == ".pdf" and (measured := _pdf(file)):
        return [measured], []
    folder, own = _listed(file)
    for entries in _jobs(listed_in(folder)):
        if own and own[0] in entries:
            return [_job(folder, entries, [file])], []
    if own and _is_exported(own[0]):
        return [], _unmeasured(folder, own)
    if own:
        raise InputError(
            "There is nothing in this file to measure.", "Name its folder, or the PDF.", file.name
        )
    raise _foreign(
        file.name,
        "Name a PDF that pnp made. A cutter's file must be in its own folder, with its name.",
    )


def _listed(target: Path) -> tuple[Path, list[dict[str, Any]]]:
    """The output folder that this is or lies in, and what its manifest lists here."""
    if (target / MANIFEST).exists():
        return target, listed_in(target)
    whole = Path(os.path.abspath(target))
    for folder in whole.parents[:_DEEPEST]:
        with suppress(InputError):  # another program's manifest
            own = [e for e in listed_in(folder) if (folder / e["path"]).is_relative_to(whole)]
            if own:
                return folder, own
    return target.parent, []


def _pdf(file: Path) -> Measured | None:
    from pnp.measure.pdf_reading import Pdf
    from pnp.measure.printed import measure_pdf

    data = read_bytes(no_link_out(file), file.name, 2000)
    if b"%PDF" not in data[:1024]:
        return None
    with _readable(file.name):
        pdf = Pdf(data)
        return (
            measure_pdf(pdf, file.name)
            if pdf.source and _described(pdf.description, file.name)
            else None
        )


def _jobs(entries: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """For each job, its description and then its passes."""
    return [
        [
            entry,
            *(
                other
                for other in entries
                if other.get("command") == entry.get("command") and "cutting" in other
            ),
        ]
        for entry in entries
        if entry["path"].endswith("-job.json") and "/" not in entry["path"]
    ]


def _job(folder: Path, entries: list[dict[str, Any]], files: list[Path] | None = None) -> Measured:
    from pnp.measure.cutting import measure_job

    name = entries[0]["path"]
    data = read_bytes(folder / name, name, 200)
    with _readable(files[0].name if files else name.removesuffix(".json")):
        description = _described(json.loads(data), name)
        listed = [folder / entry["path"] for entry in entries[1:]]
        # The manifest is not believed: a sheet that it has lost is still one of the job's.
        listed += [
            folder / f"{stem}.svg"
            for stem in description["passes"]
            if stem not in {f.stem for f in listed} and Path(stem).name == stem
        ]
        return measure_job(
            files[0].name if files else name.removesuffix(".json"), description, files or listed
        )


def _is_exported(entry: dict[str, Any]) -> bool:
    return entry["command"].startswith("export ") and "sha256" in entry


def _unmeasured(folder: Path, entries: list[dict[str, Any]]) -> list[Finding]:
    """Pictures and models cannot describe themselves, so they are held to their hashes."""
    findings, sound = [], Counter[str]()
    for entry in (entry for entry in entries if "sha256" in entry):
        file, name = folder / entry["path"], entry["path"]
        data = read_bytes(no_link_out(file), name, 2000) if file.is_file() else None
        if data is not None and sha256(data).hexdigest() == entry["sha256"]:
            sound[name.partition("/")[0]] += _is_exported(entry)
            continue
        what = "file" if _is_exported(entry) else "sheet"
        cause = "is missing" if data is None else "has been changed since pnp wrote it"
        findings.append(Finding("error", f"this {what} {cause}", name, "Make it again.", "pages"))
    for target, count in (+sound).items():
        files = f"{count} files are" if count > 1 else "1 file is"
        message = f"{files} as pnp exported, though no pieces are counted in an export's pictures"
        findings.append(Finding("note", message, target))
    return findings


def _folder(target: Path) -> Found:
    folder, entries = _listed(target)
    if not entries and folder != target:
        raise _foreign(str(target), f"It has no {MANIFEST}. Name a PDF in it, or an output folder.")
    sets, findings = [], []
    for entry in (e for e in entries if e["path"].endswith(".pdf") and "cutting" not in e):
        file = folder / entry["path"]
        if file.is_file() and (measured := _pdf(file)):
            sets += [measured] * bool(measured.expected)
        else:
            cause = "was not written by pnp" if file.is_file() else "is missing"
            findings.append(
                Finding("error", f"this file {cause}", entry["path"], "Build it again.", "pages")
            )
    findings += _unmeasured(folder, entries)
    sets += [_job(folder, job) for job in _jobs(entries)]
    reprint = manifest_in(target).get("reprint")
    if isinstance(reprint, dict) and reprint.get("print") == []:
        message = "partial: this reprint had nothing to print"
        findings.append(Finding("note", message, str(target), "", "partial"))
    if not sets and not findings:
        if entries and all(entry["command"].startswith("calibrate") for entry in entries):
            fix = "Name a folder that `pnp build`, `laser` or `export` wrote."
            raise InputError("This is a calibration, with no pieces to count.", fix, str(target))
        raise InputError(
            "This folder has no PDF of pieces, and no cutter's job.",
            "Build with --format pdf.",
            str(target),
        )
    return sets, findings
