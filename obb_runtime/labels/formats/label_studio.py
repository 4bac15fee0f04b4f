"""Label Studio's JSON and JSON-MIN. One file holds the labels of many images."""

import math
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.json_fields import class_name, member, member_numbers, point_list
from obb_runtime.labels.formats.label_file import Label, LabelFile, recorded_path, recorded_size
from obb_runtime.labels.formats.shapes import turned_rectangle
from obb_runtime.media.images import IMAGE_SUFFIXES
from obb_runtime.utils.reading import numbers

SEVERAL = "images have several annotations, so the ground truth or else the latest is used"
# Members that only keypoints, ellipses, brush strokes, vectors and video tracks have.
OTHER_SHAPES = frozenset({"x", "rle", "vertices", "sequence"})

Region = dict[str, Any]


def is_label_studio(document: Any) -> bool:
    task = document[0] if isinstance(document, list) and document else document
    if not isinstance(task, dict):
        return False
    return {"data", "annotations"} <= set(task) or {"annotator", "annotation_id"} <= set(task)


def read_label_studio(path: Path, document: Any) -> list[LabelFile]:
    files = []
    for number, task in enumerate(document if isinstance(document, list) else [document], 1):
        try:
            file = _read_task(path, task, f"task {number}")
        except ValueError as error:
            raise InputError(f"{path}, task {number}: {error}") from error
        if file:
            files.append(file)
    return files


def _read_task(path: Path, task: Any, place: str) -> LabelFile | None:
    """None for a task that nobody has finished, which is not background."""
    data = member(task, "data", dict) or task
    file = LabelFile(path, "Label Studio JSON", _image_name(data))
    if "annotation_id" in task:
        regions = _regions_of_short_task(task)
    elif annotation := _chosen_annotation(file, task):
        regions = _regions(annotation)
    else:
        return None
    for number, region in enumerate(regions, 1):
        region_place = f"{place}, region {number}"
        with file.reading(region_place):
            _add_region(file, region, region_place)
    return file


def _image_name(data: dict[str, Any]) -> Path:
    """From an upload's path, a link to local storage, or an address. None of them is opened."""
    for value in (data.get("image"), *data.values()):
        if isinstance(value, str):
            name = recorded_path(unquote(value.split("?d=")[-1].split("?")[0]))
            if name.suffix.lower() in IMAGE_SUFFIXES:
                return name
    raise ValueError("names no image")


def _chosen_annotation(file: LabelFile, task: dict[str, Any]) -> dict[str, Any] | None:
    def rank(annotation: dict[str, Any]) -> tuple[bool, str]:
        return annotation.get("ground_truth") is True, member(annotation, "updated_at", str)

    annotations = member(task, "annotations", list)
    if not all(isinstance(item, dict) and "result" in item for item in annotations):
        raise ValueError('an annotation has no "result"')
    finished = [item for item in annotations if item.get("was_cancelled") is not True]
    if len(finished) > 1:
        file.assumed[SEVERAL] += 1
    return max(reversed(finished), key=rank, default=None)


def _regions(annotation: dict[str, Any]) -> list[Region]:
    """A shape and its class may be two results with one id."""
    regions: dict[str | int, Region] = {}
    for number, result in enumerate(member(annotation, "result", list)):
        value = member(result, "value", dict)
        region = regions.setdefault(class_name(result.get("id")) or number, {})
        region.update(result | value)
    return list(regions.values())


def _regions_of_short_task(task: dict[str, Any]) -> list[Region]:
    """JSON-MIN keeps them under whatever name the project gave its tool."""
    lists = [value for value in task.values() if isinstance(value, list)]
    return [item for items in lists for item in items if isinstance(item, dict)]


def _add_region(file: LabelFile, region: Region, place: str) -> None:
    lists = [member(region, key, list) for key in region if key.endswith("labels")]
    name = next((class_name(names[0]) for names in lists if names), "")
    kind = member(region, "type", str)
    if "points" in region or kind.startswith("polygon"):
        corners = np.reshape(point_list(region), (-1, 2)) * _per_cent(file, region)
        file.add_polygon(Label(name, corners.ravel().tolist(), place))
    elif "height" in region or kind.startswith("rectangle"):
        file.add(Label(name, _rectangle(region, _per_cent(file, region)), place))
    elif not OTHER_SHAPES.isdisjoint(region):
        file.skipped["shapes that are neither rectangles nor polygons"] += 1


def _per_cent(file: LabelFile, region: Region) -> np.ndarray:
    """Pixels per unit of a coordinate, across and down."""
    size = recorded_size(region.get("original_width"), region.get("original_height"))
    if size is None:
        raise ValueError('needs "original_width" and "original_height"')
    if file.size_wh not in (None, size):
        raise ValueError(f"was drawn on {size} px, but the region before on {file.size_wh}")
    file.size_wh = size
    return np.divide(size, 100)


def _rectangle(region: Region, per_cent: np.ndarray) -> list[float]:
    """It turns clockwise about its top-left corner, and does so in pixels."""
    left, top = member_numbers(region, "x", "y") * per_cent
    width, height = member_numbers(region, "width", "height") * per_cent
    angle = math.radians(*numbers([region.get("rotation") or 0]))
    cos, sin = math.cos(angle), math.sin(angle)
    x = left + (width * cos - height * sin) / 2
    y = top + (width * sin + height * cos) / 2
    return turned_rectangle(x, y, width, height, angle)
