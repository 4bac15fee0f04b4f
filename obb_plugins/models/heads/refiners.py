"""The front-point paper's two next steps. Either goes before a head's output layers."""

from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import DeformConv2d

from obb_plugins.models.layers import narrowed, relu_unit

# Keeps a window that holds nothing of note from dividing by zero.
LEAST_ATTENTION = 1e-3


@MODELS.register_module()
class FrontAttention(nn.Module):
    """Each cell takes in what the most telling cells around it show, such as a cab or a bow.

    It looks `reach` cells each way and never at the whole image, so that a small training crop
    and a large tile give the same result.
    """

    def __init__(self, channels: int, reach: int = 3) -> None:
        super().__init__()
        self.reach = reach
        inner = narrowed(channels, 0.25)
        self.attention = nn.Conv2d(channels, 1, 1)
        self.reduce = relu_unit(channels, inner)
        self.expand = relu_unit(inner, channels)

    def forward(self, x: Tensor) -> Tensor:
        weights = self.attention(x).sigmoid() + LEAST_ATTENTION
        return x + self.expand(self._around(weights * self.reduce(x)) / self._around(weights))

    def _around(self, x: Tensor) -> Tensor:
        side = 2 * self.reach + 1
        rows = functional.avg_pool2d(x, (1, side), 1, (0, self.reach))
        return functional.avg_pool2d(rows, (side, 1), 1, (self.reach, 0))


@MODELS.register_module()
class DeformableConv(nn.Module):
    """A 3x3 convolution whose nine taps move, so that they can lie along a long object."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        inner = narrowed(channels, 0.25)
        self.offsets = nn.Conv2d(channels, 2 * 9, 1)
        for parameter in self.offsets.parameters():
            nn.init.zeros_(parameter)  # it starts as a plain convolution
        self.reduce = relu_unit(channels, inner)
        self.deformed = DeformConv2d(inner, inner, 3, padding=1)
        self.expand = relu_unit(inner, channels)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.expand(self.deformed(self.reduce(x), self.offsets(x)))
