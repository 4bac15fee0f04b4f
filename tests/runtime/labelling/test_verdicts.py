import numpy as np
import pytest
from helpers import degrees, found, quads

from obb_runtime.ground.site import Site
from obb_runtime.labelling.from_above.verdicts import judged_tracks, labels_at
from obb_runtime.structures import geometry
from obb_runtime.tracking.observing import Observation

SITE, CLASSES, FRAMES = Site.from_above(0.1, (1000, 600)), ["car", "van", "motorcycle"], 20


def labels(boxes_in, frame):
    """`boxes_in` gives a frame's (x, y, degrees, score, label). The view drifts 3 px a frame."""
    observations = []
    for n in range(FRAMES):
        x, y, angles, scores, classes = np.reshape(boxes_in(n), (-1, 5)).T
        corners = quads(*np.column_stack([x - 3 * n, y, 0 * x + 45, 0 * x + 18, angles]))
        drift = np.array([[1, 0, 3 * n], [0, 1, 0], [0, 0, 1.0]])
        observations.append(Observation(n / 5, found(corners, scores, classes), drift))
    return labels_at(observations[frame], list(judged_tracks(observations, SITE, CLASSES)))


def test_a_travelling_vehicle_is_taught_where_it_was_missed_and_faces_the_way_it_goes():
    def boxes_in(n):
        return [] if n == 9 else [(100 + 20 * n, 300, 180, 0.3, n == 8)]

    for frame in (8, 9):
        objects = labels(boxes_in, frame)
        assert geometry.centres(objects.quads)[0] == pytest.approx([100 + 17 * frame, 300])
        assert degrees(objects.quads) == [0] and objects.labels == [0]
        assert not objects.difficult.any()


@pytest.mark.parametrize(
    ("score", "y", "frames", "ignored"),
    [
        (0.8, 100, range(FRAMES), [False]),  # parked
        (0.6, 100, range(FRAMES), [True]),
        (0.4, 100, range(12, 19), []),  # a bush
        (0.4, 300, range(12, 19), [True]),  # perhaps waiting, where another has driven
        (0.6, 300, range(12, 19), [False]),
    ],
)
def test_what_stands_is_judged_by_its_score_and_by_whether_it_is_on_the_road(
    score, y, frames, ignored
):
    def boxes_in(n):
        passing = [(100 + 20 * n, 300, 0, 0.8, 0)] * (n < 10)
        return passing + [(140, y, 0, score, 0)] * (n in frames)

    assert labels(boxes_in, 15).difficult.tolist() == ignored


def test_nothing_of_a_cars_length_is_a_motorcycle():
    assert labels(lambda n: [(100 + 20 * n, 300, 0, 0.6, 2)], 9).labels == [0]


def test_a_box_that_slides_to_and_fro_does_not_travel():
    assert not len(labels(lambda n: [(500 + 20 * np.sin(n / 3), 300, 0, 0.35, 0)], 9))
