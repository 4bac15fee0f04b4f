"""The busiest hour, from quarters of an hour, whatever the survey's own interval."""

from collections import Counter
from typing import NamedTuple

from obb_runtime.traffic.coverage import Span
from obb_runtime.traffic.tally import Tally

QUARTER_MINUTES, QUARTERS = 15, 4
LEAST_SEEN = 0.99  # of a quarter, which allows for a dropped frame


class Quarter(NamedTuple):
    span: Span
    vehicles: int | None  # None unless all of it was seen


class Peak(NamedTuple):
    span: Span
    vehicles: int
    factor: float  # the hour's traffic over four times that of its busiest quarter


def quarters(tally: Tally) -> list[Quarter]:
    """Of the junction's turns, or with no arms, of the crossings of all lines."""
    clock = tally.clock._replace(interval_minutes=QUARTER_MINUTES)
    events = tally.analysis.turns if tally.site.arms else tally.analysis.crossings
    counts = Counter(
        clock.interval(event.what.seconds) for event in events if not tally.is_on_foot(event.label)
    )
    found = []
    for number in clock.intervals(tally.coverage.duration):
        span = Span(*clock.bounds(number))
        is_seen = tally.coverage.seen_within(*span) >= LEAST_SEEN * 60 * QUARTER_MINUTES
        found.append(Quarter(span, counts[number] if is_seen else None))
    return found


def hours(quarters: list[Quarter]) -> dict[int, Peak]:
    """Each hour that was wholly seen and has traffic, by the number of its first quarter."""
    found = {}
    for first in range(len(quarters) - QUARTERS + 1):
        hour = quarters[first : first + QUARTERS]
        counts = [quarter.vehicles for quarter in hour if quarter.vehicles is not None]
        if len(counts) == QUARTERS and any(counts):
            span = Span(hour[0].span.start, hour[-1].span.end)
            found[first] = Peak(span, sum(counts), sum(counts) / (QUARTERS * max(counts)))
    return found


def peak_hour(tally: Tally) -> Peak | None:
    return max(hours(quarters(tally)).values(), key=lambda hour: hour.vehicles, default=None)
