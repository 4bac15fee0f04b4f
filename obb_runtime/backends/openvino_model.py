"""Runs an exported OpenVINO folder on the CPU."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from obb_runtime.backends.graph import inputs_for, split_by_image
from obb_runtime.errors import InputError
from obb_runtime.extras import import_extra
from obb_runtime.model_card import METADATA_KEY, ModelCard
from obb_runtime.nms import Suppressor, nms
from obb_runtime.objects import Detections

GRAPH_FILE, WEIGHTS_FILE = "model.xml", "model.bin"


class OpenVinoBackend:
    """Float layers run in bf16 on a CPU that has it, unless `exact`. Decoding is in float32."""

    def __init__(self, folder: Path, exact: bool = False) -> None:
        core = import_extra("openvino", "deploy", f"Opening {folder}").Core()
        # Left to itself it would take float16 on Arm, which rounds positions to whole pixels.
        is_bf16 = not exact and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        settings = {
            "INFERENCE_PRECISION_HINT": "bf16" if is_bf16 else "f32",
            "ENABLE_HYPER_THREADING": True,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            model = core.read_model(folder / GRAPH_FILE, folder / WEIGHTS_FILE)
            has_card = model.has_rt_info([METADATA_KEY])
            description = model.get_rt_info([METADATA_KEY]).astype(str) if has_card else None
            self.card = ModelCard.from_json(description, folder)
            self.request = core.compile_model(model, "CPU", settings).create_infer_request()
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise InputError(f"{folder}: not a whole OpenVINO model ({cause})") from error
        self.suppressor: Suppressor = nms

    def candidates(self, image: np.ndarray, min_score: float) -> Detections:
        outputs = self.request.infer(inputs_for(image, min_score), share_inputs=True)
        return split_by_image(outputs.to_tuple())[0]
