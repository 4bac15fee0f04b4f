"""The JSON of LabelMe and X-AnyLabeling."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import Label, LabelFile, recorded_size, upright
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.reading import numbers

FOUR_CORNERED = ("polygon", "rotation", "oriented_rectangle", "quadrilateral")
OTHER_SHAPES = ("circle", "cuboid", "line", "linestrip", "mask", "point", "points")
# A shape's flag, which both tools keep and show as a tick box.
NO_FRONT = "no_front"


def read_labelme(path: Path, document: dict[str, Any]) -> LabelFile:
    size = recorded_size(document.get("imageWidth"), document.get("imageHeight"))
    file = LabelFile(path, "LabelMe JSON", size_wh=size)
    if not isinstance(document["shapes"], list):
        raise InputError(f'{path}: "shapes" is not a list')
    for number, shape in enumerate(document["shapes"], 1):
        place = f"shape {number}"
        with file.reading(place):
            _add_shape(file, shape, place)
    return file


def _add_shape(file: LabelFile, shape: Any, place: str) -> None:
    try:
        name, kind = (
            str(shape["label"] or ""),
            (shape.get("shape_type") or "polygon").strip().lower(),
        )
        points = numbers(value for x, y in shape["points"] for value in (x, y))
        has_front = not (shape.get("flags") or {}).get(NO_FRONT)
    except TypeError, KeyError, AttributeError:
        raise ValueError('needs a "label", and "points" as pairs of numbers') from None
    difficult = shape.get("difficult") is True
    if kind == "rectangle":  # LabelMe saves two corners, and X-AnyLabeling four
        xs, ys = points[::2], points[1::2]
        if len(xs) < 2:
            raise ValueError("a rectangle needs two points or more")
        file.add(Label(name, upright(min(xs), min(ys), max(xs), max(ys)), place, difficult, False))
    elif kind in FOUR_CORNERED:
        file.add_polygon(name, points, place, difficult, has_front)
    elif kind in OTHER_SHAPES:
        file.skipped[f"shapes of type {kind}"] += 1
    else:
        raise ValueError(f"unknown shape_type {kind!r}")


def labelme_text(
    found: Detections, classes: Sequence[str], image_name: str, size_wh: tuple[int, int]
) -> str:
    """Polygons, the one four-cornered shape that both tools open. Points 1 and 2 are the front."""
    shapes: list[dict[str, Any]] = [
        {
            "label": classes[label],
            "points": quad.astype(float).round(2).tolist(),
            "group_id": None,
            "description": f"model-labelled, score {score:.2f}",
            "shape_type": "polygon",
            "flags": {} if has_front else {NO_FRONT: True},
        }
        for quad, label, has_front, score in zip(
            found.quads, found.labels, found.has_front, found.scores
        )
    ]
    for group, box in enumerate([] if found.boxes is None else found.boxes.astype(float).round(2)):
        shapes[group]["group_id"] = group
        shapes.append(
            {**shapes[group], "points": box.reshape(2, 2).tolist(), "shape_type": "rectangle"}
        )
    image = {"imagePath": image_name, "imageData": None}
    size = {"imageHeight": size_wh[1], "imageWidth": size_wh[0]}
    return json.dumps(
        {"version": "5.5.0", "flags": {}, "shapes": shapes, **image, **size}, indent=1
    )
