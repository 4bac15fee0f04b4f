"""Loading and augmentation. Each moves the corners with the pixels, so the front is kept."""

import math
from typing import Any

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmrotate.registry import TRANSFORMS
from numpy import random

from obb_plugins.structures import as_box_type
from obb_runtime.media.images import warp
from obb_runtime.structures import geometry


@TRANSFORMS.register_module()
class LoadOrderedQuads(BaseTransform):
    """Puts one of our datasets' objects under MMDetection's keys, in our box types."""

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        if "instances" not in results:  # a bare image, from MMDetection's inference functions
            return results
        instances = results.pop("instances")
        objects = instances.objects
        results["gt_bboxes"] = as_box_type(objects)
        results["gt_bboxes_labels"] = objects.labels.astype(np.int64)
        results["gt_ignore_flags"] = instances.ignored
        return results


@TRANSFORMS.register_module()
class RandomView(BaseTransform):
    """Crops, turns, mirrors and scales in one resampling, at a cost set by the crop alone.

    An object whose centre falls outside the crop is neither taught nor treated as background.

    Args:
        size: the side of the square crop.
        scales: the range of magnification.
        degrees: the most that it turns either way.
        mirror: the share of crops that are mirrored.
        near_object: the share of crops that are placed on an object.
        by_size: whether a larger object, which from the side is a nearer one, is chosen more
            often for that, and an ignored one never.
        sharp: the share of crops that are only turned by quarters, with no resampling. Test
            images are not resampled, and a model that has seen only soft ones does worse.
    """

    def __init__(
        self,
        size: int,
        scales: tuple[float, float] = (0.7, 1.3),
        degrees: float = 180,
        mirror: float = 0.5,
        near_object: float = 0.0,
        sharp: float = 0.0,
        by_size: bool = False,
    ) -> None:
        self.size, self.scales, self.degrees, self.by_size = size, scales, degrees, by_size
        self.mirror, self.near_object, self.sharp = mirror, near_object, sharp

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        boxes, labels = results["gt_bboxes"], results["gt_bboxes_labels"]
        extents = boxes.extents
        odds = np.bincount(labels)[labels] ** -0.5  # rare classes get more than their share
        if self.by_size:
            odds *= abs(geometry.signed_areas(extents)) ** 0.5 * ~results["gt_ignore_flags"]
        matrix = self._matrix(results["img"].shape[1::-1], extents, odds.cumsum())
        extents = geometry.transform_points(extents, matrix)
        left, top, right, bottom = geometry.bounds(extents).T
        visible = np.flatnonzero(
            (right > 0) & (bottom > 0) & (left < self.size) & (top < self.size)
        )
        centres = geometry.centres(extents[visible])
        outside = (abs(centres - self.size / 2) >= self.size / 2).any(axis=1)
        boxes = type(boxes)(torch.from_numpy(boxes.tensor.numpy()[visible]), clone=False)
        boxes.project_(matrix)
        results.update(
            img=warp(results["img"], matrix, (self.size, self.size)),
            img_shape=(self.size, self.size),
            gt_bboxes=boxes,
            gt_bboxes_labels=labels[visible],
            gt_ignore_flags=results["gt_ignore_flags"][visible] | outside,
        )
        return results

    def _matrix(self, size_wh: tuple[int, int], quads: np.ndarray, odds: np.ndarray) -> np.ndarray:
        angle = math.radians(random.uniform(-self.degrees, self.degrees))
        scale = math.exp(random.uniform(math.log(self.scales[0]), math.log(self.scales[1])))
        sharp = random.random() < self.sharp
        if sharp:
            angle, scale = round(angle / (math.pi / 2)) * math.pi / 2, 1.0
        cos, sin = scale * math.cos(angle), scale * math.sin(angle)
        flip = -1 if random.random() < self.mirror else 1
        linear = np.array([[flip * cos, -sin], [flip * sin, cos]])
        if len(quads) and random.random() < self.near_object:
            source = quads[np.searchsorted(odds, random.random() * odds[-1])].mean(axis=0)
            target = random.uniform(0.1, 0.9, 2) * self.size
        else:
            margin = np.minimum(self.size / scale / 4, np.array(size_wh) / 2)
            source = random.uniform(margin, size_wh - margin)
            target = np.full(2, self.size / 2)
        shift = target - linear @ source
        return np.column_stack([linear, shift.round() if sharp else shift])


@TRANSFORMS.register_module()
class RandomColour(BaseTransform):
    """Changes brightness, contrast, saturation and tint, each by up to the given share."""

    def __init__(
        self,
        brightness: float = 0.25,
        contrast: float = 0.25,
        saturation: float = 0.5,
        tint: float = 0.06,
    ) -> None:
        self.strengths = np.array([brightness, contrast, saturation, tint, tint, tint])

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        brightness, contrast, saturation, *tint = 1 + random.uniform(-1, 1, 6) * self.strengths
        mix = saturation * np.eye(3) + (1 - saturation) / 3
        matrix = np.column_stack([contrast * mix, np.full(3, 110 * (1 - contrast))])
        results["img"] = cv2.transform(results["img"], matrix * brightness * np.c_[tint])
        return results
