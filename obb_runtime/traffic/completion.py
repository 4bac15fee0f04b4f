"""Completing the movement of a broken track, where the traffic's ways leave only one."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np
import shapely

from obb_runtime.tracking.stitching import LONGEST_GAP
from obb_runtime.tracking.ways import ALIGNED_COSINE, WAY_POINTS, Ways, headings_along, metres_along
from obb_runtime.traffic.coverage import Coverage
from obb_runtime.traffic.events import Arms, Turn
from obb_runtime.utils.sequences import evenly_spaced

EXAMPLES = 40  # of each movement
FEWEST_EXAMPLES, FOLLOWED_SHARE, SHORTEST_METRES = 2, 0.75, 5.0
LOOK_AHEAD = 6.0
CHECKED = [*range(0, WAY_POINTS, 3), WAY_POINTS - 1]


def completed(
    turns: Mapping[int, Turn], ways: Mapping[int, np.ndarray], arms: Arms, coverage: Coverage
) -> dict[int, Turn]:
    """By track, the turns that can be inferred."""
    by_movement = defaultdict(list)
    for track, turn in turns.items():
        if turn.is_complete:
            by_movement[turn.entry, turn.exit].append(track)
    examples = [n for tracks in by_movement.values() for n in evenly_spaced(tracks, EXAMPLES)]
    lanes, inferred = Ways([ways[track] for track in examples]), {}
    lost: list[tuple[float, int | None]] = []  # when, and from which arm
    for track, turn in turns.items():
        first, last = ways[track][[0, -1], 2]
        if turn.is_complete or (turn.exit is None and coverage.is_at_an_end(last)):
            continue  # one that the footage cuts off may not have turned yet
        lost += [(last, turn.entry)] * (turn.exit is None and turn.entry is not None)
        numbers = _followed(ways[track], lanes, broken_end=0 if turn.entry is None else -1)
        fitting = Counter(
            (other.entry, other.exit)
            for other in (turns[examples[number]] for number in numbers)
            if turn.entry in (None, other.entry) and turn.exit in (None, other.exit)
        )
        if len(fitting) == 1 and fitting.total() >= FEWEST_EXAMPLES and turn[:2] != (None, None):
            ((entry, leaving),) = fitting
        else:
            entry = _arm_ahead(ways[track][::-1], arms) if turn.entry is None else turn.entry
            leaving = _arm_ahead(ways[track], arms) if turn.exit is None else turn.exit
        if entry is None or leaving is None:
            continue
        if turn.entry is None:
            # It may be the rest of one that was lost on its way in, and is counted as that.
            owners = [n for n, (end, arm) in enumerate(lost) if arm == entry and end < first + 1]
            if owners and first - lost[owners[-1]][0] < LONGEST_GAP:
                del lost[owners[-1]]
                continue
            if coverage.is_at_an_end(first):
                continue
        inferred[track] = Turn(entry, leaving, turn.seconds, is_inferred=True)
    return inferred


def _followed(way: np.ndarray, lanes: Ways, broken_end: int) -> np.ndarray:
    """The numbers of the ways that it lies on for the most part, and where it breaks."""
    if metres_along(way)[-1] < SHORTEST_METRES:
        return np.zeros(0, int)
    poses = zip(way[CHECKED, :2], headings_along(way)[CHECKED])
    passing = [lanes.passing(*pose)["way"] for pose in poses]
    mostly = np.flatnonzero(np.bincount(np.concatenate(passing)) >= FOLLOWED_SHARE * len(CHECKED))
    return np.intersect1d(mostly, passing[broken_end])


def _arm_ahead(way: np.ndarray, arms: Arms) -> int | None:
    """The arm that it is about to enter, if it has passed the middle and heads out along that."""
    places, heading = (way[:, :2] - arms.middle) @ (1, 1j), np.exp(1j * headings_along(way)[-1])
    if metres_along(way)[-1] < SHORTEST_METRES or abs(places).argmin() == len(way) - 1:
        return None
    ahead = places[-1] + heading * np.linspace(0, LOOK_AHEAD, 5) + arms.middle @ (1, 1j)
    is_met = shapely.contains_xy(arms.outlines[:, None], ahead.real, ahead.imag).any(axis=1)
    fits = is_met & (np.cos(np.angle(heading * arms.spokes.conj())) > ALIGNED_COSINE)
    return int(fits.argmax()) if fits.sum() == 1 else None
