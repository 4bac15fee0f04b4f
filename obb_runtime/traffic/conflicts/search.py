"""One conflict for each pair of road users that came close, in time that grows with the traffic."""

import math
from collections.abc import Iterable, Iterator
from itertools import batched, compress, filterfalse
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.geometry import angles_between
from obb_runtime.tracking.trajectory import Track
from obb_runtime.traffic.conflicts.encroachment import crossing_times, least_times
from obb_runtime.traffic.conflicts.samples import Samples
from obb_runtime.traffic.conflicts.time_to_collision import SLOWEST, overlapping, times_to_collision

REAR_END_DEGREES, CROSSING_DEGREES = 30, 85
GENTLE_BRAKING = 2.0  # m/s²
COARSEST_PIXEL = 0.5  # metres
AT_ONCE = 250


class Limits(NamedTuple):
    ttc: float = 1.5
    pet: float = 5.0


class Conflict(NamedTuple):
    """The first was first at the place. A time that is over its limit is infinite."""

    tracks: tuple[int, int]
    labels: tuple[int, int]
    ttc: float
    pet: float
    seconds: float
    place: tuple[float, float]
    speeds: tuple[float, float]
    degrees: float  # between their headings
    ways_cross: bool

    @property
    def type(self) -> str:
        if self.degrees < REAR_END_DEGREES:
            return "rear-end"
        return "crossing" if self.ways_cross or self.degrees > CROSSING_DEGREES else "lane change"


def find_conflicts(tracks: Iterable[Track], rate: float, limits: Limits) -> list[Conflict]:
    """`tracks` come in the order of their starts. The result is in the order of time."""
    conflicts: list[Conflict] = []
    present: list[Track] = []
    for batch in batched((t for t in tracks if not t.trajectory.is_parked), AT_ONCE, strict=False):
        since = batch[0].trajectory.seconds[0] - limits.pet
        earlier = [track for track in present if track.trajectory.seconds[-1] >= since]
        present = [*earlier, *batch]
        conflicts += filterfalse(_is_ordinary, _among(present, len(earlier), rate, limits))
    return sorted(conflicts, key=lambda conflict: conflict.seconds)


def in_plain_view(conflicts: list[Conflict], site: Site) -> list[Conflict]:
    """Far from a pole, footprints jump by metres, and seem to meet all the time."""
    places = np.reshape([one.place for one in conflicts], (-1, 1, 2))
    steps = site.to_ground(site.to_pixels(places) + np.eye(2)) - places
    return list(compress(conflicts, np.linalg.norm(steps, axis=2).max(axis=1) <= COARSEST_PIXEL))


def _is_ordinary(one: Conflict) -> bool:
    """Following another, or rolling up to the back of a queue."""
    if one.degrees >= REAR_END_DEGREES:
        return False
    braking = (one.speeds[1] - one.speeds[0]) / (2 * one.ttc)
    return math.isinf(one.ttc) or (one.speeds[0] < SLOWEST and braking < GENTLE_BRAKING)


def _among(tracks: list[Track], judged: int, rate: float, limits: Limits) -> Iterator[Conflict]:
    """The first `judged` have met each other already."""
    samples = Samples([track.trajectory for track in tracks])
    doubles = overlapping(samples, rate)

    def are_new(pairs: np.ndarray) -> np.ndarray:
        is_apart = ~np.isin(samples.pair_keys(pairs), doubles)
        is_new = samples.owners[pairs].max(axis=1) >= judged
        return is_apart & is_new & ~samples.is_on_foot[pairs].all(axis=1)

    def conflict(rows: np.ndarray, boxes: np.ndarray, ttc: float, pet: float) -> Conflict:
        first, second = (tracks[owner] for owner in samples.owners[rows])
        # Between them, and nearer to the middle of the smaller.
        x, y = np.average(boxes[:, :2], axis=0, weights=1 / boxes[:, 2]).tolist()
        return Conflict(
            (first.number, second.number),
            (first.trajectory.label, second.trajectory.label),
            float(ttc),
            float(pet) if pet <= limits.pet else math.inf,
            float(samples.seconds[rows[1]]),
            (x, y),
            tuple(samples.speeds[rows].tolist()),
            math.degrees(angles_between(*boxes[:, 4])),
            samples.pair_keys(rows[None])[0] in by_key,
        )

    pairs, ttcs = times_to_collision(samples, rate, limits.ttc)
    is_wanted = are_new(pairs) & (ttcs > 0)
    pairs, ttcs = pairs[is_wanted], ttcs[is_wanted]
    crossings, pets = crossing_times(samples, rate, limits.pet)
    is_wanted = are_new(crossings)
    by_key = dict(zip(samples.pair_keys(crossings)[is_wanted], np.flatnonzero(is_wanted)))
    passings, gaps = least_times(samples, pairs, rate, 0, limits.ttc + limits.pet / 2)
    for rows, ttc, key, passing, pet in zip(pairs, ttcs, samples.pair_keys(pairs), passings, gaps):
        if (row := by_key.get(key)) is not None:
            passing, pet = crossings[row], pets[row]
        is_reversed = samples.owners[passing[0]] != samples.owners[rows[0]]
        if math.isinf(pet):  # then the slower is taken to have been ahead
            is_reversed = samples.speeds[rows[0]] > samples.speeds[rows[1]]
        rows = rows[::-1] if is_reversed else rows
        yield conflict(rows, samples.projected(rows, np.array([ttc]))[:, 0], ttc, pet)
    for key in sorted(by_key.keys() - set(samples.pair_keys(pairs))):
        rows = crossings[by_key[key]]
        yield conflict(rows, samples.boxes[rows], math.inf, float(pets[by_key[key]]))
