"""A pinhole camera."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Camera:
    position: tuple[float, float, float]
    heading: float  # where the top of the image faces, in radians
    tilt: float  # radians below the horizon: pi / 2 looks straight down
    focal_length: float  # in pixels
    size_wh: tuple[int, int]

    @cached_property
    def matrix(self) -> np.ndarray:
        """The 3x4 projection from metres to pixels. Its last row gives the depth."""
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        level = math.cos(self.tilt)
        ahead, right = np.array([cos * level, sin * level, -math.sin(self.tilt)]), (sin, -cos, 0)
        rotation = np.array([right, np.cross(ahead, right), ahead])
        lens = np.diag([self.focal_length, self.focal_length, 1.0])
        lens[:2, 2] = np.array(self.size_wh) / 2
        return lens @ np.column_stack([rotation, -rotation @ self.position])

    @property
    def ground_to_image(self) -> np.ndarray:
        return self.matrix[:, [0, 1, 3]]

    def depths(self, points: np.ndarray) -> np.ndarray:
        """(..., 3) -> (...) metres ahead of the camera."""
        return points @ self.matrix[2, :3] + self.matrix[2, 3]

    def project(self, points: np.ndarray) -> np.ndarray:
        """(..., 3) metres -> (..., 2) pixels."""
        matrix = self.matrix
        projected = points @ matrix[:, :3].T + matrix[:, 3]
        return projected[..., :2] / projected[..., 2:]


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
