"""Draw an SVG with resvg in a process of its own, which runs this file.

A pattern or a filter can ask it for any amount of memory or time, and if it is refused memory it
ends the process that it is in.
"""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from typing import Any

_MOST_SECONDS = 120
_MOST_BYTES = 2 << 30


def rendered_apart(settings: dict[str, Any]) -> bytes:
    """Return the drawing as a PNG. Raise an exception if the process fails or takes too long."""
    import subprocess

    paths = [path for path in map(str, sys.path) if path]
    return subprocess.run(
        [sys.executable, "-I", "-S", __file__],
        input=json.dumps([paths, settings]).encode(),
        capture_output=True,
        timeout=_MOST_SECONDS,
        check=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ).stdout


def _serve() -> None:
    sys.path[:], settings = json.load(sys.stdin.buffer)
    from resvg_py import svg_to_bytes

    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: _MOST_SECONDS}
        for kind, most in (limits | {resource.RLIMIT_AS: _MOST_BYTES}).items():
            with suppress(ValueError, OSError):  # The limit is lower already, or is not supported.
                resource.setrlimit(kind, (most, most))
    sys.stdout.buffer.write(svg_to_bytes(**settings))


if __name__ == "__main__":
    _serve()
