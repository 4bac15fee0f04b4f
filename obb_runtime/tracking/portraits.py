"""A small picture of each track, and its colour."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from obb_runtime.media.display import Frame
from obb_runtime.media.images import squared
from obb_runtime.structures import geometry
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.tracking.views import SAME_TIME, Views

SIDE, QUALITY = 72, 70
MARGIN, PAINTED = 1.3, 0.4  # the shares of its box that are shown, and that give its colour
# Of a track that is seen for long, the ends are left out, where it comes and goes.
END_SHARE = 0.2


class Portrait(NamedTuple):
    jpeg: bytes = b""
    colour: np.ndarray = np.full(3, np.nan)  # Lab


type Sittings = dict[float, list[tuple[int, np.ndarray]]]


def sittings(trajectories: Iterable[Trajectory], times: np.ndarray, views: Views) -> Sittings:
    """By the time of a frame, the tracks that are largest in it, each with its bounds there."""
    found = defaultdict(list)
    for track, one in enumerate(trajectories):
        rows = np.flatnonzero(one.is_seen)
        rows = rows[int(END_SHARE * len(rows)) :][: round((1 - 2 * END_SHARE) * len(rows)) + 1]
        areas = (one.bounds[rows, 2:] - one.bounds[rows, :2]).prod(axis=1)
        row = rows[areas.argmax()] if len(rows) else 0
        seconds = times[min(np.searchsorted(times, one.seconds[row] - SAME_TIME), len(times) - 1)]
        found[seconds].append((track, views.in_frames(one.bounds[[row]], np.array([seconds]))[0]))
    return found


def portraits(
    due: Sittings, frames: Iterable[Frame], size_wh: tuple[int, int], pixel_aspect: float
) -> dict[int, Portrait]:
    """The frames may be reduced copies of those of `size_wh`."""
    found = {}
    for frame in frames:
        pixels = squared(frame.pixels(), pixel_aspect)
        shrinks = np.divide(pixels.shape[1::-1], size_wh)
        for track, bounds in due[frame.seconds]:
            found[track] = portrait(pixels, bounds * np.tile(shrinks, 2))
    return found


def portrait(pixels: np.ndarray, bounds: np.ndarray) -> Portrait:
    middle, size = (bounds[:2] + bounds[2:]) / 2, np.maximum(bounds[2:] - bounds[:2], 1)
    scale = 2 * SIDE / (MARGIN * size.max())  # twice the size, and then averaged down
    matrix = geometry.scale_and_shift(scale, *(SIDE - scale * middle))
    large = cv2.warpAffine(pixels, matrix, (2 * SIDE, 2 * SIDE))
    small = cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    x, y = np.ceil(PAINTED * size * scale / 2).astype(int)
    paint = cv2.cvtColor(large[SIDE - y : SIDE + y, SIDE - x : SIDE + x], cv2.COLOR_BGR2Lab)
    jpeg = cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, QUALITY))[1].tobytes()
    return Portrait(jpeg, np.mean(paint, axis=(0, 1)) * (100 / 255, 1, 1))
