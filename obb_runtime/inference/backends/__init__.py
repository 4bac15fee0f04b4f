"""The seam between a model file and everything that uses it."""

import re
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
    is_light: bool  # whether each core can afford a process with a copy of its own

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        """What reaches the score in an (H, W, 3) BGR image, before NMS."""

    def fix_size(self, size_hw: tuple[int, int]) -> None:
        """Prepare for images of this size. No result then depends on the images before it."""


def open_backend(path: Path, device: str | None = None, threads: int = 0) -> Backend:
    """By default it uses every core."""
    if device and not re.fullmatch(r"cpu|cuda(:\d+)?", device):
        raise InputError(f"The device must be cpu, cuda or one like cuda:1, not {device!r}")
    if not path.exists():
        raise InputError(f"{path}: no such model file")
    if (path / "model.safetensors").is_file():  # a run's folder
        is_exported = device in (None, "cpu") and (path / "model_openvino").is_dir()
        path /= "model_openvino" if is_exported else "model.safetensors"
    suffix = path.suffix.lower()
    if suffix == ".onnx" and not path.is_dir() and find_spec("onnxruntime"):
        return OnnxBackend(path, device, threads)
    if suffix == ".safetensors" and not path.is_dir():
        module = import_extra("obb_plugins.model_file.backend", "host", f"Opening {path}")
        return module.TorchBackend(path, device)
    if device not in (None, "cpu"):
        raise InputError(
            f"{path}: for {device}, use a .safetensors model, or .onnx in ONNX Runtime"
        )
    if (path / GRAPH_FILE).is_file():
        return OpenVinoBackend(path, threads=threads)
    if path.name == GRAPH_FILE:
        return OpenVinoBackend(path.parent, threads=threads)
    if path.is_dir():
        raise InputError(f"{path}: is a folder with no {GRAPH_FILE}. Name a model inside it.")
    if suffix == ".onnx":
        return OpenVinoBackend(path, exact=True, threads=threads)
    raise InputError(
        f"{path}: not a .safetensors, .onnx or OpenVINO model. A .pth checkpoint can run code "
        "when it is opened: use the model.safetensors that training left beside it."
    )
