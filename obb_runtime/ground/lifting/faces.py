"""Under a known camera: each track's class and size, and each look's bottom face."""

from typing import NamedTuple

import numpy as np

from obb_runtime.ground.lifting.bodies import BUS, CLASSES, MOTORCYCLE, SPREADS
from obb_runtime.ground.lifting.fit import Fit, camera_of, headings_for
from obb_runtime.ground.lifting.looks import UPRIGHT, sizes_of
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations

FACE = np.column_stack([geometry.CORNER_STEPS, np.zeros(4)])
# The odds of each class, in a row for each that a look was taken for. General detectors know no
# van, and take a three-wheeler for a car or a truck.
ODDS = np.array([
    [0.87, 0.11, 0.008, 0.002, 0.01, 0, 0],
    [0.15, 0.8, 0.04, 0.01, 0, 0, 0],
    [0.13, 0.33, 0.5, 0.03, 0.01, 0, 0],
    [0.02, 0.18, 0.2, 0.6, 0, 0, 0],
    [0, 0, 0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 0, 1],
])  # fmt: skip
AXES_TRIED = np.arange(6) * np.pi / 6
# One that stands is likely to face as traffic does within these metres, to within these radians.
LANE_METRES, QUEUE_METRES, LANE_TURN = 2.0, 15.0, 0.25
PARKED_ODDS = 0.02
# A fit is doubtful past this mean error, or a size past this, both in standard deviations.
WORST_ERROR, ODDEST_SIZE = 3.0, 4.0
LEAST_IN_FRAME = 0.3


class Lifted(NamedTuple):
    """A row for each look."""

    objects: Annotations  # difficult where no body fits
    footprints: np.ndarray  # (N, 5) boxes on the ground


def lift(looks: np.ndarray, view: np.ndarray, size_wh: tuple[int, int]) -> Lifted:
    looks = looks.copy()
    looks["track"] = np.unique(looks["track"], return_inverse=True)[1]
    headings = headings_for(looks, camera_of(view, size_wh))
    odds = np.zeros((looks["track"].max() + 1, len(CLASSES)))
    votes = looks["score"] * sizes_of(looks) ** 2  # a teacher is surest of what is near
    np.add.at(odds, looks["track"], ODDS[looks["label"]] * votes[:, None])
    looks["label"] = odds.argmax(axis=1)[looks["track"]]
    is_still = np.isinf(looks["bearing_error"])
    if is_still.any():
        traffic = Fit.started(looks, headings, view, size_wh)
        headings[is_still] = _standing_headings(traffic, is_still)
    looks["label"] = _likeliest_labels(Fit.started(looks, headings, view, size_wh), odds)
    fit = Fit.started(looks, headings, view, size_wh).refined(14)

    # Where a side is cut or hidden, the box reaches as far as the body does.
    right, down, left, up = fit.reaches[:, UPRIGHT].T
    whole = np.column_stack([-left, -up, right, down])
    is_cut = looks["is_cut"][:, UPRIGHT][:, [2, 3, 0, 1]]
    is_beyond = (whole - looks["box"]) * (-1, -1, 1, 1) > 0
    boxes = np.where(is_cut & is_beyond, whole, looks["box"])
    known = np.isfinite(looks["reach"]).sum(axis=1)
    is_doubtful = abs(fit.errors[:, :-1]).sum(axis=1) > WORST_ERROR * known
    is_doubtful |= abs(fit.builds[looks["track"], :3]).max(axis=1) > ODDEST_SIZE
    in_frame = geometry.shares_inside(boxes, np.array([[0, 0, *size_wh]]))[:, 0]
    is_doubtful |= in_frame < LEAST_IN_FRAME
    boxes[is_doubtful] = looks["box"][is_doubtful]
    has_front = np.ones(len(looks), bool)
    objects = Annotations(fit.projected(FACE), looks["label"], has_front, is_doubtful, boxes)
    footprints = np.column_stack([fit.places[:, :2], fit.sizes_lwh[:, :2], fit.poses[:, 2]])
    return Lifted(objects, footprints)


def _tried(fit: Fit, labels: np.ndarray, headings: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The cost of each look's track if it had those, and infinite outside `rows`."""
    costs, looks = np.full(len(fit.looks), np.inf), fit.looks.copy()
    looks["label"] = labels
    if rows.any():
        tried = Fit.started(looks[rows], headings[rows], fit.view, fit.size_wh).refined(6)
        costs[rows] = tried.costs()[tried.looks["track"]]
    return costs


def _likeliest_labels(fit: Fit, odds: np.ndarray) -> np.ndarray:
    """Of motor vehicles, by size as well as by looks."""
    labels, tracks = fit.looks["label"], fit.looks["track"]
    is_motor, costs = labels <= BUS, []
    for label in range(MOTORCYCLE + 1):
        prior = np.log(SPREADS[label]).sum() - np.log(odds[tracks, label] + 1e-9)
        costs.append(prior + _tried(fit, np.full_like(labels, label), fit.poses[:, 2], is_motor))
    return np.where(is_motor, np.argmin(costs, axis=0), labels)


def _standing_headings(fit: Fit, is_still: np.ndarray) -> np.ndarray:
    """Of those that never moved: by their outlines, and by the traffic that passed there."""
    moving = ~is_still & (fit.looks["label"] <= BUS)
    flows, places = fit.poses[moving, 2], fit.places[:, :2]
    along, across = geometry.along_and_across(places[is_still, None] - places[moving], flows)
    nearness = np.exp(-np.hypot(along / QUEUE_METRES, across / LANE_METRES))
    tried = [np.full(len(fit.looks), axis) for axis in AXES_TRIED]
    if moving.any():
        tried.append(np.zeros(len(fit.looks)))
        tried[-1][is_still] = flows[nearness.argmax(axis=1)]
    costs, headings = [], []
    for axes in tried:
        cost = _tried(fit, fit.looks["label"], axes, is_still)[is_still]
        # An outline hardly tells the front. With no traffic to go by, it faces the camera.
        towards = np.where(np.sin(axes) > 0, axes + np.pi, axes)[is_still]
        for heading, parked in ((towards, PARKED_ODDS), (towards + np.pi, PARKED_ODDS / 2)):
            turns = geometry.angles_between(heading[:, None], flows)
            support = (nearness * np.exp(-np.square(turns / LANE_TURN) / 2)).sum(axis=1)
            costs.append(cost - 2 * np.log(parked + support))
            headings.append(heading)
    return np.array(headings)[np.argmin(costs, axis=0), np.arange(is_still.sum())]
