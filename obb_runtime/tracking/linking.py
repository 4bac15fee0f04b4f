"""A survey's second stage: from observations to the sightings of each track."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.geometry import along_and_across
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.sightings import SIGHTING, sightings_of
from obb_runtime.tracking.tracker import NO_TRACK, Tracker
from obb_runtime.utils.sequences import with_next

FRAMES_AHEAD = 2
LONGEST_UNCUT, MOST_FRAMES_UNCUT = 1.2, 3.5  # seconds, and frames
# A part is this much shorter than its whole, and this near to its middle line, in half widths.
PART_RATIO = 1.5
PART_ASIDE = 0.7


class Links(NamedTuple):
    """What one frame adds to the tracks."""

    track_ids: np.ndarray
    sightings: np.ndarray
    too_wide: int  # sure detections that were left out for their size


def link(
    observations: Iterable[Observation], site: Site, kinds: Sequence[RoadUser], sure_score: float
) -> Iterator[Links]:
    """`kinds` goes by label. A track may change its class, but only within its kind."""
    new_ids, distinct = count(), list(dict.fromkeys(kinds))
    trackers = [Tracker(kind, new_ids) for kind in distinct]
    tracker_of = np.array([distinct.index(kind) for kind in kinds])
    widest = np.array([kind.widest for kind in kinds])

    def placed(observation: Observation) -> tuple[float, list[np.ndarray], int]:
        seen = sightings_of(observation, site, sure_score)
        fits = seen["size_lw"].min(axis=1) <= widest[seen["label"]]
        by_kind = [seen[fits & (tracker_of[seen["label"]] == n)] for n in range(len(trackers))]
        return observation.seconds, by_kind, int(seen["is_sure"][~fits].sum())

    last = 0.0
    frames = (placed(one) for one in observations if one.to_reference is not None)
    for (seconds, by_kind, too_wide), *coming in with_next(frames, FRAMES_AHEAD):
        ids, linked, pause, last = [], [], seconds - last, seconds
        for number, (tracker, seen) in enumerate(zip(trackers, by_kind)):
            mine = tracker.update(seconds, seen, [later[1][number] for later in coming])
            seen = seen[mine != NO_TRACK]
            seen["is_nested"] = _are_nested(seen) | _are_doubles(seen)
            seen["pause"] = pause
            ids.append(mine[mine != NO_TRACK])
            linked.append(seen)
        yield Links(np.concatenate(ids), np.concatenate(linked, dtype=SIGHTING), too_wide)


def _are_nested(seen: np.ndarray) -> np.ndarray:
    """Which lie within a much longer one. No two road users share ground."""
    length, width = seen["size_lw"].T
    wholes = np.flatnonzero(length > PART_RATIO * length.min(initial=np.inf))
    offsets = seen["centre"][:, None] - seen["centre"][wholes]
    along, across = along_and_across(offsets, seen["axis"][wholes])
    inside = abs(along) + length[:, None] / 4 < length[wholes] / 2
    inside &= abs(across) < PART_ASIDE * width[wholes] / 2
    return (inside & (PART_RATIO * length[:, None] < length[wholes])).any(axis=1)


def _are_doubles(seen: np.ndarray) -> np.ndarray:
    """Which overlap a surer one both on screen and on the ground, as a cycle without its rider."""
    crowded, are_doubles = seen[seen["is_crowded"]], seen["is_crowded"].copy()
    along, across = along_and_across(crowded["centre"][:, None] - seen["centre"], seen["axis"])
    length, width = seen["size_lw"].T
    overlaps = (abs(along) < length / 2) & (abs(across) < width)
    are_doubles[seen["is_crowded"]] = (overlaps & (seen["score"] > crowded["score"][:, None])).any(
        1
    )
    return are_doubles


def cut_at_gaps(frames: Iterable[Links], rate: float) -> Iterator[Links]:
    """With a new track after each long gap, which stitching judges better than the tracker."""
    longest, new_ids = max(LONGEST_UNCUT, MOST_FRAMES_UNCUT / rate), count()
    latest: dict[int, tuple[int, float]] = {}
    for links in frames:
        ids = links.track_ids.copy()
        for row, (track, seconds) in enumerate(zip(ids.tolist(), links.sightings["seconds"])):
            piece, last = latest.get(track, (0, -np.inf))
            ids[row] = piece if seconds - last <= longest else next(new_ids)
            latest[track] = ids[row], seconds
        yield links._replace(track_ids=ids)
