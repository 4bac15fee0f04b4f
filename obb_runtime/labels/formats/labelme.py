"""The JSON of LabelMe and X-AnyLabeling."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.json_fields import class_name, member, point_list
from obb_runtime.labels.formats.label_file import Label, LabelFile, recorded_size
from obb_runtime.labels.formats.shapes import upright
from obb_runtime.structures.objects import Annotations, Detections

POLYGONS = ("polygon", "rotation", "quadrilateral")
OTHER_SHAPES = ("circle", "cuboid", "line", "linestrip", "mask", "point", "points")
# Members of a shape that X-AnyLabeling writes, and LabelMe does not.
X_ANYLABELING_KEYS = frozenset({"difficult", "direction", "kie_linking"})
# A shape's flags, which both tools keep and show as tick boxes.
NO_FRONT, DIFFICULT = "no_front", "difficult"
FORMAT = "LabelMe JSON"


def read_labelme(path: Path, document: dict[str, Any]) -> LabelFile:
    size = recorded_size(document.get("imageWidth"), document.get("imageHeight"))
    file = LabelFile(path, FORMAT, size_wh=size)
    if not isinstance(document["shapes"], list):
        raise InputError(f'{path}: "shapes" is not a list')
    for number, shape in enumerate(document["shapes"], 1):
        place = f"shape {number}"
        with file.reading(place):
            _add_shape(file, shape, place)
            if not X_ANYLABELING_KEYS.isdisjoint(shape):
                file.apply_exif = False  # it shows an image as it is stored
    return file


def _add_shape(file: LabelFile, shape: Any, place: str) -> None:
    kind = member(shape, "shape_type", str).strip().lower() or "polygon"
    points, flags = point_list(shape), member(shape, "flags", dict)
    label = Label(
        name=class_name(shape.get("label")),
        corners=points,
        place=place,
        difficult=True in (shape.get(DIFFICULT), flags.get(DIFFICULT)),
        has_front=not flags.get(NO_FRONT),
    )
    if kind == "rectangle":  # LabelMe saves two corners, and X-AnyLabeling four
        xs, ys = points[::2], points[1::2]
        if len(xs) < 2:
            raise ValueError("a rectangle needs two points or more")
        corners = upright(min(xs), min(ys), max(xs), max(ys))
        file.add(label._replace(corners=corners, has_front=False))
    elif kind == "oriented_rectangle":  # its arrow runs along edge 1-2, and so points at edge 2-3
        file.add_polygon(label._replace(corners=points[2:] + points[:2]))
    elif kind in POLYGONS:
        file.add_polygon(label)
    elif kind in OTHER_SHAPES:
        file.skipped[f"shapes of type {kind}"] += 1
    else:
        raise ValueError(f"unknown shape_type {kind!r}")


def labelme_text(
    found: Detections | Annotations,
    classes: Sequence[str],
    image_name: str,
    size_wh: tuple[int, int],
) -> str:
    """Polygons, the one four-cornered shape that both tools open. Points 1 and 2 are the front.

    What is ignored is flagged as difficult or, among bottom faces, gets its rectangle alone.
    """
    shapes = []
    for row in range(len(found)):
        is_ignored = isinstance(found, Annotations) and found.difficult[row]
        remark = f", score {found.scores[row]:.2f}" if isinstance(found, Detections) else ""
        polygon = {
            "label": classes[found.labels[row]],
            "points": _rounded_points(found.quads[row]),
            "group_id": None if found.boxes is None else row,
            "description": f"model-labelled{', doubtful' if is_ignored else remark}",
            "shape_type": "polygon",
            "flags": {} if found.has_front[row] else {NO_FRONT: True},
        }
        if found.boxes is None:
            shapes.append(
                polygon | {"flags": {DIFFICULT: True, NO_FRONT: True}} if is_ignored else polygon
            )
        else:
            shapes += [] if is_ignored else [polygon]
            corners = _rounded_points(found.boxes[row])
            shapes.append(polygon | {"points": corners, "shape_type": "rectangle"})
    document: dict[str, Any] = {
        "version": "5.5.0",
        "flags": {},
        "shapes": shapes,
        "imagePath": image_name,
        "imageData": None,
        "imageHeight": size_wh[1],
        "imageWidth": size_wh[0],
    }
    return json.dumps(document, indent=1)


def _rounded_points(values: np.ndarray) -> list[list[float]]:
    return values.astype(float).round(2).reshape(-1, 2).tolist()
