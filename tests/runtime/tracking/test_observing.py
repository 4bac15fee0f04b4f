from dataclasses import replace

import numpy as np
import pytest
from helpers import found, quads

from obb_runtime.ground.registration import Registrar
from obb_runtime.media.picture import Bitmap
from obb_runtime.scenes.junction import Junction
from obb_runtime.structures.geometry import quads_from_bounds
from obb_runtime.tracking.observing import observe

TWO_NAMES_FOR_ONE_CAR = found(quads((99, 99, 45, 18, 0), (100, 99, 45, 18, 0)), [0.9, 0.5], [0, 1])


@pytest.fixture(scope="module")
def view():
    return next(Junction(0, False, 1).shots(1)).image


def observed(view, shifts):
    frames = [Bitmap(np.roll(view, shift, axis=1), seconds=shift) for shift in shifts]
    register = Registrar(view, frames[0].size_wh)
    return [observe(frame, TWO_NAMES_FOR_ONE_CAR, register) for frame in frames]


def test_each_frame_gives_its_time_its_view_and_one_detection_a_vehicle(view):
    observations, drifts = observed(view, [2, 4, 6]), [-2, -4, -6]
    assert [(one.seconds, one.found.labels.tolist()) for one in observations] == [
        (2, [0]), (4, [0]), (6, [0]),
    ]  # fmt: skip
    assert [one.to_reference[0, 2] for one in observations] == pytest.approx(drifts, abs=0.3)


def test_a_span_needs_nothing_from_the_one_before(view):
    whole, (alone,) = observed(view, [2, 4, 6]), observed(view, [6])
    assert alone.to_reference == pytest.approx(whole[-1].to_reference, abs=0.1)


def test_a_cars_windows_are_no_car_but_one_before_a_lorry_is():
    boxes = np.array([[0, 0, 99, 60], [20, 2, 80, 35], [200, 0, 400, 150], [300, 110, 350, 148.0]])
    seen = replace(found(quads_from_bounds(boxes), [0.9, 0.8, 0.7, 0.6], [0, 0, 1, 0]), boxes=boxes)
    one = observe(Bitmap(np.zeros((9, 9), "u1")), seen, lambda *_: None)
    assert one.found.scores.tolist() == [0.9, 0.7, 0.6]
