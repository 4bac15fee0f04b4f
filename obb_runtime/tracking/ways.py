"""The ways that traffic took, which show where its lanes run."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from obb_runtime.tracking.trajectory import Trajectory

WAY_POINTS = 24
SPACING = 1.0
# A way passes a pose within half a lane, and within about 30 degrees.
HALF_LANE, ALIGNED_COSINE = 1.6, 0.86
PASSING = np.dtype([("way", int), ("metres", float), ("seconds", float), ("aside", float)])


def way_of(trajectory: Trajectory) -> np.ndarray:
    """(WAY_POINTS, 3) x, y and seconds, evenly spaced along the ground."""
    way = _resampled(np.column_stack([trajectory.centres, trajectory.seconds]), WAY_POINTS)
    way[[0, -1], 2] = trajectory.seconds[[0, -1]]  # however long it stood there
    return way


def metres_along(points: np.ndarray) -> np.ndarray:
    steps = np.diff(points[:, :2], axis=0)
    return np.concatenate([[0], np.hypot(steps[:, 0], steps[:, 1]).cumsum()])


def headings_along(points: np.ndarray) -> np.ndarray:
    dx, dy = np.gradient(points[:, :2], axis=0).T
    return np.arctan2(dy, dx)


def _resampled(points: np.ndarray, count: int) -> np.ndarray:
    gone = metres_along(points)
    wanted = np.arange(count) * (gone[-1] / (count - 1))
    return np.column_stack([np.interp(wanted, gone, column) for column in points.T])


class Ways:
    def __init__(self, ways: Sequence[np.ndarray]) -> None:
        parts = [np.zeros((0, 6))]
        for number, way in enumerate(ways):
            if (count := math.ceil(metres_along(way)[-1] / SPACING)) > 2:
                points = _resampled(way, count)
                own = metres_along(points), headings_along(points), np.full(count, number)
                parts.append(np.column_stack([points, *own]))
        self._points = np.concatenate(parts)
        self._tree = KDTree(self._points[:, :2])

    def passing(self, place: np.ndarray, heading: float) -> np.ndarray:
        """A PASSING for each way that goes through that pose, in the order of the ways."""
        near = self._points[self._tree.query_ball_point(place, HALF_LANE)]
        near = near[np.cos(near[:, 4] - heading) > ALIGNED_COSINE]
        near = near[np.argsort(np.hypot(*(near[:, :2] - place).T))]
        x, y, seconds, metres, headings, ways = near[np.unique(near[:, 5], return_index=True)[1]].T
        dx, dy, cos, sin = place[0] - x, place[1] - y, np.cos(headings), np.sin(headings)
        found = np.empty(len(ways), PASSING)
        found["way"], found["seconds"] = ways, seconds
        found["metres"], found["aside"] = metres + dx * cos + dy * sin, dy * cos - dx * sin
        return found
