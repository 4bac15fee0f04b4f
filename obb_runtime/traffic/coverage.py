"""Which spans of time a survey saw."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple, Self

from obb_runtime.tracking.observing import Observation

# Tracks bridge a shorter pause than this many seconds, or frames, so no traffic is lost in it.
LONGEST_PAUSE = 2.0
MOST_FRAMES_APART = 2.5


class Span(NamedTuple):
    start: float
    end: float


@dataclass(frozen=True)
class Coverage:
    spans: list[Span]  # in which frames were looked at and registered
    duration: float
    frames: int = 0
    unregistered: int = 0

    @classmethod
    def of(cls, observations: Iterable[Observation], rate: float) -> Self:
        longest = max(LONGEST_PAUSE, MOST_FRAMES_APART / rate)
        spans: list[Span] = []
        end, frames, unregistered = 0.0, 0, 0
        for seconds, _, to_reference in observations:
            end, frames = seconds + 1 / rate, frames + 1
            if to_reference is None:
                unregistered += 1
            elif spans and end - spans[-1].end <= longest:
                spans[-1] = Span(spans[-1].start, end)
            else:
                spans.append(Span(seconds if spans or seconds > longest else 0, end))
        if spans and end - spans[-1].end <= longest:
            spans[-1] = Span(spans[-1].start, end)
        return cls(spans, end, frames, unregistered)

    def lasting(self, seconds: float) -> Self:
        """Of a stream, which may have been out at the end."""
        return replace(self, duration=seconds) if seconds > self.duration + LONGEST_PAUSE else self

    @property
    def gaps(self) -> list[Span]:
        edges = [Span(0, 0), *self.spans, Span(self.duration, self.duration)]
        return [Span(a.end, b.start) for a, b in pairwise(edges) if b.start > a.end]

    def span_at(self, seconds: float) -> Span:
        """In a gap that a track bridged, the span before it."""
        return self.spans[max(bisect_right(self.spans, seconds, key=lambda s: s.start) - 1, 0)]

    def is_at_an_end(self, seconds: float, margin: float = 1.0) -> bool:
        """Where the footage begins or ends, so does every track."""
        span = self.span_at(seconds)
        return not span.start + margin < seconds < span.end - margin

    def seen_within(self, start: float, end: float) -> float:
        return sum(max(min(end, span.end) - max(start, span.start), 0) for span in self.spans)
