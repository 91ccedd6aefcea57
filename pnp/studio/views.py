"""A session as the JSON that the page shows."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, partial
from typing import Any

from pnp.commands.listing import listing
from pnp.model.errors import InputError
from pnp.model.game import Component, GameData, Piece
from pnp.model.sheet import Face
from pnp.model.values import Length, key_of, match_key, to_text
from pnp.read.stock import usual_paper
from pnp.studio.elements import described
from pnp.studio.guard import MOST_MEGABYTES
from pnp.studio.preview import BLEED, Preview
from pnp.studio.session import Session
from pnp.write.manifest import to_json

PAGE = 24
_MOST_SLOTS, _MOST_SPOTS, _MOST_PICTURES = 12, 300, 3000
Json = dict[str, Any]


def fault(error: InputError | None) -> Json | None:
    return {"message": error.cause, "fix": error.fix, "at": error.at} if error else None


@cache
def catalogue() -> Json:
    topics = ("games", "themes", "papers", "machines", "materials", "labels")
    paper = next(
        row["name"]
        for row in listing("papers")
        if key_of(row["name"]) == key_of(usual_paper().name)
    )
    return {topic: listing(topic) for topic in topics} | {
        "paper": paper,
        "most_megabytes": MOST_MEGABYTES,
    }


class Views:
    """A picture is named by its content, so the browser asks only for those that have changed."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.pictures: dict[str, Callable[[], bytes]] = {}

    def _address(self, name: str, draw: Callable[[], bytes]) -> str:
        self.pictures.pop(name, None)
        self.pictures[name] = draw
        if len(self.pictures) > _MOST_PICTURES:
            del self.pictures[next(iter(self.pictures))]
        return f"/picture/{name}.svg"

    def _picture(self, preview: Preview, face: Face, bleed: float = 0.0) -> str:
        bitmaps = preview.bitmaps  # and not the preview, which would keep a whole game alive
        return self._address(f"{face.key}-{bleed:g}", lambda: Preview.picture(face, bleed, bitmaps))

    @property
    def preview(self) -> Preview:
        if self.session.preview is None:
            raise InputError("No game is open.", "Choose one.")
        return self.session.preview

    def state(self) -> Json:
        session, folder = self.session, self.session.folder
        state: Json = {
            "run": session.temporary.name,
            "news": session.news,
            "version": session.version,
            "is_open": session.source is not None,
            "is_empty": session.is_empty,
            "home": session.home and session.home.name,
            "is_temporary": bool(folder and folder.root.is_relative_to(session.temporary)),
            "error": fault(session.error),
            "choices": asdict(session.choices),
            "arguments": f"{shlex.quote(session.typed)} {session.choices.flags()}".strip(),
            "files": folder.names() if folder else [],
            "can_undo": bool(folder and folder.done),
            "can_redo": bool(folder and folder.undone),
            "is_checked": session.is_checked,
            "game": None,
            "report": None,
        }
        if preview := session.preview:
            state["game"] = self._game(preview)
            if report := session.report:
                found = [
                    finding | _where(finding, preview.model) for finding in report["findings"][:200]
                ]
                state["report"] = report | {"findings": found}
        return state

    def _game(self, preview: Preview) -> Json:
        game = preview.model
        symbols, colours = (
            slots if len(slots) <= _MOST_SLOTS else ()
            for slots in (game.slots["symbols"], game.slots["colours"])
        )
        return {
            **game.about,
            "range": game.player_range if game.about["players"] else None,
            "building_for": game.players,
            "options": [
                {
                    "name": name,
                    "help": o.help,
                    "choices": o.choices,
                    "value": to_json(o.value),
                    "is_length": isinstance(o.value, Length),
                }
                for name, o in game.options.items()
            ],
            "components": [
                {
                    "name": c.name,
                    "title": c.title,
                    "count": len(c.pieces),
                    "kind": c.kind,
                    "has_back": c.back is not None,
                }
                | {
                    "size": "" if c.forms or c.is_page else str(c.outline.box.size),
                    "width": c.outline.box.width,
                    "is_cut": c.is_cut,
                }
                for c in game.components.values()
                if c.pieces
            ],
            "symbols": [self._slot(preview, slot) for slot in symbols],
            "colours": [{"slot": slot, "colour": _shade(preview, slot)} for slot in colours],
        }

    def _slot(self, preview: Preview, slot: str) -> Json:
        symbol = preview.model.theme.symbols.get(key_of(slot))
        entry: Json = {"slot": slot, "name": symbol.name if symbol else slot, "picture": None}
        entry |= {
            "focus": symbol.focus if symbol else (0.5, 0.5),
            "zoom": symbol.zoom if symbol else 1,
        }
        for component in preview.model.components.values():
            if piece := next(
                (
                    p
                    for p in component.pieces
                    if match_key(slot) in map(match_key, p.record.values())
                ),
                None,
            ):
                try:
                    return entry | {
                        "picture": self._picture(preview, preview.face(component, piece, "front"))
                    }
                except InputError:
                    break
        return entry

    def _component(self, name: str) -> Component:
        if name not in self.preview.model.components:
            raise InputError(f'There is no component "{name}" now.', "Choose another.")
        return self.preview.model.components[name]

    def piece_of(self, name: str) -> tuple[Component, Piece]:
        component = self._component(name.rpartition("/")[0])
        if piece := next((piece for piece in component.pieces if piece.id == name), None):
            return component, piece
        raise InputError("That piece is no longer in the game.", "Choose another.")

    def _face(self, component: Component, piece: Piece, side: str, in_wood: bool) -> Face:
        return (self.preview.in_wood if in_wood else self.preview.face)(component, piece, side)

    def pieces(self, name: str, start: int, side: str, in_wood: bool) -> Json:
        component = self._component(name)
        designs, shown = self.preview.designs(component), []
        side = side if component.back else "front"
        start = start if start < len(designs) else 0
        for piece, copies in designs[start : start + PAGE]:
            entry = {"id": piece.id, "title": _title(piece, component), "copies": copies}
            try:
                faces = [self._face(component, piece, side, in_wood and not component.is_page)]
                faces = (
                    list(self.preview.faces.pages(component, piece)) if component.blocks else faces
                )
            except InputError as error:
                shown.append(entry | {"error": fault(error)})
                continue
            shown += [
                entry
                | {"picture": self._picture(self.preview, face), "size": face.outline.box.size}
                for face in faces
            ]
        return {"start": start, "total": len(designs), "step": PAGE, "pieces": shown}

    def piece(self, name: str, in_wood: bool) -> Json:
        component, piece = self.piece_of(name)
        designs = [design.piece for design in self.preview.designs(component)]
        place = next(i for i, other in enumerate(designs) if other.record is piece.record)
        sides = []
        for side in ("front", "back")[: 1 + bool(component.back)]:
            face = self._face(component, piece, side, in_wood and not component.is_page)
            outline = face.outline
            sides.append(
                {
                    "side": side,
                    "picture": self._picture(self.preview, face),
                    "bled": self._picture(self.preview, face, BLEED),
                    "box": outline.box,
                    "bleed": BLEED,
                    "lines": {
                        "trim": outline.path.data,
                        "bleed": outline.offset(BLEED).path.data,
                        "safe": outline.offset(-component.safe).path.data,
                    },
                    "elements": [
                        described(spot, component, self.session.folder)
                        for spot in face.spots[:_MOST_SPOTS]
                    ],
                }
            )
        return {
            "id": piece.id,
            "title": _title(piece, component),
            "component": component.title,
            "at": piece.record.at and str(piece.record.at),
            "place": [place + 1, len(designs)],
            "before": designs[place - 1].id,
            "after": designs[(place + 1) % len(designs)].id,
            "sides": sides,
        }

    def sheets(self) -> list[Json]:
        preview = self.preview
        return [
            {
                "page": page,
                "title": sheet.title,
                "stock": sheet.stock,
                "side": sheet.side,
                "size": sheet.size,
            }
            | {
                "picture": self._address(
                    f"{self.session.temporary.name}-{self.session.version}-{page}",
                    partial(Preview.page, sheet, preview.bitmaps),
                )
            }
            for page, sheet in enumerate(preview.sheets, 1)
            if sheet.side != "blank"
        ]

    def icons(self, word: str) -> list[Json]:
        found = [row["name"] for row in listing("icons", word)]
        names = sorted(
            found,
            key=lambda name: (word.lower() not in name.replace("/", "-").split("-"), len(name)),
        )
        return [
            {"name": name, "picture": self._picture(self.preview, self.preview.icon(name))}
            for name in names[:40]
        ]


def _shade(preview: Preview, slot: str) -> str:
    try:
        return preview.faces.to_colour(slot).hex
    except InputError:
        return "#808080"


def _title(piece: Piece, component: Component) -> str:
    return piece.title.strip('"') if any(map(to_text, piece.values.values())) else component.title


def _where(finding: Json, game: GameData) -> Json:
    """The piece to show: its own, one on the line that it names, or its component's first."""
    if "piece" in finding:
        return {}
    words = f" {finding['at']}) {finding['message']} {finding.get('fix', '')}"
    name = finding.get("component") or finding["message"].partition(":")[0].partition(".")[0]
    named = [c for c in game.components.values() if key_of(c.name) == key_of(name) and c.pieces]
    pieces = [piece for c in named or game.components.values() for piece in c.pieces]
    cited = (
        p for p in pieces if p.record.at and any(f" {p.record.at}{end}" in words for end in ",)")
    )
    piece = next(cited, pieces[0] if named else None)
    return {"piece": piece.id} if piece else {}
