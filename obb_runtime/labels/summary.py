"""Describing a labelled set, in words."""

from collections import Counter

import numpy as np

from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures import geometry
from obb_runtime.utils.text_table import aligned

DIRECTIONS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")


def describe(data: LabelledSet) -> str:
    formats = ", ".join(dict.fromkeys(image.format for image in data.images))
    splits = Counter(image.split for image in data.images)
    counts = ", ".join(f"{count} {split}" for split, count in splits.items())
    objects = data.objects
    sizes = np.flip(objects.bounds[:, 2:] - objects.bounds[:, :2], axis=1)
    titles = ["ignored", "box height (px)", "box width (px)"]
    if data.task.is_from_above:
        titles = ["difficult", "length (px)", "width (px)"]
        sizes = geometry.lengthwise_boxes(objects.quads, objects.has_front)[:, 2:4]
    rows = [["class", "objects", "with a front", *titles]]
    for label, name in enumerate(data.classes):
        mine = objects.labels == label
        totals = (mask.sum() for mask in (mine, objects.has_front[mine], objects.difficult[mine]))
        rows.append([name, *map(str, totals), *map(_spread, sizes[mine].T)])
    lines = [f"{len(data.images)} labelled images ({counts}) in {formats}", "", aligned(rows)]
    lines.append("Sizes are the 5th percentile, the median and the 95th.")
    if objects.has_front.any():
        lines += ["", "Where the fronts point:", _text_rose(objects.headings[objects.has_front])]
    return "\n".join(lines)


def _spread(values: np.ndarray) -> str:
    if not len(values):
        return "-"
    return " / ".join(f"{value:.0f}" for value in np.percentile(values, [5, 50, 95]))


def _text_rose(headings: np.ndarray) -> str:
    counts = np.bincount(np.rint(headings / (np.pi / 4)).astype(int) % 8, minlength=8)
    bars = ("#" * round(40 * count / counts.max()) for count in counts)
    rows = zip(DIRECTIONS, counts, bars)
    return "\n".join(f"  {direction:<11}{count:>7} {bar}" for direction, count, bar in rows)
