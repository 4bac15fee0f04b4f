"""Greedy non-maximum suppression of quads on the CPU, and the fusing of what it groups."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
import shapely

from obb_runtime.structures.geometry import bounds, quads_from_bounds
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import envelopes, nearby_pairs, paired_iou, upright_iou

# (quads, scores, labels, IoU threshold) -> the indices to keep, best first.
Suppressor = Callable[[np.ndarray, np.ndarray, np.ndarray, float], np.ndarray]

# Boxes are settled a block at a time. That bounds the pairs in memory, and a box that an
# earlier block suppressed is never compared again.
BLOCK = 256
MOST_UPRIGHT = 4000  # OpenCV is quicker, but compares every box with every kept one


def nms(quads: np.ndarray, scores: np.ndarray, labels: np.ndarray, iou: float) -> np.ndarray:
    """Indices, best first, of the quads that no better kept quad of their class overlaps."""
    kept = np.flatnonzero(leaders(quads, scores, labels, iou) == np.arange(len(quads)))
    return kept[np.argsort(-scores[kept], kind="stable")]


def leaders(quads: np.ndarray, scores: np.ndarray, labels: np.ndarray, iou: float) -> np.ndarray:
    """For each quad, the index of the kept quad that suppresses it, or its own if it is kept."""
    order = np.argsort(-scores, kind="stable")
    quads, labels, unsorted = quads[order], labels[order], np.empty_like(order)
    is_upright = (
        0 < len(quads) <= MOST_UPRIGHT and (quads == quads_from_bounds(bounds(quads))).all()
    )
    unsorted[order] = order[(_upright_leaders if is_upright else _leaders)(quads, labels, iou)]
    return unsorted


def _upright_leaders(quads: np.ndarray, labels: np.ndarray, iou: float) -> np.ndarray:
    """Of upright rectangles that come best first, such as vehicles' bounds from the side."""
    boxes = bounds(quads).astype(float)
    sized = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    ranks = range(len(boxes), 0, -1)
    kept = np.array(cv2.dnn.NMSBoxesBatched(sized.tolist(), ranks, labels.tolist(), 0, iou))
    in_kept, rows = nearby_pairs(quads[kept], quads)
    better = kept[in_kept]
    is_over = (upright_iou(boxes[better], boxes[rows]) > iou) & (labels[better] == labels[rows])
    leader = np.arange(len(quads))
    np.minimum.at(leader, rows[is_over], better[is_over])
    return leader


def _leaders(quads: np.ndarray, labels: np.ndarray, iou: float) -> np.ndarray:
    """Of quads that come best first."""
    shapes = envelopes(quads)
    tree = shapely.STRtree(shapes)
    leader = np.arange(len(quads))
    unsettled = np.ones(len(quads), bool)

    def overlapping(better: np.ndarray, worse: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        rivals = (better < worse) & unsettled[worse] & (labels[better] == labels[worse])
        better, worse = better[rivals], worse[rivals]
        over = paired_iou(quads[better], quads[worse]) > iou
        return better[over], worse[over]

    while len(block := np.flatnonzero(unsettled)[:BLOCK]):
        better, worse = overlapping(*block[shapely.STRtree(shapes[block]).query(shapes[block])])
        for first, second in zip(better.tolist(), worse.tolist()):
            if unsettled[first] and unsettled[second]:
                leader[second], unsettled[second] = first, False
        kept = block[unsettled[block]]
        unsettled[block] = False
        in_kept, others = tree.query(shapes[kept])
        better, worse = overlapping(kept[in_kept], others)
        worse, best = np.unique(worse, return_index=True)
        leader[worse], unsettled[worse] = better[best], False
    return leader


def suppress(found: Detections, iou: float, suppressor: Suppressor = nms) -> Detections:
    """The detections that survive NMS, best first."""
    return found[suppressor(found.extents, found.scores, found.labels, iou)]


def suppress_any_class(found: Detections, iou: float) -> Detections:
    """The same, where detections of different classes suppress each other too."""
    return found[nms(found.extents, found.scores, _one_class(found), iou)]


def _one_class(found: Detections) -> np.ndarray:
    return np.zeros(len(found), int)


def consolidate(
    candidates: Detections, iou: float, fused: bool, suppressor: Suppressor = nms
) -> Detections:
    """One detection per object: the best candidate, or if `fused` the mean of all, of any class."""
    if not fused:
        return suppress(candidates, iou, suppressor)
    leader = leaders(candidates.extents, candidates.scores, _one_class(candidates), iou)
    return fuse(candidates, leader, candidates.scores**2)


def fuse(found: Detections, leader: np.ndarray, weights: np.ndarray) -> Detections:
    """One detection per leader, best first: the weighted mean of its group's corners.

    Corners are averaged, never angles, so 359 and 1 degrees give 0. Members that face another
    way are turned to agree before they are averaged, and the front is then settled by vote.
    """
    kept, group = np.unique(leader, return_inverse=True)
    points = found.quads.reshape(-1, 8).astype(float)
    rolled = points[:, (np.arange(8) + 2 * np.arange(4)[:, None]) % 8]
    turns = np.matvec(rolled, points[leader]).argmax(axis=1)  # the nearest has the largest product
    columns = [np.eye(4)[turns], rolled[np.arange(len(found)), turns]]
    table = np.hstack(columns if found.boxes is None else [*columns, found.boxes])
    sums = np.column_stack([np.bincount(group, column, len(kept)) for column in table.T * weights])
    votes, means = sums[:, :4], sums[:, 4:] / sums[:, :4].sum(axis=1, keepdims=True)
    corners = (np.arange(4) - votes.argmax(axis=1)[:, None]) % 4
    quads = means[:, :8].reshape(-1, 4, 2)[np.arange(len(kept))[:, None], corners]
    fused = replace(found[kept], quads=quads, boxes=None if found.boxes is None else means[:, 8:])
    return fused[np.argsort(-fused.scores, kind="stable")]
