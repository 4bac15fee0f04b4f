"""The samples of many trajectories in one table, so that pairs of them are judged in bulk."""

from collections.abc import Sequence

import numpy as np

from obb_runtime.structures.road_users import PEDESTRIAN
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.tracking.ways import metres_along

# A measured width is a little unsure, and mirrors that would just brush are no collision.
SIDE_MARGIN = 0.2
RUN_OUT = 500.0  # metres that a way is carried on straight, past its end


class Samples:
    def __init__(self, trajectories: Sequence[Trajectory]) -> None:
        counts = np.array([len(one.frames) for one in trajectories])
        self.lasts = counts.cumsum() - 1
        self.firsts = self.lasts - counts + 1
        self.owners = np.repeat(np.arange(len(counts)), counts)
        self.frames, self.seconds, self.speeds, self.boxes, self.is_seen = (
            np.concatenate([getattr(one, name) for one in trajectories])
            for name in ("frames", "seconds", "speeds", "boxes", "is_seen")
        )
        self.boxes[:, 3] = np.maximum(self.boxes[:, 3] - SIDE_MARGIN, SIDE_MARGIN)
        self.radii = np.hypot(self.boxes[:, 2], self.boxes[:, 3]) / 2
        self.is_on_foot = np.array([one.kind == PEDESTRIAN for one in trajectories])[self.owners]

        # All the ways lie end to end on one axis of metres, for a single interpolation.
        beyond = self.boxes[self.lasts]
        beyond[:, 0] += RUN_OUT * np.cos(beyond[:, 4])
        beyond[:, 1] += RUN_OUT * np.sin(beyond[:, 4])
        self._ways = np.insert(self.boxes, self.lasts + 1, beyond, axis=0).T.copy()
        self._axis = metres_along(self._ways.T)
        self.metres = self._axis[np.arange(len(self.owners)) + self.owners]

    def projected(self, rows: np.ndarray, seconds: np.ndarray) -> np.ndarray:
        """(N, T, 5) boxes after so many seconds at each one's speed, on the way that it took."""
        metres = self.metres[rows, None] + self.speeds[rows, None] * seconds
        boxes = np.repeat(self.boxes[rows, None], len(seconds), axis=1)
        moves = self.speeds[rows] > 0
        for column in (0, 1, 4):
            boxes[moves, :, column] = np.interp(metres[moves], self._axis, self._ways[column])
        return boxes

    def around(self, rows: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """(N, K) rows of the same trajectories, held at their ends."""
        owners = self.owners[rows, None]
        return (rows[:, None] + steps).clip(self.firsts[owners], self.lasts[owners])

    def pair_keys(self, pairs: np.ndarray) -> np.ndarray:
        """A number for the two trajectories of each of (N, 2) rows, whichever comes first."""
        first, second = self.owners[pairs[:, 0]], self.owners[pairs[:, 1]]
        return np.minimum(first, second) * len(self.lasts) + np.maximum(first, second)

    def least_of_each(self, pairs: np.ndarray, values: np.ndarray) -> np.ndarray:
        """For each two trajectories, which of their pairs of rows has the least value."""
        order = np.argsort(values, kind="stable")
        return order[np.unique(self.pair_keys(pairs)[order], return_index=True)[1]]
