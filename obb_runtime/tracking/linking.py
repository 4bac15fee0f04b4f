"""A survey's second stage: from observations to the sightings of each track."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.sightings import sightings_of
from obb_runtime.tracking.tracker import NO_TRACK, Tracker


class Links(NamedTuple):
    """What one frame adds to the tracks."""

    track_ids: np.ndarray
    sightings: np.ndarray
    too_wide: int  # sure detections that were left out for their size


def link(
    observations: Iterable[Observation], site: Site, kinds: Sequence[RoadUser], sure_score: float
) -> Iterator[Links]:
    """`kinds` goes by label. A track may change its class, but only within its kind."""
    new_ids = count()
    trackers = [Tracker(kind, new_ids) for kind in dict.fromkeys(kinds)]
    tracker_of = np.array([[tracker.kind for tracker in trackers].index(kind) for kind in kinds])
    widest = np.array([kind.widest for kind in kinds])
    for observation in observations:
        if observation.to_reference is None:
            continue
        seen = sightings_of(observation, site, sure_score)
        fits = seen["size_lw"].min(axis=1) <= widest[seen["label"]]
        ids = np.full(len(seen), NO_TRACK)
        for number, tracker in enumerate(trackers):
            mine = fits & (tracker_of[seen["label"]] == number)
            ids[mine] = tracker.update(observation.seconds, seen[mine])
        is_linked = ids != NO_TRACK
        yield Links(ids[is_linked], seen[is_linked], int(seen["is_sure"][~fits].sum()))
