"""What every result reader returns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from obb_runtime.labels.classes import class_key
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.task import Task


class ResultRow(NamedTuple):
    image: str
    name: str
    score: float
    corners: list[float]
    has_front: bool = True
    box: list[float] | None = None
    frame: int | None = None

    @property
    def image_id(self) -> str:
        """A video's frame is named as `obb frames` names it."""
        return (
            self.image if self.frame is None else f"{self.image.rsplit('.', 1)[0]}_{self.frame:06d}"
        )


def as_detections(rows: Sequence[ResultRow], labels: Mapping[str, int], task: Task) -> Detections:
    """`labels` goes by `class_key`."""
    found = Detections(
        quads=np.array([row.corners for row in rows], float).reshape(-1, 4, 2),
        labels=np.array([labels[class_key(row.name)] for row in rows], int),
        has_front=np.array([row.has_front for row in rows], bool),
        scores=np.array([row.score for row in rows]),
    )
    if not task.has_boxes:
        return replace(found, quads=geometry.clockwise(found.quads))
    # Without vehicle boxes the faces still score, and only the box AP is lost.
    boxes = [row.box or own for row, own in zip(rows, geometry.bounds(found.quads))]
    return replace(found, boxes=np.array(boxes, float).reshape(-1, 4))
