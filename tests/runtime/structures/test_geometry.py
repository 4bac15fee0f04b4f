import numpy as np
import pytest
from helpers import degrees, quads
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.structures import geometry

position, side = st.floats(-500, 500), st.floats(1, 400)
boxes = st.tuples(position, position, side, side, st.floats(-179.9, 179.9))


def test_corners_start_front_left_and_run_clockwise():
    assert quads((0, 0, 4, 2, 0))[0].tolist() == [[2, -1], [2, 1], [-2, 1], [-2, -1]]
    assert geometry.signed_areas(quads((0, 0, 4, 2, 77))) == pytest.approx(8)


@given(boxes)
def test_boxes_survive_the_trip_through_quads(box):
    back = geometry.boxes_from_quads(quads(box))[0]
    assert [*back[:4], np.degrees(back[4])] == pytest.approx(box, abs=1e-6)


def test_due_west_is_plus_pi():
    assert geometry.headings(np.array([[[0, 1], [0, -1], [4, -1], [4, 1]]], float)) == np.pi


@pytest.mark.parametrize(("x", "y", "heading"), [(-1, 1, 150), (1, -1, 330), (-1, -1, 210)])
def test_flips_keep_corner_0_front_left(x, y, heading):
    moved = geometry.transform_quads(quads((0, 0, 40, 20, 30)), np.array([[x, 0, 0], [0, y, 0]]))
    assert moved == pytest.approx(quads((0, 0, 40, 20, heading)))


def test_stretching_turns_the_heading():
    moved = geometry.transform_quads(quads((0, 0, 40, 20, 45)), np.array([[2, 0, 0], [0, 1, 0]]))
    assert degrees(moved) == [26.57]
