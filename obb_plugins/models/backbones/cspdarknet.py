"""YOLOv4's backbone. Layers are declared in the order of Darknet's weights file."""

from collections.abc import Sequence

import torch
from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from obb_plugins.models.layers import Residual, mish_unit, narrowed

CHANNELS_AND_BLOCKS = ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4))


class CrossStage(nn.Module):
    """Halves the resolution, then sends part of the channels through residual blocks."""

    def __init__(self, inputs: int, outputs: int, blocks: int, first: bool) -> None:
        super().__init__()
        half = outputs // 2
        branch = outputs if first else half
        self.down = mish_unit(inputs, outputs, 3, 2)
        self.bypass = mish_unit(outputs, branch)
        self.main = nn.Sequential(
            mish_unit(outputs, branch),
            *(Residual(mish_unit(branch, half), mish_unit(half, branch, 3)) for _ in range(blocks)),
            mish_unit(branch, branch),
        )
        self.join = mish_unit(2 * branch, outputs)

    def forward(self, x: Tensor) -> Tensor:
        x = self.down(x)
        return self.join(torch.cat([self.main(x), self.bypass(x)], dim=1))


@MODELS.register_module()
class CSPDarknet53(BaseModule):
    """CSPDarknet53 with Mish. By default it gives 256, 512 and 1024 channels at strides 8 to 32.

    Args:
        width, depth: shares of the channels and of the residual blocks, for a smaller copy.
        out_indices: which of the five stages to return.
        with_cp: recompute each stage in the backward pass, to save most of the memory.
    """

    def __init__(
        self,
        width: float = 1.0,
        depth: float = 1.0,
        out_indices: Sequence[int] = (2, 3, 4),
        with_cp: bool = False,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.out_indices, self.with_cp = out_indices, with_cp
        inputs = narrowed(32, width)
        self.stem = mish_unit(3, inputs, 3)
        self.stages = nn.ModuleList()
        for index, (channels, blocks) in enumerate(CHANNELS_AND_BLOCKS):
            outputs = narrowed(channels, width)
            self.stages.append(
                CrossStage(inputs, outputs, max(round(blocks * depth), 1), not index)
            )
            inputs = outputs

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        recompute = self.with_cp and self.training
        features = []
        for part in (self.stem, *self.stages):
            x = checkpoint(part, x, use_reentrant=False) if recompute else part(x)
            features.append(x)
        return tuple(features[index + 1] for index in self.out_indices)
