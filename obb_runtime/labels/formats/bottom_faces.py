"""Bottom faces: our own text format, and four-point polygons from the labelling tools."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.labels.formats.label_file import Label, LabelFile, ignored_region
from obb_runtime.labels.formats.text_rows import NUMBER, Row
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.reading import numbers

# The classes of a driving set that are used unless others are asked for.
VEHICLES = ("car", "van", "truck", "bus", "big_vehicle")
# Clicked corners of an aerial box stay well within this cosine of a right angle.
SKEWED = 0.3
# Where no box was drawn, a vehicle is taken to rise by this share of its face's half outline.
GUESSED_HEIGHT = 0.4
# A rectangle is a polygon's vehicle box if it holds this share of the polygon's bounds.
HELD = 0.6


def is_face_row(fields: list[str]) -> bool:
    return len(fields) > 12 and all(map(NUMBER.fullmatch, fields[:12]))


def read_faces(path: Path, rows: list[Row]) -> LabelFile:
    """Rows of `x1 y1 ... x4 y4 xmin ymin xmax ymax class [ignore]`."""
    file = LabelFile(path, "bottom-face text")
    for place, fields in rows:
        with file.reading(place):
            if len(fields) < 13:
                raise ValueError(f"expected 12 coordinates and a class, found {len(fields)} fields")
            values, words = numbers(fields[:12]), fields[12:]
            flag = float(words.pop()) if len(words) > 1 and NUMBER.fullmatch(words[-1]) else 0
            if flag not in (0, 1):
                raise ValueError(f"the ignore flag is {flag:g}, but should be 0 or 1")
            name, box = " ".join(words), values[8:]
            file.add(
                ignored_region(name, box, place)
                if flag
                else Label(name, values[:8], place, box=box)
            )
    return file


def faces_text(objects: Annotations, classes: Sequence[str]) -> str:
    """What `read_faces` reads."""
    values = np.column_stack([objects.quads.reshape(-1, 8), objects.bounds])
    return "".join(
        f"{'%.2f ' * 12 % tuple(row)}{classes[label]} {ignored:d}\n"
        for row, label, ignored in zip(values.tolist(), objects.labels, objects.difficult)
    )


def look_like_faces(files: Iterable[LabelFile]) -> bool:
    """Whether the labels have vehicle boxes, or polygons that are skewed or stand in rectangles."""
    skews, boxed = [], 0
    for file in files:
        if any(label.box for label in file.labels):
            return True
        if polygons := [label for label in file.labels if label.is_polygon]:
            quads = _quads(polygons)
            edges = np.roll(quads, -1, axis=1) - quads
            edges /= np.maximum(geometry.edge_lengths(quads), 1e-9)[..., None]
            skews += np.abs((edges * np.roll(edges, 1, axis=1)).sum(axis=2)).mean(axis=1).tolist()
            boxed += len(
                _box_of_polygon(polygons, [row for row in file.labels if not row.is_polygon])
            )
    return bool(skews) and bool(np.median(skews) > SKEWED or 2 * boxed > len(skews))


def as_faces(file: LabelFile) -> int:
    """Give each polygon its vehicle box, and return how many of those had to be guessed.

    A rectangle with no polygon is a vehicle whose face is unknown, and so is ignored.
    """
    polygons = [label for label in file.labels if not label.box and not _is_rectangle(label)]
    rectangles = [label for label in file.labels if not label.box and _is_rectangle(label)]
    partners, boxes = _box_of_polygon(polygons, rectangles), geometry.bounds(_quads(rectangles))
    file.labels = [label for label in file.labels if label.box]
    quads = _quads(polygons)
    guesses = geometry.bounds(quads)
    guesses[:, 1] -= GUESSED_HEIGHT * geometry.edge_lengths(quads).sum(axis=1) / 2
    for row, polygon in enumerate(polygons):
        box = (boxes[partners[row]] if row in partners else guesses[row]).tolist()
        if polygon.has_front and not polygon.difficult:
            file.labels.append(polygon._replace(box=box))
        else:
            file.labels.append(ignored_region(polygon.name, box, polygon.place))
    for row, rectangle in enumerate(rectangles):
        if row not in partners.values():
            file.labels.append(ignored_region(rectangle.name, boxes[row].tolist(), rectangle.place))
    return len(polygons) - len(partners)


def _quads(labels: Sequence[Label]) -> np.ndarray:
    return np.array([label.corners for label in labels], float).reshape(-1, 4, 2)


def _is_rectangle(label: Label) -> bool:
    quad = _quads([label])
    return not label.is_polygon and np.allclose(
        quad, geometry.quads_from_bounds(geometry.bounds(quad))
    )


def _box_of_polygon(polygons: Sequence[Label], rectangles: Sequence[Label]) -> dict[int, int]:
    """Pairs within a class. A face shares its box's left, right and bottom, more or less."""
    from scipy.optimize import linear_sum_assignment  # slow to import, and seldom needed

    faces, boxes = geometry.bounds(_quads(polygons)), geometry.bounds(_quads(rectangles))
    mine, theirs = (np.array([row.name for row in rows], str) for rows in (polygons, rectangles))
    fits = (geometry.shares_inside(faces, boxes) >= HELD) & (mine[:, None] == theirs)
    gaps = np.abs(faces[:, None] - boxes)[..., [0, 2, 3]].sum(axis=2)
    rows, columns = linear_sum_assignment(np.where(fits, gaps, 1e9))
    return {
        row: column for row, column in zip(rows.tolist(), columns.tolist()) if fits[row, column]
    }
