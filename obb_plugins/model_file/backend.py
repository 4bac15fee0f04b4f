"""Runs a model.safetensors for `obb_runtime.Detector`, on the GPU if there is one."""

from pathlib import Path

import numpy as np
import torch

from obb_plugins.model_file.network import open_model
from obb_plugins.models.layers import fold_norms
from obb_plugins.structures.device_ops import suppressor_for
from obb_runtime.errors import InputError
from obb_runtime.structures.objects import Detections


class TorchBackend:
    is_light = False

    def __init__(self, path: Path, name: str | None = None) -> None:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
            raise InputError(f"{path}: cannot run on {name}, since torch sees no such GPU")
        detector, self.card = open_model(path)
        fold_norms(detector)
        self.detector, self.suppressor = detector.to(device), suppressor_for(device)

    def fix_size(self, size_hw: tuple[int, int]) -> None:
        pass

    @torch.inference_mode()
    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        return self.detector.bbox_head.candidates(self.detector.features_of([image]), min_score)[0]
