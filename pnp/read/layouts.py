"""Lists of elements, and layouts that extend others, to flat `Layout`s with every key checked."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from pnp.model.errors import suggest
from pnp.model.game import Vocabulary
from pnp.model.layout import Binding, Element, ElementType, Layout
from pnp.model.source import Key, Keys, Scope, Setting
from pnp.model.values import key_of, to_text

PLACING = ("x", "y", "at", "anchor")
LAYOUT_KEYS: Keys = {
    "extend": Key("A layout to start from.", holds="layout"),
    "defaults": "Names to set only where the piece has no such value.",
    "with": "Names to set, here and inside.",
    "change": Key("Keys to replace in its elements, by id.", holds_named="element"),
    "elements": Key("Drawn after it.", holds="element"),
}


def keys_of(*types: type[ElementType]) -> dict[str, str | Key]:
    """Every key that an element of any of these types may have."""
    keys = {one.name: one.summary for one in types if one.summary}
    for one in types:
        keys |= {**one.common_keys, **one.keys}
    return keys


@lru_cache(maxsize=1024)
def bindings(setting: Setting | None, is_default: bool = False) -> tuple[Binding, ...]:
    entries = setting.entries() if setting else {}
    return tuple(Binding(key_of(name), value, is_default) for name, value in entries.items())


class Layouts:
    """Named layouts, later ones hiding earlier. One that extends its own name gets the hidden."""

    def __init__(self, scope: Scope, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._scope = scope
        self._types = {key_of(n): one for n, one in vocabulary.elements.items() if one.summary}
        self._versions: dict[str, list[Setting]] = {}
        self._open: list[Setting] = []
        self._read: dict[Setting, Layout] = {}

    def add(self, layouts: Setting) -> None:
        for name, setting in layouts.entries().items():
            versions = self._versions.setdefault(name.lower(), [])
            versions.append(setting)

    def names(self) -> list[str]:
        return list(self._versions)

    def all(self) -> dict[str, Layout]:
        return {name: self.read(versions[-1]) for name, versions in self._versions.items()}

    def named(self, name: str, at: Setting) -> Layout:
        if name.lower() not in self._versions:
            raise at.error(f'There is no layout "{name}".', suggest(name, self._versions))
        for setting in reversed(self._versions[name.lower()]):
            if setting not in self._open:
                return self.read(setting)
        raise at.error(f'The layout "{name}" extends itself.', "Extend another one.")

    def read(self, setting: Setting) -> Layout:
        if setting not in self._read:
            if len(self._open) > 30:
                raise setting.error("Layouts extend each other over 30 deep.", "Merge some.")
            self._open.append(setting)
            self._read[setting] = self._layout(setting)
            self._open.pop()
        return self._read[setting]

    def _layout(self, setting: Setting) -> Layout:
        if isinstance(setting.content, str) and setting.content:
            return self.named(setting.read(to_text, self._scope), setting)
        present = setting.content if isinstance(setting.content, dict) else {}
        if not present or any(key in self._types or key in ("fill", "shape") for key in present):
            return Layout(tuple(map(self.element, setting.items())))
        fields = setting.fields(LAYOUT_KEYS)
        base = self.read(fields["extend"]) if "extend" in fields else Layout(())
        elements = base.elements
        for name, change in (fields["change"].entries() if "change" in fields else {}).items():
            if name not in (ids := ids_in(elements)):
                raise change.error(f'No element has the id "{name}".', suggest(name, ids))
            elements = self.changed(elements, name, change)
        own = (*bindings(fields.get("defaults"), True), *bindings(fields.get("with")))
        given = {binding.key for binding in own if not binding.is_default}
        inherited = tuple(binding for binding in base.bindings if binding.key not in given)
        added = map(self.element, fields["elements"].items() if "elements" in fields else ())
        return Layout((*elements, *added), own + inherited)

    def element(self, setting: Setting, also: Collection[str] = ()) -> Element:
        """`also` has the keys that the element which holds it allows."""
        if not isinstance(setting.content, dict):
            raise setting.error("This is not an element.", "Write one like {text: Hello}.")
        named = [self._types[key] for key in map(key_of, setting.content) if key in self._types]
        if len(named) > 1:
            cause = f"This element has both `{named[0].name}` and `{named[1].name}`."
            raise setting.error(cause, "Make them two elements, each beginning with a dash.")
        own = named[0] if named else self.vocabulary.elements["frame"]
        keys = keys_of(own)
        if not named and not all(key in keys for key in setting.content):
            # A misspelt type is the likelier fault, so every key may be suggested.
            setting.fields(sorted({*keys_of(*self._types.values()), *also}))
        fields = setting.fields((*keys, *also))
        items = fields[own.children_key].items() if own.children_key in fields else []
        children = tuple(self.element(item, own.child_keys) for item in items)
        for child in children if own.places_children else ():
            if key := next((key for key in PLACING if key in child.fields), None):
                cause = f"`{key}` does nothing here: a {own.name} places its own elements."
                raise child.fields[key].error(
                    cause, "Use `offset` to nudge it, or put it in a `stack`."
                )
        return Element(own, fields, children, setting.at, setting.at)

    def changed(
        self, elements: tuple[Element, ...], name: str, change: Setting
    ) -> tuple[Element, ...]:
        """With the keys of `change` set in each element, at any depth, whose id is `name`."""
        result = []
        for element in elements:
            children, address = self.changed(element.children, name, change), element.address
            if id_of(element) == name:
                given = {key_of(key) for key in change.entries()}
                kept = {k: v for k, v in element.fields.items() if key_of(k) not in given}
                element = self.element(Setting(kept | change.entries(), change.at, change.home))
                children = element.children if element.type.name in given else children
            result.append(element._replace(children=children, address=address))
        return tuple(result)


def id_of(element: Element) -> str | None:
    return element.fields["id"].text() if "id" in element.fields else None


def ids_in(elements: tuple[Element, ...]) -> list[str]:
    return [name for e in elements for name in (id_of(e), *ids_in(e.children)) if name]
