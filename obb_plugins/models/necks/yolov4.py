"""YOLOv4's SPP and PAN. Layers are declared in the order of Darknet's weights file."""

from collections.abc import Sequence

import torch
from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional

from obb_plugins.models.layers import leaky_unit


def alternating(inputs: int, channels: int, pairs: int) -> nn.Sequential:
    """A 1x1 layer, then pairs of a 3x3 that doubles the channels and a 1x1 that halves them."""
    layers = [leaky_unit(inputs, channels)]
    for _ in range(pairs):
        layers += [leaky_unit(channels, 2 * channels, 3), leaky_unit(2 * channels, channels)]
    return nn.Sequential(*layers)


class TopDown(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce = leaky_unit(channels, channels // 2)
        self.lateral = leaky_unit(channels, channels // 2)
        self.mix = alternating(channels, channels // 2, 2)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        enlarged = functional.interpolate(self.reduce(coarse), scale_factor=2)
        return self.mix(torch.cat([self.lateral(fine), enlarged], dim=1))


class BottomUp(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.down = leaky_unit(channels // 4, channels // 2, 3, 2)
        self.mix = alternating(channels, channels // 2, 2)

    def forward(self, fine: Tensor, coarse: Tensor) -> Tensor:
        return self.mix(torch.cat([self.down(fine), coarse], dim=1))


@MODELS.register_module()
class YOLOv4Neck(BaseModule):
    """Three levels in, each with twice the channels of the last, and the same three out."""

    def __init__(
        self, in_channels: Sequence[int] = (256, 512, 1024), init_cfg: dict | None = None
    ) -> None:
        super().__init__(init_cfg)
        fine, middle, coarse = in_channels
        if (middle, coarse) != (2 * fine, 4 * fine):
            raise ValueError(f"in_channels must double from level to level, unlike {in_channels}")
        self.before_pooling = alternating(coarse, middle, 1)
        self.after_pooling = alternating(4 * middle, middle, 1)
        self.down_to_middle = TopDown(middle)
        self.down_to_fine = TopDown(fine)
        self.fine_output = leaky_unit(fine // 2, fine, 3)
        self.up_to_middle = BottomUp(middle)
        self.middle_output = leaky_unit(fine, middle, 3)
        self.up_to_coarse = BottomUp(coarse)
        self.coarse_output = leaky_unit(middle, coarse, 3)

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        fine, middle, coarse = features
        pooled = [self.before_pooling(coarse)]
        for _ in range(3):  # pooling by 5 twice is pooling by 9, and three times is by 13
            pooled.insert(0, functional.max_pool2d(pooled[0], 5, 1, 2))
        coarse = self.after_pooling(torch.cat(pooled, dim=1))
        middle = self.down_to_middle(coarse, middle)
        fine = self.down_to_fine(middle, fine)
        middle = self.up_to_middle(fine, middle)
        coarse = self.up_to_coarse(middle, coarse)
        return self.fine_output(fine), self.middle_output(middle), self.coarse_output(coarse)
