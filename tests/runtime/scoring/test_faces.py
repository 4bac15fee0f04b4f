from dataclasses import replace

import numpy as np
import pytest
from helpers import TRAPEZOID, faces, found

from obb_runtime.scoring.faces import score_faces


def score(corners, scores, labelled):
    detections = replace(
        found(corners, scores), boxes=np.tile([0.0, -60, 100, 40], (len(corners), 1))
    )
    return score_faces({"a": detections}, {"a": labelled}, ["car"], 0.3).mean


def test_position_error_is_in_units_of_the_true_box():
    labelled = faces(TRAPEZOID, [[0, -10, 100, 40]])
    near, far = (score(TRAPEZOID + shift, 0.9, labelled) for shift in ((6, 4), (15, 10)))
    assert (near["strict_f1"], near["strict_position_error"]) == (1, pytest.approx(0.1))
    assert (far["strict_f1"], far["loose_f1"], far["loose_position_error"]) == (
        0,
        1,
        pytest.approx(0.25),
    )


def test_matching_is_one_to_one_by_score_above_the_threshold():
    figures = score(
        TRAPEZOID + np.array([10, 0, 0])[:, None, None],
        [0.9, 0.8, 0.1],
        faces(TRAPEZOID, [[0, -60, 100, 40]]),
    )
    assert (figures["strict_precision"], figures["strict_recall"]) == (0.5, 1)
    assert figures["strict_position_error"] == pytest.approx(0.02**0.5)


def test_a_reversed_face_is_wrong_but_its_box_is_right():
    figures = score(np.roll(TRAPEZOID, 2, axis=1), 0.9, faces(TRAPEZOID, [[0, -60, 100, 40]]))
    assert (figures["loose_f1"], figures["ap50"], figures["heading_accuracy"]) == (0, 1, 0)


def test_a_detection_in_an_ignored_region_does_not_count():
    labelled = faces(
        np.concatenate([TRAPEZOID, TRAPEZOID]),
        [[0, -60, 100, 40], [-50, -90, 150, 90]],
        difficult=[False, True],
    )
    assert (
        score(TRAPEZOID + np.array([0, 40])[:, None, None], [0.9, 0.8], labelled)["strict_f1"] == 1
    )
