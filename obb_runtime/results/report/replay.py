"""A conflict from above, as shapes for an animated SVG. In metres from its place, with y down."""

from typing import NamedTuple

import numpy as np

from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.conflicts.search import Conflict

BEFORE, AFTER, STEP = 5.0, 3.0, 0.2  # seconds


class Actor(NamedTuple):
    size_lw: list[float]
    places: list[str]
    degrees: list[str]
    moment: int  # the step at which the conflict is


def replay(conflict: Conflict, *pair: Trajectory) -> list[Actor]:
    times = conflict.seconds + np.arange(-BEFORE, AFTER + STEP / 2, STEP)
    actors = []
    for one in pair:
        x, y = (np.interp(times, one.seconds, axis) for axis in (one.centres - conflict.place).T)
        places = [f"{across:.2f},{-up:.2f}" for across, up in zip(x, y)]
        degrees = [f"{-turn:.0f}" for turn in np.degrees(np.interp(times, one.seconds, one.axes))]
        actors.append(Actor(one.size_lw.round(2).tolist(), places, degrees, round(BEFORE / STEP)))
    return actors
