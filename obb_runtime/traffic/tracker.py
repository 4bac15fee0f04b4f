"""Following vehicles on the ground: one Kalman filter for all, and one assignment a frame."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linear_sum_assignment

from obb_runtime.overlap import upright_iou

# `state` is x, y and their velocities. `seen` and `seen_surely` are the times of last sightings.
# `facing` runs from 1, if sightings agree that `axis` points to the front, to -1 for the rear.
TRACK = np.dtype(
    [
        ("id", np.int64), ("state", float, 4), ("spread", float, (4, 4)), ("axis", float),
        ("size_lw", float, 2), ("bounds", float, 4), ("pixel_steps", float, (2, 2)),
        ("view", float, 4), ("facing", float), ("seen", float), ("seen_surely", float),
        ("hits", np.int64), ("last_place", float, 2),
    ]
)  # fmt: skip
NO_TRACK = -1
# In m/s: a new track may be going at any road speed, but hardly sideways.
FIRST_SPEED, FIRST_SIDE_SPEED = 15.0, 3.0
# How far velocity wanders in a second, in m/s. Sideways it grows with speed, up to the same.
WANDER, LEAST_SIDE_WANDER, SIDE_WANDER_PER_SPEED = 1.8, 0.3, 0.4
# Added to every sighting's spread, and more to a weak one's.
SLACK_METRES, WEAK_SLACK_METRES = 0.3, 1.0
# In squared standard deviations: no match lies beyond the first, and few beyond the second.
GATE, HEAVY_TAIL = 25.0, 4.0
# Costs, each twice a negative log likelihood. The first is for leaving a pair apart.
MISS_COST, WEAK_COST, UNCONFIRMED_COST, LOST_COST, REVERSED_COST = 28.0, 14.0, 7.0, 4.0, 6.0
# A vehicle at the frame's edge is more likely new than one that was lost.
ENTERING_COST = 4.0
# How far a vehicle strays from an arc: in metres, and in shares of the way that it went.
ARC_COST, ARC_METRES, ARC_SHARE, ARC_SHARE_PER_TURN = 6.0, 0.6, 0.04, 0.25
# From the side, a box says more of which vehicle it is than a half-hidden face does.
OVERLAP_GAIN, OVERLAP_SECONDS = 6.0, 1.0
# A weak sighting may be a part of any vehicle, so it only carries on a track that it lies on.
WEAK_OVERLAP, WEAK_GAP = 0.7, 0.25
SIZE_TOLERANCE, AXIS_TOLERANCE, TURN_RATE, LARGEST_SHAPE_COST = 0.22, 0.2, 0.5, 14.0
CONFIRMING_HITS = 3
# Seconds that a track lasts unseen. One that stands is likely to be hidden in a queue.
UNCONFIRMED_GAP, MOVING_GAP, STANDING_GAP, STANDING_SPEED = 0.5, 3.5, 6.0, 0.7


class Tracker:
    def __init__(self) -> None:
        self.tracks: np.ndarray = np.zeros(0, TRACK)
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
        centres, view = (tracks["bounds"][:, :2] + tracks["bounds"][:, 2:]) / 2, tracks["view"]
        has_left = ((centres < view[:, :2]) | (centres > view[:, 2:])).any(axis=1)
        gaps[has_left | (tracks["hits"] < CONFIRMING_HITS)] = UNCONFIRMED_GAP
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
        shifts = step * (tracks["pixel_steps"] @ tracks["state"][:, 2:, None])[..., 0]
        tracks["bounds"] += np.tile(shifts, 2)
        tracks["state"] = tracks["state"] @ move.T
        tracks["spread"] = move @ tracks["spread"] @ move.T + noise

    def _match(self, seen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        tracks = self.tracks
        own, theirs = (GATE * _variance(rows["spread"]) for rows in (tracks, seen))
        theirs += GATE * SLACK_METRES**2 + seen["size_lw"][:, 0] ** 2 / 4
        dx, dy = (seen["centre"][:, axis] - tracks["state"][:, axis, None] for axis in (0, 1))
        first, second = np.nonzero(dx * dx + dy * dy < own[:, None] + theirs)
        gains = np.zeros((len(tracks), len(seen)))
        gains[first, second] = np.maximum(MISS_COST - self._costs(tracks[first], seen[second]), 0)
        first, second = linear_sum_assignment(gains, maximize=True)
        is_match = gains[first, second] > 0
        return first[is_match], second[is_match]

    def _costs(self, tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
        distances, areas = _distances(tracks, seen, _noise(tracks, seen))
        unseen = self.seconds - tracks["seen_surely"]
        ratios = np.log(seen["size_lw"] / tracks["size_lw"]) / SIZE_TOLERANCE
        turns = np.sin(seen["axis"] - tracks["axis"]) / (AXIS_TOLERANCE + TURN_RATE * unseen)
        costs = (HEAVY_TAIL + 2) * np.log1p(distances / HEAVY_TAIL) + np.log(areas)
        costs += np.minimum((ratios**2).mean(axis=1) + turns**2, LARGEST_SHAPE_COST)
        costs += WEAK_COST * ~seen["is_sure"] + LOST_COST * np.minimum(unseen, 1)
        costs += UNCONFIRMED_COST * (tracks["hits"] < CONFIRMING_HITS)
        costs += REVERSED_COST * np.maximum(-tracks["facing"] * _facing(tracks, seen), 0)
        costs += _off_arc(tracks, seen) + ENTERING_COST * ~seen["is_whole"] * np.minimum(unseen, 1)
        overlaps, gaps = (
            upright_iou(tracks["bounds"], seen["bounds"]),
            self.seconds - tracks["seen"],
        )
        costs -= OVERLAP_GAIN * np.exp(-gaps / OVERLAP_SECONDS) * (overlaps - 0.5)
        carries_on = (overlaps > WEAK_OVERLAP) & (gaps <= WEAK_GAP)
        return np.where((distances < GATE) & (seen["is_sure"] | carries_on), costs, np.inf)

    def _correct(self, matched: np.ndarray, seen: np.ndarray) -> None:
        tracks, is_sure = self.tracks[matched], seen["is_sure"]
        spread, noise = tracks["spread"], _noise(tracks, seen)
        noise *= np.maximum(_distances(tracks, seen, noise)[0] / HEAVY_TAIL, 1)[:, None, None]
        gain = spread[:, :, :2] @ np.linalg.inv(spread[:, :2, :2] + noise)
        tracks["state"] += (gain @ (seen["centre"] - tracks["state"][:, :2])[..., None])[..., 0]
        tracks["spread"] = spread - gain @ spread[:, :2]
        tracks["hits"] += is_sure
        share = np.maximum(1 / tracks["hits"], 0.1) * is_sure
        tracks["size_lw"] += share[:, None] * (seen["size_lw"] - tracks["size_lw"])
        tracks["axis"] += np.sin(2 * (seen["axis"] - tracks["axis"])) * np.where(is_sure, 0.4, 0.05)
        tracks["facing"] += share * (_facing(tracks, seen) - tracks["facing"])
        for name in ("bounds", "view", "pixel_steps"):
            tracks[name] = seen[name]
        tracks["last_place"][is_sure] = tracks["state"][is_sure, :2]
        tracks["seen"], tracks["seen_surely"][is_sure] = self.seconds, self.seconds
        self.tracks[matched] = tracks

    def _start(self, seen: np.ndarray) -> np.ndarray:
        new = np.zeros(len(seen), TRACK)
        if not len(new):
            return new["id"]
        for name in ("axis", "size_lw", "bounds", "view", "pixel_steps"):
            new[name] = seen[name]
        new["id"], new["state"][:, :2] = self._next_id + np.arange(len(seen)), seen["centre"]
        new["last_place"] = seen["centre"]
        new["spread"][:, :2, :2] = _noise(new, seen)
        new["spread"][:, 2:, 2:] = _ellipses(seen["axis"], FIRST_SPEED, FIRST_SIDE_SPEED)
        new["seen"], new["seen_surely"], new["hits"] = self.seconds, self.seconds, 1
        self.tracks, self._next_id = np.concatenate([self.tracks, new]), self._next_id + len(new)
        return new["id"]


def _variance(spreads: np.ndarray) -> np.ndarray:
    return spreads[:, 0, 0] + spreads[:, 1, 1]


def _facing(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    return np.cos(seen["axis"] - tracks["axis"]) * seen["has_front"]


def _off_arc(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """The cost of a way that no vehicle takes. An arc's chord halves its turn, and leads ahead."""
    turns = (seen["axis"] - tracks["axis"] + np.pi / 2) % np.pi - np.pi / 2
    cos, sin = np.cos(tracks["axis"] + turns / 2), np.sin(tracks["axis"] + turns / 2)
    dx, dy = (seen["centre"] - tracks["last_place"]).T
    ahead, aside = dx * cos + dy * sin, dy * cos - dx * sin
    errors = np.where(abs(turns) < 1, aside**2 + np.minimum(ahead * tracks["facing"], 0) ** 2, 0)
    leeway = ARC_METRES**2 + ahead**2 * (ARC_SHARE**2 + (ARC_SHARE_PER_TURN * turns) ** 2)
    return ARC_COST * np.log1p(errors / (leeway + _variance(seen["spread"])) / HEAVY_TAIL)


def _noise(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """A sighting of half a vehicle is off its centre by half of what is missing."""
    slack = np.where(seen["is_sure"], SLACK_METRES, WEAK_SLACK_METRES)[:, None]
    along, across = np.hypot(slack, (seen["size_lw"] - tracks["size_lw"]) / 2).T
    return seen["spread"] + _ellipses(tracks["axis"], along, across)


def _distances(
    tracks: np.ndarray, seen: np.ndarray, noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Squared Mahalanobis distances, and the determinants of their covariances."""
    (xx, xy), (_, yy) = (tracks["spread"][:, :2, :2] + noise).transpose(1, 2, 0)
    (dx, dy), areas = (seen["centre"] - tracks["state"][:, :2]).T, xx * yy - xy * xy
    return (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / areas, areas


def _ellipses(axes: np.ndarray, along: ArrayLike, across: ArrayLike) -> np.ndarray:
    """(N, 2, 2) covariances with these standard deviations along and across each axis."""
    cos, sin, least = np.cos(axes), np.sin(axes), np.square(across)
    more = np.square(along) - least
    cells = least + more * cos * cos, more * cos * sin, more * cos * sin, least + more * sin * sin
    return np.stack(cells, axis=1).reshape(-1, 2, 2)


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
