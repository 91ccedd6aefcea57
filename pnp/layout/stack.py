"""Elements drawn one over another, each at its own position."""

from __future__ import annotations

from pnp.layout.context import Area
from pnp.layout.frame import Frame
from pnp.layout.item import ACROSS, DOWN, Item
from pnp.layout.keys import ANCHORS, to_anchor
from pnp.layout.values import to_length_pair
from pnp.model.geometry import IDENTITY, Box, Size
from pnp.model.scene import Node
from pnp.model.values import to_length


def draw_stack(items: list[Item], area: Area) -> list[Node]:
    return [node for item in items for node in item.draw(_place(item, area), area)]


def _place(item: Item, area: Area) -> Box:
    room = area.box if item.ignores_safe_area else area.safe
    if not item.is_placed:
        return room
    at = item.get("at", to_length_pair)
    anchor = item.get("anchor", to_anchor)
    # Along each axis there is a point to pin it to, the share of it that lies before that point,
    # the room that it has, and whether it keeps its own length instead of filling that room.
    spans = []
    for axis, key in enumerate("xy"):
        given = at[axis] if at else item.get(key, to_length)
        start, length = room[axis], room[axis + 2]
        usual_share = 0.5 if at or given is None else 0.0
        share = ANCHORS[anchor][axis] if anchor else usual_share
        if given is None:
            spans.append((start + share * length, share, length, share != 0.5))
            continue
        point = area.box[axis] + given.of(area.box[axis + 2])
        before, after = point - start, start + length - point
        free = min(before / share if share else 1e9, after / (1 - share) if share < 1 else 1e9)
        # Something put outside the safe area on purpose still needs room to exist.
        spans.append((point, share, free if free > 0.01 else length, True))
    (x, across, wide, x_is_pinned), (y, down, tall, y_is_pinned) = spans
    width, height = item.measure(Size(wide, tall), area.box.size)
    if not item.aspect():
        if item.wanted(ACROSS) is None:
            width = min(width, wide) if x_is_pinned else wide
        if item.wanted(DOWN) is None:
            height = min(height, tall) if y_is_pinned else tall
    box, trim = Box(x - across * width, y - down * height, width, height), item.context.trim
    is_content = item.must_be_seen and item.context.matrix is IDENTITY
    if trim and is_content and not trim.grown(-0.01).covers(box.centre):
        message = f"this {item.name} lies off the edge of the piece"
        item.context.warn(message, item.element.at, "safe-area")
    return box


class CoveringItem(Item):
    """A group that takes its parent's box and outline, unless it is given its own."""

    is_group = True

    @property
    def ignores_safe_area(self) -> bool:
        return self.is_bare or super().ignores_safe_area

    def frame(self, box: Box, area: Area, margin: float) -> Frame:
        covers_parent = self.is_bare and box == area.box
        return Frame.of(area.outline) if covers_parent else super().frame(box, area, margin)
