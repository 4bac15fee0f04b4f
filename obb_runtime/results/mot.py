"""mot.txt: each track's upright box in each frame of the source, in MOTChallenge's layout."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.utils.output import writing_text

ROW = "%d,%d,%.1f,%.1f,%.1f,%.1f,1,-1,-1,-1\n"
ROWS_AT_ONCE = 5000
SAME_TIME = 1e-3


def write_mot(
    path: Path,
    trajectories: Iterable[Trajectory],
    observations: Iterable[Observation],
    times: np.ndarray,
    size_wh: tuple[int, int] | None,
) -> None:
    """`times` are those of the source's frames, which count from 1 through all its files."""
    assert size_wh
    changes, views = _views(observations)
    with writing_text(path) as file:
        for track, one in enumerate(trajectories):
            first, end = np.searchsorted(times, one.seconds[[0, -1]] + (-SAME_TIME, SAME_TIME))
            for start in range(first, end, ROWS_AT_ONCE):
                frames = np.arange(start, min(start + ROWS_AT_ONCE, end))
                when = times[frames]
                bounds = np.column_stack([np.interp(when, one.seconds, s) for s in one.bounds.T])
                view = views[(np.searchsorted(changes, when + SAME_TIME) - 1).clip(0)]
                corners = (
                    geometry.quads_from_bounds(bounds) @ view[..., :2].mT + view[:, None, :, 2]
                )
                boxes = geometry.bounds(corners[..., :2] / corners[..., 2:]).clip(0, size_wh * 2)
                sizes = boxes[:, 2:] - boxes[:, :2]
                rows = np.column_stack([frames + 1, 0 * frames + track, boxes[:, :2], sizes])
                file.writelines(ROW % tuple(row) for row in rows[sizes.all(axis=1)].tolist())


def _views(observations: Iterable[Observation]) -> tuple[np.ndarray, np.ndarray]:
    """When the camera's view changed, and from then on the way from the reference to the frame."""
    changes, views = [-np.inf], [np.eye(3)]
    for seconds, _, to_reference in observations:
        if to_reference is not None and not np.array_equal(to_reference, views[-1]):
            changes.append(seconds)
            views.append(to_reference)
    return np.array(changes), np.linalg.inv(views)
