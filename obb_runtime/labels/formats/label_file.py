"""What every label reader returns, and the checks that they share."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.structures.geometry import quads_from_boxes
from obb_runtime.utils.reading import (
    numbers,
)


class Label(NamedTuple):
    name: str | None  # None for a region in which anything may be
    corners: list[float]  # x1, y1, ..., x4, y4
    place: str  # such as "line 3", for messages
    difficult: bool = False
    has_front: bool = True  # False where the format itself says that there is none
    is_polygon: bool = False  # whether it was clicked corner by corner
    box: list[float] | None = None  # the vehicle's bounds, where the corners are its bottom face


@dataclass
class LabelFile:
    """One image's labels as they were written, before classes and fronts are settled."""

    path: Path
    format: str
    image_name: Path | None = None  # in a file that labels many images
    size_wh: tuple[int, int] | None = None  # of the image, where the tool recorded it
    apply_exif: bool | None = None  # whether the tool did; None leaves it to the recorded size
    in_shares: bool = False  # whether coordinates are shares of the image, not pixels
    is_driving_set: bool = False  # whether it also labels people, cones and the like
    metres_per_pixel: float | None = None
    labels: list[Label] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)  # one message per row that cannot be read
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, label: Label) -> None:
        if not (label.name and label.name.strip()):
            raise ValueError("has no class name")
        self.labels.append(label._replace(name=" ".join(label.name.split())))

    def add_polygon(
        self,
        name: str,
        points: list[float],
        place: str,
        difficult: bool = False,
        has_front: bool = True,
    ) -> None:
        if len(points) == 10 and points[:2] == points[8:]:  # closed by repeating its first point
            points = points[:8]
        if len(points) != 8:
            raise ValueError(f"the polygon has {len(points) / 2:g} points, but a box has 4")
        self.add(Label(name, points, place, difficult, has_front, is_polygon=True))

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        """Record a row's fault and go on, so that one run reports every broken row."""
        try:
            yield
        except ValueError as error:
            self.broken.append(f"{self.path}, {place}: {error}")


def recorded_size(width: Any, height: Any) -> tuple[int, int] | None:
    """None where a tool left the size out, or wrote zero for it."""
    try:
        width, height = map(round, numbers([width, height]))
    except ValueError:
        return None
    return (width, height) if width > 0 and height > 0 else None


def upright(left: float, top: float, right: float, bottom: float) -> list[float]:
    return [left, top, right, top, right, bottom, left, bottom]


def ignored_region(name: str | None, box: list[float], place: str) -> Label:
    """Bounds that are neither taught nor background."""
    return Label(name, upright(*box), place, difficult=True, has_front=False, box=box)


def turned_rectangle(x: float, y: float, width: float, height: float, angle: float) -> list[float]:
    """Corners, top edge first, of an upright box after turning it clockwise by radians."""
    return quads_from_boxes(np.array([[x, y, height, width, angle - math.pi / 2]])).ravel().tolist()
