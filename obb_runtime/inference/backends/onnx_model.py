"""Runs an exported .onnx file in ONNX Runtime, on a GPU if that build has a provider for one."""

import warnings
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.backends.graph import inputs_for, split_by_image
from obb_runtime.inference.model_card import METADATA_KEY, ModelCard
from obb_runtime.structures.nms import Suppressor, nms
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.extras import import_extra

# TensorRT is left out: it would build its engine again at each start and for each size.
CUDA = "CUDAExecutionProvider"
CPU = "CPUExecutionProvider"
ERRORS_ONLY = 3


class OnnxBackend:
    def __init__(self, path: Path, device: str | None = None, threads: int = 0) -> None:
        runtime = import_extra("onnxruntime", "runtimes", f"Opening {path}")
        runtime.disable_telemetry_events()
        options = runtime.SessionOptions()
        options.log_severity_level = ERRORS_ONLY
        options.intra_op_num_threads = threads
        # Between frames the cores are wanted for decoding.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        wants_gpu = device != "cpu" if device else CUDA in runtime.get_available_providers()
        gpu = (CUDA, {"device_id": int((device or "").partition(":")[2] or 0)})
        providers = [gpu, CPU] if wants_gpu and CUDA in runtime.get_available_providers() else [CPU]
        try:
            self.session = runtime.InferenceSession(str(path), options, providers)
        except Exception as error:  # its errors share no narrower base
            raise InputError(f"{path}: not a whole ONNX model ({error})") from error
        if wants_gpu and CUDA not in self.session.get_providers():
            fault = (
                f"{path}: ONNX Runtime cannot use the GPU. Check onnxruntime-gpu, CUDA and cuDNN."
            )
            if device:
                raise InputError(fault)
            warnings.warn(f"{fault} It runs on the CPU.", stacklevel=1)
        description = self.session.get_modelmeta().custom_metadata_map.get(METADATA_KEY)
        self.card = ModelCard.from_json(description, path)
        self.suppressor: Suppressor = nms
        self.is_light = CUDA not in self.session.get_providers()

    def fix_size(self, size_hw: tuple[int, int]) -> None:
        pass

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        return split_by_image(self.session.run(None, inputs_for(image, min_score)))[0]
