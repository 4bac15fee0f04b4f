"""How soon two would collide if each kept its speed, along the way that it went on to take."""

import math

import numpy as np
from scipy.spatial import KDTree

from obb_runtime.traffic.conflicts.contact import first_contact, overlap
from obb_runtime.traffic.conflicts.samples import Samples

# Pairs are first sought this many seconds apart, and so with that much more time to collide.
SEARCH_SECONDS = 0.4
STRAIGHT_SECONDS = 0.5  # for so long, a way counts as straight
SLOWEST = 2.0  # m/s. If both go slower, they are only queueing
AT_ONCE = 20_000


def times_to_collision(samples: Samples, rate: float, limit: float) -> tuple[np.ndarray, ...]:
    """(N, 2) rows at which each two trajectories came closest to it, and the (N,) times."""
    step = max(round(SEARCH_SECONDS * rate), 1)
    pairs = _closing(samples, step, limit + SEARCH_SECONDS)
    pairs = pairs[np.isfinite(_times(samples, pairs, limit + SEARCH_SECONDS))]
    steps = np.arange(-step, step + 1)
    pairs = np.column_stack([samples.around(rows, steps).ravel() for rows in pairs.T])
    is_together = samples.frames[pairs[:, 0]] == samples.frames[pairs[:, 1]]
    is_fast = samples.speeds[pairs].max(axis=1) >= SLOWEST
    pairs = np.unique(pairs[is_together & is_fast & samples.is_seen[pairs].all(axis=1)], axis=0)
    times = _times(samples, pairs, limit)
    least = samples.least_of_each(pairs, times)
    least = least[np.isfinite(times[least])]
    return pairs[least], times[least]


def overlapping(samples: Samples, rate: float) -> np.ndarray:
    """The keys of those that shared ground, as a vehicle that is tracked twice does."""
    rows = np.flatnonzero(samples.frames % max(round(SEARCH_SECONDS * rate), 1) == 0)
    pairs = _together(samples, rows, 2 * samples.radii.max())
    pairs = pairs[_gaps(samples, pairs) < 0]
    return samples.pair_keys(pairs[overlap(*samples.boxes[pairs.T])])


def _together(samples: Samples, rows: np.ndarray, metres: float) -> np.ndarray:
    points = np.column_stack([samples.boxes[rows, :2], 2 * metres * samples.frames[rows]])
    return rows[KDTree(points, balanced_tree=False).query_pairs(metres, output_type="ndarray")]


def _gaps(samples: Samples, pairs: np.ndarray) -> np.ndarray:
    (first, second), (x, y) = pairs.T, samples.boxes[:, :2].T
    apart = np.hypot(x[first] - x[second], y[first] - y[second])
    return apart - samples.radii[first] - samples.radii[second]


def _closing(samples: Samples, step: int, limit: float) -> np.ndarray:
    """Pairs of rows that might touch within the limit."""
    rows = np.flatnonzero(samples.frames % step == 0)
    reach = 2 * (samples.radii.max() + samples.speeds.max() * limit)
    pairs = _together(samples, rows, reach)
    first, second = samples.speeds[pairs[:, 0]], samples.speeds[pairs[:, 1]]
    is_near = _gaps(samples, pairs) < (first + second) * limit
    return pairs[is_near & (np.maximum(first, second) >= SLOWEST)]


def _times(samples: Samples, pairs: np.ndarray, limit: float) -> np.ndarray:
    moments = np.linspace(0, limit, math.ceil(limit / STRAIGHT_SECONDS) + 1)
    times = np.full(len(pairs), np.inf)
    for start in range(0, len(pairs), AT_ONCE):
        rows, places = np.unique(pairs[start : start + AT_ONCE], return_inverse=True)
        first, second = samples.projected(rows, moments)[places.T]
        steps = np.diff(second[..., :2] - first[..., :2], axis=1)
        shares = first_contact(first[:, :-1], second[:, :-1], steps)
        times[start : start + AT_ONCE] = (moments[:-1] + shares * moments[1]).min(axis=1)
    return times
