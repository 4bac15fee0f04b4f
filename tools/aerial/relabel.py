"""Labelling the real pictures with the last round's model, for the next round to learn from."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from sources import BUS, CAR, MOTORCYCLE, SOURCES, TRUCK, VAN, Holds, read_source, save_labels
from tqdm import tqdm

from obb_runtime import Detector
from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import suppress_any_class
from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.structures.overlap import iou_matrix

# Of the mean score over eight views. What lies between is neither taught nor background.
SURE, DOUBTFUL = 0.5, 0.2
LENGTHS = {CAR: (3, 6.2), VAN: (3.8, 7.5), TRUCK: (4.5, 22), BUS: (7, 20), MOTORCYCLE: (0, 0)}
SAME_VEHICLE_IOU = 0.5
LONGEST_CAR = 7.0


def relabel(model: Path, folder: Path, out: Path, with_fronts: bool) -> None:
    detector, labels = Detector(model, score=0.1, tta=True), {}
    for source in tqdm(SOURCES, desc="Labelling", disable=None):
        detector.scale = source.metres_per_pixel / detector.card.metres_per_pixel
        for image in read_source(folder, source):
            found = suppress_any_class(detector(image.pixels()), 0.3)
            objects = _judged(found, image, source.holds)
            labels[image.id] = replace(objects, has_front=objects.has_front & with_fronts)
    save_labels(out, labels)


def _judged(found: Detections, image: LabelledImage, holds: Holds) -> Annotations:
    """Whatever is found and left out here is a hard negative."""
    metres = geometry.boxes_from_quads(found.quads)[:, 2] * image.metres_per_pixel
    shortest, longest = np.reshape([LENGTHS[label] for label in found.labels], (-1, 2)).T
    is_sure = (found.scores >= SURE) & (metres > shortest) & (metres < longest)
    objects = Annotations(found.quads, found.labels, found.has_front, ~is_sure)
    is_possible = found.scores >= DOUBTFUL
    match holds:
        case Holds.LABELLED_TRAFFIC:
            return _with_given(objects, found.scores, image.objects)
        case Holds.CARS:
            is_possible &= metres < LONGEST_CAR
        case Holds.ROOFS:
            is_possible = (found.scores >= (DOUBTFUL + SURE) / 2) & (metres < LONGEST_CAR)
            objects.difficult[:] = True
        case Holds.NO_VEHICLES:
            is_possible = is_sure & (found.labels == CAR)
            objects.difficult[:] = True
    # At these pictures' resolution, a front is a guess.
    return replace(objects, has_front=np.zeros(len(found), bool))[is_possible]


def _with_given(found: Annotations, scores: np.ndarray, given: Annotations) -> Annotations:
    """A given box takes its shape and front from the model. Its class stays, or becomes van."""
    if not len(found) or not len(given):
        return Annotations.join([found[scores >= SURE], given])
    overlaps = iou_matrix(given.bounds, found.bounds)
    overlaps = np.where(overlaps > SAME_VEHICLE_IOU, scores, 0)
    is_found, rows = overlaps.any(axis=1), overlaps.argmax(axis=1)
    matched, rows, wanted = found[rows[is_found]], rows[is_found], given.labels[is_found]
    is_van = (matched.labels == VAN) & np.isin(wanted, (CAR, TRUCK))
    labels = np.where(is_van, VAN, wanted)
    matched = Annotations(matched.quads, labels, scores[rows] >= SURE, np.zeros(len(rows), bool))
    others = np.setdiff1d(np.flatnonzero(scores >= SURE), rows)  # parked ones often have no box
    return Annotations.join([matched, given[~is_found], found[others]])
