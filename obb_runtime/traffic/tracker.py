"""Following vehicles on the ground: one Kalman filter for all, and one assignment a frame."""

from __future__ import annotations

import numpy as np
from scipy.optimize import linear_sum_assignment

# `state` is x, y and their velocities. `seen` is when the track last had a sighting.
TRACK = np.dtype(
    [
        ("id", np.int64), ("state", float, 4), ("spread", float, (4, 4)), ("axis", float),
        ("size_lw", float, 2), ("seen", float), ("hits", np.int64),
    ]
)  # fmt: skip
NO_TRACK = -1
# In m/s: a new track may be going at any road speed, but hardly sideways.
FIRST_SPEED, FIRST_SIDE_SPEED = 15.0, 3.0
# How far velocity wanders in a second, in m/s. Sideways it grows with speed, up to the same.
WANDER, LEAST_SIDE_WANDER, SIDE_WANDER_PER_SPEED = 2.0, 0.3, 0.4
# Detectors err further than sightings' spreads say, now and then.
OUTLIER_METRES = 0.3
GATE = 16.0  # squared standard deviations
# What it costs to leave a track and a sighting apart, as twice a negative log likelihood.
MISS_COST, WEAK_COST, UNCONFIRMED_COST = 22.0, 4.0, 3.0
SIZE_TOLERANCE, AXIS_TOLERANCE, TURN_RATE, LARGEST_SHAPE_COST = 0.15, 0.2, 0.5, 8.0
CONFIRMING_HITS = 3
# Seconds that a track lasts unseen. One that stands is likely to be hidden in a queue.
UNCONFIRMED_GAP, MOVING_GAP, STANDING_GAP, STANDING_SPEED = 0.5, 3.5, 10.0, 0.7


