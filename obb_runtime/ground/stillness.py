"""Telling from a few patches of ground that a camera has not moved."""

import numpy as np

PATCH_RADIUS = 3
GREEN = 1
# A shift changes a patch by its slope times the distance. Noise only makes this stricter.
MOST_PIXELS = 0.25
LEAST_STILL_SHARE = 0.75  # vehicles pass over the others


class Stillness:
    """`landmarks` are (N, 2) corners in the frame."""

    def __init__(self, frame: np.ndarray, landmarks: np.ndarray) -> None:
        steps = np.arange(-PATCH_RADIUS, PATCH_RADIUS + 1)
        columns, rows = landmarks.astype(int).T[:, :, None, None]
        self._rows = (rows + steps[:, None]).clip(0, frame.shape[0] - 1)
        self._columns = (columns + steps).clip(0, frame.shape[1] - 1)
        self._shape, self._patches = frame.shape, self._patches_of(frame)
        slopes = [abs(np.diff(self._patches, axis=axis)).mean(axis=(1, 2)) for axis in (1, 2)]
        self._allowed = MOST_PIXELS * np.minimum(*slopes)

    def holds_in(self, frame: np.ndarray) -> bool:
        if frame.shape != self._shape:
            return False
        changes = abs(self._patches_of(frame) - self._patches).mean(axis=(1, 2))
        return bool((changes <= self._allowed).mean() >= LEAST_STILL_SHARE)

    def _patches_of(self, frame: np.ndarray) -> np.ndarray:
        return frame[self._rows, self._columns, GREEN].astype(np.float32)
