"""Spending the model only when, and where, the traffic needs it."""

from collections import deque
from collections.abc import Callable

import cv2
import numpy as np

from obb_runtime.media.images import resize
from obb_runtime.media.picture import Bitmap
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import iou_matrix

# Traffic is brisk if this share of what moves is no longer where any was two frames before.
BRISK_SHARE = 0.25
SAME_PLACE_IOU, STANDING_IOU = 0.2, 0.8
CELL = 4  # pixels, whose mean is compared
LEAST_CHANGE = 8  # grey levels
# In the network's pixels: round what changed, and what it is shown beyond that.
MARGIN, CONTEXT = 16, 64
LARGEST_WINDOW = 0.6  # a share of the frame. A larger one is no quicker than the whole
SECONDS_BETWEEN_WHOLE_LOOKS = 1


class Pace:
    """Calm traffic is looked at in every other frame."""

    def __init__(self, sure_score: float) -> None:
        self._sure_score, self._is_brisk = sure_score, True
        self._latest = deque[np.ndarray | None](maxlen=2)  # bounds, or None if it was passed over

    def passes_over(self) -> bool:
        """Asked of each frame in turn."""
        if self._is_brisk or self._latest[-1] is None:
            return False
        self._latest.append(None)
        return True

    def saw(self, found: Detections) -> None:
        bounds = found.bounds
        if self._latest and (before := self._latest[0]) is not None:
            overlaps = iou_matrix(bounds[found.scores >= self._sure_score], before)
            best = overlaps.max(axis=1, initial=0)
            leaping, moving = (int((best < iou).sum()) for iou in (SAME_PLACE_IOU, STANDING_IOU))
            self._is_brisk = leaping > BRISK_SHARE * moving
        self._latest.append(bounds)


class Spotlight:
    """Detects where a frame has changed since that place was looked at, and keeps the rest.

    `scale` is from the frames' pixels to the network's.
    """

    def __init__(self, detect: Callable[[Bitmap], Detections], scale: float) -> None:
        self._detect, self._margin, self._context = detect, MARGIN / scale, round(CONTEXT / scale)
        self._found, self._cells, self._whole_due = Detections.empty(), np.zeros(0), -np.inf

    def __call__(self, frame: Bitmap) -> Detections:
        cells, seconds = _cells_of(frame.pixels), frame.seconds or 0
        if seconds < self._whole_due:
            if (changed := self._changed(cells)) is None:
                return self._found
            corners = changed.reshape(2, 2) / self._context
            steps = np.array([np.floor(corners[0]) - 1, np.ceil(corners[1]) + 1], int)
            window = (steps * self._context).clip(0, frame.size_wh)
            if np.ptp(window, axis=0).prod() <= LARGEST_WINDOW * np.prod(frame.size_wh):
                left, top, right, bottom = (changed.clip(0) / CELL).astype(int)
                self._cells[top:bottom, left:right] = cells[top:bottom, left:right]
                self._look_within(frame, window, changed)
                return self._found
        self._found, self._cells = self._detect(frame), cells
        self._whole_due = seconds + SECONDS_BETWEEN_WHOLE_LOOKS
        return self._found

    def _changed(self, cells: np.ndarray) -> np.ndarray | None:
        """Bounds that hold every change, and the whole of whatever a change touches."""
        differs = cv2.absdiff(cells, self._cells) > LEAST_CHANGE
        x, y, width, height = cv2.boundingRect(differs.view(np.uint8).reshape(len(cells), -1))
        if not width:
            return None
        low, high = CELL * np.array([[x // 3, y], [(x + width + 2) // 3, y + height]])
        known = self._found.bounds
        touched = known[((known[:, :2] < high) & (known[:, 2:] > low)).all(axis=1)]
        corners = np.vstack([low, high, touched.reshape(-1, 2)])
        return np.r_[corners.min(axis=0) - self._margin, corners.max(axis=0) + self._margin]

    def _look_within(self, frame: Bitmap, window: np.ndarray, changed: np.ndarray) -> None:
        (left, top), (right, bottom) = window.tolist()
        part = Bitmap(frame.pixels[top:bottom, left:right], frame.path)
        part.pixel_aspect = frame.pixel_aspect
        new, old = self._detect(part).moved(geometry.scale_and_shift(1, left, top)), self._found
        self._found = Detections.join([new[_centred(new, changed)], old[~_centred(old, changed)]])


def _cells_of(pixels: np.ndarray) -> np.ndarray:
    return resize(resize(pixels, 1 / 2), 2 / CELL)  # OpenCV is quickest at halving


def _centred(found: Detections, bounds: np.ndarray) -> np.ndarray:
    centres = geometry.centres(found.extents)
    return ((centres >= bounds[:2]) & (centres < bounds[2:])).all(axis=1)
