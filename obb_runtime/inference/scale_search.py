"""Finding how much to enlarge an aerial picture, by trying the model on a ladder of scales.

At a wrong scale a model finds fragments, of the size that it likes. So a detection counts only if
the next scale finds the same box.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from obb_runtime.media.images import resize
from obb_runtime.media.picture import Picture
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import suppress_any_class
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import nearby_pairs, paired_iou
from obb_runtime.structures.tiling import Tile

# From a picture's pixels to the network's, for cars from over 150 px long to under 10.
SMALLEST, LARGEST = 1 / 7, 4.5
# Where a picture would be larger than this, the search narrows to its most promising part.
MOST_PIXELS = 1280**2
SMALLEST_SIDE = 32
SEARCHED_FRAMES = 3  # of a recording, since the first may show an empty road
LOWEST_SCORE = 0.25
SAME_BOX_IOU, SAME_OBJECT_IOU = 0.65, 0.3
# Evidence is counted in sure objects. The first score counts for nothing, since the larger a
# picture is made, the more weak detections it has, and the second counts for one.
WEAK_SCORE, SURE_SCORE = 0.4, 0.7
SOME_EVIDENCE, SOLID_EVIDENCE = 0.6, 4
# The model's own scale stays while it has this share of the best one's evidence.
NEARLY_AS_GOOD = 0.93
GRID = 32


class Choice(NamedTuple):
    scale: float  # on top of the model's own
    evidence: float


class _Rung(NamedTuple):
    scale: float
    trust: float  # the more a picture is enlarged, the more of its specks pass for blurred cars
    found: Detections  # in the picture's square pixels
    window: np.ndarray  # the bounds that were looked at, which lie within those of the rung below


def search_scale(
    picture: Picture, detect: Callable[[np.ndarray], Detections], own_scale: float
) -> Choice | None:
    """None if the picture shows nothing at any scale."""
    size = np.multiply(picture.size_wh, (picture.pixel_aspect, 1)).round()
    lowest, highest = (2 * math.log2(limit / own_scale) for limit in (SMALLEST, LARGEST))
    ladder = [2 ** (step / 2) for step in range(math.ceil(lowest), math.floor(highest) + 1)]
    rungs: list[_Rung] = []
    best, evidence = 0, 0.0
    for scale in (scale for scale in ladder if size.min() * scale * own_scale >= SMALLEST_SIDE):
        whole = scale * own_scale
        window = _narrowed(rungs, size, whole)
        found = _look(picture, window, whole, detect)
        rungs.append(_Rung(scale, max(whole, 1) ** -0.5, found, window))
        last = len(rungs) - 1
        for rival in range(max(last - 1, 0), last + 1):  # the new rung may confirm the one before
            theirs, ours = (_evidence(rungs, index, rungs[rival].window) for index in (rival, best))
            # One that is not next to the best has found other things, and must have found more.
            if rival == best or theirs > (ours if rival <= best + 1 else evidence):
                best, evidence = rival, max(theirs, evidence)
        if evidence >= SOLID_EVIDENCE and theirs < ours / 2:
            break
    if evidence < SOME_EVIDENCE:
        return None
    for index in (index for index, rung in enumerate(rungs) if rung.scale == 1):
        window = rungs[max(index, best)].window
        if _evidence(rungs, index, window) >= NEARLY_AS_GOOD * _evidence(rungs, best, window) > 0:
            return Choice(1, evidence)
    return Choice(rungs[best].scale, evidence)


def _narrowed(rungs: list[_Rung], size: np.ndarray, scale: float) -> np.ndarray:
    """The part of the last window that is small enough, and in which most was found."""
    low, high = rungs[-1].window.reshape(2, 2) if rungs else (np.zeros(2), size)
    share = min(math.sqrt(MOST_PIXELS / (high - low).prod()) / scale, 1)
    found = Detections.join([Detections.empty(), *(rung.found for rung in rungs)])
    (x, y), cells = geometry.centres(found.quads).T, max(round(share * GRID), 1)
    weights = np.histogram2d(x, y, GRID, np.c_[low, high], weights=_worth(found.scores))[0]
    middle = np.hanning(GRID + 2)[1:-1]
    weights += 1e-6 * np.outer(middle, middle)
    sums = cv2.boxFilter(weights, -1, (cells, cells), anchor=(0, 0))
    sums = sums[: GRID - cells + 1, : GRID - cells + 1]
    start = np.minimum(np.divide(np.unravel_index(sums.argmax(), sums.shape), GRID), 1 - share)
    return np.concatenate([low + start * (high - low), low + (start + share) * (high - low)])


def _look(
    picture: Picture, window: np.ndarray, scale: float, detect: Callable[[np.ndarray], Detections]
) -> Detections:
    reading = min(scale, 1)  # enlarging comes after cropping, so that it costs only the crop
    x, y, right, bottom = (window * reading).astype(int).tolist()
    tile = Tile(x, y, right - x, bottom - y, reading)
    found = detect(resize(next(picture.crops([tile])), scale / reading))
    found = suppress_any_class(found, SAME_OBJECT_IOU)
    return found.moved(geometry.scale_and_shift(reading / scale)).moved(tile.to_image)


def _evidence(rungs: list[_Rung], index: int, window: np.ndarray) -> float:
    found = rungs[index].found
    centres = geometry.centres(found.quads)
    found = found[((centres >= window[:2]) & (centres <= window[2:])).all(axis=1)]
    is_confirmed = np.zeros(len(found), bool)
    for other in (*rungs[max(index - 1, 0) : index], *rungs[index + 1 : index + 2]):
        ours, theirs = nearby_pairs(found.quads, other.found.quads)
        ious = paired_iou(found.quads[ours], other.found.quads[theirs])
        is_confirmed[ours[ious > SAME_BOX_IOU]] = True
    return rungs[index].trust * float(_worth(found.scores[is_confirmed]).sum())


def _worth(scores: np.ndarray) -> np.ndarray:
    return np.square((scores - WEAK_SCORE).clip(0) / (SURE_SCORE - WEAK_SCORE))
