"""What moves in a frame, from the frames just before and after it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import cv2
import numpy as np

from obb_runtime.ground.lifting.looks import sizes_of
from obb_runtime.media.images import resize, squared
from obb_runtime.media.picture import Bitmap
from obb_runtime.structures import geometry

FLOW: dict[str, Any] = {"winSize": (13, 13), "maxLevel": 4}
# Points on the middle of a box, in its sizes.
GRID = np.stack(np.meshgrid(*[np.linspace(0.25, 0.75, 5)] * 2), axis=2).reshape(-1, 2)
FEWEST_POINTS, LEAST_HELD = 4, 0.25
# Where flow loses the points, the whole box is sought within this many of its sizes.
SEARCH_SIZES, MATCHED_SIDE, LEAST_LIKENESS = 2.5, 24, 0.6
ROUND_TRIP_PIXELS = 1.0
# Something moves if it goes this many pixels, and this share of its size.
LEAST_PIXELS, LEAST_SHARE = 0.8, 0.015
FLOW_PIXELS, LEAST_BEARING_ERROR = 0.15, 0.01
CHANGE_LEVELS = 18
SHADOW_SHARE = 0.15
SMALLEST_MOVER, LARGEST_MOVER = 0.015, 0.7  # shares of the frame's side


class Clip(NamedTuple):
    """A few small grey frames about one."""

    greys: list[np.ndarray]
    seconds: list[float]
    middle: int
    scale: float  # from the frame's pixels to these

    @property
    def sides(self) -> list[range]:
        """The ways from the middle to each end."""
        ways = range(self.middle, -1, -1), range(self.middle, len(self.greys))
        return [way for way in ways if len(way) > 1]


def small_grey(picture: Bitmap, side: int) -> np.ndarray:
    grey = squared(cv2.cvtColor(picture.pixels, cv2.COLOR_BGR2GRAY), picture.pixel_aspect)
    return resize(grey, min(side / max(grey.shape), 1))


def add_motion(looks: np.ndarray, clip: Clip) -> None:
    """Fill in the velocities and bearings of one frame's looks."""
    if not len(looks) or not clip.sides:
        return
    boxes = looks["box"] * clip.scale
    points = boxes[:, None, :2] + GRID * (boxes[:, None, 2:] - boxes[:, None, :2])
    velocities = np.concatenate([_followed(points, clip, way) for way in clip.sides], axis=1)
    is_own = np.tile(~_are_covered(points, boxes), len(clip.sides))
    span = np.ptp(clip.seconds)
    for look, size, found, own in zip(looks, sizes_of(looks) * clip.scale, velocities, is_own):
        found = found[own & np.isfinite(found[:, 0])]
        if len(found) < max(FEWEST_POINTS, LEAST_HELD * own.sum()):
            found = _matched(look["box"] * clip.scale, clip).repeat(FEWEST_POINTS, axis=0)
        moving = found[span * np.hypot(*found.T) > max(LEAST_PIXELS, LEAST_SHARE * size)]
        # Some of the points lie on the road.
        if len(moving) < max(FEWEST_POINTS, 0.4 * len(found)):
            continue
        velocity = np.median(moving, axis=0)
        speed, scatter = np.hypot(*velocity), np.median(np.hypot(*(moving - velocity).T))
        if speed > scatter:
            error = np.hypot(FLOW_PIXELS / span, scatter / 5) / speed
            look["velocity"], look["bearing"] = velocity / clip.scale, np.arctan2(*velocity[::-1])
            look["bearing_error"] = np.hypot(error, LEAST_BEARING_ERROR)


def unexplained_movers(clip: Clip, known: np.ndarray) -> np.ndarray:
    """(N, 4) boxes round what moves outside the `known` ones and their shadows."""
    if not clip.sides:
        return np.zeros((0, 4))
    change = _change(clip) * ~_covered(clip, known)
    boxes = moving_boxes(change) / clip.scale
    return boxes[geometry.shares_inside(boxes, known).sum(axis=1) < 0.3]


def share_explained(
    clips: Sequence[Clip], known: Sequence[np.ndarray], on_road: bool = True
) -> float:
    """The share of motion that lies in each clip's (N, 4) boxes. They also mark the road."""
    covered = [_covered(clip, boxes) for clip, boxes in zip(clips, known)]
    road, explained, moving = np.any(covered, axis=0) | (not on_road), 0, 1
    for clip, is_known in zip(clips, covered):
        if clip.sides:
            moves = road & (cv2.blur(_change(clip), (3, 3)) > CHANGE_LEVELS)
            explained, moving = explained + int(moves[is_known].sum()), moving + int(moves.sum())
    return float(explained / moving)


