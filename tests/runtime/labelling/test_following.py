import numpy as np

from obb_runtime.ground.lifting.looks import looks_in_frame
from obb_runtime.labelling.following import follow, gaps_in
from obb_runtime.labelling.judging import are_sure


def frame(*cars):
    """From each car's left side, pixels a second and score."""
    lefts, speeds, scores = np.array(cars, float).reshape(-1, 3).T
    boxes = lefts[:, None] * (1, 0, 1, 0) + (0, 100, 40, 130)
    looks = looks_in_frame(boxes, [None] * len(cars), lefts < 0, (900, 400))
    looks["velocity"][:, 0], looks["score"] = speeds, scores
    looks["bearing_error"][speeds != 0] = 0.05
    return looks


def test_a_track_vouches_for_its_weak_looks_and_marks_where_it_was_missed():
    seconds = np.arange(4) / 2
    frames = [
        frame((100, 120, 0.9), (600, 0, 0.6)),
        frame((160, 120, 0.35), (600, 0, 0.6)),
        frame((600, 0, 0.6)),
        frame((280, 120, 0.9)),
    ]
    looks = follow(frames, seconds)
    assert looks["track"].tolist() == [0, 1, 0, 1, 1, 0]
    assert are_sure(looks, 900).tolist() == [True, False, True, False, False, True]
    (gap,) = gaps_in(looks, seconds)
    assert (gap["frame"], gap["box"].tolist()) == (2, [220, 100, 260, 130])
