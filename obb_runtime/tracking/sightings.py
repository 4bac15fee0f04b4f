"""Detections put on the ground, each with how sure its position is."""

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures import geometry
from obb_runtime.structures.overlap import iou_matrix
from obb_runtime.tracking.observing import Observation

SIGHTING = np.dtype(
    [
        ("seconds", float),
        ("pause", float),  # since the frame before that was looked at. Linking sets it
        ("centre", float, 2),
        ("covariance", float, (2, 2)),
        ("size_lw", float, 2),
        ("axis", float),  # the heading, or without a front either end of the long side
        ("score", float),
        ("bounds", "f4", 4),  # in the reference frame, as are the next two
        ("view", "f4", 4),  # the frame's own bounds
        ("pixel_steps", "f4", (2, 2)),  # from metres to pixels, at this place
        ("label", np.int32),
        ("row", np.int32),  # among the frame's detections
        ("has_front", bool),
        ("is_sure", bool),
        ("is_whole", bool),
        ("is_crowded", bool),  # from the side, its box overlaps that of a surer one
        ("is_nested", bool),  # part of another, as a cab is of its lorry. Linking sets it
    ],
    align=True,
)
# A centre is typically off by this share of the size of what is seen, and no less than the next.
SHARE_OF_SIZE = 0.03
LEAST_PIXELS = 0.5
LEAST_METRES = 0.05
# How many times less sure a weak detection is, and one that the frame cuts.
WEAK_FACTOR = 2
CUT_FACTOR = 3
CROWDED_IOU = 0.2


def sightings_of(observation: Observation, site: Site, sure_score: float) -> np.ndarray:
    """Those of its detections that have a place on the ground."""
    seconds, found, to_reference = observation
    assert to_reference is not None and site.size_wh
    quads = geometry.transform_points(found.quads, to_reference)
    boxes = geometry.lengthwise_boxes(site.to_ground(quads), found.has_front)

    bounds = found.bounds
    is_whole = (bounds[:, :2] >= 0).all(axis=1) & (bounds[:, 2:] <= site.size_wh).all(axis=1)
    is_sure = found.scores >= sure_score
    pixels = np.hypot(SHARE_OF_SIZE * (bounds[:, 2:] - bounds[:, :2]), LEAST_PIXELS)
    pixels[~is_whole] *= CUT_FACTOR
    pixels[~is_sure] *= WEAK_FACTOR
    around = site.to_ground(geometry.centres(quads)[:, None] + [[0, 0], [1, 0], [0, 1]])
    metre_steps = around[:, 1:] - around[:, :1]
    errors = metre_steps * pixels[..., None]

    seen = np.zeros(len(found), SIGHTING)
    seen["centre"], seen["size_lw"], seen["axis"] = boxes[:, :2], boxes[:, 2:4], boxes[:, 4]
    seen["seconds"], seen["has_front"], seen["label"] = seconds, found.has_front, found.labels
    seen["score"], seen["is_sure"], seen["is_whole"] = found.scores, is_sure, is_whole
    seen["covariance"] = errors.mT @ errors + LEAST_METRES**2 * np.eye(2)
    seen["row"] = np.arange(len(found))
    if found.boxes is not None:
        is_surer = found.scores > found.scores[:, None]
        seen["is_crowded"] = (is_surer & (iou_matrix(bounds, bounds) > CROWDED_IOU)).any(axis=1)
    seen["bounds"] = geometry.bounds(geometry.transform_points(found.extents, to_reference))
    frame = geometry.quads_from_bounds(np.array([[0, 0, *site.size_wh]]))
    seen["view"] = geometry.bounds(geometry.transform_points(frame, to_reference))
    is_placed = np.isfinite(boxes.sum(axis=1) + errors.sum(axis=(1, 2))) & (boxes[:, 3] > 0)
    seen["pixel_steps"][is_placed] = np.linalg.inv(metre_steps[is_placed]).mT
    return seen[is_placed]
