"""Cameras for generated scenes."""

import math

import numpy as np

from obb_runtime.ground.camera import Camera


def drone_camera(rng: np.random.Generator, size_wh: tuple[int, int]) -> Camera:
    """Looking almost straight down on the junction, at 0.10 to 0.14 metres per pixel."""
    height, (x, y) = rng.uniform(70, 100), rng.uniform(-8, 8, 2)
    tilt = math.pi / 2 - rng.uniform(0, 0.06)
    focal_length = height / rng.uniform(0.10, 0.14)
    return Camera((x, y, height), rng.uniform(0, math.tau), tilt, focal_length, size_wh)


def pole_camera(rng: np.random.Generator, size_wh: tuple[int, int]) -> Camera:
    """On a pole of 10 to 16 m by the junction, looking down at it, with the horizon out of view."""
    bearing, height = rng.uniform(0, math.tau), rng.uniform(10, 16)
    tilt, half_view = np.radians(rng.uniform((30, 16), (42, 19)))
    distance = height / math.tan(tilt) + rng.uniform(0, 12)
    position = -distance * math.cos(bearing), -distance * math.sin(bearing), height
    heading = bearing + rng.uniform(-0.3, 0.3)
    focal_length = size_wh[1] / 2 / math.tan(half_view)
    return Camera(position, heading, tilt, focal_length, size_wh)


def survey_camera(rng: np.random.Generator, size_wh: tuple[int, int]) -> Camera:
    """Any that might watch the junction: 6 to 25 m high, wide or long, and a little askew."""
    bearing, height = rng.uniform(0, math.tau), rng.uniform(6, 25)
    tilt, roll = math.atan2(height, distance := rng.uniform(22, 50)), rng.uniform(-0.05, 0.05)
    position = -distance * math.cos(bearing), -distance * math.sin(bearing), height
    return Camera(position, bearing, tilt, rng.uniform(0.7, 1.8) * size_wh[0], size_wh, roll)