class Tracker:
    def __init__(self) -> None:
        self.tracks = np.zeros(0, TRACK)
        self.seconds, self._next_id = 0.0, 0

    def update(self, seconds: float, seen: np.ndarray) -> np.ndarray:
        """The track of each sighting, or NO_TRACK. Weak ones keep tracks alive, but start none."""
        self._drop_lost(seconds)
        self._predict(seconds - self.seconds)
        self.seconds = seconds
        tracks, rows = self._match(seen)
        self._correct(tracks, seen[rows])
        ids = np.full(len(seen), NO_TRACK)
        ids[rows] = self.tracks["id"][tracks]
        new = np.flatnonzero((ids == NO_TRACK) & seen["is_sure"])
        new = new[~_lie_on(seen[new], seen[rows])]
        ids[new] = self._start(seen[new])
        return ids

    def _drop_lost(self, seconds: float) -> None:
        tracks = self.tracks
        is_standing = np.hypot(*tracks["state"][:, 2:].T) < STANDING_SPEED
        gaps = np.where(is_standing, STANDING_GAP, MOVING_GAP)
        gaps[tracks["hits"] < CONFIRMING_HITS] = UNCONFIRMED_GAP
        # However far apart the frames are, a track has one try.
        just_seen = (tracks["seen"] == self.seconds) & (seconds - self.seconds <= MOVING_GAP)
        self.tracks = tracks[(seconds - tracks["seen"] <= gaps) | just_seen]

    def _predict(self, step: float) -> None:
        tracks, move = self.tracks, np.eye(4) + step * np.eye(4, k=2)
        speeds = np.hypot(*tracks["state"][:, 2:].T)
        sideways = np.minimum(LEAST_SIDE_WANDER + SIDE_WANDER_PER_SPEED * speeds, WANDER)
        wander = _ellipses(tracks["axis"], WANDER, sideways)
        growth = np.array([[step**3 / 3, step**2 / 2], [step**2 / 2, step]])
        noise = (growth[:, None, :, None] * wander[:, None, :, None]).reshape(-1, 4, 4)
        tracks["state"] = tracks["state"] @ move.T
        tracks["spread"] = move @ tracks["spread"] @ move.T + noise

    def _match(self, seen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        tracks = self.tracks
        own, theirs = tracks["spread"][:, :2, :2], _with_outliers(seen["spread"])
        reach = [GATE * (spread[:, 0, 0] + spread[:, 1, 1]) for spread in (own, theirs)]
        dx, dy = (seen["centre"][:, axis] - tracks["state"][:, axis, None] for axis in (0, 1))
        first, second = np.nonzero(dx * dx + dy * dy < reach[0][:, None] + reach[1])

        (xx, xy), (_, yy) = (own[first] + theirs[second]).transpose(1, 2, 0)
        dx, dy, area = dx[first, second], dy[first, second], xx * yy - xy * xy
        distances = (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / area
        ratios = np.log(seen["size_lw"][second] / tracks["size_lw"][first]) / SIZE_TOLERANCE
        unseen = self.seconds - tracks["seen"][first]
        turns = np.sin(seen["axis"][second] - tracks["axis"][first])
        shapes = (ratios**2).mean(axis=1) + (turns / (AXIS_TOLERANCE + TURN_RATE * unseen)) ** 2
        costs = distances + np.log(area) + np.minimum(shapes, LARGEST_SHAPE_COST)
        costs += WEAK_COST * ~seen["is_sure"][second]
        costs += UNCONFIRMED_COST * (tracks["hits"][first] < CONFIRMING_HITS)

        gains = np.zeros((len(tracks), len(seen)))
        gains[first, second] = np.where(distances < GATE, np.maximum(MISS_COST - costs, 0), 0)
        first, second = linear_sum_assignment(gains, maximize=True)
        is_match = gains[first, second] > 0
        return first[is_match], second[is_match]

    def _correct(self, matched: np.ndarray, seen: np.ndarray) -> None:
        tracks = self.tracks[matched]
        spread = tracks["spread"]
        gain = spread[:, :, :2] @ np.linalg.inv(spread[:, :2, :2] + _with_outliers(seen["spread"]))
        tracks["state"] += (gain @ (seen["centre"] - tracks["state"][:, :2])[..., None])[..., 0]
        tracks["spread"] = spread - gain @ spread[:, :2]
        tracks["hits"] += seen["is_sure"]
        share = np.maximum(1 / tracks["hits"], 0.1) * seen["is_sure"]
        tracks["size_lw"] += share[:, None] * (seen["size_lw"] - tracks["size_lw"])
        tracks["axis"] += (
            np.sin(2 * (seen["axis"] - tracks["axis"])) / 2 * (0.3 + 0.5 * seen["is_sure"])
        )
        tracks["seen"] = self.seconds
        self.tracks[matched] = tracks

    def _start(self, seen: np.ndarray) -> np.ndarray:
        new = np.zeros(len(seen), TRACK)
        new["id"] = self._next_id + np.arange(len(seen))
        new["state"][:, :2], new["axis"], new["size_lw"] = (
            seen["centre"],
            seen["axis"],
            seen["size_lw"],
        )
        new["spread"][:, :2, :2] = _with_outliers(seen["spread"])
        new["spread"][:, 2:, 2:] = _ellipses(seen["axis"], FIRST_SPEED, FIRST_SIDE_SPEED)
        new["seen"], new["hits"] = self.seconds, 1
        if len(new):
            self.tracks, self._next_id = (
                np.concatenate([self.tracks, new]),
                self._next_id + len(new),
            )
        return new["id"]


def _with_outliers(spreads: np.ndarray) -> np.ndarray:
    return spreads + OUTLIER_METRES**2 * np.eye(2)


def _ellipses(axes: np.ndarray, along: float, across: np.ndarray | float) -> np.ndarray:
    """(N, 2, 2) covariances with these standard deviations along and across each axis."""
    ahead = np.column_stack([np.cos(axes), np.sin(axes)])
    across = np.broadcast_to(np.square(across), len(axes))[:, None, None]
    return (along**2 - across) * ahead[:, :, None] * ahead[:, None] + across * np.eye(2)


def _lie_on(new: np.ndarray, tracked: np.ndarray) -> np.ndarray:
    """Which new sightings are centred on a tracked one. No two vehicles share ground."""
    dx, dy = (new["centre"][:, None] - tracked["centre"]).transpose(2, 0, 1)
    cos, sin, (length, width) = (
        np.cos(tracked["axis"]),
        np.sin(tracked["axis"]),
        tracked["size_lw"].T,
    )
    return ((abs(dx * cos + dy * sin) < length / 2) & (abs(dy * cos - dx * sin) < width / 2)).any(
        axis=1
    )
