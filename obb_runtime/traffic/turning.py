"""Turning counts by interval, movement and class, with their zeros."""

from collections import Counter
from functools import cached_property
from itertools import product
from typing import NamedTuple

from obb_runtime.traffic.movements import MOVEMENTS, movement_names
from obb_runtime.traffic.tally import Tally


class Movement(NamedTuple):
    entry: int | None
    exit: int | None
    name: str  # empty if an arm is unknown


class Turning:
    def __init__(self, tally: Tally) -> None:
        self.tally, self.intervals = tally, list(tally.intervals())
        self.classes = {
            n: name for n, name in tally.classes_seen.items() if not tally.is_on_foot(n)
        }
        self.counts = Counter(
            (tally.interval_of(turn.seconds), turn.entry, turn.exit, label)
            for _, label, turn, _ in tally.analysis.turns
        )
        self.by_interval, self.totals = Counter[tuple](), Counter[tuple]()
        for (interval, entry, leaving, _), count in self.counts.items():
            self.by_interval[interval, entry, leaving] += count
            self.totals[entry, leaving] += count

    @cached_property
    def movements(self) -> list[Movement]:
        """By entry, and from left to right. One with an unknown arm only if it happened."""
        names = movement_names(self.tally)
        arms = [*range(len(self.tally.site.arms)), None]
        found = [
            Movement(*pair, names.get(pair, ""))
            for pair in product(arms, arms)
            if pair in names or self.totals[pair]
        ]
        order = [*MOVEMENTS, ""]
        return sorted(found, key=lambda one: (arms.index(one.entry), order.index(one.name)))

    def arm_name(self, arm: int | None) -> str:
        return "unknown" if arm is None else self.tally.site.arms[arm].name
