"""The score losses that the heads share."""

import torch
from torch import Tensor
from torch.nn import functional

from obb_plugins.models.task_modules.assigners import Assignment

# The focal weight vanishes near zero. Without this floor, background would rest at scores just
# above 0.01, and flood the results with candidates.
LEAST_FOCUS = 0.03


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
