"""The fast model's backbone: plain 3x3 convolutions, which every runtime does well."""

from collections.abc import Sequence

from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn

from obb_plugins.models.layers import Residual, relu_unit


@MODELS.register_module()
class FastBackbone(BaseModule):
    """Stages at strides 4, 8, 16 and so on. It returns all but the first.

    The stem goes straight to stride 4: on a CPU, layers at stride 2 cost more in memory traffic
    than they give back in accuracy. An even `down_kernel` keeps each cell centred on the ones
    that it replaces, as `SymmetryHook` needs.
    """

    def __init__(
        self,
        channels: Sequence[int] = (32, 64, 96, 128),
        blocks: Sequence[int] = (1, 2, 2, 1),
        stem_kernel: int = 6,
        down_kernel: int = 3,
    ) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        for index, (outputs, count) in enumerate(zip(channels, blocks)):
            if index:
                entry = relu_unit(channels[index - 1], outputs, down_kernel, stride=2)
            else:
                entry = relu_unit(3, outputs, stem_kernel, stride=4)
            residuals = (Residual(relu_unit(outputs, outputs, 3)) for _ in range(count))
            self.stages.append(nn.Sequential(entry, *residuals))

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        features = []
        for stage in self.stages:
            features.append(x := stage(x))
        return tuple(features[1:])
