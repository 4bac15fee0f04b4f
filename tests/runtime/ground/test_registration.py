import cv2
import numpy as np
import pytest
from helpers import quads

from obb_runtime.ground.registration import Registrar
from obb_runtime.media.images import warp
from obb_runtime.scenes.junction import Junction
from obb_runtime.structures import geometry


@pytest.fixture(scope="module")
def view():
    return next(Junction(0, False, 1).shots(1)).image


@pytest.mark.parametrize(("degrees", "shift", "light"), [(0.3, 3, 1), (2, 30, 0.7), (140, 20, 1)])
def test_drift_is_found_to_a_third_of_a_pixel(view, degrees, shift, light):
    drift = cv2.getRotationMatrix2D((400, 320), degrees, 1.02) + [0, 0, shift]
    frame = cv2.convertScaleAbs(warp(view, drift, (800, 640)), alpha=light)
    matrix = Registrar(view, (800, 640))(frame, quads())
    points = np.array([[200.0, 200], [600, 200], [400, 500]])
    back = geometry.transform_points(geometry.transform_points(points, drift), matrix)
    assert back == pytest.approx(points, abs=0.33)


def test_vehicles_that_fill_the_view_do_not_drag_it(view):
    frame = view.copy()
    frame[:, 200:600] = np.roll(view, 4, axis=0)[:, 200:600]
    reference = view.copy()
    for image in (frame, reference):
        image[:, 700:] = image[:, :100] = 90
    matrix = Registrar(reference, (800, 640))(frame, quads((400, 320, 280, 640, 0)))
    assert geometry.transform_points(np.array([400.0, 320]), matrix) == pytest.approx(
        [400, 320], abs=0.5
    )


def test_a_still_view_is_not_fitted_again_but_a_slow_drift_is_followed(view):
    register = Registrar(view, (800, 640))
    first = register(view, quads())
    assert register(view.copy(), quads()) is first
    for shift in np.arange(0.05, 2, 0.05):
        matrix = register(warp(view, geometry.scale_and_shift(1, shift), (800, 640)), quads())
        middle = geometry.transform_points(np.array([400.0, 320]), matrix)
        assert middle[0] == pytest.approx(400 - shift, abs=0.35)


def test_another_place_or_a_blank_frame_is_never_guessed(view, random):
    register = Registrar(view, (800, 640))
    noise = cv2.GaussianBlur(random.integers(0, 256, view.shape, "u1"), (0, 0), 1.5)
    assert register(noise, quads()) is None and register(0 * view, quads()) is None
    assert register(view, quads()) == pytest.approx(np.eye(3), abs=0.01)
