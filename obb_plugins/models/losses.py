"""The front-point paper's box loss, and the score losses that the heads share."""

from typing import Any

import torch
from mmdet.models.losses.utils import weight_reduce_loss
from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional

from obb_plugins.models.assigners import Assignment
from obb_plugins.models.rotated_iou import rotated_iou

# The focal weight vanishes near zero. Without this floor, background would rest at scores just
# above 0.01, and flood the results with candidates.
LEAST_FOCUS = 0.03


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


def quality_focal_loss(
    logits: Tensor, counted: Tensor, positives: Assignment, quality: Tensor
) -> Tensor:
    """Trains the (B, P, classes) scores towards each positive's quality, and to zero elsewhere."""
    (numbers, targets), wanted = positives, torch.zeros_like(logits)
    wanted[targets.images, numbers, targets.labels] = quality.detach()
    focus = ((logits.sigmoid() - wanted).square() + LEAST_FOCUS) * counted[..., None]
    losses = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    return (losses * focus).sum() / max(len(numbers), 1)


def yolo_score_losses(
    logits: Tensor, counted: Tensor, positives: Assignment, ious: Tensor
) -> tuple[Tensor, Tensor]:
    """The class and objectness losses of (B, P, 1 + classes) logits, with objectness first."""
    (numbers, targets), wanted = positives, torch.zeros_like(counted)
    wanted[targets.images, numbers] = ious.detach()
    one_hot = functional.one_hot(targets.labels, logits.shape[2] - 1).float()
    cross_entropy = functional.binary_cross_entropy_with_logits
    classes = cross_entropy(logits[targets.images, numbers, 1:], one_hot, reduction="sum")
    return classes / max(len(numbers), 1), cross_entropy(logits[..., 0], wanted, counted)
