"""mot.txt: each track's upright box in each frame of the source, in MOTChallenge's layout."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.tracking.views import SAME_TIME, Views
from obb_runtime.utils.output import writing_text

ROW = "%d,%d,%.1f,%.1f,%.1f,%.1f,1,-1,-1,-1\n"
ROWS_AT_ONCE = 5000


def write_mot(
    path: Path,
    trajectories: Iterable[Trajectory],
    views: Views,
    times: np.ndarray,
    size_wh: tuple[int, int] | None,
) -> None:
    """`times` are those of the source's frames, which count from 1 through all its files."""
    assert size_wh
    with writing_text(path) as file:
        for track, one in enumerate(trajectories):
            first, end = np.searchsorted(times, one.seconds[[0, -1]] + (-SAME_TIME, SAME_TIME))
            for start in range(first, end, ROWS_AT_ONCE):
                frames = np.arange(start, min(start + ROWS_AT_ONCE, end))
                when = times[frames]
                bounds = np.column_stack([np.interp(when, one.seconds, s) for s in one.bounds.T])
                boxes = views.in_frames(bounds, when).clip(0, size_wh * 2)
                sizes = boxes[:, 2:] - boxes[:, :2]
                rows = np.column_stack([frames + 1, 0 * frames + track, boxes[:, :2], sizes])
                file.writelines(ROW % tuple(row) for row in rows[sizes.all(axis=1)].tolist())
