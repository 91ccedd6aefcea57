"""A game as it was read: components, one record per physical piece, layouts and rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.model.errors import Place, suggest
from pnp.model.findings import Finding, Waiver
from pnp.model.grid import Grid
from pnp.model.outline import Outline
from pnp.model.polyomino import Squares
from pnp.model.source import Fields, Home, Scope, Setting
from pnp.model.theme import Theme
from pnp.model.values import Value, key_of, to_text


class Element(NamedTuple):
    """One entry of a layout. `kind` says what it holds; every element may have a frame."""

    kind: str
    fields: Fields
    children: tuple[Element, ...]
    at: Place


class Binding(NamedTuple):
    """A name that a layout sets. A default gives way to a value that is already there."""

    key: str
    setting: Setting
    is_default: bool


class Layout(NamedTuple):
    elements: tuple[Element, ...]
    bindings: tuple[Binding, ...] = ()


class Block(NamedTuple):
    """A heading, paragraph or figure of a rules file. One that `keeps` stays with the next."""

    element: Element
    kind: str
    keeps: bool = False


class Record(dict[str, Value]):
    """Values by `key_of` their names, and where they were written."""

    __slots__ = ("at",)
    at: Place | None

    def __init__(self, values: dict[str, Value], at: Place | None = None) -> None:
        super().__init__(values)
        self.at = at


class Records(list[Record]):
    """A component as expressions see it: its pieces, and facts such as `.width` and `.cells`."""

    def __init__(self, records: list[Record], noun: str, facts: dict[str, Value]) -> None:
        super().__init__(records)
        self.noun = noun
        self.facts = facts


class Piece(NamedTuple):
    """`values` has the names as they were typed, in lower case; `record` has every column."""

    component: str
    id: str
    values: dict[str, Value]
    record: Record

    @property
    def title(self) -> str:
        """What to call it in a message."""
        for key in ("name", "title", "cardname", "card"):
            if text := to_text(self.record.get(key)):
                return f'"{text}"'
        first = [text for value in self.values.values() if (text := to_text(value))][:2]
        words = " ".join(" ".join(first).split())
        return f'"{words[:40]}"' if words else self.component


class Kind(NamedTuple):
    """What a kind of component has unless it says otherwise."""

    shape: str
    size: str
    safe: float
    stock: str
    is_cut: bool = False


KINDS = {
    "card": Kind("rectangle", "poker", 3.0, "card stock"),
    "token": Kind("circle", "25mm", 1.5, "card stock", True),
    "marker": Kind("circle", "16mm", 1.5, "card stock", True),
    "tile": Kind("square", "40mm", 2.0, "card stock", True),
    "die": Kind("square", "20mm", 1.5, "card stock"),
    "board": Kind("rectangle", "", 3.0, "card stock", True),
    "aid": Kind("rectangle", "90x130mm", 3.0, "card stock"),
    "money": Kind("rectangle", "90x45mm", 3.0, "plain paper"),
    "pad": Kind("rectangle", "90x125mm", 4.0, "plain paper"),
    "screen": Kind("rectangle", "260x85mm", 4.0, "card stock"),
    "standee": Kind("rectangle", "24x38mm", 1.5, "card stock", True),
    "box": Kind("rectangle", "", 3.0, "card stock"),
    "sheet": Kind("rectangle", "190x260mm", 0.0, "plain paper"),
}

ANY_PLAYERS = (1, 99)  # for a game that does not say
STANDEE_BASE = 1.2  # across, in widths of its figure


class Form(NamedTuple):
    """A piece's shape. One made of `squares` has them as its grid, and may state its play."""

    outline: Outline
    grid: Grid | None = None
    squares: Squares = ()
    clearance: float | None = None


@dataclass(frozen=True, eq=False)
class Component:
    name: str
    title: str
    kind: str
    form: Form
    safe: float
    stock: str
    pieces: tuple[Piece, ...]
    front: Layout
    back: Layout | None
    at: Place
    forms: dict[str, Form] = field(default_factory=dict)  # by id, if its pieces' shapes differ
    back_is_optional: bool = False
    faces: tuple[Value, ...] = ()  # of a die
    sticker: float = 0.0  # the side of a sticker for a blank die
    is_page: bool = False  # reading matter with no size of its own, which fills the paper
    is_cut: bool = False  # by `pnp laser`, unless the user chooses otherwise
    has_rim: bool = True  # in wood, to stand for its colour
    holds: Setting | None = None  # the component that lies in this board's spaces, or in this box
    panels: Layout | None = None  # for a box's sides and lids, or a standee's base
    depth: float = 0.0  # of a box
    thickness: float = 0.0  # of each card in it
    hidden: dict[str, str] | None = None  # each hidden piece's pile, by id, if the game says
    blocks: tuple[Block, ...] = ()  # of a sheet that is written in Markdown
    is_booklet: bool = False
    shape_column: str = ""  # the value that is its pieces' shape, and so is not to be printed

    @property
    def outline(self) -> Outline:
        return self.form.outline

    @property
    def grid(self) -> Grid | None:
        return self.form.grid

    def form_of(self, piece: Piece) -> Form:
        return self.forms.get(piece.id, self.form)


class GameOption(NamedTuple):
    name: str
    value: Value
    help: str
    choices: tuple[str, ...]


class Rule(NamedTuple):
    """A figure that the pieces must meet. `measure` is its kind: count, sum, deal and so on."""

    measure: str
    subject: str
    columns: tuple[str, ...]
    fields: Fields
    at: Place


@dataclass(frozen=True, eq=False)
class GameData:
    name: str
    slug: str
    file: Path
    home: Home
    about: dict[str, str]
    player_range: tuple[int, int]
    players: int
    options: dict[str, GameOption]
    components: dict[str, Component]
    rules: tuple[Rule, ...]
    layouts: dict[str, Layout]
    theme: Theme
    scope: Scope
    slots: dict[str, tuple[str, ...]]  # the values that --symbols and --colours replace, in order
    notes: tuple[Finding, ...] = ()
    generated: str | None = None  # the game file, where the user gave only a table or pictures
    waivers: tuple[Waiver, ...] = ()
    # Its components and names at another player count, unless the user chose one.
    recount: Callable[[int], tuple[dict[str, Component], Scope]] | None = None

    def held_by(self, holder: Component) -> list[Component]:
        by_key = {key_of(name): component for name, component in self.components.items()}
        items = holder.holds.items() if holder.holds else []
        for item in (item for item in items if key_of(item.text()) not in by_key):
            raise item.error(
                f'There is no component "{item.text()}".', suggest(item.text(), self.components)
            )
        return [by_key[key_of(item.text())] for item in items]
