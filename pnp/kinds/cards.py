"""Cards, and the other thin things that are held in the hand: money, player aids and score pads."""

from __future__ import annotations

from pnp.model.component import ComponentDraft, Kind
from pnp.model.errors import Origin
from pnp.read.art.library import Library
from pnp.read.bare.fronts import front_lines
from pnp.read.bare.roles import CARD_LAYOUTS, find_roles
from pnp.read.document import parse_document


class _Paper(Kind):
    is_thin = True


class _Dealt(_Paper):
    is_dealt = True
    step_order = 0
    step = (
        "**Cut the cards** from mark to mark with a knife and a steel rule, "
        "stopping short of the paper’s edge."
    )


class Card(_Dealt):
    name, size = "card", "poker"
    is_card = True

    def read(self, draft: ComponentDraft) -> None:
        """A card that only names a shared layout, or none, has its columns matched to the parts."""
        front, home = draft.fields.get("front"), draft.setting.home
        if front and front.content not in CARD_LAYOUTS:
            return
        rows = {id(piece.values): piece.values for piece in draft.pieces}
        roles = find_roles(list(rows.values()), Library(home).knows)
        text = "\n".join(front_lines(roles, front.text() if front else roles.layout))
        document = parse_document(text, "(the default front)", home, Origin.GENERATED)
        draft.front = draft.layouts.read(document)


class Money(_Dealt):
    name, size, stock = "money", "90x45mm", "plain paper"
    may_be_card = True


class Aid(_Paper):
    name, size = "aid", "90x130mm"
    may_be_card = True


class Pad(_Paper):
    name, size, safe, stock = "pad", "90x125mm", 4.0, "plain paper"
