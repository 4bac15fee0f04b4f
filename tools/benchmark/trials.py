"""Ways of training that curve.py tries, and that are no part of the recipe."""

from pathlib import Path

import torch
from mmengine.hooks import Hook
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from obb_plugins.model_file.network import open_model
from obb_plugins.models.layers import ConvUnit, fold_norms


class Distillation(Hook):
    """The student also learns a teacher's scores everywhere, and its other outputs on objects."""

    def __init__(self, teacher: Path) -> None:
        self.teacher = open_model(teacher)[0]
        fold_norms(self.teacher)

    def before_train(self, runner) -> None:
        student, own = runner.model, runner.model.bbox_head.own_channels

        def loss(images: Tensor, samples: list) -> dict[str, Tensor]:
            features = student.extract_feat(images)
            (mine,) = student.bbox_head(features)
            with torch.no_grad():
                (theirs,) = self.teacher(images)
            scores = theirs[:, own:].sigmoid()
            weights = scores.amax(dim=1, keepdim=True) ** 2
            gaps = functional.binary_cross_entropy_with_logits(
                mine[:, own:], scores, reduction="none"
            )
            gaps = gaps * (mine[:, own:].sigmoid() - scores) ** 2
            shapes = functional.smooth_l1_loss(mine[:, :own], theirs[:, :own], reduction="none")
            taught = (gaps.sum() + (weights * shapes).sum() / 4) / weights.sum().clamp(min=1)
            return student.bbox_head.loss(features, samples) | {"loss_teacher": taught}

        student.loss = loss


class Branched(nn.Module):
    """A 3x3 convolution beside a 1x1 one, each with its batch norm (Ding et al., 2021)."""

    def __init__(self, wide: nn.Conv2d) -> None:
        super().__init__()
        narrow = nn.Conv2d(wide.in_channels, wide.out_channels, 1, wide.stride, bias=False)
        self.branches = nn.ModuleList(
            nn.Sequential(conv, nn.BatchNorm2d(wide.out_channels, momentum=0.03))
            for conv in (wide, narrow.to(memory_format=torch.channels_last))
        )

    def forward(self, x: Tensor) -> Tensor:
        return self.branches[0](x) + self.branches[1](x)


class Reparameterisation(Hook):
    """Trains with branches, and folds them into the plain network before it is saved."""

    priority = "HIGH"

    def __init__(self, network: nn.Module) -> None:
        units = (unit for unit in network.modules() if isinstance(unit, ConvUnit))
        self.norms = {unit: unit.norm for unit in units if unit.conv.kernel_size == (3, 3)}
        for unit in self.norms:
            unit.conv, unit.norm = Branched(unit.conv), nn.Identity()

    @torch.no_grad()
    def after_train_epoch(self, runner) -> None:
        for unit, norm in self.norms.items():
            wide, narrow = (fuse_conv_bn_eval(*branch.eval()) for branch in unit.conv.branches)
            unit.conv, unit.norm = unit.conv.branches[0][0], norm
            unit.conv.weight.copy_(wide.weight + functional.pad(narrow.weight, (1, 1, 1, 1)))
            norm.bias.copy_(wide.bias + narrow.bias)  # it is untrained, and so only adds this
