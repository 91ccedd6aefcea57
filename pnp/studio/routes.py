"""Addresses to views and actions."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from pnp.model.errors import InputError
from pnp.read.files import built_in
from pnp.studio import requests
from pnp.studio.actions import Actions
from pnp.studio.downloads import Downloads
from pnp.studio.folder import Changed
from pnp.studio.guard import Guard, TooLarge, body_of
from pnp.studio.session import Session
from pnp.studio.views import Views, catalogue, fault
from pnp.text.fonts import nearest_face, packaged_family

_STATIC = Path(__file__).parent / "static"
_FONTS = {"body": ("Fira Sans", 400), "bold": ("Fira Sans", 600), "display": ("Literata", 700)}
# Even opened on its own, a picture can run nothing and fetch nothing.
_PICTURE = {
    "Content-Security-Policy": "default-src 'none'; img-src data:; sandbox",
    "Cache-Control": "max-age=31536000, immutable",
}
_PATIENCE = 2000  # hundredths of a second that a request for news may wait


def application(
    session: Session, port: int, is_stopping: Callable[[], bool] = lambda: False
) -> ASGIApp:
    views = Views(session)
    actions = Actions(views)
    downloads = Downloads(actions)

    def answer(work: Callable[[], Any], is_locked: bool = True) -> Response:
        try:
            if not is_locked:
                return JSONResponse(work())
            with session.lock:
                result = work()
            return result if isinstance(result, Response) else JSONResponse(result)
        except InputError as error:
            return refusal(error)

    def refusal(error: InputError) -> Response:
        status = 413 if isinstance(error, TooLarge) else 409 if isinstance(error, Changed) else 400
        return JSONResponse({"error": fault(error)}, status)

    def get(path: str, work: Callable[[dict[str, str]], Any]) -> Route:
        def handle(request: Request) -> Response:
            return answer(lambda: work({**request.query_params, **request.path_params}))

        return Route(path, handle)

    def post(path: str, work: Callable[[Request, bytes], Any], is_locked: bool = True) -> Route:
        async def handle(request: Request) -> Response:
            try:
                data = await body_of(request)
            except InputError as error:
                return refusal(error)
            return await run_in_threadpool(answer, lambda: work(request, data) or {}, is_locked)

        return Route(path, handle, methods=["POST"])

    def act(name: str) -> Route:
        return post(f"/api/{name}", lambda _, data: getattr(actions, name)(requests.parsed(data)))

    async def state(request: Request) -> Response:
        for _ in range(_PATIENCE):
            if request.query_params.get("after") != str(session.news) or is_stopping():
                break
            await asyncio.sleep(0.01)
        return await run_in_threadpool(answer, views.state)

    def picture(given: dict[str, str]) -> Response:
        if given["name"] not in views.pictures:
            return Response(status_code=404)
        return Response(
            views.pictures[given["name"]](), media_type="image/svg+xml", headers=_PICTURE
        )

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

    def upload(request: Request, data: bytes) -> Any:
        given = dict(request.query_params)
        return actions.upload(requests.text(given, "name"), given.get("for", ""), data)

    routes = [
        get("/", lambda _: FileResponse(_STATIC / "index.html")),
        Route("/api/state", state),
        get("/api/catalogue", lambda _: catalogue()),
        get("/api/pieces", pieces),
        get("/api/piece", lambda q: views.piece(requests.text(q, "id"), bool(q.get("wood")))),
        get("/api/sheets", lambda _: views.sheets()),
        get("/api/icons", lambda q: views.icons(requests.text(q, "word"))),
        get("/api/file", lambda q: actions.folder.read(requests.text(q, "name"))),
        *map(act, ("open", "choose", "copy", "save", "step", "edit")),
        post("/api/make", lambda _, data: downloads.make(requests.parsed(data)), is_locked=False),
        get("/api/progress", lambda _: downloads.progress),
        post("/api/upload", upload),
        get("/picture/{name}.svg", picture),
        get("/font/{role}", font),
        get("/download/{token}", download),
        Mount("/covers", StaticFiles(directory=built_in("assets") / "covers")),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={500: _own_fault}), port)


def _own_fault(request: Request, error: Exception) -> Response:
    """The server goes on to print its traceback."""
    fix = "Nothing that you did is wrong. The terminal that runs the studio has the details."
    return JSONResponse({"error": fault(InputError("pnp has met a fault of its own.", fix))}, 500)
