"""The fast model's backbone and neck: plain 3x3 convolutions, which every runtime does well."""

import itertools
from collections.abc import Sequence

from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional

from obb_plugins.models.layers import Residual, relu_unit


@MODELS.register_module()
class FastBackbone(BaseModule):
    """Stages at strides 4, 8, 16 and so on. It returns all but the first.

    The stem goes straight to stride 4: on a CPU, layers at stride 2 cost more in memory traffic
    than they give back in accuracy.
    """

    def __init__(
        self,
        channels: Sequence[int] = (32, 64, 96, 128),
        blocks: Sequence[int] = (1, 2, 2, 1),
        stem_kernel: int = 6,
    ) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        for index, (outputs, count) in enumerate(zip(channels, blocks)):
            entry = (channels[index - 1], outputs, 3, 2) if index else (3, outputs, stem_kernel, 4)
            residuals = (Residual(relu_unit(outputs, outputs, 3)) for _ in range(count))
            self.stages.append(nn.Sequential(relu_unit(*entry), *residuals))

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        features = []
        for stage in self.stages:
            features.append(x := stage(x))
        return tuple(features[1:])


@MODELS.register_module()
class TopDownNeck(BaseModule):
    """Adds each level into the next finer one, and returns the finest `levels` of them."""

    def __init__(self, in_channels: Sequence[int], levels: int = 1, blocks: int = 2) -> None:
        super().__init__()
        self.reducers = nn.ModuleList(
            relu_unit(coarse, fine) for fine, coarse in itertools.pairwise(in_channels)
        )
        self.outputs = nn.ModuleList(
            nn.Sequential(*(relu_unit(channels, channels, 3) for _ in range(blocks)))
            for channels in in_channels[:levels]
        )

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        merged = [features[-1]]
        for reducer, fine in zip(reversed(self.reducers), reversed(features[:-1])):
            merged.insert(0, fine + functional.interpolate(reducer(merged[0]), scale_factor=2))
        return tuple(output(level) for output, level in zip(self.outputs, merged))
