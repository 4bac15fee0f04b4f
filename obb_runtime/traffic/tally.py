"""An analysis summed into the tables that people read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.traffic.analysis import Analysis
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.events import BACKWARD, FORWARD

KMH = 3.6


class Table(NamedTuple):
    header: list[str]
    rows: list[list]


@dataclass(frozen=True)
class Tally:
    analysis: Analysis
    site: Site
    classes: Sequence[str]
    clock: Clock
    duration: float

    @property
    def classes_seen(self) -> dict[int, str]:
        return {label: self.classes[label] for label in sorted(self.analysis.vehicles)}

    def counts(self) -> Table:
        rows = [
            [*self._span(when), self.site.lines[line].name, way, self.classes[label], count]
            for (when, line, way, label), count in sorted(self._counts().items())
        ]
        return Table(["from", "to", "line", "direction", "class", "count"], rows)

    def counts_by_class(self) -> Table:
        """The same with a column for each class, and with its zeros."""
        counts, rows = self._counts(), []
        for number, line in enumerate(self.site.lines):
            for way in (FORWARD, BACKWARD):
                for when in self.clock.intervals(self.duration):
                    cells = [counts[when, number, way, label] for label in self.classes_seen]
                    rows.append([line.name, way, *self._span(when), *cells, sum(cells)])
        return Table(["line", "direction", "from", "to", *self.classes_seen.values(), "all"], rows)

    def turns(self) -> Table:
        names = [*(arm.name for arm in self.site.arms), ""]
        rows = [
            [*self._span(when), names[entry], names[leaving], self.classes[label], count]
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
        crossings = sorted(self.analysis.crossings, key=lambda e: (e.mark, e.what.direction))
        for _, label, crossing, line in crossings:
            key = self.site.lines[line].name, crossing.direction
            groups[key].append((label, KMH * crossing.speed))
        for event in self.analysis.mean_speeds:
            groups["", ""].append((event.label, KMH * event.what))
        return {key: np.array(rows) for key, rows in groups.items()}

    def speeds(self) -> Table:
        rows = []
        for (line, way), group in self.speed_groups().items():
            labels, values = group.T
            by_class = [(self.classes[int(n)], values[labels == n]) for n in np.unique(labels)]
            for name, kmh in [*by_class, ("all", values)]:
                figures = np.round([kmh.mean(), np.percentile(kmh, 85)], 1).tolist()
                rows.append([line, way, name, len(kmh), *figures])
        return Table(["line", "direction", "class", "count", "mean_kmh", "p85_kmh"], rows)

    def wrong_ways(self) -> Table:
        rows = []
        for track, label, (kind, *times), lane in self.analysis.wrong_ways:
            names = self.classes[label], self.site.lanes[lane].name, kind
            rows.append([track, *names, *map(self.clock.text, times)])
        return Table(["trackId", "class", "lane", "kind", "from", "to"], rows)

    def _counts(self) -> Counter[tuple[int, int, str, int]]:
        return Counter(
            (self.clock.interval(crossing.seconds), line, crossing.direction, label)
            for _, label, crossing, line in self.analysis.crossings
        )

    def _turns(self) -> Counter[tuple[int, int, int, int]]:
        """An entry or an exit that was not seen is the arm after the last."""
        turns: Counter[tuple[int, int, int, int]] = Counter()
        for _, label, turn, _ in self.analysis.turns:
            entry, leaving = (len(self.site.arms) if arm is None else arm for arm in turn[:2])
            turns[self.clock.interval(turn.seconds), entry, leaving, label] += 1
        return turns

    def _span(self, interval: int) -> list[str]:
        return self.clock.span(interval, self.duration)
