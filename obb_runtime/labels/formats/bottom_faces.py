"""Bottom faces: our own text format, and four-point polygons from the labelling tools."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.labels.formats.label_file import (
    OUTLINES,
    Label,
    LabelFile,
    ignored_region,
    quads_of,
)
from obb_runtime.labels.formats.text_rows import NUMBER, Row
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.reading import numbers

# The classes of a driving set that are used unless others are asked for.
VEHICLES = ("car", "van", "truck", "bus", "big-vehicle")
# Clicked corners of an aerial box stay well within this cosine of a right angle.
SKEWED = 0.3
# Where no box was drawn, a vehicle is taken to rise by this share of its face's half outline.
GUESSED_HEIGHT = 0.4
# A rectangle is a polygon's vehicle box if it holds this share of the polygon's bounds.
HELD = 0.6
GUESSED = "faces have no rectangle round their vehicle, so one is guessed"
FACELESS = "vehicles have no bottom face, so they are neither taught nor scored"


def is_face_row(fields: list[str]) -> bool:
    return len(fields) > 12 and all(map(NUMBER.fullmatch, fields[:12]))


def read_faces(path: Path, rows: Iterable[Row]) -> LabelFile:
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
            if flag:
                file.add(ignored_region(name, box, place))
            else:
                file.add(Label(name, values[:8], place, box=box))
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
    skews: list[float] = []
    boxed = 0
    for file in files:
        if any(label.box for label in file.labels):
            return True
        skews += [0] * file.assumed[OUTLINES]  # among which a few have four points by chance
        if polygons := [label for label in file.labels if label.is_polygon]:
            others = [label for label in file.labels if not label.is_polygon]
            skews += _skews(quads_of(polygons)).tolist()
            boxed += len(_box_of_polygon(polygons, others))
    return bool(skews) and bool(np.median(skews) > SKEWED or 2 * boxed > len(skews))


def _skews(quads: np.ndarray) -> np.ndarray:
    """The mean size of the cosine at each quad's corners."""
    edges = np.roll(quads, -1, axis=1) - quads
    edges /= np.maximum(geometry.edge_lengths(quads), 1e-9)[..., None]
    cosines = (edges * np.roll(edges, 1, axis=1)).sum(axis=2)
    return np.abs(cosines).mean(axis=1)


def as_faces(file: LabelFile) -> None:
    """Give each polygon its vehicle box.

    A rectangle with no polygon is a vehicle whose face is unknown, and so is ignored.
    """
    polygons = [label for label in file.labels if not label.box and not _is_rectangle(label)]
    rectangles = [label for label in file.labels if not label.box and _is_rectangle(label)]
    partners = _box_of_polygon(polygons, rectangles)
    boxes = geometry.bounds(quads_of(rectangles)).tolist()
    file.labels = [label for label in file.labels if label.box]
    for row, polygon in enumerate(polygons):
        box = boxes[partners[row]] if row in partners else polygon.drawn_box
        if box is None:
            box = _guessed_box(polygon)
            file.assumed[GUESSED] += 1
        if polygon.has_front and not polygon.difficult:
            file.labels.append(polygon._replace(box=box))
        else:
            file.labels.append(ignored_region(polygon.name, box, polygon.place))
            file.faceless += [polygon] if polygon.outline else []
    paired = set(partners.values())
    for row, rectangle in enumerate(rectangles):
        if row not in paired:
            file.labels.append(ignored_region(rectangle.name, boxes[row], rectangle.place))
            file.assumed[FACELESS] += 1
            file.faceless.append(rectangle)


def _guessed_box(face: Label) -> list[float]:
    quad = quads_of([face])
    left, top, right, bottom = geometry.bounds(quad)[0].tolist()
    height = GUESSED_HEIGHT * float(geometry.edge_lengths(quad).sum()) / 2
    return [left, top - height, right, bottom]


def _is_rectangle(label: Label) -> bool:
    quad = quads_of([label])
    upright = geometry.quads_from_bounds(geometry.bounds(quad))
    return not label.is_polygon and np.allclose(quad, upright)


def _box_of_polygon(polygons: Sequence[Label], rectangles: Sequence[Label]) -> dict[int, int]:
    """Pairs within a class. A face shares its box's left, right and bottom, more or less."""
    if not polygons or not rectangles:
        return {}
    from scipy.optimize import linear_sum_assignment  # slow to import, and seldom needed

    faces, boxes = geometry.bounds(quads_of(polygons)), geometry.bounds(quads_of(rectangles))
    face_classes = np.array([label.name for label in polygons], str)
    box_classes = np.array([label.name for label in rectangles], str)
    fits = (geometry.shares_inside(faces, boxes) >= HELD) & (face_classes[:, None] == box_classes)
    gaps = np.abs(faces[:, None] - boxes)[..., [0, 2, 3]].sum(axis=2)
    rows, columns = linear_sum_assignment(np.where(fits, gaps, 1e9))
    kept = fits[rows, columns]
    return dict(zip(rows[kept].tolist(), columns[kept].tolist()))
