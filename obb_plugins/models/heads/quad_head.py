"""What every head shares: output layers, priors, and the way from raw outputs to detections."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from mmdet.structures import DetDataSample
from mmengine.model import BaseModule
from mmengine.structures import InstanceData
from mmrotate.registry import MODELS
from torch import Tensor, nn

from obb_plugins.models.task_modules.assigners import Assignment, assign_by_ellipse
from obb_plugins.models.task_modules.grid import Grid, Priors
from obb_plugins.models.task_modules.targets import Targets
from obb_plugins.structures.device_ops import suppressor_for
from obb_plugins.structures.instances import to_instances, undo_resize
from obb_runtime.inference.backends.graph import split_by_image
from obb_runtime.structures.nms import consolidate
from obb_runtime.structures.objects import Detections

DEFAULT_TEST_CFG = {"score_thr": 0.01, "nms_iou": 0.3, "fuse": False}
# Low enough that an untrained model finds nothing, and background does not swamp the first steps.
STARTING_SCORE = 0.004


class QuadHead(BaseModule):
    """One 1x1 layer per level. A prior's channels are the head's own, then one per class.

    A subclass gives the loss and the decoding. One with anchors also assigns and scores.
    `refiner` is a module for each level to pass through first, such as those of `refiners.py`.
    """

    own_channels: int
    anchors_per_cell = 1

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        strides: Sequence[int],
        refiner: dict | None = None,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
    ) -> None:
        super().__init__()
        if len(in_channels) != len(strides):
            raise ValueError(f"in_channels {in_channels} and strides {strides} differ in length")
        self.num_classes, self.strides = num_classes, tuple(strides)
        self.test_cfg = {**DEFAULT_TEST_CFG, **(test_cfg or {})}
        self.channels = self.own_channels + num_classes
        self.refiners = nn.ModuleList(
            MODELS.build({**refiner, "channels": inputs}) if refiner else nn.Identity()
            for inputs in in_channels
        )
        outputs = self.channels * self.anchors_per_cell
        layers = [nn.Conv2d(inputs, outputs, 1) for inputs in in_channels]
        self.layers: Any = nn.ModuleList(layers)
        for weight, bias in (layer.parameters() for layer in layers):
            nn.init.normal_(weight, std=0.01)
            nn.init.zeros_(bias)
            vars(weight)["is_output"] = True  # for MuonAdamW: these rows have unrelated meanings

    def start_channels_at(self, channels: slice, value: float) -> None:
        for layer in self.layers:
            layer.bias.data.view(-1, self.channels)[:, channels] = value

    def assign(self, targets: Targets, grid: Grid) -> Assignment:
        return assign_by_ellipse(targets, grid)

    def losses(
        self, raw: Tensor, counted: Tensor, positives: Assignment, priors: Priors
    ) -> dict[str, Tensor]:
        """`raw` is (B, P, channels), and `counted` is (B, P): 0 where a prior is ignored."""
        raise NotImplementedError

    def scores(self, raw: Tensor) -> Tensor:
        """(..., channels) -> (..., classes)."""
        return raw[..., self.own_channels :].sigmoid()

    def quads(self, raw: Tensor, priors: Priors) -> Tensor:
        """(N, channels) -> (N, 4, 2) in pixels."""
        raise NotImplementedError

    def boxes(self, raw: Tensor, priors: Priors) -> Tensor | None:
        """(N, channels) -> (N, 4) bounds of the vehicles, where the quads are bottom faces."""
        return None

    def counted(self, targets: Targets, grid: Grid, images: int) -> Tensor:
        """(B, P): 0 where a prior that no object claims is still not taught as background."""
        return targets.boxes.new_ones(images, grid.total)

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        # Half precision would round a box's position, so the last layer is always float32.
        with torch.autocast(features[0].device.type, enabled=False):
            levels = zip(self.layers, self.refiners, features)
            return tuple(layer(refine(level.float())) for layer, refine, level in levels)

    def flatten(self, maps: Sequence[Tensor]) -> tuple[Tensor, Grid]:
        rows = [m.permute(0, 2, 3, 1).reshape(m.shape[0], -1, self.channels) for m in maps]
        return torch.cat(rows, dim=1), Grid(maps, self.strides, self.anchors_per_cell)

    def loss(
        self, features: Sequence[Tensor], samples: Sequence[DetDataSample]
    ) -> dict[str, Tensor]:
        raw, grid = self.flatten(self(features))
        with torch.autocast(raw.device.type, enabled=False):
            labelled = Targets.from_samples(samples, raw.device)
            numbers, targets = self.assign(labelled, grid)
            taught, counted = targets.labels >= 0, self.counted(labelled, grid, len(raw))
            counted[targets.images, numbers] = taught.to(counted.dtype)
            positives = Assignment(numbers[taught], targets.take(taught))
            return self.losses(raw, counted, positives, grid.describe(positives.priors))

    def select(self, features: Sequence[Tensor], min_score: Tensor | float) -> tuple[Tensor, ...]:
        """Every prior and class that reaches the score, decoded, as `backends.graph.OUTPUTS`."""
        raw, grid = self.flatten(self(features))
        scores = self.scores(raw)
        images, numbers, labels = (scores >= min_score).nonzero().unbind(1)
        chosen = raw[images, numbers], grid.describe(numbers)
        columns = images, labels, scores[images, numbers, labels], self.quads(*chosen)
        boxes = self.boxes(*chosen)
        return columns if boxes is None else (*columns, boxes)

    def candidates(self, features: Sequence[Tensor], min_score: float) -> list[Detections]:
        """Per image, before NMS and with no cap."""
        columns = [column.detach().cpu().numpy() for column in self.select(features, min_score)]
        return split_by_image(columns, len(features[0]))

    def detect(self, features: Sequence[Tensor]) -> list[Detections]:
        suppressor = suppressor_for(features[0].device)
        found = self.candidates(features, self.test_cfg["score_thr"])
        iou, fused = self.test_cfg["nms_iou"], self.test_cfg["fuse"]
        return [consolidate(part, iou, fused, suppressor) for part in found]

    def predict(
        self, features: Sequence[Tensor], samples: Sequence[DetDataSample], rescale: bool = True
    ) -> list[InstanceData]:
        factors = [sample.get("scale_factor") if rescale else None for sample in samples]
        found = map(undo_resize, self.detect(features), factors)
        return [to_instances(part, features[0].device) for part in found]


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))
