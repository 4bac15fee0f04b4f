"""What a person changed in a survey, and how it enters the analysis."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from obb_runtime.structures.road_users import kind_of
from obb_runtime.tracking.joining import joined
from obb_runtime.tracking.trajectory import Track, Trajectory
from obb_runtime.traffic.analysis import Analysis, Event, Passage
from obb_runtime.traffic.events import Crossing, Turn


class Added(NamedTuple):
    label: int
    seconds: float
    arms: tuple[int, int] | None
    crossing: tuple[int, str] | None  # the line and the direction


@dataclass
class Corrections:
    """By track. What is said of any track of a join holds for all of it."""

    labels: dict[int, int] = field(default_factory=dict)
    arms: dict[int, tuple[int, int]] = field(default_factory=dict)
    deleted: set[int] = field(default_factory=set)
    joins: list[tuple[int, int]] = field(default_factory=list)
    added: list[Added] = field(default_factory=list)
    rows: list[dict[str, str]] = field(default_factory=list)  # as they were written

    def groups(self) -> dict[int, list[int]]:
        """For each track that is joined, all those of its journey. The first gives its number."""
        groups: dict[int, list[int]] = {}
        for pair in self.joins:
            group = sorted({number for track in pair for number in groups.get(track, [track])})
            groups |= dict.fromkeys(group, group)
        return groups

    def of_tracks(
        self,
        tracks: Iterable[Track],
        fetch: Callable[[int], Trajectory],
        classes: Sequence[str],
        rate: float,
    ) -> Iterator[Track]:
        """Deleted ones stay until `amend`, so that no other's inferred turn changes."""
        groups = self.groups()
        for number, one in tracks:
            group = groups.get(number, [number])
            if number != group[0]:
                continue
            if len(group) > 1:
                one = joined([fetch(other) for other in group], rate)
            for label in (self.labels[other] for other in group if other in self.labels):
                one = replace(one, label=label, kind=kind_of(classes[label]))
            yield Track(number, one)

    def amend(self, analysis: Analysis, first_free: int) -> None:
        """For an analysis of `of_tracks`. Added vehicles are numbered from `first_free`."""
        groups = self.groups()
        arms = {groups.get(track, [track])[0]: pair for track, pair in self.arms.items()}
        turns = {event.track: event for event in analysis.turns}
        for track, label, passage, _ in (p for p in analysis.passages if p.track in arms):
            seconds = turns[track].what.seconds if track in turns else passage.first_seconds
            turns[track] = Event(track, label, Turn(*arms[track], seconds))
        for track, (label, seconds, pair, crossing) in enumerate(self.added, first_free):
            passage = Passage(seconds, seconds, (math.nan, math.nan), math.nan, np.zeros((0, 3)))
            analysis.passages.append(Event(track, label, passage))
            if pair:
                turns[track] = Event(track, label, Turn(*pair, seconds))
            if crossing:
                event = Event(track, label, Crossing(crossing[1], seconds, math.nan), crossing[0])
                analysis.crossings.append(event)
        analysis.turns = list(turns.values())
        analysis.leave_out({groups.get(track, [track])[0] for track in self.deleted})
        touched = {*self.labels, *self.arms, *self.deleted, *groups}
        analysis.corrected = {groups.get(track, [track])[0] for track in touched}
        analysis.corrected |= set(range(first_free, first_free + len(self.added)))
