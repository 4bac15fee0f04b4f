"""A survey's fourth stage: what all trajectories did at a site."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.road_users import PEDESTRIAN
from obb_runtime.tracking.trajectory import Track
from obb_runtime.tracking.ways import way_of
from obb_runtime.traffic import events
from obb_runtime.traffic.completion import completed
from obb_runtime.traffic.conflicts.search import Conflict, Limits
from obb_runtime.traffic.coverage import Coverage

EVENTS = "passages", "crossings", "turns", "wrong_ways", "mean_speeds", "lost_at_lines"


class Event[What](NamedTuple):
    track: int
    label: int
    what: What
    mark: int = 0  # which of the site's lines or lanes


class Passage(NamedTuple):
    """One track in a few figures."""

    first_seconds: float
    last_seconds: float
    size_lw: tuple[float, float]
    top_speed: float
    way: np.ndarray  # as `way_of` gives it
    pieces: int = 1


@dataclass
class Analysis:
    vehicles: Counter[int] = field(default_factory=Counter)  # by label
    parked: set[int] = field(default_factory=set)
    passages: list[Event[Passage]] = field(default_factory=list)
    crossings: list[Event[events.Crossing]] = field(default_factory=list)
    turns: list[Event[events.Turn]] = field(default_factory=list)
    wrong_ways: list[Event[events.WrongWay]] = field(default_factory=list)
    mean_speeds: list[Event[float]] = field(default_factory=list)  # while it moved
    lost_at_lines: list[Event[float]] = field(default_factory=list)  # when it began or ended there
    broken: dict[int, events.Turn] = field(default_factory=dict)  # before any was inferred
    conflicts: list[Conflict] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)
    corrected: set[int] = field(default_factory=set)

    def leave_out(self, tracks: set[int]) -> None:
        for name in EVENTS:
            setattr(self, name, [one for one in getattr(self, name) if one.track not in tracks])
        self.conflicts = [one for one in self.conflicts if tracks.isdisjoint(one.tracks)]
        self.vehicles = Counter(passage.label for passage in self.passages)
        self.parked -= tracks


def analyse(tracks: Iterable[Track], site: Site, rate: float) -> Analysis:
    """What each did alone."""
    lines = [site.to_ground(line.points) for line in site.lines]
    arms = events.Arms.of(site)
    lanes = [events.Lane(site.to_ground(lane.points), lane.width) for lane in site.lanes]
    analysis = Analysis()
    for track, trajectory in tracks:
        label, kind, is_parked = trajectory.label, trajectory.kind, trajectory.is_parked
        analysis.vehicles[label] += 1
        (first, last), (length, width) = trajectory.seconds[[0, -1]], trajectory.size_lw
        top_speed, way = trajectory.speeds.max(), way_of(trajectory)
        passage = Passage(first, last, (length, width), top_speed, way, trajectory.pieces)
        analysis.passages.append(Event(track, label, passage))
        for mark, lane in enumerate(lanes):
            for wrong_way in events.wrong_ways(trajectory, lane, rate):
                analysis.wrong_ways.append(Event(track, label, wrong_way, mark))
        for mark, ends in enumerate(lines):
            crossings = list(events.crossings(trajectory, ends, lanes))
            analysis.crossings += [Event(track, label, crossing, mark) for crossing in crossings]
            if not crossings and not is_parked:
                times = events.ends_at(trajectory, ends)
                analysis.lost_at_lines += [Event(track, label, seconds, mark) for seconds in times]
        if is_parked:
            analysis.parked.add(track)
            continue
        if len(speeds := trajectory.speeds[trajectory.speeds >= kind.travelling_speed]):
            analysis.mean_speeds.append(Event(track, label, float(speeds.mean())))
        if site.arms and kind != PEDESTRIAN:
            analysis.turns.append(Event(track, label, events.turn(trajectory, arms)))
    return analysis


def infer_turns(analysis: Analysis, site: Site, coverage: Coverage) -> None:
    turns = {event.track: event.what for event in analysis.turns}
    ways = {event.track: event.what.way for event in analysis.passages}
    analysis.broken = {track: turn for track, turn in turns.items() if not turn.is_complete}
    turns |= completed(turns, ways, events.Arms.of(site), coverage)
    analysis.turns = [event._replace(what=turns[event.track]) for event in analysis.turns]
