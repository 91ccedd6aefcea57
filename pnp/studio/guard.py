"""Keeps other sites out. A page anywhere can send requests to a server on this machine."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.model.errors import InputError
from pnp.studio.requests import bad_request

MOST_MEGABYTES = 40
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class TooLarge(InputError):
    """The body of a request is over the limit."""


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        names = ("127.0.0.1", "localhost")
        self.hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    def _refuses(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        is_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        return (
            host not in self.hosts  # Anyone can point a name of theirs at this machine.
            or origin not in (None, f"http://{host}")
            or (is_elsewhere and scope["path"] != "/")
            # No other site can add a header without asking first, and nothing here answers that.
            or (scope["method"] not in ("GET", "HEAD") and "x-pnp" not in headers)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            refusal = PlainTextResponse("The studio answers only its own page.", 403)
            await (refusal if self._refuses(scope) else self.app)(scope, receive, guarded)


async def body_of(request: Request) -> bytes:
    """A body is counted as it arrives, because its stated length may be missing or untrue."""
    most = MOST_MEGABYTES << 20
    fix = "Save a smaller copy, and use that."
    error = TooLarge(f"This file is over {MOST_MEGABYTES} MB.", fix)
    if int(request.headers.get("content-length") or 0) > most:
        raise error
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise error
    except ClientDisconnect:
        raise bad_request() from None
    return bytes(data)
