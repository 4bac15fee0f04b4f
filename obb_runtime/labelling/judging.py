"""Which of the teachers' looks are taught, and which are only kept from being background."""

from dataclasses import replace

import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import BICYCLE, BUS, MOTORCYCLE, PEDESTRIAN
from obb_runtime.ground.lifting.faces import Lifted
from obb_runtime.ground.lifting.looks import DIRECTIONS, sizes_of
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import nms
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.overlap import iou_matrix

# The score that a track must reach once: if it moves, and if it never does.
SURE_IF_MOVING, SURE_IF_STILL = 0.6, 0.85
LEAST_SCORE = 0.3
SMALLEST_SIZE = 0.011  # a share of the frame's side
# Metres a second that nobody walks, and that few cyclists reach.
RIDING_SPEED, MOTOR_SPEED = 3.0, 8.0
RIDDEN_SHARE = 0.25  # of a person's looks that show a cycle
SAME_GROUND_IOU = 0.25
SAME_BOX_IOU = 0.5


def are_sure(looks: np.ndarray, side: int) -> np.ndarray:
    """A weak look is believed if its track is."""
    best = np.zeros(looks["track"].max(initial=0) + 1)
    np.maximum.at(best, looks["track"], looks["score"])
    moves = np.isfinite(looks["bearing_error"])
    is_sure = best[looks["track"]] >= np.where(moves, SURE_IF_MOVING, SURE_IF_STILL)
    is_sure &= (looks["score"] >= LEAST_SCORE) & (sizes_of(looks) >= SMALLEST_SIZE * side)
    # A cycle that never moves has no rider.
    return is_sure & (moves | ~np.isin(looks["label"], (MOTORCYCLE, BICYCLE)))


def with_riders(looks: np.ndarray, camera: Camera) -> np.ndarray:
    """A person who is at times on a cycle, or who goes too fast to walk, rides all along."""
    looks = looks.copy()
    feet = np.column_stack([looks["box"][:, [0, 2]].mean(axis=1), looks["box"][:, 3]])
    steps = camera.under(feet + looks["velocity"] / 100) - camera.under(feet)
    speeds = 100 * np.linalg.norm(steps, axis=1)
    for track in np.unique(looks["track"][looks["label"] > BUS]):
        rows = np.flatnonzero(looks["track"] == track)
        labels, speed = looks["label"][rows], np.median(speeds[rows])
        on_foot = labels == PEDESTRIAN
        if (~on_foot).mean() < RIDDEN_SHARE and speed < RIDING_SPEED:
            looks["label"][rows] = PEDESTRIAN
            continue
        is_motor = speed > MOTOR_SPEED or (labels == MOTORCYCLE).sum() > (labels == BICYCLE).sum()
        looks["label"][rows] = MOTORCYCLE if is_motor else BICYCLE
        looks["is_cut"][rows[on_foot]] |= DIRECTIONS[:, 1] > -0.5  # the cycle is not in the box
    return looks


def frame_labels(
    lifted: Lifted, rows: np.ndarray, scores: np.ndarray, doubts: Annotations
) -> Annotations:
    """One frame's `rows`, and as ignored regions the `doubts` that they do not account for."""
    objects = lifted.objects[rows]
    footprints = geometry.quads_from_boxes(lifted.footprints[rows])
    ranks = scores - objects.difficult
    is_ignored = np.ones(len(rows), bool)  # no two share ground
    is_ignored[nms(footprints, ranks, np.zeros(len(rows), int), SAME_GROUND_IOU)] = False
    is_ignored |= objects.difficult
    taught = objects[~is_ignored]
    ignored = Annotations.join([objects[is_ignored], doubts])
    # Or the model would not learn that a second box, or one round several, is wrong.
    is_twin = (iou_matrix(ignored.bounds, taught.bounds) > SAME_BOX_IOU).any(axis=1)
    is_crowd = (geometry.shares_inside(taught.bounds, ignored.bounds) > 0.5).sum(axis=0) > 2
    ignored = ignored[~is_twin & ~is_crowd]
    return Annotations.join([taught, replace(ignored, difficult=np.ones(len(ignored), bool))])


def regions(boxes: np.ndarray, labels: np.ndarray) -> Annotations:
    ignored = np.ones(len(boxes), bool)
    return Annotations(geometry.quads_from_bounds(boxes), labels, ~ignored, ignored, boxes)
