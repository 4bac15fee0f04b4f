"""Following one kind of road user from frame to frame."""

from collections.abc import Iterator

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking import kalman
from obb_runtime.tracking.assignment import CONFIRMING_HITS, assign

NO_TRACK = -1
# Seconds that a track lasts unseen if it is new, or has left the view.
SHORT_GAP = 0.5


class Tracker:
    def __init__(self, kind: RoadUser, new_ids: Iterator[int]) -> None:
        self.kind, self.new_ids = kind, new_ids
        self.tracks: np.ndarray = np.zeros(0, kalman.TRACK)
        self.seconds = 0.0

    def update(self, seconds: float, seen: np.ndarray) -> np.ndarray:
        """The track of each sighting, or NO_TRACK. Weak ones keep tracks alive, but start none."""
        self._drop_lost(seconds)
        kalman.predict(self.tracks, seconds - self.seconds, self.kind)
        self.seconds = seconds
        matched, rows = assign(self.tracks, seen, self.kind)
        tracks = self.tracks[matched]
        kalman.correct(tracks, seen[rows])
        self.tracks[matched] = tracks

        ids = np.full(len(seen), NO_TRACK)
        ids[rows] = tracks["id"]
        new = np.flatnonzero((ids == NO_TRACK) & seen["is_sure"])
        new = new[~_lie_on(seen[new], seen[rows])]
        if len(new):
            tracks = kalman.started(seen[new], self.kind)
            ids[new] = tracks["id"] = np.fromiter(self.new_ids, int, len(new))
            self.tracks = np.concatenate([self.tracks, tracks])
        return ids

    def _drop_lost(self, seconds: float) -> None:
        tracks, kind = self.tracks, self.kind
        is_standing = kalman.speeds(tracks) < kind.standing_speed
        gaps = np.where(is_standing, kind.standing_gap, kind.moving_gap)
        centres, view = (tracks["bounds"][:, :2] + tracks["bounds"][:, 2:]) / 2, tracks["view"]
        has_left = ((centres < view[:, :2]) | (centres > view[:, 2:])).any(axis=1)
        gaps[has_left | (tracks["hits"] < CONFIRMING_HITS)] = SHORT_GAP
        # However far apart the frames are, a track has one try.
        just_seen = (tracks["seen"] == self.seconds) & (seconds - self.seconds <= kind.moving_gap)
        self.tracks = tracks[(seconds - tracks["seen"] <= gaps) | just_seen]


def _lie_on(new: np.ndarray, tracked: np.ndarray) -> np.ndarray:
    """Which new sightings are centred on a tracked one. No two road users share ground."""
    offsets = new["centre"][:, None] - tracked["centre"]
    along, across = geometry.along_and_across(offsets, tracked["axis"])
    length, width = tracked["size_lw"].T
    return ((abs(along) < length / 2) & (abs(across) < width / 2)).any(axis=1)
