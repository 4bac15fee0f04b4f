"""Pictures of a labelled set, on which a wrong front shows at a glance."""

import math
from collections import defaultdict
from pathlib import Path

import numpy as np

from obb_runtime.drawing.canvas import (
    WHITE,
    class_caption,
    class_colour,
    draw_lines,
    draw_objects,
    draw_text,
)
from obb_runtime.drawing.charts import heading_rose, png
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.media.images import warp, write_image
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.output import write_bytes
from obb_runtime.utils.sequences import evenly_spaced

CELL, COLUMNS, ROWS, CAPTION = 112, 12, 8, 18
WHOLE_IMAGES = 4


def write_preview(data: LabelledSet, folder: Path) -> None:
    """fronts.jpg, headings.png, and a few whole images with their labels."""
    objects = data.objects
    write_bytes(folder / "headings.png", png(heading_rose(objects.headings[objects.has_front])))
    write_image(folder / "fronts.jpg", front_sheet(data))
    labelled = [image for image in data.images if len(image.objects)]
    for image in evenly_spaced(labelled, WHOLE_IMAGES):
        drawn = draw_objects(image.pixels(), image.objects, data.classes)
        write_image(folder / "images" / f"{image.id}.jpg", drawn)


def front_sheet(data: LabelledSet) -> np.ndarray:
    """A sample of each class, each object turned so that its labelled front is at the top."""
    objects = data.objects
    image_of = np.repeat(np.arange(len(data.images)), [len(image.objects) for image in data.images])
    present, rng = np.unique(objects.labels), np.random.default_rng(0)
    per_class = COLUMNS * max(ROWS // len(present), 1)
    cells, captions, top = defaultdict(list), [], 0
    for label in present.tolist():
        rows = rng.permutation(np.flatnonzero(objects.labels == label))[:per_class]
        captions.append((label, top + CAPTION - 5))
        for place, row in enumerate(rows):
            line, column = divmod(place, COLUMNS)
            cells[image_of[row]].append((row, column * CELL, top + CAPTION + line * CELL))
        top += CAPTION + math.ceil(len(rows) / COLUMNS) * CELL
    sheet = np.zeros((top, COLUMNS * CELL, 3), np.uint8)
    for index, places in cells.items():
        pixels = data.images[index].pixels()
        for row, x, y in places:
            sheet[y : y + CELL - 2, x : x + CELL - 2] = _front_up(pixels, objects[[row]], CELL - 2)
    for label, y in captions:
        hint = "each should face up" if data.task.is_from_above else "white should be the front"
        hint = hint if data.classes[label] in data.front_classes else "no front"
        draw_text(
            sheet,
            f"{class_caption(data.classes, label)}: {hint}",
            (3, y),
            class_colour(label),
            0.45,
        )
    return sheet


def _front_up(pixels: np.ndarray, one: Objects, side: int) -> np.ndarray:
    x, y, length, width, heading = geometry.boxes_from_quads(one.extents)[0]  # a box stays upright
    cos, sin = np.array([np.cos(heading), np.sin(heading)]) * side / (1.3 * max(length, width))
    linear = np.array([[-sin, cos], [-cos, -sin]])
    matrix = np.column_stack([linear, side / 2 - linear @ (x, y)])
    crop, quads = warp(pixels, matrix, (side, side)), one.moved(matrix).quads
    draw_lines(crop, quads, class_colour(int(one.labels[0])))
    draw_lines(crop, quads[one.has_front, :2], WHITE, 2)
    return crop
