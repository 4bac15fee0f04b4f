import numpy as np
import pytest
from helpers import degrees, quads, random_quads, shapely_iou
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime import geometry
from obb_runtime.overlap import nearby_pairs, paired_iou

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


@given(boxes, boxes)
def test_iou_is_symmetric_and_bounded(first, second):
    iou = paired_iou(quads(first), quads(second))
    assert 0 <= iou <= 1
    assert iou == pytest.approx(paired_iou(quads(second), quads(first)), abs=1e-7)
    assert paired_iou(quads(first), quads(first)) == pytest.approx(1)


def test_iou_matches_shapely_on_any_simple_quads(random):
    first, second = (
        random_quads(random, 3000, 40) + random.uniform(-2, 2, (3000, 4, 2)) for _ in "ab"
    )
    first[0] = [[0, 0], [40, 0], [10, 10], [0, 40]]  # not convex
    expected = shapely_iou(first, second)
    assert paired_iou(first, second[:, ::-1]) == pytest.approx(expected, abs=1e-9)


def test_nearby_pairs_miss_no_overlap(random):
    first, second = random_quads(random, 60), random_quads(random, 70)
    overlapping = np.argwhere(shapely_iou(first[:, None], second[None]) > 0)
    assert len(overlapping) > 50
    assert set(map(tuple, overlapping)) <= set(zip(*nearby_pairs(first, second)))
