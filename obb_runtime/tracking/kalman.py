"""A Kalman filter on the ground, for all tracks at once, with noise that follows the heading."""

import numpy as np
from numpy.typing import ArrayLike

from obb_runtime.structures.geometry import unit_vectors
from obb_runtime.structures.road_users import RoadUser

TRACK = np.dtype(
    [
        ("id", np.int64),
        ("state", float, 4),  # x, y and their velocities
        ("covariance", float, (4, 4)),
        ("axis", float),
        ("facing", float),  # from 1, if sightings agree that `axis` is the front, to -1
        ("size_lw", float, 2),
        ("bounds", float, 4),  # these three as in a sighting
        ("pixel_steps", float, (2, 2)),
        ("view", float, 4),
        ("seen", float),  # the time of the last sighting
        ("seen_surely", float),
        ("last_place", float, 2),  # at that last sure sighting
        ("hits", np.int64),
    ]
)
FROM_LAST_SIGHTING = ("bounds", "pixel_steps", "view")
# Added to every sighting's error, and more to a weak one's.
SLACK_METRES = 0.3
WEAK_SLACK_METRES = 1.0
# In squared standard deviations. Few sightings lie beyond it, and they count for less.
HEAVY_TAIL = 4.0
# A sure sighting always has at least this share in a track's size and front.
LEAST_SHARE = 0.1
AXIS_GAIN = 0.4
WEAK_AXIS_GAIN = 0.05


def started(seen: np.ndarray, kind: RoadUser) -> np.ndarray:
    """A track for each sighting."""
    tracks = np.zeros(len(seen), TRACK)
    for name in ("axis", "size_lw", *FROM_LAST_SIGHTING):
        tracks[name] = seen[name]
    tracks["state"][:, :2] = tracks["last_place"] = seen["centre"]
    tracks["seen"] = tracks["seen_surely"] = seen["seconds"]
    tracks["hits"] = 1
    covariance = tracks["covariance"]
    covariance[:, :2, :2] = _noise(tracks, seen)
    covariance[:, 2:, 2:] = _ellipses(seen["axis"], kind.first_speed, kind.first_side_speed)
    return tracks


def set_speed(track: np.void, speed: float, kind: RoadUser) -> None:
    """Of a new track, along its axis, in place."""
    axis = np.array([track["axis"]])
    track["state"][2:] = speed * unit_vectors(axis)[0]
    track["covariance"][2:, 2:] = _ellipses(axis, kind.wander, kind.first_side_speed)[0]


def predict(tracks: np.ndarray, step: float, kind: RoadUser) -> None:
    """Move the tracks on by `step` seconds, in place."""
    sideways = kind.least_side_wander + kind.side_wander_per_speed * speeds(tracks)
    wander = _ellipses(tracks["axis"], kind.wander, np.minimum(sideways, kind.wander))
    growth = np.array([[step**3 / 3, step**2 / 2], [step**2 / 2, step]])
    noise = (growth[:, None, :, None] * wander[:, None, :, None]).reshape(-1, 4, 4)
    shifts = step * np.matvec(tracks["pixel_steps"], tracks["state"][:, 2:])
    move = np.eye(4) + step * np.eye(4, k=2)
    tracks["bounds"] += np.tile(shifts, 2)
    tracks["state"] = tracks["state"] @ move.T
    tracks["covariance"] = move @ tracks["covariance"] @ move.T + noise


def correct(tracks: np.ndarray, seen: np.ndarray) -> None:
    """Take each track's sighting into it, in place."""
    covariance, is_sure = tracks["covariance"], seen["is_sure"]
    doubt = np.maximum(distances(tracks, seen)[0] / HEAVY_TAIL, 1)
    noise = _noise(tracks, seen) * doubt[:, None, None]
    gain = covariance[:, :, :2] @ np.linalg.inv(covariance[:, :2, :2] + noise)
    tracks["state"] += np.matvec(gain, seen["centre"] - tracks["state"][:, :2])
    tracks["covariance"] = covariance - gain @ covariance[:, :2]

    tracks["hits"] += is_sure
    share = np.maximum(1 / tracks["hits"], LEAST_SHARE) * is_sure
    tracks["size_lw"] += share[:, None] * (seen["size_lw"] - tracks["size_lw"])
    axis_gain = np.where(is_sure, AXIS_GAIN, WEAK_AXIS_GAIN)
    tracks["axis"] += axis_gain * np.sin(2 * (seen["axis"] - tracks["axis"]))
    tracks["facing"] += share * (facing(tracks, seen) - tracks["facing"])
    for name in FROM_LAST_SIGHTING:
        tracks[name] = seen[name]
    tracks["seen"] = seen["seconds"]
    tracks["seen_surely"][is_sure] = seen["seconds"][is_sure]
    tracks["last_place"][is_sure] = tracks["state"][is_sure, :2]


def distances(tracks: np.ndarray, seen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's squared Mahalanobis distance, and the determinant of its covariance."""
    covariance = tracks["covariance"][:, :2, :2] + _noise(tracks, seen)
    (xx, xy), (_, yy) = covariance.transpose(1, 2, 0)
    dx, dy = (seen["centre"] - tracks["state"][:, :2]).T
    determinants = xx * yy - xy * xy
    return (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / determinants, determinants


def speeds(tracks: np.ndarray) -> np.ndarray:
    return np.hypot(*tracks["state"][:, 2:].T)


def facing(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """1 where a sighting's front is along its track's axis, -1 against it, and 0 with no front."""
    return np.cos(seen["axis"] - tracks["axis"]) * seen["has_front"]


def _noise(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """A sighting of half a vehicle is off its centre by half of what is missing."""
    slack = np.where(seen["is_sure"], SLACK_METRES, WEAK_SLACK_METRES)[:, None]
    along, across = np.hypot(slack, (seen["size_lw"] - tracks["size_lw"]) / 2).T
    return seen["covariance"] + _ellipses(tracks["axis"], along, across)


def _ellipses(axes: np.ndarray, along: ArrayLike, across: ArrayLike) -> np.ndarray:
    """(N, 2, 2) covariances with these standard deviations along and across each axis."""
    cos, sin, least = np.cos(axes), np.sin(axes), np.square(across)
    more = np.square(along) - least
    cells = least + more * cos * cos, more * cos * sin, more * cos * sin, least + more * sin * sin
    return np.stack(cells, axis=1).reshape(-1, 2, 2)
