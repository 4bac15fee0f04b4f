"""Knowing a road user again in the next labelled frame, where those are close in time."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment

from obb_runtime.ground.lifting.bodies import BUS
from obb_runtime.ground.lifting.looks import LOOK
from obb_runtime.structures.overlap import upright_iou

LONGEST_GAP = 1.1  # seconds
LEAST_IOU = 0.45
# One that stands where one stood is the same after any time.
PARKED_IOU = 0.8
BORROWED_ERROR = 0.15  # radians


def follow(frames: Sequence[np.ndarray], seconds: np.ndarray) -> np.ndarray:
    """All frames' looks, with their frames and tracks. One that waits has its track's bearing."""
    latest = np.zeros(0, LOOK)
    for number, looks in enumerate(frames):
        looks["frame"], looks["track"] = number, -1
        overlaps = _overlaps(latest, looks, seconds[number] - seconds[latest["frame"]])
        tracks, rows = linear_sum_assignment(overlaps, maximize=True)
        is_match = overlaps[tracks, rows] > 0
        looks["track"][rows[is_match]] = tracks[is_match]
        latest[tracks[is_match]] = looks[rows[is_match]]
        is_new = looks["track"] < 0
        looks["track"][is_new] = len(latest) + np.arange(is_new.sum())
        latest = np.concatenate([latest, looks[is_new]])
    looks = np.concatenate(frames)
    _lend_bearings(looks, seconds[looks["frame"]])
    return looks


def gaps_in(looks: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """A look for each frame that a track passes unseen, with the box where it should be."""
    ordered, gaps = looks[np.lexsort((looks["frame"], looks["track"]))], [looks[:0]]
    for before, after in pairwise(ordered):
        frames = np.arange(before["frame"] + 1, after["frame"])
        if before["track"] == after["track"] and len(frames):
            first, last = seconds[[before["frame"], after["frame"]]]
            shares = (seconds[frames, None] - first) / (last - first)
            gap = np.full(len(frames), before)
            gap["frame"], gap["box"] = frames, (1 - shares) * before["box"] + shares * after["box"]
            gaps.append(gap if last - first <= LONGEST_GAP else gap[:0])
    return np.concatenate(gaps)


def _overlaps(earlier: np.ndarray, later: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """Of each pair's boxes, carried to the time between them. It is 0 where they are not one."""
    before, after, gaps = earlier[:, None], later[None], gaps[:, None]
    steps = [np.tile(one["velocity"], 2) * gaps[..., None] / 2 for one in (before, after)]
    overlaps = upright_iou(before["box"] + steps[0], after["box"] - steps[1])
    is_parked = np.isinf(before["bearing_error"]) & np.isinf(after["bearing_error"])
    is_same = np.where(
        gaps <= LONGEST_GAP, overlaps > LEAST_IOU, is_parked & (overlaps > PARKED_IOU)
    )
    is_same &= (before["label"] <= BUS) == (after["label"] <= BUS)
    # A surer and a more recent one comes first.
    worth = overlaps * (1 + before["score"] * after["score"]) / (1 + gaps.clip(max=2))
    return worth * is_same


def _lend_bearings(looks: np.ndarray, seconds: np.ndarray) -> None:
    moved = np.isfinite(looks["bearing_error"])
    for row in np.flatnonzero(~moved):
        others = np.flatnonzero(moved & (looks["track"] == looks["track"][row]))
        # A lone stir in a long stand is a passer-by, or noise.
        if 4 * len(others) >= (looks["track"] == looks["track"][row]).sum():
            nearest = looks[others[abs(seconds[others] - seconds[row]).argmin()]]
            looks["bearing"][row] = nearest["bearing"]
            looks["bearing_error"][row] = np.hypot(nearest["bearing_error"], BORROWED_ERROR)
        else:
            looks["bearing_error"][others] = np.inf
