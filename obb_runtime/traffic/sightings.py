"""Detections put on the ground, each with how sure its position is."""

from dataclasses import replace

import numpy as np

from obb_runtime import geometry
from obb_runtime.objects import Detections
from obb_runtime.traffic.site import Site

# `axis` is the heading, or without a front either end of the long side. `spread` is a covariance.
# Its `bounds` and its frame's `view` are in the reference frame, where `pixel_steps` takes metres.
SIGHTING = np.dtype(
    [
        ("seconds", float), ("centre", float, 2), ("size_lw", float, 2), ("axis", float),
        ("spread", float, (2, 2)), ("score", float), ("bounds", "f4", 4), ("view", "f4", 4),
        ("pixel_steps", "f4", (2, 2)), ("label", np.int32), ("row", np.int32),
        ("has_front", bool), ("is_sure", bool), ("is_whole", bool),
    ],
    align=True,
)  # fmt: skip
# A centre is typically off by this share of the size of what is seen, and no less than these.
SHARE_OF_SIZE, LEAST_PIXELS, LEAST_METRES = 0.03, 0.5, 0.05
# How many times less sure a weak detection is, and one that the frame cuts.
WEAK_FACTOR, CUT_FACTOR = 2, 3


def sightings_of(
    found: Detections,
    seconds: float,
    site: Site,
    to_reference: np.ndarray,
    size_wh: tuple[int, int],
    sure_score: float,
) -> np.ndarray:
    """Those that have a place on the ground. `row` is each one's index in `found`."""
    quads = geometry.transform_points(found.quads, to_reference)
    lengths = geometry.edge_lengths(quads)
    is_sideways = ~found.has_front & (lengths[:, 0] > lengths[:, 1])
    quads[is_sideways] = np.roll(quads[is_sideways], 1, axis=1)
    boxes = site.footprints(replace(found, quads=quads, has_front=np.ones(len(found), bool)))

    bounds = geometry.bounds(found.extents)
    is_whole = (bounds[:, :2] >= 0).all(axis=1) & (bounds[:, 2:] <= size_wh).all(axis=1)
    is_sure = found.scores >= sure_score
    pixels = np.hypot(SHARE_OF_SIZE * (bounds[:, 2:] - bounds[:, :2]), LEAST_PIXELS)
    pixels *= (np.where(is_whole, 1, CUT_FACTOR) * np.where(is_sure, 1, WEAK_FACTOR))[:, None]
    around = site.to_ground(geometry.centres(quads)[:, None] + [[0, 0], [1, 0], [0, 1]])
    metre_steps = around[:, 1:] - around[:, :1]
    steps = metre_steps * pixels[..., None]

    seen = np.zeros(len(found), SIGHTING)
    seen["centre"], seen["size_lw"], seen["axis"] = boxes[:, :2], boxes[:, 2:4], boxes[:, 4]
    seen["seconds"], seen["has_front"], seen["label"] = seconds, found.has_front, found.labels
    seen["score"], seen["is_sure"], seen["is_whole"] = found.scores, is_sure, is_whole
    seen["spread"] = steps.transpose(0, 2, 1) @ steps + LEAST_METRES**2 * np.eye(2)
    seen["row"] = np.arange(len(found))
    seen["bounds"] = geometry.bounds(geometry.transform_points(found.extents, to_reference))
    frame = geometry.quads_from_bounds(np.array([[0, 0, *size_wh]]))
    seen["view"] = geometry.bounds(geometry.transform_points(frame, to_reference))
    is_placed = np.isfinite(boxes.sum(axis=1) + steps.sum(axis=(1, 2))) & (boxes[:, 3] > 0)
    seen["pixel_steps"][is_placed] = np.linalg.inv(metre_steps[is_placed]).transpose(0, 2, 1)
    return seen[is_placed]
