"""Deciding from the labels themselves whether their first edge is a front."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from obb_runtime.labels.formats import dota
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures import geometry
from obb_runtime.structures.geometry import first_edge_is_short
from obb_runtime.structures.objects import Annotations

# Twelve random headings fall within one half of the circle 0.6% of the time.
FEWEST_TO_JUDGE = 12
# One bus that drives through twenty frames must not lose its class the front.
FEWEST_TO_JUDGE_A_CLASS = 100
ELONGATED = 1.5
NEARLY_ALL, MOST = 0.97, 0.75
# A hair short, so that it cannot hold both directions of one straight road.
HALF_CIRCLE = np.radians(179.5)
# Where the usual angle conventions cut the circle, and how near to the cut is on it.
SORTING_RIMS, RIM_SINE = np.radians([0, 45, 90, 135]), 0.07
WIDE_FRONTED = set(dota.FRONT_CLASSES) - set(dota.NARROW_FRONTED)
FRONTLESS = set(dota.CLASSES["2.0"]) - set(dota.FRONT_CLASSES)
REMEDY = "They are used without heading. If the preview shows otherwise, give --front."


def find_fronts(data: LabelledSet) -> None:
    """Set `front_classes`, clear the fronts that mean nothing, and leave a note on why."""
    wide = np.isin(data.classes, data.classes_holding(WIDE_FRONTED))
    for name in dict.fromkeys(image.format for image in data.images):
        rows = [row for row, image in enumerate(data.images) if image.format == name]
        objects = Annotations.join([data.images[row].objects for row in rows])
        if fault := _why_no_front(objects[objects.has_front], wide, FEWEST_TO_JUDGE):
            data.notes.append(f"The {name} labels have no front: {fault}. {REMEDY}")
            _clear_fronts(data, rows)

    objects = data.objects
    data.front_classes, narrow = [], []
    for label, name in enumerate(data.classes):
        mine = objects[objects.has_front & (objects.labels == label)]
        if not len(mine):
            continue
        if fault := _why_no_front(mine, wide, FEWEST_TO_JUDGE_A_CLASS):
            data.notes.append(f"The labels of {name} have no front: {fault}. {REMEDY}")
            continue
        data.front_classes.append(name)
        if not wide[label] and first_edge_is_short(mine.quads).mean() >= MOST:
            narrow.append(name)
    data.settle_fronts(narrow)


def _why_no_front(objects: Annotations, wide: np.ndarray, fewest: int) -> str | None:
    if len(objects) < fewest:
        return None
    front, side = geometry.edge_lengths(objects.quads)[:, :2].T
    is_elongated = np.maximum(front, side) > ELONGATED * np.minimum(front, side)
    telling = is_elongated & ~wide[objects.labels]
    if telling.sum() >= fewest and (short := (front < side)[telling].mean()) < MOST:
        return f"their first edge is a long side in {1 - short:.0%} of them"
    headings = geometry.headings(objects.quads)
    if _share_in_half_circle(headings) >= NEARLY_ALL or _keep_to_one_side(headings, fewest):
        return "all face into one half of the circle, as when a tool sorts the corners"
    return None


def _share_in_half_circle(headings: np.ndarray) -> float:
    """The most headings that any half of the circle holds."""
    ordered = np.sort(headings)
    around = np.concatenate([ordered, ordered + 2 * np.pi])
    counts = np.searchsorted(around, ordered + HALF_CIRCLE) - np.arange(len(ordered))
    return float(counts.max() / len(ordered))


def _keep_to_one_side(headings: np.ndarray, fewest: int) -> bool:
    """The same test without the boxes that lie along the rim, which rounding throws either way."""
    for rim in SORTING_RIMS:
        sides = np.sin(headings - rim)
        sides = sides[np.abs(sides) > RIM_SINE] > 0
        are_enough = len(sides) >= max(fewest, len(headings) / 4)
        if are_enough and max(sides.mean(), 1 - sides.mean()) >= NEARLY_ALL:
            return True
    return False


def _clear_fronts(data: LabelledSet, rows: Sequence[int]) -> None:
    for row in rows:
        image = data.images[row]
        objects = replace(image.objects, has_front=np.zeros(len(image.objects), bool))
        data.images[row] = replace(image, objects=objects)
