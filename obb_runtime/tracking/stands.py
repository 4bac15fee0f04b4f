"""Leaving out the middle of a long stand, so that a parked car takes no more memory than any."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from obb_runtime.tracking.sightings import SIGHTING

# Places are compared by their medians over this many seconds, which takes out the jitter.
BLOCK_SECONDS = 5
STAND_METRES = 0.75
# Seconds that are kept from the start of a stand, and from its end.
KEPT_FIRST = 60
KEPT_LAST = 10
# No track is unseen for this many seconds, so such a gap is a stand that was left out.
SHORTEST_CUT = 40


def without_long_stands(parts: Iterable[np.ndarray]) -> np.ndarray:
    """One track's sightings, from its parts in the order of time."""
    kept: list[np.ndarray] = []
    latest: deque[np.ndarray] = deque()
    spot, since = np.full(2, np.inf), 0.0
    for block in _blocks(parts):
        centre, seconds = np.median(block["centre"], axis=0), block["seconds"][0]
        error = np.sqrt(np.trace(block["covariance"][0]))
        if np.hypot(*(centre - spot)) > STAND_METRES + error:
            kept += latest
            latest.clear()
            spot, since = centre, seconds
        (kept if seconds - since < KEPT_FIRST else latest).append(block)
        while len(latest) > 1 and latest[1]["seconds"][0] < seconds - KEPT_LAST:
            latest.popleft()
    return np.concatenate([*kept, *latest], dtype=SIGHTING)


def frames_cut(seconds: np.ndarray, rate: float) -> np.ndarray:
    """For each sighting, how many frames before it are passed over. A second of each cut stays."""
    gaps = np.diff(seconds, prepend=seconds[0])
    return np.where(gaps >= SHORTEST_CUT, np.floor((gaps - 1) * rate), 0).cumsum().astype(int)


def _blocks(parts: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    for part in parts:
        starts = np.flatnonzero(np.diff(part["seconds"] // BLOCK_SECONDS)) + 1
        yield from (block.copy() for block in np.split(part, starts))  # a view would hold the part
