"""Time whole `pnp build` processes, and print the table in docs/performance.md.

Run it with the project's development environment: .venv/bin/python benchmarks/run.py
It needs `os.wait4`, so Linux or macOS.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pnp

HERE = Path(__file__).parent


def measure(arguments: list[str], folder: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "pnp", "build", *arguments, "--paper", "a4", "-o", "out"]
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return time.perf_counter() - start, usage.ru_maxrss / unit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)  # as installing does
    cases = {
        "Seikatsu": ["seikatsu"],
        "Seikatsu, five 12-megapixel JPEG photos": ["seikatsu", "--symbols", "jpg"],
        "Seikatsu, five 12-megapixel HEIC photos": ["seikatsu", "--symbols", "heic"],
        "1,000 cards: title bar, cost in a circle, 30 words": ["deck"],
        "The same table with no game file, so framed and with backs": ["deck/cards.csv"],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, HERE / "inputs.py", folder], check=True)
        print("| build | seconds, median (range) | peak MB | PDF MB |\n|---|---|---|---|")
        for title, arguments in cases.items():
            measure(arguments, folder)  # warms the disk cache
            seconds, memory = zip(*(measure(arguments, folder) for _ in range(runs)), strict=True)
            size = sum(file.stat().st_size for file in (folder / "out").glob("*.pdf")) / 1e6
            spread = f"{statistics.median(seconds):.2f} ({min(seconds):.2f}–{max(seconds):.2f})"
            print(f"| {title} | {spread} | {max(memory):.0f} | {size:.2f} |", flush=True)


if __name__ == "__main__":
    main()
