import math

import numpy as np
import pytest

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.from_above import BODY, camera_over
from obb_runtime.structures import geometry

SIZE = (1280, 720)


def box_round_a_car(camera, pixel, heading, size):
    cos, sin = math.cos(heading), math.sin(heading)
    place = camera.under(pixel)
    points = camera.project(size * BODY @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]] + place)
    angle = camera.bearings(pixel, np.array([cos, sin, 0]))
    axes = geometry.unit_vectors(np.array([angle, angle + math.pi / 2]))
    reach = points @ axes.T
    return [*(reach.min(axis=0) + reach.max(axis=0)) / 2 @ axes, *np.ptp(reach, axis=0), angle]


@pytest.mark.parametrize(("degrees", "focal_length"), [(90, 900), (65, 1200), (42, 1000)])
def test_cars_give_the_tilt_and_distances(random, degrees, focal_length):
    true = Camera((0, 0, 90), math.pi / 2, math.radians(degrees), focal_length, SIZE)
    pixels = random.uniform(40, np.subtract(SIZE, 40), (150, 2))
    cars = zip(pixels, random.uniform(0, math.tau, 150), random.normal(1, 0.07, 150))
    found, error = camera_over(np.array([box_round_a_car(true, *car) for car in cars]), 150, SIZE)
    wanted, measured = (np.diff(camera.under(pixels), axis=0) for camera in (true, found))
    ratios = np.linalg.norm(measured, axis=1) / np.linalg.norm(wanted, axis=1)
    assert math.degrees(found.tilt) == pytest.approx(degrees, abs=6)
    assert np.percentile(abs(ratios - 1), 90) < 0.06 < error < 0.25
