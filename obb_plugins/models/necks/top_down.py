"""The fast model's neck."""

from collections.abc import Sequence
from itertools import pairwise

from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional

from obb_plugins.models.layers import relu_unit


@MODELS.register_module()
class TopDownNeck(BaseModule):
    """Adds each level into the next finer one, and returns the finest `levels` of them."""

    def __init__(self, in_channels: Sequence[int], levels: int = 1, blocks: int = 2) -> None:
        super().__init__()
        self.reducers = nn.ModuleList(
            relu_unit(coarse, fine) for fine, coarse in pairwise(in_channels)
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
