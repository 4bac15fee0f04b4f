"""Where the camera looked at each moment."""

from collections.abc import Iterable

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.tracking.observing import Observation

SAME_TIME = 1e-3


class Views:
    def __init__(self, observations: Iterable[Observation]) -> None:
        changes, views = [-np.inf], [np.eye(3)]
        for seconds, _, to_reference in observations:
            if to_reference is not None and not np.array_equal(to_reference, views[-1]):
                changes.append(seconds)
                views.append(to_reference)
        self._changes, self._to_frames = np.array(changes), np.linalg.inv(views)

    def in_frames(self, bounds: np.ndarray, seconds: np.ndarray) -> np.ndarray:
        """(N, 4) bounds in the reference -> in the frames of those (N,) times."""
        view = self._to_frames[(np.searchsorted(self._changes, seconds + SAME_TIME) - 1).clip(0)]
        corners = geometry.quads_from_bounds(bounds) @ view[..., :2].mT + view[:, None, :, 2]
        return geometry.bounds(corners[..., :2] / corners[..., 2:])
