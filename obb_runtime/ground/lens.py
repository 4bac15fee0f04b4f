"""OpenCV's model of lens distortion."""

from typing import NamedTuple

import cv2
import numpy as np

# OpenCV's default of five rounds leaves pixels of error at the rim of a wide lens.
ROUNDS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 100, 1e-6)
ROUND_TRIP_PIXELS = 0.1


class Lens(NamedTuple):
    fx: float
    fy: float
    cx: float
    cy: float
    k1: float
    k2: float = 0.0
    p1: float = 0.0
    p2: float = 0.0
    k3: float = 0.0

    def straighten(self, pixels: np.ndarray) -> np.ndarray:
        """(N, 2) pixels as a perfect lens would have placed them; NaN where the model fails."""
        ideal = self._straighten(pixels)
        return _where_near(self._bend(ideal), pixels, ideal)

    def bend(self, ideal: np.ndarray) -> np.ndarray:
        """Undoes `straighten`. Far outside the image the polynomial folds back, which gives NaN."""
        pixels = self._bend(ideal)
        return _where_near(self._straighten(pixels), ideal, pixels)

    def _straighten(self, pixels: np.ndarray) -> np.ndarray:
        if not len(pixels):
            return pixels
        matrix = np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])
        points = pixels.astype(float)[:, None]
        distortion = np.array(self[4:])
        return cv2.undistortPoints(points, matrix, distortion, P=matrix, criteria=ROUNDS)[:, 0]

    def _bend(self, ideal: np.ndarray) -> np.ndarray:
        x, y = ((ideal - self[2:4]) / self[:2]).T
        square = x * x + y * y
        radial = 1 + square * (self.k1 + square * (self.k2 + square * self.k3))
        bent_x = x * radial + 2 * self.p1 * x * y + self.p2 * (square + 2 * x * x)
        bent_y = y * radial + 2 * self.p2 * x * y + self.p1 * (square + 2 * y * y)
        return np.column_stack([bent_x, bent_y]) * self[:2] + self[2:4]


def _where_near(came_back: np.ndarray, start: np.ndarray, result: np.ndarray) -> np.ndarray:
    is_near = np.linalg.norm(came_back - start, axis=1, keepdims=True) < ROUND_TRIP_PIXELS
    return np.where(is_near, result, np.nan)
