"""A pinhole camera over flat ground."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

FLATTEST_RAY = 0.002  # radians below the horizon


@dataclass(frozen=True)
class Camera:
    position: tuple[float, float, float]
    heading: float  # where the top of the image faces, in radians
    tilt: float  # radians below the horizon: pi / 2 looks straight down
    focal_length: float  # in pixels
    size_wh: tuple[int, int]
    roll: float = 0.0  # radians by which the horizon falls to the right

    @cached_property
    def matrix(self) -> np.ndarray:
        """The 3x4 projection from metres to pixels. Its last row gives the depth."""
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        level = math.cos(self.tilt)
        ahead, right = np.array([cos * level, sin * level, -math.sin(self.tilt)]), (sin, -cos, 0)
        rotation = np.array([right, np.cross(ahead, right), ahead])
        lens = np.diag([self.focal_length, self.focal_length, 1.0])
        cos, sin = math.cos(self.roll), math.sin(self.roll)
        lens[:2, :2] @= [[cos, -sin], [sin, cos]]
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

    def bearings(self, pixels: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """The angle on screen at which things at (..., 2) pixels move along (..., 3) directions."""
        vanishing = directions @ self.matrix[:, :3].T
        steps = vanishing[..., :2] - pixels * vanishing[..., 2:]
        return np.arctan2(steps[..., 1], steps[..., 0])

    def under(self, pixels: np.ndarray) -> np.ndarray:
        """(..., 2) pixels -> (..., 3) points on the ground, which stay finite at the horizon."""
        inverse = np.linalg.inv(self.matrix[:, :3])
        rays = pixels @ inverse[:, :2].T + inverse[:, 2]
        rays[..., 2] = np.minimum(rays[..., 2], -FLATTEST_RAY)
        return self.position - rays * self.position[2] / rays[..., 2:]
