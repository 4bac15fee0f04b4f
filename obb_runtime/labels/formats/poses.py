"""An upright box with keypoints, as YOLO and COCO write it."""

import numpy as np

from obb_runtime.labels.formats.label_file import Label, LabelFile
from obb_runtime.labels.formats.shapes import rectangle_within, upright

# The front; the front and the rear; or the corners, front ones first.
POINT_COUNTS = (1, 2, 4)
POSES = "poses are read with their first point at the front"
HIDDEN = "poses have too few points to give a heading, and are read as upright boxes"


def add_pose(file: LabelFile, name: str, box: list[float], points: np.ndarray, place: str) -> None:
    """`points` are (K, 2) pixels, or (K, 3) with a visibility that is 0 where none was placed."""
    if len(points) not in POINT_COUNTS:
        raise ValueError(
            f"a pose of {len(points)} points gives no box. Keep the front; the front and the "
            "rear; or the four corners."
        )
    # Without a visibility, a missing point is written as zeros, or as negative.
    placed = points[:, 2] > 0 if points.shape[1] == 3 else (points > 0).any(axis=1)
    points = points[:, :2]
    if len(points) == 4 and placed.all():
        file.add(Label(name, points.ravel().tolist(), place, is_polygon=True, drawn_box=box))
        file.assumed[POSES] += 1
    elif len(points) < 4 and (axis := _tail_to_head(box, points, placed)).any():
        file.add(Label(name, rectangle_within(box, axis), place))
        file.assumed[POSES] += 1
    else:
        file.add(Label(name, upright(*box), place, has_front=False))
        file.assumed[HIDDEN] += 1


def _tail_to_head(box: list[float], points: np.ndarray, placed: np.ndarray) -> np.ndarray:
    """One end is enough, since the other lies opposite it."""
    centre = np.reshape(box, (2, 2)).mean(axis=0)
    ahead = (points - centre) * np.array([[1], [-1]])[: len(points)]
    return 2 * ahead[placed].mean(axis=0) if placed.any() else np.zeros(2)
