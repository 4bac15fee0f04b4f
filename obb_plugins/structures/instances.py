"""Between our tables and MMEngine's `InstanceData`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from mmengine.structures import InstanceData

from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections


def to_instances(found: Detections, device: torch.device) -> InstanceData:
    """`bboxes` is (cx, cy, length, width, heading), which MMRotate's tools take as it is.

    With bottom faces it is the vehicle's upright box in that form, and `faces` holds the corners.
    """
    boxes = geometry.boxes_from_quads(found.extents)
    faces = {} if found.boxes is None else {"faces": torch.as_tensor(found.quads, device=device)}
    return InstanceData(
        **faces,
        bboxes=torch.as_tensor(boxes, dtype=torch.float32, device=device),
        scores=torch.as_tensor(found.scores, dtype=torch.float32, device=device),
        labels=torch.as_tensor(found.labels, device=device),
        has_front=torch.as_tensor(found.has_front, device=device),
    )


def from_instances(instances: Mapping[str, Any]) -> Detections:
    """Our detectors' output, or a stock one's rotated boxes or quads, which have no front."""
    boxes = getattr(instances["bboxes"], "tensor", instances["bboxes"]).cpu().double().numpy()
    quads = geometry.quads_from_boxes(boxes) if boxes.shape[1] == 5 else boxes.reshape(-1, 4, 2)
    no_fronts = torch.zeros(len(boxes), dtype=torch.bool)
    faces = instances.get("faces")
    return Detections(
        quads=geometry.clockwise(quads) if faces is None else faces.cpu().double().numpy(),
        boxes=None if faces is None else geometry.bounds(quads),
        labels=instances["labels"].cpu().numpy(),
        has_front=instances.get("has_front", no_fronts).cpu().numpy(),
        scores=instances.get("scores", torch.ones(len(boxes))).cpu().double().numpy(),
    )


def undo_resize(found: Detections, scale_factor: tuple[float, float] | None) -> Detections:
    """Back to the pixels that the pipeline was given."""
    return found.moved(np.eye(2, 3) / (*scale_factor, 1)) if scale_factor else found
