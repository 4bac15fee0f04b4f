"""The paper's head: YOLOv4's, with two more outputs for the middle of the front side."""

from collections.abc import Sequence
from typing import Any

import torch
from mmrotate.registry import MODELS
from torch import Tensor
from torch.nn import functional

from obb_plugins.models.heads.quad_head import STARTING_SCORE, QuadHead, logit
from obb_plugins.models.losses.scores import yolo_score_losses
from obb_plugins.models.task_modules.assigners import Assignment, assign_by_anchor
from obb_plugins.models.task_modules.decoding import angles_of
from obb_plugins.models.task_modules.grid import Grid, Priors
from obb_plugins.models.task_modules.targets import Targets
from obb_plugins.structures.rotated_boxes import corners, rotated_iou, unit_vectors

OBJECTNESS = 6


@MODELS.register_module()
class FrontPointHead(QuadHead):
    """Per anchor: tx, ty, tw, th, the front point's txf and tyf, objectness, and the classes.

    Args:
        anchors: (width, length) in pixels, three per level, smallest first. Without them,
            `ClusterAnchorsHook` takes them from the training labels. They are saved as weights.
        loss_bbox: the loss of Eq. 9, whose `loss_weight` is the paper's lambda 3.
        class_weight, objectness_weight, front_weight: lambda 1, 2 and 4.
    """

    own_channels = 7
    anchors_per_cell = 3
    anchors: Tensor

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int] = (256, 512, 1024),
        strides: Sequence[int] = (8, 16, 32),
        anchors: Sequence[Sequence[float]] | None = None,
        loss_bbox: dict | None = None,
        class_weight: float = 0.5,
        objectness_weight: float = 40.0,
        front_weight: float = 0.25,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_classes, in_channels, strides, **kwargs)
        self.register_buffer("anchors", torch.zeros(len(strides) * self.anchors_per_cell, 2))
        if anchors is not None:
            self.anchors.copy_(torch.tensor(anchors).view_as(self.anchors))
        loss_bbox = loss_bbox or {"type": "IoUCosLoss", "loss_weight": 2.0}
        defaults = {"has_front": True} if loss_bbox["type"] == "IoUCosLoss" else {}
        self.loss_bbox = MODELS.build(defaults | dict(loss_bbox))
        self.class_weight, self.objectness_weight = class_weight, objectness_weight
        self.front_weight = front_weight
        self.start_channels_at(slice(OBJECTNESS, OBJECTNESS + 1), logit(STARTING_SCORE))

    def decode(self, raw: Tensor, priors: Priors) -> tuple[Tensor, Tensor]:
        """(N, 5) boxes in pixels, and (N, 2) front points in cells."""
        centres = 2 * raw[:, :2].sigmoid() - 0.5 + priors.cells  # Eq. 1, 2
        sizes_wl = self.anchors[priors.slots] * (2 * raw[:, 2:4].sigmoid()) ** 2  # Eq. 2, 3
        fronts = raw[:, 4:6] + priors.cells  # Eq. 4, 5
        headings = angles_of(fronts - centres)[:, None]
        return torch.cat([centres * priors.strides, sizes_wl.flip(1), headings], dim=1), fronts

    def quads(self, raw: Tensor, priors: Priors) -> Tensor:
        boxes, _ = self.decode(raw, priors)
        return corners(boxes[:, :2], boxes[:, 2:4], unit_vectors(boxes[:, 4]))

    def scores(self, raw: Tensor) -> Tensor:
        return raw[..., OBJECTNESS, None].sigmoid() * raw[..., self.own_channels :].sigmoid()

    def assign(self, targets: Targets, grid: Grid) -> Assignment:
        if not self.anchors.all():
            raise ValueError("FrontPointHead needs `anchors`, or ClusterAnchorsHook in the config")
        return assign_by_anchor(targets, grid, self.anchors.flip(1))

    def losses(
        self, raw: Tensor, counted: Tensor, positives: Assignment, priors: Priors
    ) -> dict[str, Tensor]:
        numbers, targets = positives
        outputs, count = raw[targets.images, numbers], max(len(numbers), 1)
        boxes, fronts = self.decode(outputs, priors)
        wanted = targets.boxes_nearest_to(boxes[:, 4])
        wanted_fronts = wanted[:, :2] + unit_vectors(wanted[:, 4]) * wanted[:, 2:3] / 2
        ious = rotated_iou(boxes.detach(), wanted)
        classes, objectness = yolo_score_losses(raw[..., OBJECTNESS:], counted, positives, ious)
        front = functional.smooth_l1_loss(fronts, wanted_fronts / priors.strides, reduction="sum")
        return {
            "loss_cls": self.class_weight * classes,  # Eq. 7
            "loss_obj": self.objectness_weight * objectness,  # Eq. 8
            "loss_box": self.loss_bbox(boxes, wanted, avg_factor=count),  # Eq. 9, 11
            "loss_front": self.front_weight * front / count,  # Eq. 10
        }
