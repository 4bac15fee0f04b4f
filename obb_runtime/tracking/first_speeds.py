"""The speed of a new track, where frames are so far apart that the nearest vehicle is another."""

from collections.abc import Sequence

import numpy as np

from obb_runtime.structures.geometry import along_and_across
from obb_runtime.structures.road_users import RoadUser

# In seconds. With less between frames, a vehicle stays nearer to itself than to the next.
LONG_STEP = 0.3
# How far a sighting is off, in metres, and how far a way bends, as a share of its length.
ERROR_METRES = 0.5
BEND_SHARE = 0.15
# Costs, each twice a negative log likelihood.
UNCONFIRMED_COST = 6.0
REVERSING_COST = 8.0
HIGHEST_COST = 16.0


def first_speed(
    new: np.void, coming: Sequence[np.ndarray], usual: float, kind: RoadUser
) -> tuple[float, bool] | None:
    """Its speed along its axis by the next frame, and whether the frame after bears that out.

    `coming` holds the sure sightings of those frames. `usual` is the speed of earlier traffic.
    """
    if not coming or not len(second := coming[0]):
        return None
    step = second["seconds"][0] - new["seconds"]
    if not LONG_STEP <= step <= kind.moving_gap:
        return None
    offsets = second["centre"] - new["centre"]
    ahead, aside = along_and_across(offsets, new["axis"])
    costs = (aside / (ERROR_METRES + BEND_SHARE * abs(ahead))) ** 2
    costs += ((abs(ahead) / step - usual) / kind.first_speed) ** 2
    costs += REVERSING_COST * (new["has_front"] & (ahead < -ERROR_METRES))

    misses = np.full(len(second), UNCONFIRMED_COST)
    if len(coming) > 1 and len(third := coming[1]):
        later = third["seconds"][0] - second["seconds"][0]
        expected = second["centre"] + offsets * later / step
        apart = np.linalg.norm(expected[:, None] - third["centre"], axis=2).min(axis=1)
        leeway = ERROR_METRES + kind.acceleration * later**2 / 2
        misses = np.minimum((apart / leeway) ** 2, UNCONFIRMED_COST)
    best = (costs + misses).argmin()
    if costs[best] + misses[best] > HIGHEST_COST:
        return None
    return float(ahead[best] / step), bool(misses[best] < UNCONFIRMED_COST)
