"""From one track's sightings to a smooth trajectory with one class, one size and one front."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.interpolate import BSpline
from scipy.sparse.linalg import spsolve

KNOT_SECONDS = 0.3
# Drivers' usual acceleration in m/s2, and its change in m/s3. The smoother's prior.
ACCELERATION, JERK = 2.0, 2.0
# The same for the doubled angle's cosine and sine, and how far one sighting of those is off.
AXIS_CURVING, AXIS_NOISE = 1.0, 0.15
# Errors of frames that are closer in time than this are much the same error.
SECONDS_PER_LOOK = 0.1
# Sightings further off than this many standard deviations count for less and less.
OUTLIER_DEVIATIONS, ROUNDS = 2.0, 3
FEWEST_SURE_SIGHTINGS, SHORTEST_SECONDS = 3, 0.6
# In m/s. Under the first, a vehicle waits; over the second, it is not reversing.
WAITING_SPEED, FASTEST_REVERSING = 0.3, 4.0
# Driving this many metres faster than one can reverse outvotes the detector.
CONVINCING_METRES = 10.0


@dataclass(frozen=True, eq=False)
class Trajectory:
    """Sampled at frame / rate seconds, with gaps filled. Metres, seconds and radians."""

    label: int
    size_lw: np.ndarray
    frames: np.ndarray
    seconds: np.ndarray
    centres: np.ndarray
    velocities: np.ndarray
    accelerations: np.ndarray
    axes: np.ndarray  # continuous, and the heading if `has_front`
    has_front: bool

    @property
    def speeds(self) -> np.ndarray:
        return np.hypot(*self.velocities.T)

    @property
    def ahead(self) -> np.ndarray:
        return _unit_vectors(self.axes)

    @property
    def boxes(self) -> np.ndarray:
        return np.column_stack(
            [self.centres, np.tile(self.size_lw, (len(self.axes), 1)), self.axes]
        )


def trimmed(seen: np.ndarray) -> np.ndarray | None:
    """Without weak sightings at the end, or None if too little was seen to call it a vehicle."""
    sure = np.flatnonzero(seen["is_sure"])
    if len(sure) < FEWEST_SURE_SIGHTINGS:
        return None
    seen = seen[: sure[-1] + 1]
    return seen if np.ptp(seen["seconds"]) >= SHORTEST_SECONDS else None


def smooth(seen: np.ndarray, rate: float) -> Trajectory:
    times = seen["seconds"]
    frames = np.arange(round(times[0] * rate), round(times[-1] * rate) + 1)
    seconds = frames / rate
    looks = np.minimum(np.gradient(times) / SECONDS_PER_LOOK, 1)
    origin = seen["centre"][0]  # map coordinates would cost the solver its precision
    weights = np.linalg.inv(seen["spread"]) * looks[:, None, None]
    path = _robust_spline(times, seen["centre"] - origin, weights, ACCELERATION, JERK)
    velocities, accelerations = path(seconds, 1), path(seconds, 2)
    is_waiting = np.hypot(*velocities.T) < WAITING_SPEED
    velocities[is_waiting] = accelerations[is_waiting] = 0

    trust = seen["score"] ** 2 * np.where(seen["is_whole"], 1, 0.1)
    axes = _axes(seen, looks * trust / trust.max(), seconds, velocities, rate)
    vote = _vote_for_front(seen, trust, seconds, axes, velocities, rate)
    return Trajectory(
        label=int(np.bincount(seen["label"], trust).argmax()),
        size_lw=np.array([_weighted_median(sizes, trust) for sizes in seen["size_lw"].T]),
        frames=frames,
        seconds=seconds,
        centres=path(seconds) + origin,
        velocities=velocities,
        accelerations=accelerations,
        axes=axes + math.pi * (vote < 0),
        has_front=vote != 0,
    )


def _axes(
    seen: np.ndarray, weights: np.ndarray, seconds: np.ndarray, velocities: np.ndarray, rate: float
) -> np.ndarray:
    """Smoothed as doubled angles, which a reversed front does not disturb.

    The direction of travel counts too, which carries a turn through a gap.
    """
    pace = np.minimum(np.hypot(*velocities.T) / FASTEST_REVERSING, 1) ** 4
    pace *= min(1 / rate / SECONDS_PER_LOOK, 1) / 2
    times = np.concatenate([seen["seconds"], seconds])
    angles = np.concatenate([seen["axis"], np.arctan2(velocities[:, 1], velocities[:, 0])])
    weights = np.concatenate([weights, pace])[:, None, None] * np.eye(2) / AXIS_NOISE**2
    cos, sin = _robust_spline(times, _unit_vectors(2 * angles), weights, AXIS_CURVING, np.inf)(
        seconds
    ).T
    return np.unwrap(np.arctan2(sin, cos)) / 2


def _vote_for_front(
    seen: np.ndarray,
    trust: np.ndarray,
    seconds: np.ndarray,
    axes: np.ndarray,
    velocities: np.ndarray,
    rate: float,
) -> float:
    """Above zero if the axes point to the front, below if to the rear, and zero if unknown."""
    forwards = (velocities * _unit_vectors(axes)).sum(axis=1)
    if not seen["has_front"].any():
        metres = forwards.sum() / rate
        return float(metres) if abs(metres) > 1 else 0.0
    agreement = np.cos(seen["axis"] - np.interp(seen["seconds"], seconds, axes))
    fast_metres = forwards[abs(forwards) > FASTEST_REVERSING].sum() / rate
    by_sight = np.average(agreement, weights=trust * seen["has_front"])
    return float(by_sight + fast_metres / CONVINCING_METRES) or 1.0


def _robust_spline(
    times: np.ndarray, points: np.ndarray, weights: np.ndarray, second: float, third: float
) -> BSpline:
    """The likeliest cubic spline through (N, 2) points with (N, 2, 2) inverse covariances.

    `second` and `third` are the usual sizes of its derivatives. With noise in those, this is a
    Kalman smoother, solved at once and not frame by frame.
    """
    spans = math.floor(np.ptp(times) / KNOT_SECONDS) + 1
    knots = times.min() + KNOT_SECONDS * np.arange(-3, spans + 4)
    basis = sparse.kron(BSpline.design_matrix(times, knots, 3, extrapolate=True), np.eye(2), "csr")
    prior = sum(
        differences.T @ differences / (usual**2 * KNOT_SECONDS ** (2 * len(steps) - 3))
        for steps, usual in (((1.0, -2.0, 1.0), second), ((1.0, -3.0, 3.0, -1.0), third))
        for differences in [
            sparse.diags(
                steps, 2 * np.arange(len(steps)), (2 * (spans + 4 - len(steps)), 2 * spans + 6)
            )
        ]
    )
    shares, rows = np.ones(len(times)), np.arange(len(times) + 1)
    for _ in range(ROUNDS):
        weighted = basis.T @ sparse.bsr_matrix((weights * shares[:, None, None], rows[:-1], rows))
        values = spsolve((weighted @ basis + prior).tocsc(), weighted @ points.ravel())
        errors = (basis @ values).reshape(-1, 2) - points
        shares = 1 / (
            1 + np.einsum("ni,nij,nj->n", errors, weights, errors) / OUTLIER_DEVIATIONS**2
        )
    return BSpline(knots, values.reshape(-1, 2), 3)


def _unit_vectors(angles: np.ndarray) -> np.ndarray:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _weighted_median(values: np.ndarray, weights: np.ndarray) -> float:
    order = np.argsort(values)
    return float(values[order[np.searchsorted(weights[order].cumsum(), weights.sum() / 2)]])
