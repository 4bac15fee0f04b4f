"""A single-stage detector with the tuned path and test-time augmentation."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmdet.models.detectors import SingleStageDetector
from mmdet.structures import DetDataSample
from mmrotate.registry import MODELS
from torch import Tensor

from obb_plugins.structures.instances import to_instances, undo_resize
from obb_runtime.inference.tta import detect_with_tta
from obb_runtime.structures.objects import Detections


@MODELS.register_module()
class QuadDetector(SingleStageDetector):
    """Runs channels-last, and trains in bf16 on hardware that has it.

    Testing is in float32, which on a GPU cuDNN may round to TF32.

    `test_cfg` takes `score_thr`, `nms_iou`, `fuse`, and `tta`: the options of `detect_with_tta`.
    """

    def __init__(self, bf16: bool = True, **parts: Any) -> None:
        super().__init__(**parts)
        self.bf16 = bf16
        for parameter in self.parameters():
            if parameter.dim() == 4:
                parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)

    def extract_feat(self, batch_inputs: Tensor) -> tuple[Tensor, ...]:
        if not (self.bf16 and self.training and has_bf16(batch_inputs.device)):
            return super().extract_feat(batch_inputs)
        with torch.autocast(batch_inputs.device.type, torch.bfloat16):
            return super().extract_feat(batch_inputs)

    def features_of(self, images: Sequence[np.ndarray]) -> tuple[Tensor, ...]:
        """The features of (H, W, 3) BGR images."""
        tensors = [
            torch.from_numpy(np.require(image, requirements=["C", "W"])).permute(2, 0, 1)
            for image in images
        ]
        return self.extract_feat(self.data_preprocessor.batch(tensors))

    def test_step(self, data: dict[str, Any]) -> list[DetDataSample]:
        options = self.bbox_head.test_cfg
        # MMDetection's inference functions set `dataset_meta`. They pass over our datasets, which
        # would have resized the image.
        scale = getattr(self, "dataset_meta", {}).get("scale", 1)
        if not options.get("tta") and scale == 1:
            return super().test_step(data)
        views = dict(options.get("tta") or {"flip": False, "quarter_turns": [0]})
        views["scales"] = [scale * factor for factor in views.get("scales", [1])]
        samples = self.data_preprocessor(data)["data_samples"]
        for pixels, sample in zip(data["inputs"], samples):
            height, width = sample.get("img_shape", pixels.shape[1:])[:2]
            image = pixels[:, :height, :width].permute(1, 2, 0).contiguous().numpy()
            found = detect_with_tta(self._detect, image, options["nms_iou"], **views)
            found = undo_resize(found, sample.get("scale_factor"))
            sample.pred_instances = to_instances(found, self.data_preprocessor.device)
        return samples

    def _detect(self, image: np.ndarray) -> Detections:
        return self.bbox_head.detect(self.features_of([image]))[0]


def has_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    return device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
