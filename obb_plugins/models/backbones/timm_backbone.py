"""A backbone from timm that starts from ImageNet weights."""

from collections.abc import Sequence
from typing import Any

from mmengine.model import BaseModule
from mmrotate.registry import MODELS
from torch import Tensor, nn

from obb_plugins.models.layers import relu_unit
from obb_runtime.errors import InputError
from obb_runtime.utils.extras import import_extra


@MODELS.register_module()
class TimmBackbone(BaseModule):
    """Levels at strides 8, 16 and 32, reduced to `channels`.

    The weights are fetched when training starts, so opening a trained model needs no network.
    """

    def __init__(
        self, name: str, channels: Sequence[int] = (64, 96, 128), pretrained: bool = True
    ) -> None:
        super().__init__()
        self.name, self.pretrained = name, pretrained
        self.features = self._create(pretrained=False)
        self.reducers = nn.ModuleList(
            map(relu_unit, self.features.feature_info.channels(), channels)
        )

    def init_weights(self) -> None:
        if self.pretrained:
            try:
                self.features.load_state_dict(self._create(pretrained=True).state_dict())
            except (OSError, RuntimeError) as error:
                raise InputError(f"Cannot download the weights of {self.name}: {error}") from error

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        return tuple(reduce(level) for reduce, level in zip(self.reducers, self.features(x)))

    def _create(self, pretrained: bool) -> Any:
        timm = import_extra("timm", "pretrained", "A pretrained backbone")
        return timm.create_model(self.name, pretrained, features_only=True, out_indices=(2, 3, 4))
