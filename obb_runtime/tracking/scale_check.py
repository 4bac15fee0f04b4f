"""Noticing a site whose scale is wrong, from the widths of what is seen on it."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.road_users import RoadUser, kind_of
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.sightings import sightings_of

FRAMES_SAMPLED = 200
FEWEST_SIGHTINGS = 20
# Times the usual width. A road of buses stays under the second, and one of cycles over the first.
LIKELY_WIDTHS = (0.33, 1.9)


def scale_error(
    observations: Iterable[Observation],
    frames: int,
    site: Site,
    kinds: Sequence[RoadUser],
    sure_score: float,
) -> float:
    """How many times too large things measure, or 1 if their size is believable."""
    usual, ratios = np.array([kind.usual_width for kind in kinds]), []
    for observation in islice(observations, 0, None, max(frames // FRAMES_SAMPLED, 1)):
        if observation.to_reference is not None:
            seen = sightings_of(observation, site, sure_score)
            seen = seen[seen["is_sure"]]
            ratios += (seen["size_lw"].min(axis=1) / usual[seen["label"]]).tolist()
    return _error(ratios)


def error_of_widths(widths: Iterable[tuple[str, float]]) -> float:
    """The same, from each track's class and width."""
    return _error([width / kind_of(name).usual_width for name, width in widths])


def _error(ratios: Sequence[float]) -> float:
    typical = float(np.median(ratios)) if len(ratios) >= FEWEST_SIGHTINGS else 1
    return 1 if LIKELY_WIDTHS[0] < typical < LIKELY_WIDTHS[1] else typical
