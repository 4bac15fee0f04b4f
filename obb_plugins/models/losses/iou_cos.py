"""The front-point paper's box loss."""

from typing import Any

from mmdet.models.losses.utils import weight_reduce_loss
from mmrotate.registry import MODELS
from torch import Tensor, nn

from obb_plugins.structures.rotated_boxes import rotated_iou


@MODELS.register_module()
class IoUCosLoss(nn.Module):
    """`1 - IoU * cos(d / 2)` on (N, 5) boxes, where d is the angle between the headings.

    Eq. 11 prints the similarity, and this is one minus it. A box that is right but reversed
    costs as much as one that misses.
    """

    def __init__(self, reduction: str = "mean", loss_weight: float = 1.0) -> None:
        super().__init__()
        self.reduction, self.loss_weight = reduction, loss_weight

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | None = None,
        reduction_override: str | None = None,
        **unused: Any,
    ) -> Tensor:
        agreement = ((pred[:, 4].float() - target[:, 4].float()) / 2).cos().abs()
        losses = 1 - rotated_iou(pred, target) * agreement
        if weight is not None and weight.dim() > 1:  # stock heads weigh each of the five numbers
            weight = weight.mean(dim=-1)
        reduction = reduction_override or self.reduction
        if not len(losses) and reduction != "none":
            return losses.sum()
        return self.loss_weight * weight_reduce_loss(losses, weight, reduction, avg_factor)
