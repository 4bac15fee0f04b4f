"""Following one kind of road user from frame to frame."""

from collections.abc import Iterator, Sequence

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking import kalman
from obb_runtime.tracking.assignment import CONFIRMING_HITS, assign
from obb_runtime.tracking.first_speeds import first_speed

NO_TRACK = -1
# Seconds that a track lasts unseen if it is new, or has left the view.
SHORT_GAP = 0.5
USUAL_SPEED_GAIN = 0.3
# One that was hidden comes back no further to the side or behind, and hardly turned or resized.
RETURN_METRES = 1.2
RETURN_SINE = 0.35
RETURN_SIZE_RATIO = 1.3


class Tracker:
    def __init__(self, kind: RoadUser, new_ids: Iterator[int]) -> None:
        self.kind, self.new_ids = kind, new_ids
        self.tracks: np.ndarray = np.zeros(0, kalman.TRACK)
        self.hidden = self.tracks.copy()  # those that were lost while they stood
        self.seconds, self.usual_speed = 0.0, kind.first_speed

    def update(
        self, seconds: float, seen: np.ndarray, coming: Sequence[np.ndarray] = ()
    ) -> np.ndarray:
        """The track of each sighting, or NO_TRACK. Weak ones keep tracks alive, but start none.

        `coming` holds the sightings of the next frames.
        """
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
        if len(new := new[~_lie_on(seen[new], seen[rows])]):
            ids[new] = self._start(seen[new], [later[later["is_sure"]] for later in coming])
        return ids

    def _start(self, seen: np.ndarray, coming: Sequence[np.ndarray]) -> np.ndarray:
        tracks = kalman.started(seen, self.kind)
        for track, sighting in zip(tracks, seen):
            if (row := self._hidden_at(sighting)) is None:
                track["id"] = next(self.new_ids)
            else:
                for name in ("id", "hits"):
                    track[name] = self.hidden[name][row]
                self.hidden = np.delete(self.hidden, row)
            if guess := first_speed(sighting, coming, self.usual_speed, self.kind):
                speed, is_confirmed = guess
                kalman.set_speed(track, speed, self.kind)
                if is_confirmed:
                    self.usual_speed += USUAL_SPEED_GAIN * (abs(speed) - self.usual_speed)
        self.tracks = np.concatenate([self.tracks, tracks])
        return tracks["id"]

    def _hidden_at(self, new: np.void) -> int | None:
        """The nearest hidden track that this could be. None comes back from the frame's edge."""
        hidden = self.hidden
        if not len(hidden) or not new["is_whole"]:
            return None
        offsets = new["centre"] - hidden["last_place"]
        along, across = geometry.along_and_across(offsets, hidden["axis"])
        ahead = along * np.where(hidden["facing"], np.sign(hidden["facing"]), np.sign(along))
        ratios = np.log(new["size_lw"][0] / hidden["size_lw"][:, 0])
        fits = (ahead > -RETURN_METRES) & (ahead < self.kind.farthest_hidden)
        fits &= (abs(across) < RETURN_METRES) & (abs(ratios) < np.log(RETURN_SIZE_RATIO))
        fits &= abs(np.sin(new["axis"] - hidden["axis"])) < RETURN_SINE
        return int(np.where(fits, abs(along), np.inf).argmin()) if fits.any() else None

    def _drop_lost(self, seconds: float) -> None:
        tracks, kind = self.tracks, self.kind
        is_standing = kalman.speeds(tracks) < kind.standing_speed
        gaps = np.where(is_standing, kind.standing_gap, kind.moving_gap)
        centres, view = (tracks["bounds"][:, :2] + tracks["bounds"][:, 2:]) / 2, tracks["view"]
        has_left = ((centres < view[:, :2]) | (centres > view[:, 2:])).any(axis=1)
        is_fleeting = has_left | (tracks["hits"] < CONFIRMING_HITS)
        gaps[is_fleeting] = SHORT_GAP
        # However far apart the frames are, a track has one try.
        just_seen = (tracks["seen"] == self.seconds) & (seconds - self.seconds <= kind.moving_gap)
        lives = (seconds - tracks["seen"] <= gaps) | just_seen
        if not lives.all():
            self.tracks = tracks[lives]
            self.hidden = np.concatenate([self.hidden, tracks[~lives & is_standing & ~is_fleeting]])
        self.hidden = self.hidden[seconds - self.hidden["seen"] <= kind.longest_hidden]


def _lie_on(new: np.ndarray, tracked: np.ndarray) -> np.ndarray:
    """Which new sightings are centred on a tracked one. No two road users share ground."""
    offsets = new["centre"][:, None] - tracked["centre"]
    along, across = geometry.along_and_across(offsets, tracked["axis"])
    length, width = tracked["size_lw"].T
    return ((abs(along) < length / 2) & (abs(across) < width / 2)).any(axis=1)
