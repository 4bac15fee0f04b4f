"""COCO's JSON, with the rotation that CVAT adds. One file holds the labels of many images."""

import re
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.json_fields import class_name, member
from obb_runtime.labels.formats.label_file import (
    ANGLE_NAMES,
    Label,
    LabelFile,
    recorded_path,
    recorded_size,
    refuse_unknown_angle,
)
from obb_runtime.labels.formats.poses import POINT_COUNTS, add_pose
from obb_runtime.labels.formats.shapes import turned_bounds, upright
from obb_runtime.labels.splits import split_of_subset
from obb_runtime.utils.reading import numbers

# Where converters put a turned box, each with an angle of its own kind.
OTHER_BOXES = ("rbbox", "rbox", "obb", "robndbox")
MASKS = "masks are read as their upright bounds. Export polygons to keep their angle"
EMPTY = "images that COCO JSON lists without objects are background"


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and {"images", "annotations", "categories"} <= set(document)


def read_coco(path: Path, document: dict[str, Any]) -> list[LabelFile]:
    try:
        files = _by_id(document, "images", lambda image: _image_file(path, image))
        names = _by_id(document, "categories", lambda entry: class_name(entry.get("name")))
        annotations = member(document, "annotations", list)
        for number, annotation in enumerate(annotations, 1):
            place = f"annotation {number}"
            file = files.get(_id(annotation, "image_id"))
            if file is None:
                raise ValueError(f'the image_id of {place} is not in "images"')
            with file.reading(place):
                name = names.get(_id(annotation, "category_id"))
                if name is None:
                    raise ValueError('its category_id is not in "categories"')
                _add_annotation(file, name, annotation, place)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    for file in files.values():
        if not file.labels and not file.broken:
            file.assumed[EMPTY] += 1
    return list(files.values()) if annotations else []  # a test set's list labels nothing


def _id(item: Any, key: str) -> str:
    """The same for 7, 7.0 and "7"."""
    value = item.get(key) if isinstance(item, dict) else None
    if not isinstance(value, str | int | float):
        raise ValueError(f'an entry has no "{key}"')
    return str(value).strip().removesuffix(".0")


def _by_id[Value](
    document: dict[str, Any], key: str, read: Callable[[dict[str, Any]], Value]
) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for item in member(document, key, list):
        identity, value = _id(item, "id"), read(item)
        if values.setdefault(identity, value) != value:
            raise ValueError(f'two "{key}" have the id {identity}')
    return values


def _image_file(path: Path, image: dict[str, Any]) -> LabelFile:
    name = recorded_path(member(image, "file_name", str))
    if not name.name:
        raise ValueError(f'image {image["id"]} has no "file_name"')
    size = recorded_size(image.get("width"), image.get("height"))
    words = re.split(r"[-_.]", path.stem)  # as in instances_val.json
    subset = next(filter(split_of_subset, words), words[-1])
    return LabelFile(path, "COCO JSON", name, size, subset=subset)


def _add_annotation(file: LabelFile, name: str, annotation: dict[str, Any], place: str) -> None:
    is_crowd = any(numbers([annotation.get("iscrowd") or 0]))
    rotation = member(annotation, "attributes", dict).get("rotation")
    (degrees,) = numbers([rotation or 0])
    segmentation = annotation.get("segmentation")
    keypoints = numbers(member(annotation, "keypoints", list))
    if degrees:
        file.add(Label(name, turned_bounds(_bounds(annotation), degrees), place, is_crowd))
    elif len(keypoints) / 3 in POINT_COUNTS and any(keypoints):
        add_pose(file, name, _bounds(annotation), np.reshape(keypoints, (-1, 3)), place)
    elif outline := _outline(segmentation):
        file.add_outline(Label(name, outline, place, is_crowd, is_polygon=True))
    elif len(corners := numbers(member(annotation, "bbox", list))) == 8:
        file.add(Label(name, corners, place, is_crowd))
    else:
        _refuse_other_angles(annotation)
        is_mask = isinstance(segmentation, dict)
        has_front = rotation is not None and not is_mask
        file.add(Label(name, upright(*_bounds(annotation)), place, is_crowd, has_front))
        if is_mask:
            file.assumed[MASKS] += 1


def _bounds(annotation: dict[str, Any]) -> list[float]:
    values = numbers(member(annotation, "bbox", list))
    if len(values) == 5:
        raise ValueError(
            'tools disagree on what a "bbox" of five numbers means. Export the corners as its '
            '"segmentation".'
        )
    if len(values) != 4:
        raise ValueError('needs a "bbox" of x, y, width and height')
    left, top, width, height = values
    return [left, top, left + width, top + height]


def _outline(segmentation: Any) -> list[float]:
    """The points of all its parts. Some converters leave out the list round a single part."""
    if not isinstance(segmentation, list):
        return []
    has_parts = all(isinstance(part, list) for part in segmentation)
    return numbers(chain.from_iterable(segmentation) if has_parts else segmentation)


def _refuse_other_angles(annotation: dict[str, Any]) -> None:
    for holder in (annotation, member(annotation, "attributes", dict)):
        for key in ANGLE_NAMES:
            refuse_unknown_angle(f'"{key}"', holder.get(key))
    for key in OTHER_BOXES:
        if annotation.get(key):
            raise ValueError(f'"{key}" is not COCO\'s. Export the corners as its "segmentation".')
