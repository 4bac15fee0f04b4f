"""The fast model's bottom-face head: no anchors, and corners in units of the vehicle box."""

from collections.abc import Sequence
from typing import Any

from mmdet.structures.bbox import bbox_overlaps
from mmrotate.registry import MODELS
from torch import Tensor

from obb_plugins.models.heads.face_head import FaceHead, bounds_of
from obb_plugins.models.heads.quad_head import STARTING_SCORE, logit
from obb_plugins.models.losses.scores import quality_focal_loss
from obb_plugins.models.task_modules.assigners import Assignment
from obb_plugins.models.task_modules.decoding import LARGEST_LOG_SIZE
from obb_plugins.models.task_modules.grid import Priors

OFFSET, LOG_SIZE, CORNERS = slice(0, 2), slice(2, 4), slice(4, 12)
STARTING_SIZE = 5.0  # cells
# The position error at which a cell's score is trained towards zero.
WORTHLESS_ERROR = 0.5


@MODELS.register_module()
class FastBFQHead(FaceHead):
    """Per cell: centre offset, log size, four corners, classes.

    Corners are measured from the cell's own box, so a near and a far vehicle in one pose have
    the same code. The loss is the metric's position error, and a score falls as that grows.
    """

    own_channels = 12

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        strides: Sequence[int],
        class_weight: float = 1.0,
        box_weight: float = 2.0,
        face_weight: float = 5.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_classes, in_channels, strides, **kwargs)
        self.class_weight, self.box_weight, self.face_weight = class_weight, box_weight, face_weight
        self.start_channels_at(slice(self.own_channels, None), logit(STARTING_SCORE))

    def boxes(self, raw: Tensor, priors: Priors) -> Tensor:
        sizes = raw[:, LOG_SIZE].clamp(max=LARGEST_LOG_SIZE).exp() * STARTING_SIZE
        centres = priors.cells + 0.5 + raw[:, OFFSET]
        return bounds_of(centres, sizes) * priors.strides

    def quads(self, raw: Tensor, priors: Priors) -> Tensor:
        # Detached, or an unsure face would shrink the box to hedge.
        low, high = self.boxes(raw, priors).detach()[:, None].split(2, dim=2)
        return (low + high) / 2 + raw[:, CORNERS].reshape(-1, 4, 2) * (high - low) / 2

    def losses(
        self, raw: Tensor, counted: Tensor, positives: Assignment, priors: Priors
    ) -> dict[str, Tensor]:
        numbers, targets = positives
        outputs, count = raw[targets.images, numbers], max(len(numbers), 1)
        centres, sizes = targets.boxes[:, :2], targets.boxes[:, 2:4]
        pair = self.boxes(outputs, priors), bounds_of(centres, sizes)
        overlaps = bbox_overlaps(*pair, mode="giou", is_aligned=True)
        errors = (
            ((self.quads(outputs, priors) - targets.quads) / sizes[:, None]).norm(dim=2).mean(dim=1)
        )
        quality = (overlaps.clamp(min=0) + (1 - errors / WORTHLESS_ERROR).clamp(min=0)) / 2
        classes = quality_focal_loss(raw[..., self.own_channels :], counted, positives, quality)
        return {
            "loss_cls": self.class_weight * classes,
            "loss_box": self.box_weight * (1 - overlaps).sum() / count,
            "loss_face": self.face_weight * errors.sum() / count,
        }
