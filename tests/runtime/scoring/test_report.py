import numpy as np
import pytest
from helpers import found, quads, truth

from obb_runtime.scoring.report import best_f1_threshold, score_detections
from obb_runtime.structures.overlap import paired_iou

CAR = quads((50, 50, 40, 20, 0))
ROW = quads(*[(50 + 100 * n, 50, 40, 20, 0) for n in range(5)])


def figures(detections, labels):
    return score_detections({"a": detections}, {"a": labels}, ["car"]).classes["car"]


@pytest.mark.parametrize(
    ("box", "iou"), [((64, 50, 40, 20, 0), 0.481), ((50, 50, 40, 20, 90), 0.333)]
)
def test_near_misses_are_false(box, iou):
    assert paired_iou(quads(box), CAR) == pytest.approx(iou, abs=1e-3)
    assert figures(found(quads(box)), truth(CAR))["ap50"] == 0


def test_a_reversed_front_costs_heading_alone():
    row = figures(found(quads((50, 50, 40, 20, 180))), truth(CAR))
    assert (row["ap50"], row["heading_accuracy"]) == (1, 0)
    assert row["heading_error"] == pytest.approx(180)


def test_unknown_headings_are_left_out():
    assert figures(found(CAR), truth(CAR, has_front=False))["heading_accuracy"] is None


def test_ap_worked_by_hand():
    # Right, wrong, right, against three objects: precision 1 to recall 1/3, then 2/3 to 2/3.
    row = figures(found(ROW[[0, 4, 1]], [0.9, 0.8, 0.7]), truth(ROW[:3]))
    assert row["ap50"] == pytest.approx((4 + 3 * 2 / 3) / 11)
    assert row["ap50_area"] == pytest.approx(1 / 3 + 2 / 9)


def test_ap50_95_counts_the_thresholds_passed():
    assert figures(found(quads((55, 50, 40, 20, 0))), truth(CAR))["ap50_95"] == pytest.approx(0.6)


def test_a_second_detection_is_false_but_one_of_a_difficult_object_is_ignored():
    labels = truth(ROW[:3], difficult=[False, False, True])
    row = figures(found(ROW[[2, 0, 0, 1]], [0.9, 0.8, 0.7, 0.6]), labels)
    assert (row["objects"], row["ap50_area"]) == (2, pytest.approx(0.5 + 1 / 3))


def test_confusion_has_exactly_the_three_faults():
    labels, detections = truth(ROW[:2], [0, 2]), found(ROW[[0, 3]], labels=[1, 0])
    report = score_detections({"a": detections}, {"a": labels}, ["car", "truck", "bus"], 0.5)
    assert report.confusion.tolist() == [[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]]


def test_the_best_threshold_parts_right_from_wrong():
    assert best_f1_threshold(np.array([0.9, 0.6, 0.2, 0.1]), np.array([1, 1, 0, 0], bool), 2) == 0.4
