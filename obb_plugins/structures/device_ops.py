"""NMS and pair finding: mmcv's operators for CUDA tensors, and our pruned ones for the CPU."""

from functools import partial

import numpy as np
import torch
from mmcv import ops

from obb_runtime.structures import geometry
from obb_runtime.structures.nms import Suppressor, nms
from obb_runtime.structures.overlap import PairFinder, nearby_pairs

# mmcv compares every pair, so rows go in slices that keep the matrix small.
ROWS_PER_CALL = 4096


def suppressor_for(device: torch.device) -> Suppressor:
    return partial(mmcv_nms, device=device) if device.type == "cuda" else nms


def pair_finder_for(device: torch.device) -> PairFinder:
    return partial(mmcv_pairs, device=device) if device.type == "cuda" else nearby_pairs


def mmcv_nms(
    quads: np.ndarray, scores: np.ndarray, labels: np.ndarray, iou: float, device: torch.device
) -> np.ndarray:
    boxes, ranks = _boxes(quads, device), torch.as_tensor(scores, device=device).float()
    parts = [np.zeros(0, int)]
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        parts.append(rows[ops.nms_rotated(boxes[rows], ranks[rows], iou)[1].cpu().numpy()])
    kept = np.concatenate(parts)
    return kept[np.argsort(-scores[kept], kind="stable")]


def mmcv_pairs(
    first: np.ndarray, second: np.ndarray, device: torch.device
) -> tuple[np.ndarray, np.ndarray]:
    """Pairs whose rectangles overlap. Labels are not quite rectangles, so exact IoU follows."""
    parts, columns = [np.zeros((0, 2), int)], _boxes(second, device)
    for start in range(0, len(first) if len(second) else 0, ROWS_PER_CALL):
        ious = ops.box_iou_rotated(_boxes(first[start : start + ROWS_PER_CALL], device), columns)
        parts.append(ious.nonzero().cpu().numpy() + (start, 0))
    in_first, in_second = np.concatenate(parts).T
    return in_first, in_second


def _boxes(quads: np.ndarray, device: torch.device) -> torch.Tensor:
    return torch.as_tensor(geometry.boxes_from_quads(quads), dtype=torch.float32, device=device)
