"""Counts, turns, speeds and wrong-way vehicles, gathered one trajectory at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from obb_runtime.traffic import events
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.trajectory import Trajectory

KMH = 3.6
# A vehicle that strays less than this from where it began is parked.
PARKED_METRES = 3.0


class Table(NamedTuple):
    header: list[str]
    rows: list[list]


class Tally:
    """Keys hold indices into the site's marks and the classes. None is no line, or no arm."""

    def __init__(self, site: Site, classes: Sequence[str], clock: Clock, rate: float) -> None:
        self.site, self.classes, self.clock, self.rate = site, classes, clock, rate
        self._lines = [site.to_ground(line.points) for line in site.lines]
        self._arms = [shapely.Polygon(site.to_ground(arm.points)) for arm in site.arms]
        self._lanes = [site.to_ground(lane.points) for lane in site.lanes]
        self.vehicles: Counter[int] = Counter()
        self.parked = 0
        self.counts: Counter[tuple[int, int, str, int]] = Counter()
        self.turns: Counter[tuple[int, int | None, int | None, int]] = Counter()
        self.speeds: dict[tuple[int | None, str], list[tuple[int, float]]] = defaultdict(list)
        self._wrong_ways: list[list] = []

    def add(self, track_id: int, path: Trajectory) -> None:
        self.vehicles[path.label] += 1
        for lane, middle in zip(self.site.lanes, self._lanes):
            for kind, *times in events.wrong_ways(path, middle, lane.width, self.rate):
                row = [track_id, self.classes[path.label], lane.name, kind]
                self._wrong_ways.append(row + [self.clock.text(time) for time in times])
        for line, ends in enumerate(self._lines):
            for direction, seconds, speed in events.crossings(path, ends):
                self.counts[self.clock.interval(seconds), line, direction, path.label] += 1
                self.speeds[line, direction].append((path.label, KMH * speed))
        if np.hypot(*(path.centres - path.centres[0]).T).max() < PARKED_METRES:
            self.parked += 1
            return
        if len(moving := path.speeds[path.speeds >= events.DRIVING_SPEED]):
            self.speeds[None, ""].append((path.label, KMH * moving.mean()))
        if self._arms:
            entry, leaving, seconds = events.turn(path, self._arms)
            self.turns[self.clock.interval(seconds), entry, leaving, path.label] += 1

    def tables(self, duration: float) -> dict[str, Table]:
        counts = [
            [
                *self.clock.span(when, duration),
                self.line_name(line),
                way,
                self.classes[label],
                count,
            ]
            for (when, line, way, label), count in sorted(self.counts.items())
        ]
        turns = [
            [
                *self.clock.span(when, duration),
                *map(self._arm_name, arms),
                self.classes[label],
                count,
            ]
            for (when, *arms, label), count in sorted(self.turns.items(), key=_with_none_last)
        ]
        speeds = []
        for (line, way), rows in sorted(self.speeds.items(), key=_with_none_last):
            labels, values = np.array(rows).T
            groups = [(self.classes[int(n)], values[labels == n]) for n in np.unique(labels)]
            for name, kmh in [*groups, ("all", values)]:
                figures = (round(float(value), 1) for value in (kmh.mean(), np.percentile(kmh, 85)))
                speeds.append([self.line_name(line), way, name, len(kmh), *figures])
        return {
            "counts": Table(["from", "to", "line", "direction", "class", "count"], counts),
            "turns": Table(["from", "to", "entry", "exit", "class", "count"], turns),
            "speeds": Table(["line", "direction", "class", "count", "mean_kmh", "p85_kmh"], speeds),
            "wrong_way": Table(
                ["trackId", "class", "lane", "kind", "from", "to"], self._wrong_ways
            ),
        }

    def turning_matrix(self) -> Table:
        totals: Counter[tuple[int | None, int | None]] = Counter()
        for (_, entry, leaving, _), count in self.turns.items():
            totals[entry, leaving] += count
        arms = [*range(len(self._arms)), None]
        rows = [
            [self._arm_name(entry) or "no entry", *(totals[entry, leaving] for leaving in arms)]
            for entry in arms
        ]
        header = ["from \\ to", *(self._arm_name(arm) or "no exit" for arm in arms)]
        return Table(header, rows if self._arms else [])

    def line_name(self, line: int | None) -> str:
        return "" if line is None else self.site.lines[line].name

    def _arm_name(self, arm: int | None) -> str:
        return "" if arm is None else self.site.arms[arm].name


def _with_none_last(item: tuple[tuple, object]) -> list[tuple[bool, object]]:
    return [(part is None, part) for part in item[0]]
