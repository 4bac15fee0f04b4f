"""Runs an exported OpenVINO folder, or an .onnx file, on the CPU."""

from functools import cache, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

import cv2
import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.backends.graph import INPUTS, inputs_for, split_by_image
from obb_runtime.inference.model_card import METADATA_KEY, ModelCard
from obb_runtime.media.images import PADDING
from obb_runtime.structures.nms import Suppressor, nms
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.tiling import ALIGNMENT
from obb_runtime.utils.extras import import_extra

GRAPH_FILE, WEIGHTS_FILE = "model.xml", "model.bin"
# Compiling for one size takes as long as 15 images, and then takes a third off their time.
USES_BEFORE_COMPILING = 15
SIZES_KEPT = 4


@cache
def shared_core() -> Any:
    """Each core sets a signal stack. If two are freed out of order, the next Ctrl-C crashes."""
    return import_extra("openvino", "runtimes", "An OpenVINO model").Core()


class OpenVinoBackend:
    """Float layers run in bf16 on a CPU that has it, unless `exact`. Decoding is in float32."""

    is_light = True

    def __init__(self, path: Path, exact: bool = False, threads: int = 0) -> None:
        core = shared_core()
        # Left to itself it would take float16 on Arm, which rounds positions to whole pixels.
        is_bf16 = not exact and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        settings = {
            "INFERENCE_PRECISION_HINT": "bf16" if is_bf16 else "f32",
            "ENABLE_HYPER_THREADING": True,
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_NUM_THREADS": threads,
        }
        try:
            if path.is_dir():
                model, key = core.read_model(path / GRAPH_FILE, path / WEIGHTS_FILE), [METADATA_KEY]
            else:
                model, key = core.read_model(path), ["framework", METADATA_KEY]
            description = model.get_rt_info(key).astype(str) if model.has_rt_info(key) else None
            self.card = ModelCard.from_json(description, path)
            self._compile = partial(core.compile_model, device_name="CPU", config=settings)
            self._model, self._any_size = model, self._compile(model).create_infer_request()
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise InputError(f"{path}: not a whole model ({cause})") from error
        self.suppressor: Suppressor = nms
        self._one_at_a_time = Lock()
        self._for_size = lru_cache(SIZES_KEPT)(self._compile_for)
        self._last_size, self._repeats = (0, 0), 0
        self._fixed_size: tuple[int, int] | None = None

    def fix_size(self, size_hw: tuple[int, int]) -> None:
        height, width = (side + -side % ALIGNMENT for side in size_hw)
        self._fixed_size = height, width

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        # Padded here as the graph would, so that a graph of one size has none to do.
        below, right = (-side % ALIGNMENT for side in image.shape[:2])
        if below or right:
            border = cv2.BORDER_CONSTANT
            image = cv2.copyMakeBorder(image, 0, below, 0, right, border, value=(PADDING,) * 3)
        request = self._request_for((image.shape[0], image.shape[1]))
        with self._one_at_a_time:
            outputs = request.infer(inputs_for(image, min_score), share_inputs=True)
        return split_by_image(outputs.to_tuple())[0]

    def _request_for(self, size_hw: tuple[int, int]) -> Any:
        self._repeats = self._repeats + 1 if size_hw == self._last_size else 1
        self._last_size = size_hw
        is_usual = self._repeats > USES_BEFORE_COMPILING and not self._fixed_size
        return (
            self._for_size(size_hw) if is_usual or size_hw == self._fixed_size else self._any_size
        )

    def _compile_for(self, size_hw: tuple[int, int]) -> Any:
        model = self._model.clone()
        model.reshape({INPUTS[0]: [1, *size_hw, 3]})
        return self._compile(model).create_infer_request()
