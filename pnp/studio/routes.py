"""Addresses to views and actions."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from pnp.model.errors import InputError
from pnp.read.files import built_in
from pnp.studio import requests
from pnp.studio.actions import Actions
from pnp.studio.downloads import Downloads
from pnp.studio.folder import FileChanged
from pnp.studio.guard import Guard, TooLarge, body_of
from pnp.studio.requests import Json
from pnp.studio.session import Session
from pnp.studio.views import Views, catalogue, fault
from pnp.text.fonts import nearest_face, packaged_family

_STATIC = Path(__file__).parent / "static"
_ACTIONS = ("open", "choose", "copy", "save", "step", "edit")
_FONTS = {"body": ("Fira Sans", 400), "bold": ("Fira Sans", 600), "display": ("Literata", 700)}
# Even opened on its own, a picture can run nothing and fetch nothing.
_PICTURE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src data:; sandbox",
    "Cache-Control": "max-age=31536000, immutable",
}
_PATIENCE = 2000  # A request for news waits at most this many hundredths of a second.


def application(
    session: Session, port: int, is_stopping: Callable[[], bool] = lambda: False
) -> ASGIApp:
    views = Views(session)
    actions = Actions(views)
    downloads = Downloads(actions)

    def answer(work: Callable[[], Any], is_locked: bool = True) -> Response:
        with session.lock if is_locked else nullcontext():
            result = work()
        return result if isinstance(result, Response) else _json(result)

    def get(path: str, work: Callable[[dict[str, str]], Any]) -> Route:
        def handle(request: Request) -> Response:
            return answer(lambda: work({**request.query_params, **request.path_params}))

        return Route(path, handle)

    def post(path: str, work: Callable[[Json], Any], is_locked: bool = True) -> Route:
        async def handle(request: Request) -> Response:
            given = await run_in_threadpool(requests.parsed, await body_of(request))
            return await run_in_threadpool(answer, lambda: work(given) or {}, is_locked)

        return Route(path, handle, methods=["POST"])

    async def upload(request: Request) -> Response:
        data, given = await body_of(request), dict(request.query_params)
        name, purpose = requests.text(given, "name"), given.get("for", "")
        return await run_in_threadpool(answer, lambda: actions.upload(name, purpose, data))

    async def state(request: Request) -> Response:
        for _ in range(_PATIENCE):
            if request.query_params.get("after") != str(session.news) or is_stopping():
                break
            await asyncio.sleep(0.01)
        return await run_in_threadpool(answer, views.state)

    def picture(given: dict[str, str]) -> Response:
        if given["name"] not in views.pictures:
            return Response(status_code=404)
        svg = views.pictures[given["name"]]()
        return Response(svg, media_type="image/svg+xml", headers=_PICTURE_HEADERS)

    def font(given: dict[str, str]) -> Response:
        name, weight = requests.one_from(_FONTS, given["role"])
        family = packaged_family(name)
        assert family
        return FileResponse(nearest_face(family, weight, False)[0].file, media_type="font/ttf")

    def download(given: dict[str, str]) -> Response:
        file = requests.one_from(downloads.files, given["token"])
        return FileResponse(file, filename=file.name)

    def pieces(given: dict[str, str]) -> Any:
        name, start = requests.text(given, "component"), max(requests.whole(given, "start"), 0)
        side = "back" if given.get("back") else "front"
        return views.pieces(name, start, side, bool(given.get("wood")))

    routes = [
        get("/", lambda _: FileResponse(_STATIC / "index.html")),
        Route("/api/state", state),
        get("/api/catalogue", lambda _: catalogue()),
        get("/api/pieces", pieces),
        get("/api/piece", lambda q: views.piece(requests.text(q, "id"), bool(q.get("wood")))),
        get("/api/sheets", lambda _: views.sheets()),
        get("/api/icons", lambda q: views.icons(requests.text(q, "word"))),
        get("/api/file", lambda q: actions.folder.read(requests.text(q, "name"))),
        *(post(f"/api/{name}", getattr(actions, name)) for name in _ACTIONS),
        post("/api/make", downloads.make, is_locked=False),
        get("/api/progress", lambda _: downloads.progress),
        Route("/api/upload", upload, methods=["POST"]),
        get("/picture/{name}.svg", picture),
        get("/font/{role}", font),
        get("/download/{token}", download),
        Mount("/covers", StaticFiles(directory=built_in("assets") / "covers")),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
    handlers = {InputError: _refusal, 500: _own_fault}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), port)


def _json(content: Any, status: int = 200) -> Response:
    """A user's YAML can hold half a surrogate pair, on which Starlette's own encoding fails."""
    text = json.dumps(content, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return Response(text.encode("utf-8", "replace"), status, media_type="application/json")


def _refusal(request: Request, error: Any) -> Response:
    status = {TooLarge: 413, FileChanged: 409}.get(type(error), 400)
    return _json({"error": fault(error)}, status)


def _own_fault(request: Request, error: Exception) -> Response:
    """Answer for a programming error. The server then prints its traceback."""
    fix = "Nothing that you did is wrong. The terminal that runs the studio has the details."
    return _json({"error": fault(InputError("pnp has met a fault of its own.", fix))}, 500)
