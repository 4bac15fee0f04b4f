"""The exported models that `obb train` leaves beside its own."""

from pathlib import Path

import torch

from obb_plugins.export import Exporter, OwnImages
from obb_plugins.export.files import publish
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.utils.choices import ONNX, OPENVINO

ONNX_FILE = "model.onnx"
OPENVINO_FOLDER = "model_openvino"
MOST_LOST_TO_INT8 = 0.01


def leave_exports(out: Path, data: LabelledSet | None) -> tuple[Path, list[str]]:
    """The model that is quickest on this machine, and what to tell. No data means no export."""
    model = out / "model.safetensors"
    if data is None:
        return model, []
    try:
        exporter = Exporter(model)
        exporter.write(ONNX, out / ONNX_FILE)
        with exporter.drafting(OPENVINO, OwnImages.of(data)) as (exact, quantised, result):
            is_good = bool(result.int8_figures) and result.int8_loss <= MOST_LOST_TO_INT8
            publish(quantised if quantised and is_good else exact, out / OPENVINO_FOLDER)
    except Exception as error:  # of any of four libraries, none of which is a reason to fail
        return model, [f"The model is saved, but was not exported. {error}"]
    except KeyboardInterrupt:
        return model, ["The model is saved, but exporting was interrupted."]
    precision = "INT8" if is_good else "float"
    wrote = f"Exported {ONNX_FILE} in float, and {OPENVINO_FOLDER} in {precision}."
    return model if torch.cuda.is_available() else out / OPENVINO_FOLDER, [*result.lines(), wrote]
