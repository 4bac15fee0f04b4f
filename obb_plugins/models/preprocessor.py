"""From a list of BGR images to one normalised batch."""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.model import BaseDataPreprocessor
from mmrotate.registry import MODELS
from torch import Tensor

from obb_plugins.structures import OrderedQuads
from obb_runtime.media.images import PADDING


@MODELS.register_module()
class QuadPreprocessor(BaseDataPreprocessor):
    """Pads to a multiple of the coarsest stride, and gives channels-last `(RGB - mean) / std`.

    Training labels stay on the CPU, where the head gathers them and moves them in one piece.
    """

    mean: Tensor
    std: Tensor

    def __init__(
        self,
        mean: Sequence[float] = (0, 0, 0),
        std: Sequence[float] = (255, 255, 255),
        size_divisor: int = 32,
    ) -> None:
        super().__init__()
        self.size_divisor = size_divisor
        for name, values in (("mean", mean), ("std", std)):
            self.register_buffer(name, torch.tensor(values).float().view(3, 1, 1), persistent=False)

    def forward(self, data: dict[str, Any], training: bool = False) -> dict[str, Any]:
        samples = data.get("data_samples")
        if samples and not training:
            for sample in samples:
                for name in ("gt_instances", "ignored_instances"):
                    _to_exit_format(sample.get(name))
        return {"inputs": self.batch(data["inputs"]), "data_samples": samples}

    def batch(self, images: Sequence[Tensor]) -> Tensor:
        """(3, H, W) BGR images of any sizes -> (B, 3, H', W')."""
        largest = (max(image.shape[axis] for image in images) for axis in (1, 2))
        shape = 3, *(side + -side % self.size_divisor for side in largest)
        if all(image.shape == shape for image in images):
            pixels = torch.stack(list(images))
        else:
            pixels = images[0].new_full((len(images), *shape), PADDING)
            for padded, image in zip(pixels, images):
                padded[:, : image.shape[1], : image.shape[2]] = image
        rgb = pixels.to(self.mean.device).flip(1).float()
        return rgb.sub_(self.mean).div_(self.std).contiguous(memory_format=torch.channels_last)


def _to_exit_format(instances: Any) -> None:
    """MMRotate's metrics want labels as (N, 5) tensors, like the predictions."""
    boxes = instances.get("bboxes") if instances is not None else None
    if isinstance(boxes, OrderedQuads):
        instances.has_front = torch.from_numpy(boxes.has_front)
        if boxes.boxes is not None:
            instances.faces = torch.from_numpy(boxes.quads)
        instances.bboxes = boxes.as_boxes()
    elif boxes is not None:
        instances.bboxes = getattr(boxes, "tensor", boxes)
