"""A survey's third stage: from a track's sightings to one class, one size and a smooth way."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from obb_runtime.structures.geometry import unit_vectors
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking.first_speeds import LONG_STEP
from obb_runtime.tracking.spline import robust_spline
from obb_runtime.tracking.stands import SHORTEST_CUT, frames_cut, without_long_stands
from obb_runtime.tracking.trajectory import Trajectory

FEWEST_SURE_SIGHTINGS = 3
SHORTEST_SECONDS = 0.6
LONGEST_SEEN_GAP = 0.6
GHOST_SEEN, GHOST_CROWDED = 0.5, 0.8  # shares of its time, and of its sightings
# Errors of frames that are closer in time than this are much the same error.
SECONDS_PER_LOOK = 0.1
CUT_TRUST = 0.1  # in the class, size and axis of a sighting that the frame cuts
# The usual second derivative of the doubled angle's cosine and sine, and one sighting's error.
AXIS_CURVING = 1.0
AXIS_NOISE = 0.15
# Going this many metres faster than one can reverse outvotes the detector.
CONVINCING_METRES = 10.0


def smooth(
    tracks: Iterable[Iterable[np.ndarray]],
    kinds: Sequence[RoadUser],
    rate: float,
    too_brief: Callable[[int], None] = lambda sightings: None,
) -> Iterator[Trajectory]:
    """A trajectory for each track that is a road user. Tracks come in parts; `kinds` goes by label.

    `too_brief` is told the number of sure sightings in each track that is left out as too short.
    """
    for parts in tracks:
        seen = without_long_stands(parts)
        sure = np.flatnonzero(seen["is_sure"])
        if not len(sure) or seen["is_nested"][sure].mean() > 0.5:
            continue
        seen = seen[: sure[-1] + 1]
        if _is_ghost(seen[sure], rate):
            continue
        if _is_enough(seen, len(sure)):
            yield _trajectory(seen, kinds[seen["label"][0]], rate)
        else:
            too_brief(len(sure))


def _is_ghost(sure: np.ndarray, rate: float) -> bool:
    """A box between two vehicles in a queue comes and goes, and is never clear of them."""
    steps = np.diff(sure["seconds"])
    seen = np.minimum(steps, np.maximum(sure["pause"][1:], 1 / rate))
    is_short = steps < SHORTEST_CUT
    flickers = seen[is_short].sum() < GHOST_SEEN * steps[is_short].sum()
    return bool(flickers and sure["is_crowded"].mean() > GHOST_CROWDED)


def _is_enough(seen: np.ndarray, sure: int) -> bool:
    """A false detection flickers in one place. A vehicle lasts, or else it travels."""
    lasts = np.ptp(seen["seconds"]) >= SHORTEST_SECONDS
    travels = math.dist(*seen["centre"][[0, -1]]) >= np.median(seen["size_lw"][:, 0])
    if sure >= FEWEST_SURE_SIGHTINGS:
        return bool(lasts or travels)
    # Where frames are far apart, two may be all that a vehicle is in.
    return bool(sure == 2 and travels and np.diff(seen["seconds"]).min() >= LONG_STEP)


def _trajectory(seen: np.ndarray, kind: RoadUser, rate: float) -> Trajectory:
    # Everything is fitted on a clock that stops during the long stands.
    cut = frames_cut(seen["seconds"], rate)
    seen["seconds"] -= cut / rate
    times = seen["seconds"]
    frames = np.arange(round(times[0] * rate), round(times[-1] * rate) + 1)
    seconds = frames / rate
    frames += cut[np.maximum(np.searchsorted(times, seconds, "right") - 1, 0)]
    looks = np.minimum(np.gradient(times) / SECONDS_PER_LOOK, 1)
    origin = seen["centre"][0]  # map coordinates would cost the solver its precision
    weights = np.linalg.inv(seen["covariance"]) * looks[:, None, None]
    curve = robust_spline(times, seen["centre"] - origin, weights, kind.acceleration, kind.jerk)
    velocities, accelerations = curve(seconds, 1), curve(seconds, 2)
    is_waiting = np.hypot(*velocities.T) < kind.waiting_speed
    is_waiting[:-1] |= np.diff(frames) > 1
    velocities[is_waiting] = accelerations[is_waiting] = 0

    trust = seen["score"] ** 2 * np.where(seen["is_whole"], 1, CUT_TRUST)
    axes = _axes(seen, looks * trust / trust.max(), seconds, velocities, kind, rate)
    forwards = np.vecdot(velocities, unit_vectors(axes))
    vote = _vote_for_front(seen, trust, np.interp(times, seconds, axes), forwards, kind, rate)
    sizes = seen["size_lw"]
    return Trajectory(
        label=int(np.bincount(seen["label"], trust).argmax()),
        kind=kind,
        size_lw=np.quantile(sizes, 0.5, axis=0, weights=trust, method="inverted_cdf"),
        frames=frames,
        seconds=frames / rate,
        centres=curve(seconds) + origin,
        velocities=velocities,
        accelerations=accelerations,
        axes=axes + math.pi if vote < 0 else axes,
        has_front=vote != 0,
        bounds=np.column_stack([np.interp(seconds, times, side) for side in seen["bounds"].T]),
        is_seen=_gaps_around(times, seconds) <= max(LONGEST_SEEN_GAP, 1.5 / rate),
    )


def _gaps_around(times: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """For each of the seconds, twice the time to the nearest of the times."""
    after = np.searchsorted(times, seconds).clip(1, len(times) - 1)
    return 2 * np.minimum(abs(times[after] - seconds), abs(seconds - times[after - 1]))


def _axes(
    seen: np.ndarray,
    weights: np.ndarray,
    seconds: np.ndarray,
    velocities: np.ndarray,
    kind: RoadUser,
    rate: float,
) -> np.ndarray:
    """Smoothed as doubled angles, which a reversed front does not disturb.

    The direction of travel counts too, which carries a turn through a gap.
    """
    pace = np.minimum(np.hypot(*velocities.T) / kind.fastest_reversing, 1) ** 4
    pace *= min(1 / rate / SECONDS_PER_LOOK, 1) / 2
    times = np.concatenate([seen["seconds"], seconds])
    angles = np.concatenate([seen["axis"], np.arctan2(velocities[:, 1], velocities[:, 0])])
    weights = np.concatenate([weights, pace])[:, None, None] * np.eye(2) / AXIS_NOISE**2
    curve = robust_spline(times, unit_vectors(2 * angles), weights, AXIS_CURVING, np.inf)
    cos, sin = curve(seconds).T
    return np.unwrap(np.arctan2(sin, cos)) / 2


def _vote_for_front(
    seen: np.ndarray,
    trust: np.ndarray,
    axes_when_seen: np.ndarray,
    speeds_along: np.ndarray,
    kind: RoadUser,
    rate: float,
) -> float:
    """Above zero if the axes point to the front, below if to the rear, and zero if unknown."""
    if not seen["has_front"].any():
        metres = speeds_along.sum() / rate
        return float(metres) if abs(metres) > 1 else 0.0
    fast_metres = speeds_along[abs(speeds_along) > kind.fastest_reversing].sum() / rate
    agreement = np.cos(seen["axis"] - axes_when_seen)
    by_sight = np.average(agreement, weights=trust * seen["has_front"])
    return float(by_sight + fast_metres / CONVINCING_METRES) or 1.0
