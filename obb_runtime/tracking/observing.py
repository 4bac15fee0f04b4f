"""A survey's first stage, and the only one that needs the video or the model."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from obb_runtime.media.picture import Bitmap
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import suppress_any_class
from obb_runtime.structures.objects import Detections

ONE_VEHICLE_IOU = 0.5
# A box is a part if this share of it lies in a surer one of its class, or one not much larger.
PART_SHARE, PART_AREA_RATIO = 0.88, 3


class Observation(NamedTuple):
    """One frame that was looked at."""

    seconds: float
    found: Detections  # in the frame's own pixels
    to_reference: np.ndarray | None  # None if the frame could not be registered


type Register = Callable[[np.ndarray, np.ndarray], np.ndarray | None]


def observe(frame: Bitmap, found: Detections, register: Register) -> Observation:
    """`register` takes a frame's pixels and the outlines to mask."""
    found = _without_parts(suppress_any_class(found, ONE_VEHICLE_IOU))
    return Observation(frame.seconds or 0.0, found, register(frame.pixels, found.extents))


def _without_parts(found: Detections) -> Detections:
    """From the side, the windows of a near car may be found as a far one. `found` is best first."""
    if found.boxes is None:
        return found
    areas = geometry.signed_areas(found.extents)
    is_alike = (found.labels[:, None] == found.labels) | (PART_AREA_RATIO * areas[:, None] > areas)
    is_inside = geometry.shares_inside(found.boxes, found.boxes) > PART_SHARE
    return found[~np.tril(is_inside & is_alike, -1).any(axis=1)]
