"""`pnp calibrate`, for a printer or a laser."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Any

from pnp.cli.console import say
from pnp.cli.writing import say_written
from pnp.model.errors import InputError


def calibrate(flags: Namespace) -> int:
    from pnp.commands.calibrate import print_page, save

    of_laser = {
        k: getattr(flags, k) for k in ("machine", "material", "bed", "kerf", "strips", "fit")
    }
    readings = {key: getattr(flags, key) for key in ("top", "bottom", "across", "down")}
    if flags.laser or any(of_laser.values()):
        if any((*readings.values(), flags.printer, flags.backs)):
            raise InputError(
                "These flags mix a printer and a laser.", "Do one at a time.", "pnp calibrate"
            )
        _calibrate_laser(flags, of_laser)
    elif flags.save is not None:
        say(f"Saved {save(flags.save, flags.backs, readings)}. Use it with: --printer {flags.save}")
    elif any(readings.values()):
        raise InputError("These readings would not be kept.", "Add --save NAME.", "pnp calibrate")
    else:
        folder = Path(flags.output or "output/calibration").expanduser()
        say_written(
            print_page(folder, flags.paper, flags.backs, flags.printer), folder, "calibrate"
        )
        say("Print it two-sided at 100%, and follow the steps on it.")
    return 0


def _calibrate_laser(flags: Namespace, given: dict[str, Any]) -> None:
    from pnp.commands.calibrate import cut_piece, save_laser

    if flags.save is not None:
        file, machine = save_laser(flags.save, given)
        play = "" if machine.clearance is None else f" and a clearance of {machine.clearance:g} mm"
        say(
            f"Saved a kerf of {machine.kerf:g} mm{play} in {file}. "
            f"Use it with: --machine {flags.save}"
        )
    elif any(given[key] for key in ("kerf", "strips", "fit")):
        raise InputError("These readings would not be kept.", "Add --save NAME.", "pnp calibrate")
    else:
        folder = Path(flags.output or "output/calibration").expanduser()
        say_written(cut_piece(folder, given | {"paper": flags.paper}), folder, "calibrate --laser")
