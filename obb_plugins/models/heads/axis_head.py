"""The fast model's head: it regresses an object's axis, and a front vector picks the end."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from mmrotate.registry import MODELS
from torch import Tensor
from torch.nn import functional

from obb_plugins.models.heads.quad_head import STARTING_SCORE, QuadHead, logit
from obb_plugins.models.losses.scores import quality_focal_loss
from obb_plugins.models.task_modules.assigners import (
    MOST_CELLS_ACROSS,
    Assignment,
    assign_by_ellipse,
)
from obb_plugins.models.task_modules.decoding import LARGEST_LOG_SIZE, angles_of
from obb_plugins.models.task_modules.grid import Grid, Priors
from obb_plugins.models.task_modules.targets import Targets
from obb_plugins.structures.rotated_boxes import corners, rotated_iou, unit_vectors

OFFSET, LOG_SIZE, AXIS, FRONT = slice(0, 2), slice(2, 4), slice(4, 6), slice(6, 8)
# Length and width in cells when the outputs are zero.
STARTING_SIZE = (4.0, 2.0)


@MODELS.register_module()
class AxisFrontHead(QuadHead):
    """Per cell: centre offset, log size, (cos, sin) of twice the angle, front vector, classes.

    The doubled angle is the same for both ends, so the box stays sharp when the front is unsure.
    A class's score is trained towards the IoU of the cell's box. An object moves up a level once
    its side, by area, is `most_cells_across` long.
    """

    own_channels = 8

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        strides: Sequence[int],
        class_weight: float = 1.5,
        box_weight: float = 2.0,
        axis_weight: float = 1.0,
        front_weight: float = 0.75,
        most_cells_across: float = MOST_CELLS_ACROSS,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_classes, in_channels, strides, **kwargs)
        self.class_weight, self.box_weight = class_weight, box_weight
        self.axis_weight, self.front_weight = axis_weight, front_weight
        self.most_cells_across = most_cells_across
        self.start_channels_at(slice(self.own_channels, None), logit(STARTING_SCORE))

    def assign(self, targets: Targets, grid: Grid) -> Assignment:
        return assign_by_ellipse(targets, grid, self.most_cells_across)

    def decode(self, raw: Tensor, priors: Priors) -> Tensor:
        """(N, 5) boxes in pixels. The angle may point to either end."""
        centres = (priors.cells + 0.5 + raw[:, OFFSET]) * priors.strides
        sizes = raw[:, LOG_SIZE].clamp(max=LARGEST_LOG_SIZE).exp() * raw.new_tensor(STARTING_SIZE)
        angles = angles_of(raw[:, AXIS])[:, None] / 2
        return torch.cat([centres, sizes * priors.strides, angles], dim=1)

    def quads(self, raw: Tensor, priors: Priors) -> Tensor:
        boxes = self.decode(raw, priors)
        backwards = (unit_vectors(boxes[:, 4]) * raw[:, FRONT]).sum(dim=1) < 0
        return corners(boxes[:, :2], boxes[:, 2:4], unit_vectors(boxes[:, 4] + math.pi * backwards))

    def losses(
        self, raw: Tensor, counted: Tensor, positives: Assignment, priors: Priors
    ) -> dict[str, Tensor]:
        numbers, targets = positives
        outputs, count = raw[targets.images, numbers], max(len(numbers), 1)
        boxes = self.decode(outputs, priors)
        wanted = targets.boxes_nearest_to(boxes[:, 4])
        ious = rotated_iou(boxes, wanted)
        classes = quality_focal_loss(raw[..., self.own_channels :], counted, positives, ious)
        axis = functional.smooth_l1_loss(
            outputs[:, AXIS], unit_vectors(2 * wanted[:, 4]), reduction="sum", beta=0.2
        )
        forwards = (outputs[:, FRONT] * unit_vectors(wanted[:, 4])).sum(dim=1)
        front = functional.softplus(-forwards) * targets.has_front
        return {
            "loss_cls": self.class_weight * classes,
            "loss_box": self.box_weight * (1 - ious).sum() / count,
            "loss_axis": self.axis_weight * axis / count,
            "loss_front": self.front_weight * front.sum() / count,
        }
