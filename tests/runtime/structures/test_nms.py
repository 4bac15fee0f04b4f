import numpy as np
import pytest
from helpers import degrees, found, quads, random_quads, shapely_iou

from obb_runtime.structures.geometry import bounds, quads_from_bounds
from obb_runtime.structures.nms import consolidate, fuse, leaders, nms
from obb_runtime.structures.objects import Detections


def brute_force_nms(corners, scores, labels, iou):
    kept = []
    for row in np.argsort(-scores, kind="stable"):
        rivals = [other for other in kept if labels[other] == labels[row]]
        if not rivals or shapely_iou(corners[rivals], corners[row]).max() <= iou:
            kept.append(row)
    return kept


@pytest.mark.parametrize("iou", [0.1, 0.5])
def test_nms_equals_brute_force(random, iou):
    boxes = random_quads(random, 600, 150), random.random(600), random.integers(0, 3, 600), iou
    assert nms(*boxes).tolist() == brute_force_nms(*boxes)


def test_crossed_boxes_both_survive():
    crossed = quads((0, 0, 100, 10, 45), (0, 0, 100, 10, -45))
    assert len(nms(crossed, np.array([0.9, 0.8]), np.zeros(2, int), 0.3)) == 2


def test_nms_of_nothing():
    nothing = Detections.empty()
    assert nms(nothing.quads, nothing.scores, nothing.labels, 0.3).shape == (0,)


def test_fusing_359_and_1_gives_0():
    pair = found(quads((0, 0, 40, 20, 359), (0, 0, 40, 20, 1)))
    assert degrees(fuse(pair, np.zeros(2, int), np.ones(2)).quads) == [0]


def test_fusing_outvotes_a_reversed_leader():
    trio = found(
        quads((0, 0, 40, 20, 210), (0, 0, 40, 20, 30), (0, 0, 40, 20, 30)), [0.9, 0.6, 0.6]
    )
    assert fuse(trio, np.zeros(3, int), trio.scores).quads == pytest.approx(
        quads((0, 0, 40, 20, 30))
    )


def test_fused_candidates_of_any_class_become_their_weighted_mean():
    pair = found(quads((0, 0, 40, 20, 0), (5, 0, 40, 20, 0)), [0.8, 0.4], labels=[1, 0])
    fused = consolidate(pair, 0.5, fused=True)
    assert (fused.labels.tolist(), fused.scores.tolist()) == ([1], [0.8])
    assert fused.quads == pytest.approx(quads((1, 0, 40, 20, 0)))
    assert len(consolidate(pair, 0.5, fused=False)) == 2


@pytest.mark.parametrize("iou", [0.1, 0.5])
def test_upright_boxes_have_the_leaders_that_any_quads_would(random, iou):
    upright = quads_from_bounds(bounds(random_quads(random, 600, 150)))
    rest = random.random(600).round(2), random.integers(0, 3, 600), iou
    assert leaders(upright, *rest).tolist() == leaders(np.roll(upright, 1, axis=1), *rest).tolist()
