"""The bottom-face paper's head: YOLOv4's, with the extra channels of one coder."""

from collections.abc import Sequence
from typing import Any

import torch
from mmdet.models.losses.iou_loss import ciou_loss
from mmdet.structures.bbox import bbox_overlaps
from mmrotate.registry import MODELS, TASK_UTILS
from torch import Tensor

from obb_plugins.models.heads.face_head import FaceHead, bounds_of
from obb_plugins.models.heads.quad_head import STARTING_SCORE, logit
from obb_plugins.models.losses.scores import yolo_score_losses
from obb_plugins.models.task_modules.assigners import Assignment, assign_by_anchor
from obb_plugins.models.task_modules.bfq_coders import Reference
from obb_plugins.models.task_modules.decoding import LARGEST_LOG_SIZE
from obb_plugins.models.task_modules.grid import Grid, Priors
from obb_plugins.models.task_modules.targets import Targets

COCO_ANCHORS = (
    (12, 16), (19, 36), (40, 28), (36, 75), (76, 55), (72, 146), (142, 110), (192, 243), (459, 401),
)  # fmt: skip


@MODELS.register_module()
class BFQHead(FaceHead):
    """Per anchor: tx, ty, tw, th, the coder's channels, objectness, and the classes.

    Args:
        anchors: (width, height) in pixels, three per level. By default YOLOv4's.
        scale_x_y: how many cells wide the centre's range is, per level. At 2, the two nearest
            cells learn an object as well as its own, which speeds training from scratch.
    """

    anchors_per_cell = 3
    anchors: Tensor
    scale_x_y: Tensor

    def __init__(
        self,
        num_classes: int,
        coder: dict,
        in_channels: Sequence[int] = (256, 512, 1024),
        strides: Sequence[int] = (8, 16, 32),
        anchors: Sequence[Sequence[float]] = COCO_ANCHORS,
        scale_x_y: Sequence[float] = (1.2, 1.1, 1.05),
        class_weight: float = 0.5,
        objectness_weight: float = 40.0,
        box_weight: float = 2.0,
        face_weight: float = 8.0,
        **kwargs: Any,
    ) -> None:
        self.coder = TASK_UTILS.build(coder)
        self.own_channels = 4 + self.coder.channels + 1
        super().__init__(num_classes, in_channels, strides, **kwargs)
        self.register_buffer("anchors", torch.tensor(anchors).float().view(3 * len(strides), 2))
        self.register_buffer("scale_x_y", torch.tensor(scale_x_y).float().view(len(strides), 1))
        self.reaches_neighbours = min(scale_x_y) >= 2
        self.class_weight, self.objectness_weight = class_weight, objectness_weight
        self.box_weight, self.face_weight = box_weight, face_weight
        self.start_channels_at(slice(4, self.own_channels - 1), self.coder.starting_code)
        self.start_channels_at(
            slice(self.own_channels - 1, self.own_channels), logit(STARTING_SCORE)
        )

    def boxes(self, raw: Tensor, priors: Priors) -> Tensor:
        spread = self.scale_x_y[priors.slots // self.anchors_per_cell]
        centres = (priors.cells + 0.5 + spread * (raw[:, :2].sigmoid() - 0.5)) * priors.strides
        sizes = self.anchors[priors.slots] * raw[:, 2:4].clamp(max=LARGEST_LOG_SIZE).exp()
        return bounds_of(centres, sizes)

    def quads(self, raw: Tensor, priors: Priors) -> Tensor:
        return self.coder.decode(self._codes(raw), self._reference(priors, self.boxes(raw, priors)))

    def scores(self, raw: Tensor) -> Tensor:
        objectness = raw[..., self.own_channels - 1, None].sigmoid()
        return objectness * super().scores(raw)

    def assign(self, targets: Targets, grid: Grid) -> Assignment:
        if self.coder.needs_enclosing_box:
            box = bounds_of(targets.boxes[:, :2], targets.boxes[:, 2:4]).view(-1, 2, 2)
            low, high = torch.cat([box, targets.quads], dim=1).aminmax(dim=1)
            grown = torch.cat([(low + high) / 2, high - low, targets.boxes[:, 4:]], dim=1)
            targets = targets._replace(boxes=grown)
        return assign_by_anchor(targets, grid, self.anchors, self.reaches_neighbours)

    def losses(
        self, raw: Tensor, counted: Tensor, positives: Assignment, priors: Priors
    ) -> dict[str, Tensor]:
        numbers, targets = positives
        outputs, count = raw[targets.images, numbers], max(len(numbers), 1)
        boxes = self.boxes(outputs, priors)
        wanted = bounds_of(targets.boxes[:, :2], targets.boxes[:, 2:4])
        ious = bbox_overlaps(boxes.detach(), wanted, is_aligned=True)
        logits, reference = raw[..., self.own_channels - 1 :], self._reference(priors, wanted)
        classes, objectness = yolo_score_losses(logits, counted, positives, ious)
        faces = self.coder.loss(self._codes(outputs), targets.quads, reference)
        return {
            "loss_cls": self.class_weight * classes,
            "loss_obj": self.objectness_weight * objectness,
            "loss_box": self.box_weight * ciou_loss(boxes, wanted, reduction="sum") / count,
            "loss_face": self.face_weight * faces.sum() / count,
        }

    def _codes(self, raw: Tensor) -> Tensor:
        return raw[:, 4 : self.own_channels - 1]

    def _reference(self, priors: Priors, boxes: Tensor) -> Reference:
        centres = (priors.cells + 0.5) * priors.strides
        return Reference(centres, self.anchors[priors.slots], priors.strides, boxes)
