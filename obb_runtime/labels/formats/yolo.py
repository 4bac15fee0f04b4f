"""YOLO text: a class number, then shares of the image's width and height."""

import math
from collections.abc import Iterable, Mapping
from itertools import cycle
from pathlib import Path

import numpy as np
import shapely

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import Label, LabelFile
from obb_runtime.labels.formats.poses import add_pose
from obb_runtime.labels.formats.shapes import rectangle, upright
from obb_runtime.labels.formats.text_rows import Row
from obb_runtime.labels.formats.yolo_settings import Settings
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.reading import numbers

# Corners may lie outside the image, but a value past this is in pixels.
LARGEST_SHARE = 4
# A pose's centre lies this near to the middle of its two points, as a share of their distance.
# A rectangle's first corner is at least half their distance away.
NEAR_THE_MIDDLE = 0.15


def read_yolo(
    path: Path, rows: Iterable[Row], settings: Settings, size_wh: tuple[int, int] | None
) -> LabelFile:
    """Corners, upright boxes, outlines or poses. `size_wh` is None if there is no image."""
    file = LabelFile(
        path, "YOLO pose" if settings.pose_shape else "YOLO-OBB", in_shares=not size_wh
    )
    size = size_wh or (1, 1)
    for place, fields in rows:
        with file.reading(place):
            number, *shares = numbers(fields)
            name = name_of_class(number, settings.names)
            if len(shares) == 9 and not settings.pose_shape:
                shares.pop()  # the score of a prediction
            if max(map(abs, shares), default=0) > LARGEST_SHARE and len(shares) != 5:
                raise ValueError("coordinates after a class number must be shares of the image")
            _add_row(file, name, shares, size, settings.pose_shape or _pose_shape(shares), place)
    if not settings.pose_shape and file.labels and all(map(_is_head_and_tail, file.labels)):
        raise InputError(
            f"{path}: holds poses of two points, not corners. Put `kpt_shape: [2, 2]` in data.yaml."
        )
    return file


def name_of_class(number: float, names: Mapping[int, str]) -> str:
    """Without `names`, a class is called by its number."""
    if number < 0 or not number.is_integer():
        raise ValueError(f"{number:g} is not a class number")
    if names and number not in names:
        known = ", ".join(f"{key} {name}" for key, name in names.items())
        raise ValueError(f"unknown class {number:.0f}. The known classes are {known}.")
    return names.get(int(number), f"{number:.0f}")


def _add_row(
    file: LabelFile,
    name: str,
    shares: list[float],
    size_wh: tuple[int, int],
    pose_shape: tuple[int, int] | None,
    place: str,
) -> None:
    found = f"found {len(shares) + 1} fields"
    if len(shares) == 4:
        file.add(Label(name, upright(*_bounds(shares, size_wh)), place, has_front=False))
    elif pose_shape:
        if len(shares) != 4 + math.prod(pose_shape):
            raise ValueError(f"expected a class, a box and a pose of {list(pose_shape)}, {found}")
        points = np.reshape(shares[4:], pose_shape)
        points[:, :2] *= size_wh
        add_pose(file, name, _bounds(shares[:4], size_wh), points, place)
    elif len(shares) == 5:
        raise ValueError(
            "a fifth number after the box may be a score, or an angle in any unit. Export four "
            "corners, or the box alone."
        )
    elif len(shares) < 6 or len(shares) % 2:
        raise ValueError(f"expected a class and 8 coordinates, or a polygon, {found}")
    else:
        file.add_outline(Label(name, _pixels(shares, size_wh), place))


def _pixels(shares: list[float], size_wh: tuple[int, int]) -> list[float]:
    return [share * side for share, side in zip(shares, cycle(size_wh))]


def _bounds(shares: list[float], size_wh: tuple[int, int]) -> list[float]:
    x, y, width, height = _pixels(shares, size_wh)
    return [x - width / 2, y - height / 2, x + width / 2, y + height / 2]


def _pose_shape(shares: list[float]) -> tuple[int, int] | None:
    """With no data.yaml, a visibility of 2 still tells a pose from an outline."""
    visibilities = shares[6::3]
    if len(shares) % 3 == 1 and 2 in visibilities and set(visibilities) <= {0, 1, 2}:
        return len(visibilities), 3
    return None


def _is_head_and_tail(label: Label) -> bool:
    centre, _, head, tail = np.reshape(label.corners, (4, 2))
    return math.dist(centre, (head + tail) / 2) < NEAR_THE_MIDDLE * math.dist(head, tail)


def yolo_text(objects: Objects, size_wh: tuple[int, int]) -> str:
    """Corners. The objects that Ultralytics would refuse are cut to the image."""
    quads = objects.quads.astype(float)
    for row in np.flatnonzero(reach_too_far(quads, size_wh)):
        quads[row] = _visible_part(quads[row], size_wh)
    rows = (quads / size_wh).reshape(-1, 8).tolist()
    return "".join(
        f"{label}{' %.7f' * 8 % tuple(row)}\n"
        for label, row in zip(objects.labels, rows)
        if any(row)
    )


def reach_too_far(quads: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """Ultralytics drops a whole image for one object that is centred outside it, or is larger."""
    bounds = geometry.bounds(quads / size_wh)
    centres, sides = (bounds[:, :2] + bounds[:, 2:]) / 2, bounds[:, 2:] - bounds[:, :2]
    return ((centres < 0) | (centres > 1) | (sides > 1)).any(axis=1)


def _visible_part(quad: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """The rectangle round what is in the image, at the same heading. Zeros if nothing is."""
    outline = shapely.convex_hull(shapely.multipoints(quad))
    points = shapely.get_coordinates(shapely.clip_by_rect(outline, 0, 0, *size_wh))
    if not len(points):
        return np.zeros((4, 2))
    heading = geometry.headings(quad[None])
    axes = geometry.unit_vectors(np.append(heading, heading + np.pi / 2))
    turned = points @ axes.T
    x, y = (turned.min(axis=0) + turned.max(axis=0)) / 2 @ axes
    length, width = np.ptp(turned, axis=0)
    part = np.reshape(rectangle(x, y, length, width, heading[0]), (4, 2))
    return part.clip(0, size_wh) if reach_too_far(part[None], size_wh)[0] else part
