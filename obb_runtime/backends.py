"""The seam between a model file and everything that uses it."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.extras import import_extra
from obb_runtime.model_card import ModelCard
from obb_runtime.nms import Suppressor
from obb_runtime.objects import Detections


class Backend(Protocol):
    card: ModelCard
    suppressor: Suppressor

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        """What reaches the score in an (H, W, 3) BGR image, before NMS."""


def open_backend(path: Path) -> Backend:
    if not path.is_file():
        raise InputError(f"{path}: no such model file")
    if path.suffix.lower() != ".safetensors":
        raise InputError(
            f"{path}: not a .safetensors model. A .pth checkpoint can run code when it is opened: "
            "use the model.safetensors that training left beside it."
        )
    return import_extra("obb_plugins.torch_backend", "host", f"Opening {path}").TorchBackend(path)
