"""NMS of a network's candidates: mmcv's operator on a GPU, and our pruned one on the CPU."""

from functools import partial

import numpy as np
import torch
from mmcv import ops

from obb_runtime.structures import geometry
from obb_runtime.structures.nms import Suppressor, nms

# mmcv takes N * N / 8 bytes, which for this many is 50 MB.
MOST_ON_DEVICE = 20_000


def suppressor_for(device: torch.device) -> Suppressor:
    """An mmcv that was built without a GPU in sight has no CUDA operators."""
    if device.type == "cuda" and ops.get_compiling_cuda_version() != "not available":
        return partial(mmcv_nms, device=device)
    return nms


def mmcv_nms(
    quads: np.ndarray, scores: np.ndarray, labels: np.ndarray, iou: float, device: torch.device
) -> np.ndarray:
    boxes = torch.as_tensor(geometry.boxes_from_quads(quads), dtype=torch.float32, device=device)
    ranks = torch.as_tensor(scores, dtype=torch.float32, device=device)
    parts = [np.zeros(0, int)]
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        if len(rows) <= MOST_ON_DEVICE:
            rows = rows[ops.nms_rotated(boxes[rows], ranks[rows], iou)[1].cpu().numpy()]
        parts.append(rows)
    # Its float32 IoU fails on boxes that are nearly equal, so the host has the last word.
    kept = np.concatenate(parts)
    return kept[nms(quads[kept], scores[kept], labels[kept], iou)]
