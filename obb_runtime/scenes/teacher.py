"""A teacher that knows a generated film exactly. Real ones were not taught on blocks."""

from collections.abc import Sequence

import cv2
import numpy as np
import shapely

from obb_runtime.ground.lifting.bodies import TRUCK, label_of
from obb_runtime.scenes.junction import Shot
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections

LABELS = np.array([TRUCK if (label := label_of(name)) is None else label for name in CLASSES])


class ExactTeacher:
    """It misses what is mostly hidden, and sees nothing in a part of a frame."""

    def __init__(self, shots: Sequence[Shot]) -> None:
        self.shots = shots
        self._thumbnails = np.array([_thumbnail(shot.image) for shot in shots])

    def find(self, image: np.ndarray) -> Detections:
        if image.shape != self.shots[0].image.shape:
            return Detections.empty()
        labels, outlines = self._seen_in(image)
        quads = geometry.quads_from_bounds(shapely.bounds(outlines).reshape(-1, 4))
        return Detections(quads, labels, np.zeros(len(labels), bool), np.ones(len(labels)))

    def outline(self, image: np.ndarray, boxes: np.ndarray) -> list[np.ndarray | None]:
        outlines = self._seen_in(image)[1]
        rows = abs(boxes[:, None] - shapely.bounds(outlines)).sum(axis=2).argmin(axis=1)
        return [shapely.get_coordinates(outlines[row]) for row in rows]

    def _seen_in(self, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        shot = self.shots[np.square(self._thumbnails - _thumbnail(image)).sum(axis=1).argmin()]
        rows = np.flatnonzero(~shot.objects.difficult)
        hulls = np.array(
            [shapely.MultiPoint(shot.outlines[row]).convex_hull for row in rows], object
        )
        frame = shapely.box(0, 0, *shot.camera.size_wh)
        return LABELS[shot.objects.labels[rows]], shapely.intersection(hulls, frame)


def _thumbnail(image: np.ndarray) -> np.ndarray:
    return cv2.resize(image, (160, 90), interpolation=cv2.INTER_AREA).ravel().astype(np.float32)
