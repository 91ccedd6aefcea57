import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import Polygon, box

from pnp.model.geometry import Box
from pnp.model.outline import SHAPES, outline_in, size_of


def shape(name, across, radius=0.0):
    return outline_in(name, Box(0, 0, *size_of(name, across)), radius)


@given(st.sampled_from(SHAPES), st.floats(15, 90), st.floats(0, 3), st.floats(0.1, 3))
def test_an_offset_keeps_its_distance(name, across, radius, distance):
    trim = shape(name, across, radius)
    edge = Polygon(trim.path.samples).exterior
    for offset in (trim.offset(distance), trim.offset(-distance)):
        gap = edge.distance(Polygon(offset.path.samples).exterior)
        assert gap == pytest.approx(distance, rel=0.02, abs=0.005)


@given(st.sampled_from(SHAPES), st.floats(15, 90), st.floats(0, 4))
def test_the_box_for_text_lies_inside_the_outline(name, across, radius):
    outline = shape(name, across, radius)
    x, y, width, height = outline.inscribed
    assert Polygon(outline.path.samples).buffer(0.25).contains(box(x, y, x + width, y + height))


def test_a_disc_is_round_to_a_thousandth_of_a_millimetre():
    radii = [math.dist(point, (19.5, 19.5)) for point in shape("circle", 39).path.samples]
    assert radii == pytest.approx([19.5] * len(radii), abs=0.001)


@pytest.mark.parametrize("name", ["hexagon", "flat-hexagon"])
def test_a_hexagon_is_measured_from_flat_to_flat(name):
    assert shape(name, 30).inradius == pytest.approx(15)
