"""Tracing a detector, from pixels to decoded candidates, into standard ONNX operators."""

import io
import warnings
from contextlib import redirect_stdout
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from obb_plugins.models.detector import QuadDetector
from obb_plugins.models.layers import fold_norms
from obb_runtime.inference.backends.graph import INPUTS, OUTPUTS
from obb_runtime.inference.model_card import METADATA_KEY, ModelCard
from obb_runtime.media.images import PADDING
from obb_runtime.utils.extras import import_extra

OPSET = 17
# Nodes are named after their modules. These are the ones before decoding.
NETWORK_SCOPES = ("/backbone", "/neck", "/head")


class Graph(nn.Module):
    """The preprocessor's colour order and scale are folded into the first kernel."""

    def __init__(self, detector: QuadDetector) -> None:
        super().__init__()
        detector = deepcopy(detector)
        fold_norms(detector)
        self.backbone, self.neck, self.head = detector.backbone, detector.neck, detector.bbox_head
        preprocessor = detector.data_preprocessor
        self.divisor, self.mean = preprocessor.size_divisor, preprocessor.mean.flip(0)
        first = next(layer for layer in self.backbone.modules() if isinstance(layer, nn.Conv2d))
        first.weight.data = (first.weight.data / preprocessor.std).flip(1)

    def forward(self, images: Tensor, min_score: Tensor) -> tuple[Tensor, ...]:
        last = self.divisor - 1
        below, right = (last - (side + last) % self.divisor for side in images.shape[1:3])
        # Runtimes copy along the last axis, so whole rows pad many times quicker than pixels.
        rows = functional.pad(images.flatten(2), (0, 3 * right, 0, below), value=PADDING)
        pixels = rows.reshape(rows.shape[0], rows.shape[1], -1, 3).permute(0, 3, 1, 2)
        return self.head.select(self.neck(self.backbone(pixels.float() - self.mean)), min_score)


def trace(detector: QuadDetector, card: ModelCard) -> Any:
    """An ONNX model for any batch and image size, with the card inside."""
    onnx = import_extra("onnx", "export", "Exporting")
    outputs = OUTPUTS[:-1] if card.task.is_from_above else OUTPUTS
    axes = {name: {0: "candidates"} for name in outputs}
    axes[INPUTS[0]] = {0: "batch", 1: "height", 2: "width"}
    example = torch.zeros(2, 70, 100, 3, dtype=torch.uint8), torch.tensor(0.0)
    file: Any = io.BytesIO()
    with torch.no_grad(), warnings.catch_warnings(), redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")  # of constants that are meant to be constant
        torch.onnx.utils.export(
            Graph(detector).eval(), example, file, opset_version=OPSET,
            input_names=INPUTS, output_names=outputs, dynamic_axes=axes,
        )  # fmt: skip
    model = onnx.load_from_string(file.getvalue())
    _lift_constants(model.graph)
    onnx.helper.set_model_props(model, {METADATA_KEY: card.to_json()})
    return model


def _lift_constants(graph: Any) -> None:
    """Make Constant nodes initialisers, the only constants that NNCF can look up."""
    for index in reversed(range(len(graph.node))):
        if (node := graph.node[index]).op_type == "Constant":
            graph.initializer.append(node.attribute[0].t)
            graph.initializer[-1].name = node.output[0]
            del graph.node[index]
