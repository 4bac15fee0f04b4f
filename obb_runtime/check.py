"""Describing a labelled set, in words and in pictures."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from obb_runtime import geometry
from obb_runtime.draw import WHITE, class_colour, draw_lines, draw_objects, draw_text
from obb_runtime.formats.labelled_set import LabelledSet
from obb_runtime.images import read_image, warp, write_image
from obb_runtime.objects import Objects
from obb_runtime.options import AERIAL
from obb_runtime.text_table import aligned

CELL, COLUMNS, ROWS, CAPTION = 112, 12, 8, 18
WHOLE_IMAGES = 4
DIRECTIONS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")


def describe(data: LabelledSet) -> str:
    formats = ", ".join(dict.fromkeys(image.format for image in data.images))
    splits = Counter(image.split for image in data.images)
    counts = ", ".join(f"{count} {split}" for split, count in splits.items())
    objects = data.objects
    sizes = geometry.boxes_from_quads(objects.extents)[:, 2:4]
    titles = ["ignored", "box height (px)", "box width (px)"]
    if data.task == AERIAL:
        titles = ["difficult", "length (px)", "width (px)"]
        sizes[~objects.has_front] = np.sort(sizes[~objects.has_front])[:, ::-1]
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
    return (
        " / ".join(f"{v:.0f}" for v in np.percentile(values, [5, 50, 95])) if len(values) else "-"
    )


def _text_rose(headings: np.ndarray) -> str:
    counts = np.bincount(np.rint(headings / (np.pi / 4)).astype(int) % 8, minlength=8)
    bars = ("#" * round(40 * count / counts.max()) for count in counts)
    return "\n".join(f"  {d:<11}{n:>7} {bar}" for d, n, bar in zip(DIRECTIONS, counts, bars))


def write_preview(data: LabelledSet, folder: Path) -> None:
    """fronts.jpg, headings.png, and a few whole images with their labels."""
    from obb_runtime.charts import plot_heading_rose

    objects = data.objects
    plot_heading_rose(folder / "headings.png", objects.headings[objects.has_front])
    write_image(folder / "fronts.jpg", front_sheet(data))
    labelled = [image for image in data.images if len(image.objects)]
    for image in labelled[:: -(-len(labelled) // WHOLE_IMAGES)]:
        drawn = draw_objects(read_image(image.path, image.apply_exif), image.objects, data.classes)
        write_image(folder / "images" / f"{image.id}.jpg", drawn)


def front_sheet(data: LabelledSet) -> np.ndarray:
    """A sample of each class, each object turned so that its labelled front is at the top."""
    objects = data.objects
    image_of = np.repeat(np.arange(len(data.images)), [len(image.objects) for image in data.images])
    present, random = np.unique(objects.labels), np.random.default_rng(0)
    per_class = COLUMNS * max(ROWS // len(present), 1)
    cells, captions, top = defaultdict(list), [], 0
    for label in present.tolist():
        rows = random.permutation(np.flatnonzero(objects.labels == label))[:per_class]
        captions.append((label, top + CAPTION - 5))
        for place, row in enumerate(rows):
            cells[image_of[row]].append(
                (row, place % COLUMNS * CELL, top + CAPTION + place // COLUMNS * CELL)
            )
        top += CAPTION + -(-len(rows) // COLUMNS) * CELL
    sheet = np.zeros((top, COLUMNS * CELL, 3), np.uint8)
    for index, places in cells.items():
        pixels = read_image(data.images[index].path, data.images[index].apply_exif)
        for row, x, y in places:
            sheet[y : y + CELL - 2, x : x + CELL - 2] = _front_up(pixels, objects[[row]], CELL - 2)
    for label, y in captions:
        name = data.classes[label]
        hint = "each should face up" if data.task == AERIAL else "white should be the front"
        hint = hint if name in data.front_classes else "no front"
        draw_text(sheet, f"{name}: {hint}", (3, y), class_colour(label), 0.45)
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
