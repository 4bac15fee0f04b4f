"""Tracing a detector, from pixels to decoded candidates, into standard ONNX operators."""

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

OPSET = 19  # the first with DeformConv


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
    import_extra("onnxscript", "export", "Exporting")
    example = torch.zeros(2, 200, 300, 3, dtype=torch.uint8), torch.tensor(0.0)
    program: Any = torch.onnx.export(
        Graph(detector).eval(),
        example,
        input_names=INPUTS,
        output_names=OUTPUTS if card.task.has_boxes else OUTPUTS[:-1],
        dynamic_shapes=({0: "batch", 1: "height", 2: "width"}, None),
        opset_version=OPSET,
        verbose=False,
    )
    model = program.model
    # Each node notes the source lines that made it, with their paths on this machine.
    for node in model.graph.all_nodes():
        node.metadata_props.clear()
    model.metadata_props[METADATA_KEY] = card.to_json()
    return program.model_proto
