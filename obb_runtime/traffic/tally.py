"""An analysis summed into the tables that people read."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.road_users import PEDESTRIAN, kind_of
from obb_runtime.traffic.analysis import Analysis
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage, Span

KMH = 3.6
NOT_SEEN = "not seen"
ALL_TIME = Span(0, math.inf)


class Table(NamedTuple):
    header: list[str]
    rows: list[list]


class Interval(NamedTuple):
    number: int
    span: Span
    seen: float  # a share


@dataclass(frozen=True)
class Tally:
    analysis: Analysis
    site: Site
    classes: Sequence[str]
    clock: Clock
    coverage: Coverage

    @property
    def classes_seen(self) -> dict[int, str]:
        return {label: self.classes[label] for label in sorted(self.analysis.vehicles)}

    @property
    def speed_unit(self) -> str:
        return f"km/h, {self.site.estimate}" if self.site.estimate else "km/h"

    def is_on_foot(self, label: int) -> bool:
        """Those have rows of their own, and are in no total of all classes."""
        return kind_of(self.classes[label]) == PEDESTRIAN

    def with_scale(self, table: Table) -> Table:
        """A table of speeds or lengths says in each row if they are estimates."""
        if not (estimate := self.site.estimate):
            return table
        return Table([*table.header, "scale"], [[*row, str(estimate)] for row in table.rows])

    def counts(self) -> Table:
        rows = [
            [*self._texts(when), self.site.lines[line].name, way, self.classes[label], count]
            for (when, line, way, label), count in sorted(self._counts().items())
        ]
        return Table(["from", "to", "line", "direction", "class", "count"], rows)

    def line_counts(self) -> Counter[tuple[int, int, str, int | None, int]]:
        """By interval, line, direction, lane and label."""
        return Counter(
            (self.interval_of(crossing.seconds), line, crossing.direction, crossing.lane, label)
            for _, label, crossing, line in self.analysis.crossings
        )

    def interval_of(self, seconds: float) -> int:
        return self.clock.interval(sum(self._period(seconds)) / 2)

    def not_seen(self, within: Span = ALL_TIME) -> Table:
        gaps = (Span(max(a, within.start), min(b, within.end)) for a, b in self.coverage.gaps)
        rows = [[*self._texts(g), round(g.end - g.start, 1)] for g in gaps if g.end > g.start]
        return Table(["from", "to", "seconds"], rows)

    def turns(self) -> Table:
        names = [*(arm.name for arm in self.site.arms), ""]
        rows = [
            [*self._texts(when), names[entry], names[leaving], self.classes[label], count]
            for (when, entry, leaving, label), count in sorted(self._turns().items())
        ]
        return Table(["from", "to", "entry", "exit", "class", "count"], rows)

    def turning_matrix(self) -> Table:
        names = [arm.name for arm in self.site.arms]
        totals = np.zeros((len(names) + 1, len(names) + 1), int)
        for (_, entry, leaving, _), count in self._turns().items():
            totals[entry, leaving] += count
        rows = [[name, *row] for name, row in zip([*names, "no entry"], totals.tolist())]
        return Table(["from \\ to", *names, "no exit"], rows if names else [])

    def speed_groups(self) -> dict[tuple[str, str], np.ndarray]:
        """Rows of a label and km/h, by line and direction. The whole view, unnamed, is last."""
        groups = defaultdict(list)
        measured = (e for e in self.analysis.crossings if not math.isnan(e.what.speed))
        crossings = sorted(measured, key=lambda e: (e.mark, e.what.direction))
        for _, label, crossing, line in crossings:
            key = self.site.lines[line].name, crossing.direction
            groups[key].append((label, KMH * crossing.speed))
        for event in self.analysis.mean_speeds:
            groups["", ""].append((event.label, KMH * event.what))
        return {key: np.array(rows) for key, rows in groups.items()}

    def without_walkers(self, group: np.ndarray) -> np.ndarray:
        """The km/h of a speed group's vehicles."""
        return group[[not self.is_on_foot(int(label)) for label in group[:, 0]], 1]

    def speeds(self) -> Table:
        rows = []
        for (line, way), group in self.speed_groups().items():
            labels, values = group.T
            by_class = [(self.classes[int(n)], values[labels == n]) for n in np.unique(labels)]
            vehicles = self.without_walkers(group)
            for name, kmh in by_class + [("all", vehicles)] * bool(len(vehicles)):
                figures = np.round([kmh.mean(), np.percentile(kmh, 85)], 1).tolist()
                rows.append([line, way, name, len(kmh), *figures])
        return Table(["line", "direction", "class", "count", "mean_kmh", "p85_kmh"], rows)

    def wrong_ways(self) -> Table:
        rows = []
        for track, label, (kind, *times), lane in self.analysis.wrong_ways:
            names = self.classes[label], self.site.lanes[lane].name, kind
            rows.append([track, *names, *map(self.clock.text, times)])
        return Table(["trackId", "class", "lane", "kind", "from", "to"], rows)

    def _counts(self) -> Counter[tuple[Span, int, str, int]]:
        return Counter(
            (self._period(crossing.seconds), line, crossing.direction, label)
            for _, label, crossing, line in self.analysis.crossings
        )

    def _turns(self) -> Counter[tuple[Span, int, int, int]]:
        """An entry or an exit that was not seen is the arm after the last."""
        turns: Counter[tuple[Span, int, int, int]] = Counter()
        for _, label, turn, _ in self.analysis.turns:
            entry, leaving = (len(self.site.arms) if arm is None else arm for arm in turn[:2])
            turns[self._period(turn.seconds), entry, leaving, label] += 1
        return turns

    def _period(self, seconds: float) -> Span:
        """The interval, cut to the span that was seen, so that a short one shows as short."""
        seen = self.coverage.span_at(seconds)
        moment = min(max(seconds, seen.start), seen.end - 1e-3)
        start, end = self.clock.bounds(self.clock.interval(moment))
        return Span(max(start, seen.start), min(end, seen.end))

    def intervals(self) -> Iterator[Interval]:
        """A run of those that were not seen at all is one."""
        rows = []
        for when in self.clock.intervals(self.coverage.duration):
            start, end = self.clock.bounds(when)
            span = Span(max(start, 0), min(end, self.coverage.duration))
            share = self.coverage.seen_within(*span) / (span.end - span.start)
            rows.append(Interval(when, span, share))
        for is_seen, run in groupby(rows, lambda row: row.seen > 0):
            group = list(run)
            whole = Span(group[0].span.start, group[-1].span.end)
            yield from group if is_seen else [Interval(group[0].number, whole, 0)]

    def _texts(self, span: Span) -> list[str]:
        return [self.clock.text(seconds) for seconds in span]
