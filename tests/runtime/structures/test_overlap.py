import numpy as np
import pytest
from helpers import quads, random_quads, shapely_iou
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.structures.overlap import nearby_pairs, paired_iou

position, side = st.floats(-500, 500), st.floats(1, 400)
boxes = st.tuples(position, position, side, side, st.floats(-179.9, 179.9))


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
