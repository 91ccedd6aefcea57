"""Work that is shared between processes comes back in order, and leaves nothing running."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.system.workers import in_workers


def test_results_come_in_order_and_few_jobs_are_taken_ahead():
    jobs = ((number, 2) for number in range(100))
    results = in_workers(pow, jobs, 2)
    assert [next(results) for _ in range(10)] == [number**2 for number in range(10)]
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert multiprocessing.active_children() == []
    assert next(jobs) == (13, 2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signal masks")
def test_ctrl_c_is_held_back_from_a_worker_from_its_start_but_not_from_its_parent():
    masks = in_workers(signal.pthread_sigmask, [(signal.SIG_BLOCK, [])] * 4, 2)
    assert [signal.SIGINT in mask for mask in masks] == [True] * 4
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_a_worker_that_dies_gets_a_message():
    with pytest.raises(pnp.InputError, match="ended early"):
        list(in_workers(os._exit, [(1,)], 2))


@pytest.mark.parametrize("flags", [[], ["-E"]])  # pipx starts Python with -E
def test_nothing_is_imported_from_the_current_folder(flags):
    Path("game").mkdir()
    for name in ("pnp", "loky", "multiprocessing", "signal"):
        Path("game", f"{name}.py").write_text("open('ran', 'w').close()")
    Path("script.py").write_text(
        f"import sys; sys.path.insert(0, {str(Path(pnp.__file__).parents[1])!r})\n"
        "from pnp.system.workers import in_workers\n"
        "print(*in_workers(pow, [(2, 3), (3, 2)], 2))\n"
    )
    command = [sys.executable, *flags, "../script.py"]
    done = subprocess.run(command, cwd="game", capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr) == ("8 9\n", "")
    assert not Path("game/ran").exists()
