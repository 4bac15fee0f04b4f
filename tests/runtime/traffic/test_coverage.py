import numpy as np
import pytest

from obb_runtime.structures.objects import Detections
from obb_runtime.tracking.observing import Observation
from obb_runtime.traffic.coverage import Coverage


def test_holes_and_unregistered_frames_are_gaps_but_a_dropped_frame_is_not():
    times = np.r_[0:50, 52:100, 600:800] / 10
    observations = [
        Observation(seconds, Detections.empty(), None if 65 <= seconds < 70 else np.eye(3))
        for seconds in times
    ]
    coverage = Coverage.of(observations, 10)
    assert np.array(coverage.gaps) == pytest.approx(np.array([[10, 60], [65, 70]]))
    assert coverage.seen_within(5, 75) == pytest.approx(15)
    assert (coverage.frames, coverage.unregistered) == (298, 50)
