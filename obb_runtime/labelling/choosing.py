"""Which frames of a recording the teachers see. Their number does not grow with it."""

import cv2
import numpy as np

from obb_runtime.labelling.motion import moving_boxes, small_grey
from obb_runtime.media.recording import Recording

# Frames this many seconds apart show the same vehicles, and so all of a short recording's traffic.
CLOSE_SECONDS = 1.0
CANDIDATES_PER_FRAME = 3
GLANCE_SECONDS, GLANCE_SIDE = 0.3, 240
# This share goes to the frames with the largest movers, since lorries and buses are rare.
HUNTING_SHARE = 0.3
BANDS = 5


def choose_times(recording: Recording, times: np.ndarray, count: int) -> np.ndarray:
    """Of its `times`: the busiest of each stretch, which spreads them over the day's light."""
    if len(times) <= count * CANDIDATES_PER_FRAME or np.ptp(times) <= count * CLOSE_SECONDS:
        return evenly(times, count)
    candidates = evenly(times[:-1], count * CANDIDATES_PER_FRAME)
    movers = _movers_at(recording, times, candidates)
    sizes = _largest_for_their_place(movers)
    hunted = np.argsort(-sizes, kind="stable")[: round(HUNTING_SHARE * count)]
    others = np.setdiff1d(np.arange(len(candidates)), hunted)
    stretches = np.array_split(others, count - len(hunted))
    busiest = [max(stretch, key=lambda row: len(movers[row])) for stretch in stretches]
    return candidates[np.sort([*hunted, *busiest])]


def evenly(times: np.ndarray, count: int) -> np.ndarray:
    return times[np.unique(((np.arange(count) + 0.5) * len(times) / count).astype(int))]


def _movers_at(recording: Recording, times: np.ndarray, candidates: np.ndarray) -> list[np.ndarray]:
    later = times[np.searchsorted(times, candidates + GLANCE_SECONDS).clip(max=len(times) - 1)]
    greys = {
        picture.seconds: small_grey(picture, GLANCE_SIDE)
        for picture in recording.pictures_at(np.union1d(candidates, later))
    }
    return [
        moving_boxes(cv2.absdiff(greys[first], greys[second]))
        if first in greys and second in greys and greys[first].shape == greys[second].shape
        else np.zeros((0, 4))
        for first, second in zip(candidates, later)
    ]


def _largest_for_their_place(movers: list[np.ndarray]) -> np.ndarray:
    """For each frame, its largest mover against those at that height in the picture."""
    boxes = np.concatenate(movers)
    frames = np.repeat(np.arange(len(movers)), [len(part) for part in movers])
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    bands = (BANDS * boxes[:, 3] / (boxes[:, 3].max(initial=0) + 1)).astype(int)
    largest = np.zeros(len(movers))
    for band in np.unique(bands):
        mine = bands == band
        np.maximum.at(largest, frames[mine], areas[mine] / np.percentile(areas[mine], 75))
    return largest
