"""The least time between one leaving a piece of ground and another reaching it."""

import math

import numpy as np
from scipy.spatial import KDTree

from obb_runtime.traffic.conflicts.contact import overlap
from obb_runtime.traffic.conflicts.samples import Samples

# Crossings are first sought among samples this far apart, in metres or else in seconds.
SEARCH_METRES, SEARCH_SECONDS = 2.0, 1.0
# Ways cross at 30 to 150 degrees. Two that anywhere share a lane only merge or part.
CROSSING_COSINE = math.cos(math.radians(30))
ONE_LANE_METRES, ONE_LANE_COSINE = 1.6, math.cos(math.radians(20))
MOST_COMPARED = 200_000


def crossing_times(samples: Samples, rate: float, limit: float) -> tuple[np.ndarray, ...]:
    """For those whose ways cross: (N, 2) rows of the one and then the other, and (N,) times."""
    marks = samples.metres // SEARCH_METRES + samples.seconds // SEARCH_SECONDS
    rows = np.flatnonzero((np.diff(marks, prepend=-1) != 0) & (samples.speeds > 0))
    reach, window = 2 * samples.radii.max(), limit + 2 * SEARCH_SECONDS
    points = np.column_stack([samples.boxes[rows, :2], samples.seconds[rows] * reach / window])
    tree = KDTree(points, balanced_tree=False)
    first, second = tree.query_pairs(reach, p=np.inf, output_type="ndarray").T
    x, y, owners, radii = (v[rows] for v in (*samples.boxes.T[:2], samples.owners, samples.radii))
    are_two = owners[first] != owners[second]
    first, second = first[are_two], second[are_two]
    apart = np.sqrt(np.square(x[first] - x[second]) + np.square(y[first] - y[second]))
    is_near, headings = apart < radii[first] + radii[second], samples.boxes[:, 4]
    pairs, apart = rows[np.column_stack([first[is_near], second[is_near]])], apart[is_near]
    cosines, keys = np.cos(headings[pairs[:, 0]] - headings[pairs[:, 1]]), samples.pair_keys(pairs)
    in_one_lane = np.unique(keys[(apart < ONE_LANE_METRES) & (cosines > ONE_LANE_COSINE)])
    pairs = pairs[(abs(cosines) < CROSSING_COSINE) & ~np.isin(keys, in_one_lane)]
    pairs = pairs[overlap(*samples.boxes[pairs.T])]
    pairs = pairs[samples.least_of_each(pairs, np.ptp(samples.seconds[pairs], axis=1))]
    pairs, times = least_times(samples, pairs, rate, -SEARCH_SECONDS, SEARCH_SECONDS)
    is_close = (times <= limit) & samples.is_seen[pairs].all(axis=1)
    return pairs[is_close], times[is_close]


def least_times(
    samples: Samples, pairs: np.ndarray, rate: float, start: float, end: float
) -> tuple[np.ndarray, np.ndarray]:
    """Within those seconds of (N, 2) rows: the two closest in time that share ground, in order."""
    steps = np.arange(math.floor(start * rate), math.ceil(end * rate) + 1)
    found, times = pairs.copy(), np.full(len(pairs), np.inf)
    at_once = max(MOST_COMPARED // len(steps) ** 2, 1)
    for part in (slice(row, row + at_once) for row in range(0, len(pairs), at_once)):
        first, second = (samples.around(rows, steps) for rows in pairs[part].T)
        shares = overlap(samples.boxes[first][:, :, None], samples.boxes[second][:, None])
        apart = abs(samples.seconds[first][:, :, None] - samples.seconds[second][:, None])
        apart = np.where(shares, apart, np.inf).reshape(len(first), -1)
        each, (ours, theirs) = np.arange(len(first)), np.divmod(apart.argmin(axis=1), len(steps))
        found[part] = np.column_stack([first[each, ours], second[each, theirs]])
        times[part] = apart.min(axis=1)
    in_order = np.take_along_axis(found, samples.seconds[found].argsort(axis=1), axis=1)
    # On average the one left half a step after its sample, and the other came half before.
    return in_order, (times - 1 / rate).clip(0)
