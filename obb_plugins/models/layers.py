"""The building blocks of our networks."""

from collections.abc import Callable
from functools import partial

from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


class ConvUnit(nn.Sequential):
    """Convolution, batch norm and activation, padded so that only the stride changes the size."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        activation: Callable[[], nn.Module],
    ) -> None:
        super().__init__()
        padding = (kernel - stride + 1) // 2
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)
        self.activation = activation()


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


mish_unit = partial(ConvUnit, activation=nn.Mish)
leaky_unit = partial(ConvUnit, activation=partial(nn.LeakyReLU, 0.1, inplace=True))
relu_unit = partial(ConvUnit, activation=partial(nn.ReLU, inplace=True))


def narrowed(channels: int, width: float) -> int:
    """A multiple of 8, which vector units handle best."""
    return max(round(channels * width / 8), 1) * 8


def fold_norms(network: nn.Module) -> None:
    """Merge each batch norm into its convolution, in a network that will not be trained again."""
    for unit in [module for module in network.modules() if isinstance(module, ConvUnit)]:
        unit.conv = fuse_conv_bn_eval(unit.conv, unit.norm)
        del unit.norm