def moving_boxes(change: np.ndarray) -> np.ndarray:
    """(N, 4) boxes round the patches of a difference of two frames."""
    side = max(change.shape)
    mask = (cv2.blur(change, (3, 3)) > CHANGE_LEVELS).astype(np.uint8)
    joined = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((side // 120 + 1,) * 2, np.uint8))
    patches = cv2.connectedComponentsWithStats(joined)[2][1:].astype(float)
    sizes = np.sqrt(patches[:, cv2.CC_STAT_AREA]) / side
    patches = patches[(sizes > SMALLEST_MOVER / 2) & (sizes < LARGEST_MOVER / 2)]
    return np.column_stack([patches[:, :2], patches[:, :2] + patches[:, 2:4]])


def _change(clip: Clip) -> np.ndarray:
    """How the middle frame differs from both ends, which leaves out where things only were."""
    middle = clip.greys[clip.middle]
    return np.min([cv2.absdiff(middle, clip.greys[way[-1]]) for way in clip.sides], axis=0)


def _covered(clip: Clip, boxes: np.ndarray) -> np.ndarray:
    mask = np.zeros(clip.greys[0].shape, bool)
    margins = SHADOW_SHARE * np.tile(boxes[:, 2:] - boxes[:, :2], 2) * (-1, -1, 1, 1)
    for left, top, right, bottom in ((boxes + margins) * clip.scale).clip(0).astype(int):
        mask[top : bottom + 1, left : right + 1] = True
    return mask


def _followed(points: np.ndarray, clip: Clip, way: range) -> np.ndarray:
    """The velocities of (N, K, 2) points from the middle along a way; NaN where they are lost."""
    start = places = points.reshape(-1, 2).astype(np.float32)
    is_held, nothing = np.ones(len(start), bool), np.zeros(0)
    for first, second in pairwise(way):
        before, after = clip.greys[first], clip.greys[second]
        moved, is_found, _ = cv2.calcOpticalFlowPyrLK(before, after, places, nothing, **FLOW)
        back = cv2.calcOpticalFlowPyrLK(after, before, moved, nothing, **FLOW)[0]
        is_held &= (is_found[:, 0] > 0) & (np.hypot(*(back - places).T) < ROUND_TRIP_PIXELS)
        places = moved.astype(np.float32)
    velocities = (places - start) / (clip.seconds[way[-1]] - clip.seconds[way[0]])
    return np.where(is_held[:, None], velocities, np.nan).reshape(points.shape)


def _matched(box: np.ndarray, clip: Clip) -> np.ndarray:
    """(N, 2) velocities to the frames beside the middle, for one that goes far between them."""
    size = max(box[2:] - box[:2])
    zoom, (height, width) = min(MATCHED_SIDE / size, 1), clip.greys[0].shape
    own, around = (
        (box + reach * np.array([-1, -1, 1, 1])).clip(0, (width, height) * 2).astype(int)
        for reach in (0, SEARCH_SIZES * size)
    )
    velocities = []
    for middle, other, *_ in clip.sides if (own[2:] - own[:2]).min() * zoom > 4 else ():
        patch, region = (
            resize(clip.greys[frame][top:bottom, left:right], zoom)
            for frame, (left, top, right, bottom) in ((middle, own), (other, around))
        )
        _, likeness, _, place = cv2.minMaxLoc(
            cv2.matchTemplate(region, patch, cv2.TM_CCOEFF_NORMED)
        )
        if likeness > LEAST_LIKENESS:
            step = np.divide(place, zoom) + around[:2] - own[:2]
            velocities.append(step / (clip.seconds[other] - clip.seconds[middle]))
            velocities[-1] *= np.hypot(*step) > 2 / zoom  # or it is only the rounding
    return np.reshape(velocities, (-1, 2))


def _are_covered(points: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Which of each box's (N, K, 2) points lie in a nearer box."""
    spots = points[:, :, None]
    inside = ((spots > boxes[:, :2]) & (spots < boxes[:, 2:])).all(axis=3)
    return (inside & (boxes[:, 3] > boxes[:, None, None, 3])).any(axis=2)
