"""Putting the files of one recording in order and on the clock, by their own stamps."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

# Stamps are whole seconds, so files that miss each other by less than this follow directly.
STAMP_SLACK = 1.5
# Dashcams repeat a little of the last file. Files that share more were not stamped as they ran.
MOST_OVERLAP_SHARE, MOST_OVERLAP_SECONDS = 0.1, 10


class Placing(NamedTuple):
    # In the order of time: each file's place in the list, and its start in seconds if known.
    offsets: dict[int, float | None]
    start: datetime | None = None
    note: str | None = None


def place_files(stamps: Sequence[datetime | None], lengths: Sequence[float]) -> Placing:
    """A file follows the one before it if it has no stamp, or the same, as chapters have."""
    in_a_row = Placing(dict.fromkeys(range(len(stamps))))
    runs: list[tuple[datetime, list[int]]] = []
    for index, stamp in enumerate(stamps):
        if stamp and (not runs or stamp != runs[-1][0]):
            runs.append((stamp, [index]))
        elif runs:
            runs[-1][1].append(index)
    if not runs:
        return in_a_row
    leading = range(runs[0][1][0])
    runs.sort()
    earliest = runs[0][0]
    marks = np.array([(stamp - earliest).total_seconds() for stamp, _ in runs])
    spans = np.array([sum(lengths[index] for index in run) for _, run in runs])
    # The stamps mark either starts or ends.
    readings = [starts for starts in (marks, marks - spans) if _is_possible(starts, spans)]
    if not readings or (len(runs) == 1 and stamps.count(earliest) > 1):
        note = "The files' own times overlap, as after an export, so each follows the last."
        return in_a_row._replace(note=note)
    starts = max(readings, key=lambda starts: (abs(_gaps(starts, spans)) < STAMP_SLACK).sum())
    zero = starts[0] - sum(lengths[index] for index in leading)
    offsets: dict[int, float | None] = dict.fromkeys(leading)
    for start, (_, run) in zip(starts, runs):
        offsets |= dict.fromkeys(run) | {run[0]: float(start - zero)}
    is_moved = list(offsets) != sorted(offsets) or (abs(_gaps(starts, spans)) > STAMP_SLACK).any()
    moved = "The files were placed by the times that they carry." if is_moved else None
    return Placing(offsets, (earliest + timedelta(seconds=zero)).replace(tzinfo=None), moved)


def _gaps(starts: np.ndarray, spans: np.ndarray) -> np.ndarray:
    return np.diff(starts) - spans[:-1]


def _is_possible(starts: np.ndarray, spans: np.ndarray) -> bool:
    shorter = np.minimum(spans[:-1], spans[1:])
    allowed = np.clip(MOST_OVERLAP_SHARE * shorter, STAMP_SLACK, MOST_OVERLAP_SECONDS)
    return bool((_gaps(starts, spans) >= -allowed).all())
