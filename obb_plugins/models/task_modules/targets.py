"""A batch's labelled objects as flat tensors."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from mmdet.structures import DetDataSample
from torch import Tensor

from obb_runtime.structures import geometry

# Below this ratio of sides, a box without a front looks much the same after a quarter turn.
NEARLY_SQUARE = 1.2
# A box with a side under this many pixels has no shape to learn.
SMALLEST_SIDE = 0.5


class Targets(NamedTuple):
    boxes: Tensor  # (M, 5) cx, cy, length, width, heading; or a vehicle's cx, cy, w, h and 0
    quads: Tensor
    has_front: Tensor
    labels: Tensor  # -1 for objects that are neither taught nor background
    images: Tensor  # position in the batch

    @classmethod
    def from_samples(cls, samples: Sequence[DetDataSample], device: torch.device) -> Targets:
        taught = [sample.gt_instances for sample in samples]
        parts = taught + [sample.ignored_instances for sample in samples]
        tensors = [part.bboxes.tensor for part in parts]
        quads = type(parts[0].bboxes)(torch.cat(tensors), clone=False)
        images = np.repeat(np.arange(len(parts)) % len(samples), [len(t) for t in tensors])
        labels = np.full(len(images), -1)
        taught_labels = torch.cat([part.labels for part in taught]).cpu().numpy()
        labels[: len(taught_labels)] = taught_labels
        if quads.boxes is None:
            boxes = geometry.lengthwise_boxes(quads.quads, quads.has_front)
        else:  # starting at the right edge gives a heading of 0
            boxes = geometry.boxes_from_quads(np.roll(quads.extents, -1, axis=1))
        usable = boxes[:, 2:4].min(axis=1) >= SMALLEST_SIDE
        columns = boxes, quads.quads, quads.has_front, labels, images
        return cls(*(torch.as_tensor(column[usable], device=device) for column in columns))

    def take(self, rows: Tensor) -> Targets:
        return Targets(*(column[rows] for column in self))

    def boxes_nearest_to(self, headings: Tensor) -> Tensor:
        """The boxes, with each that has no front turned to the equivalent nearest a prediction."""
        x, y, length, width, heading = self.boxes.T
        step = torch.where(length < NEARLY_SQUARE * width, 1, 2)
        quarters = step * ((headings.detach() - heading) / (step * math.pi / 2)).round()
        quarters = torch.where(self.has_front, 0, quarters)
        swap = quarters % 2 == 1
        length, width = torch.where(swap, width, length), torch.where(swap, length, width)
        return torch.stack([x, y, length, width, heading + quarters * math.pi / 2], dim=1)
