"""Bottom faces projected from the 3D boxes of KITTI, Rope3D and DAIR-V2X."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import Label, LabelFile, ignored_region
from obb_runtime.labels.formats.text_rows import NUMBER, Row, split_fields
from obb_runtime.structures.geometry import CORNER_STEPS
from obb_runtime.utils.reading import numbers, read_json, read_text

# A corner nearer to the camera's plane than this, in metres, lands absurdly far outside the image.
NEAREST_DEPTH = 0.5


def is_kitti_row(fields: list[str]) -> bool:
    return (
        len(fields) in (15, 16)
        and not NUMBER.fullmatch(fields[0])
        and all(map(NUMBER.fullmatch, fields[1:]))
    )


def read_kitti(path: Path, rows: Iterable[Row]) -> LabelFile:
    """KITTI, or Rope3D if a `denorm` folder gives the ground's slope. Needs `calib` beside it."""
    root, file = path.parents[1], LabelFile(path, "KITTI text", is_driving_set=True)
    projection = _numbers_in(root / "calib" / path.name, "P2:", 12).reshape(3, 4)
    up = np.array([0.0, -1.0, 0.0])
    if (root / "denorm").is_dir():
        file.format, up = "Rope3D text", _numbers_in(root / "denorm" / path.name, "", 4)[:3]
    for place, fields in rows:
        with file.reading(place):
            if len(fields) not in (15, 16):
                raise ValueError(f"expected a class and 14 numbers, found {len(fields)} fields")
            *box, _, width, length, x, y, z, turn = numbers(fields[4:15])
            if fields[0].casefold() == "dontcare":
                file.labels.append(ignored_region(None, box, place))
                continue
            right = _unit(np.cross([math.cos(turn), 0, -math.sin(turn)], up))
            axes = np.array([length * _unit(np.cross(up, right)), width * right])
            centre = np.array([x, y, z])
            file.add(
                _projected(fields[0], box, place, centre, axes, min(length, width), projection)
            )
    return file


def read_dair(path: Path, objects: list[Any]) -> LabelFile:
    """`label/camera/NAME.json`, with the matrices in `calib` beside `label`."""
    file = LabelFile(path, "DAIR-V2X JSON", is_driving_set=True)
    projection = _dair_projection(path.parents[2] / "calib", path.name)
    for number, item in enumerate(objects, 1):
        place = f"object {number}"
        with file.reading(place):
            box = _members(item, "2d_box", "xmin", "ymin", "xmax", "ymax")
            height, width, length = _members(item, "3d_dimensions", "h", "w", "l")
            x, y, z = _members(item, "3d_location", "x", "y", "z")
            (turn,) = numbers([item.get("rotation")])
            cos, sin = math.cos(turn), math.sin(turn)
            axes = np.array([[length * cos, length * sin, 0], [width * sin, -width * cos, 0]])
            centre, name = np.array([x, y, z - height / 2]), str(item.get("type") or "")
            file.add(_projected(name, box, place, centre, axes, min(length, width), projection))
    return file


def _projected(
    name: str,
    box: list[float],
    place: str,
    centre: np.ndarray,
    axes: np.ndarray,
    smallest: float,
    projection: np.ndarray,
) -> Label:
    """`axes` are the vehicle's length ahead and width to the right."""
    corners = (centre + np.array(CORNER_STEPS) @ axes) @ projection[:, :3].T + projection[:, 3]
    if smallest <= 0 or corners[:, 2].min() < NEAREST_DEPTH:
        return ignored_region(name, box, place)
    return Label(name, (corners[:, :2] / corners[:, 2:]).ravel().tolist(), place, box=box)


def _unit(vector: np.ndarray) -> np.ndarray:
    if not vector.any():
        raise ValueError("the ground's normal is zero, or lies along the vehicle")
    return vector / np.linalg.norm(vector)


def _members(item: Any, group: str, *keys: str) -> list[float]:
    try:
        return numbers(item[group][key] for key in keys)
    except KeyError, TypeError:
        raise ValueError(f'needs "{group}" with {", ".join(keys)}') from None


def _numbers_in(path: Path, start: str, count: int) -> np.ndarray:
    for line in read_text(path).splitlines():
        if not line.strip().startswith(start):
            continue
        fields = split_fields(line.strip().removeprefix(start))
        if len(fields) == count and all(map(NUMBER.fullmatch, fields)):
            return np.array(fields, float)
    raise InputError(f"{path}: has no line {start} with {count} numbers")


def _dair_projection(calib: Path, name: str) -> np.ndarray:
    mounts = [calib / folder / name for folder in ("virtuallidar_to_camera", "lidar_to_camera")]
    mount = next((path for path in mounts if path.parent.is_dir()), mounts[0])
    lens = _matrix(calib / "camera_intrinsic" / name, "cam_K", 3)
    return lens @ np.hstack([_matrix(mount, "rotation", 3), _matrix(mount, "translation", 1)])


def _matrix(path: Path, key: str, columns: int) -> np.ndarray:
    document = read_json(path)
    try:
        return np.reshape(numbers(np.ravel(document[key])), (3, columns))
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f'{path}: needs "{key}" with {3 * columns} numbers') from error
