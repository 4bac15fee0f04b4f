"""A survey's fourth stage: what all trajectories did at a site."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import shapely

from obb_runtime.ground.site import Site
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic import events


class Event[What](NamedTuple):
    track: int
    label: int
    what: What
    mark: int = 0  # which of the site's lines or lanes


@dataclass
class Analysis:
    """Tracks are numbered in the order of the trajectories, which is that of their starts."""

    vehicles: Counter[int] = field(default_factory=Counter)  # by label
    parked: int = 0
    crossings: list[Event[events.Crossing]] = field(default_factory=list)
    turns: list[Event[events.Turn]] = field(default_factory=list)
    wrong_ways: list[Event[events.WrongWay]] = field(default_factory=list)
    mean_speeds: list[Event[float]] = field(default_factory=list)  # while it moved
    lost_at_lines: list[Event[float]] = field(default_factory=list)  # when it began or ended there


def analyse(trajectories: Iterable[Trajectory], site: Site, rate: float) -> Analysis:
    lines = [site.to_ground(line.points) for line in site.lines]
    arms = [shapely.Polygon(site.to_ground(arm.points)) for arm in site.arms]
    lanes = [(site.to_ground(lane.points), lane.width) for lane in site.lanes]
    analysis = Analysis()
    for track, trajectory in enumerate(trajectories):
        label, kind = trajectory.label, trajectory.kind
        reach = np.hypot(*(trajectory.centres - trajectory.centres[0]).T).max()
        is_parked = reach < kind.parked_metres
        analysis.vehicles[label] += 1
        for mark, (middle, width) in enumerate(lanes):
            for wrong_way in events.wrong_ways(trajectory, middle, width, rate):
                analysis.wrong_ways.append(Event(track, label, wrong_way, mark))
        for mark, ends in enumerate(lines):
            crossings = list(events.crossings(trajectory, ends))
            analysis.crossings += [Event(track, label, crossing, mark) for crossing in crossings]
            if not crossings and not is_parked:
                times = events.ends_at(trajectory, ends)
                analysis.lost_at_lines += [Event(track, label, seconds, mark) for seconds in times]
        if is_parked:
            analysis.parked += 1
            continue
        if len(speeds := trajectory.speeds[trajectory.speeds >= kind.travelling_speed]):
            analysis.mean_speeds.append(Event(track, label, float(speeds.mean())))
        if arms:
            analysis.turns.append(Event(track, label, events.turn(trajectory, arms)))
    return analysis
