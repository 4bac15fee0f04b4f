"""The seam between a model file and everything that uses it."""

from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.backends.onnx_model import OnnxBackend
from obb_runtime.inference.backends.openvino_model import GRAPH_FILE, OpenVinoBackend
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.structures.nms import Suppressor
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.extras import import_extra


class Backend(Protocol):
    card: ModelCard
    suppressor: Suppressor

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        """What reaches the score in an (H, W, 3) BGR image, before NMS."""


def open_backend(path: Path) -> Backend:
    if not path.exists():
        raise InputError(f"{path}: no such model file")
    suffix = path.suffix.lower()
    if (path / GRAPH_FILE).is_file():
        return OpenVinoBackend(path)
    if path.name == GRAPH_FILE:
        return OpenVinoBackend(path.parent)
    if path.is_dir():
        raise InputError(f"{path}: is a folder with no {GRAPH_FILE}. Name a model inside it.")
    if suffix == ".onnx":
        return OnnxBackend(path) if find_spec("onnxruntime") else OpenVinoBackend(path, exact=True)
    if suffix == ".safetensors":
        module = import_extra("obb_plugins.model_file.backend", "host", f"Opening {path}")
        return module.TorchBackend(path)
    raise InputError(
        f"{path}: not a .safetensors, .onnx or OpenVINO model. A .pth checkpoint can run code "
        "when it is opened: use the model.safetensors that training left beside it."
    )
