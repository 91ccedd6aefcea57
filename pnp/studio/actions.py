"""What the page can ask for that changes a file."""

from __future__ import annotations

from pathlib import Path

import pnp
from pnp.commands.new import new
from pnp.model.errors import InputError
from pnp.model.face import ElementSpot
from pnp.model.values import key_of
from pnp.read.art.library import Library, is_picture
from pnp.read.earlier import read_earlier
from pnp.read.files import home_of
from pnp.read.game import slug_of
from pnp.read.tables.table import SUFFIXES
from pnp.studio import elements, requests, rewrite
from pnp.studio.choices import PageChoices, unzipped
from pnp.studio.folder import Changed, Folder, safe_name
from pnp.studio.requests import Json
from pnp.studio.views import Views


class Actions:
    def __init__(self, views: Views) -> None:
        self.views, self.session = views, views.session

    @property
    def folder(self) -> Folder:
        if self.session.folder is None:
            raise InputError("This game cannot be changed here.", "Make a copy of it to edit.")
        return self.session.folder

    def open(self, given: Json) -> None:
        if given.get("game"):
            self.session.open_built_in(str(given["game"]))
        else:
            self.session.open_home()

    def choose(self, given: Json) -> None:
        self.session.choices = PageChoices.of(given)
        self.session.reload()

    def copy(self, given: Json) -> None:
        """A game of the user's own to edit: a copy of the open one, or the starter."""
        session, is_a_copy = self.session, not given.get("starter")
        is_home = bool(session.home and session.home.is_dir() and not any(session.home.iterdir()))
        name = self.views.preview.model.slug if is_a_copy else "my-game"
        target = session.home if is_home and session.home else session.scratch("game") / name
        choices = session.choices.for_load(session.uploads.root) if is_a_copy else {}
        choices["theme"] = choices.get("theme") and str(choices["theme"])
        new(str(target), str(session.source) if is_a_copy else None, **choices)
        session.open_own(target, session.home_typed if is_home else name)

    def save(self, given: Json) -> Json:
        name, stamp = requests.text(given, "name"), requests.text(given, "stamp")
        if "rows" in given:
            rows = (requests.checked(row, list) for row in requests.checked(given["rows"], list))
            self.folder.save_rows(name, [list(map(str, row)) for row in rows], stamp)
        else:
            self.folder.save(name, requests.text(given, "text"), stamp)
        self.session.reload()
        return self.folder.read(name)

    def step(self, given: Json) -> None:
        self.folder.step(bool(given.get("back")))
        self.session.reload()

    def edit(self, given: Json) -> None:
        """Move, resize or restyle one element, and leave the file as it was if that breaks it."""
        session = self.session
        if given.get("version") != session.version or session.error or not session.is_current():
            raise Changed(
                "The game has changed since this was drawn, or has a fault.",
                "Look again, and repeat the change.",
            )

        name, side = requests.text(given, "piece"), requests.text(given, "side")

        def spot() -> ElementSpot:
            spots = self.views.preview.face(*self.views.piece_of(name), side).spots
            return requests.one_from(dict(enumerate(spots)), requests.whole(given, "element"))

        def write(entries: dict[str, rewrite.Entry], joins_last: bool = False) -> None:
            folder, component = self.folder, self.views.piece_of(name)[0]
            game_file, steps = self.views.preview.model.file.name, len(folder.done)
            folder.save(
                *elements.rewritten(spot(), component, entries, folder, game_file), joins_last
            )
            session.reload()
            was_saved = joins_last or len(folder.done) != steps or steps == 100
            if (error := session.error) and was_saved:
                folder.step(back=True)
                folder.undone.clear()
                session.reload()
                raise error

        before = spot()
        if "style" in given:
            write(
                elements.restyled(
                    before, {str(k): str(v) for k, v in requests.mapping(given, "style").items()}
                )
            )
        elif "move" in given:
            write(elements.moved(before, requests.point(given, "move")))
        else:
            write(elements.resized(before, requests.point(given, "resize")))
            if back := elements.drift(before, spot()):  # what is centred grows both ways
                write(elements.moved(spot(), back), joins_last=True)

    def upload(self, name: str, purpose: str, data: bytes) -> Json:
        session, name = self.session, safe_name(name)
        if purpose == "theme":
            return unzipped(data, session.uploads)
        if purpose == "since":
            file = session.uploads.root / session.uploads.add(name, data)
            try:
                read_earlier(str(file))
            except InputError as error:
                raise InputError(error.cause, "Choose a PDF that pnp made.", name) from None
            return {"file": file.name}
        if is_picture(name):
            file = session.uploads.root / session.uploads.add(name, data)
            library = Library(home_of(file))
            library.read(file, home_of(file), True)
            library.verify()
            return {
                "file": file.name if purpose == "symbol" else self.folder.add(name, data, "art")
            }
        if purpose == "symbol" or not name.endswith(SUFFIXES):
            wanted = "" if purpose == "symbol" else ", or a spreadsheet"
            raise InputError(
                f'"{name}" is not a picture{wanted}.',
                "Use PNG, JPEG, WebP, HEIC or SVG" + ", or CSV, XLSX or ODS" * bool(wanted) + ".",
            )
        return {"file": self._start_deck(name, data, purpose == "new")}

    def _start_deck(self, name: str, data: bytes, is_new: bool) -> str:
        session, trial = (
            self.session,
            Folder(self.session.scratch("game") / slug_of(Path(name).stem)),
        )
        text = pnp.load(trial.root / trial.add(name, data))._game.generated or ""
        if session.is_empty or is_new or session.folder is None:
            folder = self.folder if session.is_empty else trial
            if (added := folder.add(name, data)) != name:
                text = text.replace(name, added)
            folder.add("game.yaml", text.encode())
            session.open_own(
                folder.root,
                session.typed if session.is_empty and folder is not trial else folder.root.name,
            )
            return added
        game, added = self.views.preview.model, self.folder.add(name, data)
        stem = slug_of(Path(name).stem).lstrip("0123456789-") or "deck"
        free = next(
            n
            for i in range(1, 999)
            if key_of(n := stem + f"-{i}" * (i > 1)) not in game.scope.names
        )
        file = self.folder.read(game.file.name)
        deck = {free: {"kind": "card", "pieces": added, "back": "card-back"}}
        self.folder.save(
            file["name"], rewrite.set_under(file["text"], ("components",), deck), file["stamp"]
        )
        session.reload()
        return added
