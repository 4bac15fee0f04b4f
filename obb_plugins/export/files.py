"""A traced network as ONNX and OpenVINO files."""

from pathlib import Path
from typing import Any

from obb_runtime.inference.backends.openvino_model import GRAPH_FILE, WEIGHTS_FILE, shared_core
from obb_runtime.inference.model_card import METADATA_KEY, ModelCard
from obb_runtime.utils.extras import import_extra
from obb_runtime.utils.output import copy_file


def in_openvino(traced: Any, card: ModelCard) -> Any:
    model = shared_core().read_model(traced.SerializeToString())
    model.set_rt_info(card.to_json(), [METADATA_KEY])
    return model


def in_onnx_runtime(traced: Any) -> Any:
    """With Mish by way of a sigmoid. ONNX Runtime's own takes as long as the convolutions."""
    rewriter = import_extra("onnxscript.rewriter", "export", "Exporting")

    def by_sigmoid(op: Any, x: Any) -> Any:
        two, share = op.Constant(value_float=2.0), op.Sigmoid(x)
        rise = op.Mul(share, op.Sub(two, share))
        return op.Mul(x, op.Div(rise, op.Sub(two, rise)))

    rule = rewriter.RewriteRule(lambda op, x: op.Mish(x), by_sigmoid)
    return rewriter.rewrite(traced, [rule])


def save(model: Any, stem: Path) -> Path:
    if hasattr(model, "SerializeToString"):  # ONNX
        (path := stem.with_suffix(".onnx")).write_bytes(model.SerializeToString())
        return path
    openvino = import_extra("openvino", "export", "Exporting")
    openvino.save_model(model, stem / GRAPH_FILE, compress_to_fp16=False)
    return stem


def publish(draft: Path, out: Path) -> None:
    if draft.is_file():
        copy_file(draft, out)
        return
    for name in (WEIGHTS_FILE, GRAPH_FILE):
        copy_file(draft / name, out / name)
