"""The front-point paper's box loss."""

import math
from typing import Any

from mmdet.models.losses.utils import weight_reduce_loss
from mmrotate.registry import MODELS
from torch import Tensor, nn

from obb_plugins.models.task_modules.decoding import shorter_way
from obb_plugins.structures.rotated_boxes import rotated_iou


@MODELS.register_module()
class IoUCosLoss(nn.Module):
    """`1 - IoU * cos(d / 2)` on (N, 5) boxes, where d is the angle between the headings.

    Eq. 11 prints the similarity, and this is one minus it. With `has_front`, which FrontPointHead
    sets, a box that is right but reversed costs as much as one that misses. A stock head's angles
    have no front, and write one rectangle in four ways, so d is taken to the nearest of those.
    """

    def __init__(
        self, reduction: str = "mean", loss_weight: float = 1.0, has_front: bool = False
    ) -> None:
        super().__init__()
        self.reduction, self.loss_weight = reduction, loss_weight
        self.period = 2 * math.pi if has_front else math.pi / 2

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | None = None,
        reduction_override: str | None = None,
        **unused: Any,
    ) -> Tensor:
        turns = shorter_way(pred[:, 4].float() - target[:, 4].float(), self.period)
        losses = 1 - rotated_iou(pred, target) * (turns / 2).cos()
        if weight is not None and weight.dim() > 1:  # stock heads weigh each of the five numbers
            weight = weight.mean(dim=-1)
        reduction = reduction_override or self.reduction
        if not len(losses) and reduction != "none":
            return losses.sum()
        return self.loss_weight * weight_reduce_loss(losses, weight, reduction, avg_factor)
