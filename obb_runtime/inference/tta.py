"""Test-time augmentation: look at an image several ways, and fuse what was found."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from obb_runtime.media.images import resize
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import fuse, leaders
from obb_runtime.structures.objects import Detections


def detect_with_tta(
    detect: Callable[[np.ndarray], Detections],
    image: np.ndarray,
    iou: float,
    flip: bool = True,
    quarter_turns: Sequence[int] = (0, 1, 2, 3),
    scales: Sequence[float] = (1.0,),
) -> Detections:
    """Run `detect` on every combination of mirror, turn and scale of an (H, W, 3) image.

    An object's score is its mean over the views, counting zero where a view missed it.
    """
    views = list(product(scales, quarter_turns, (False, True) if flip else (False,)))
    parts = []
    for view in views:
        pixels, to_image = _look(image, *view)
        parts.append(detect(pixels).moved(to_image))
    found = Detections.join(parts)
    leader = leaders(found.extents, found.scores, found.labels, iou)
    best_per_view = np.zeros((len(found), len(views)))
    view_of = np.repeat(np.arange(len(views)), [len(part) for part in parts])
    np.maximum.at(best_per_view, (leader, view_of), found.scores)
    return fuse(replace(found, scores=best_per_view.mean(axis=1)), leader, found.scores)


def _look(
    image: np.ndarray, scale: float, turns: int, mirror: bool
) -> tuple[np.ndarray, np.ndarray]:
    """A view of the image, and the matrix from its pixels back to the image's."""
    image = resize(image, scale)
    back = geometry.scale_and_shift(1 / scale)
    if mirror:
        back = back @ [[-1, 0, image.shape[1]], [0, 1, 0], [0, 0, 1]]
        image = image[:, ::-1]
    for _ in range(turns % 4):
        back = back @ [[0, -1, image.shape[1]], [1, 0, 0], [0, 0, 1]]
        image = np.rot90(image)
    return np.ascontiguousarray(image), back
