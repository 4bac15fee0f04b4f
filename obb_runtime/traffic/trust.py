"""How far a survey's counts can be trusted, in a few figures."""

from typing import NamedTuple

import numpy as np

from obb_runtime.traffic.tally import Tally


class Trust(NamedTuple):
    seen_seconds: float
    whole: int  # turns that were seen from arm to arm
    inferred: int
    incomplete: int
    joined: int  # tracks that are made of several
    corrected: int
    breaks: np.ndarray  # (N, 2) metres: where incomplete and inferred tracks begin or end

    @classmethod
    def of(cls, tally: Tally) -> Trust:
        analysis, coverage = tally.analysis, tally.coverage
        turns = {event.track: event.what for event in analysis.turns}
        inferred = sum(turn.is_inferred for turn in turns.values())
        incomplete = sum(not turn.is_complete for turn in turns.values())
        ways = {event.track: event.what.way for event in analysis.passages}
        breaks = [
            ways[track][row, :2]
            for track, turn in analysis.broken.items()
            for row, arm in ((0, turn.entry), (-1, turn.exit))
            if arm is None
            and track not in analysis.corrected
            and not coverage.is_at_an_end(ways[track][row, 2])
        ]
        return cls(
            coverage.seen_within(0, coverage.duration),
            len(turns) - inferred - incomplete,
            inferred,
            incomplete,
            sum(event.what.pieces > 1 for event in analysis.passages),
            len(analysis.corrected),
            np.reshape(breaks, (-1, 2)),
        )
