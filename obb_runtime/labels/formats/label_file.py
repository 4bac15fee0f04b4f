"""What every label reader returns, and the checks that they share."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.labels.formats.shapes import rectangle_round, upright
from obb_runtime.labels.formats.text_rows import EMPTY
from obb_runtime.utils.reading import numbers

OUTLINES = "outlines are read as the smallest rectangle round them, without a front"
CUBOIDS = "cuboids do not say which end is the front, so their first edge is taken"
# Names under which formats keep an angle, each in a unit and a sense of its own.
ANGLE_NAMES = ("angle", "rotation", "theta")
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Label(NamedTuple):
    name: str | None  # None for a region in which anything may be
    corners: Sequence[float]  # x1, y1, ..., x4, y4
    place: str  # such as "line 3", for messages
    difficult: bool = False
    has_front: bool = True  # False where the format itself says that there is none
    is_polygon: bool = False  # whether it was clicked corner by corner
    box: list[float] | None = None  # the vehicle's bounds, where the corners are its bottom face
    drawn_box: list[float] | None = None  # what `box` will be if they turn out to be one
    outline: Sequence[float] | None = None  # where the corners only stand for one


@dataclass
class LabelFile:
    """One image's labels as they were written, before classes and fronts are settled."""

    path: Path
    format: str
    image_name: Path | None = None  # in a file that labels many images
    size_wh: tuple[int, int] | None = None  # of the image, where the tool recorded it
    apply_exif: bool | None = None  # whether the tool did; None leaves it to the recorded size
    subset: str = ""  # the tool's name for a part of the set, such as "train2017"
    in_shares: bool = False  # whether coordinates are still shares, for want of the image
    is_prose: bool = False  # text with no rows, which may be a README or a list of classes
    is_driving_set: bool = False  # whether it also labels people, cones and the like
    metres_per_pixel: float | None = None
    labels: list[Label] = field(default_factory=list)
    faceless: list[Label] = field(default_factory=list)  # whose bottom faces could be found
    broken: list[str] = field(default_factory=list)  # one message per row that cannot be read
    skipped: Counter[str] = field(default_factory=Counter)
    assumed: Counter[str] = field(default_factory=Counter)  # what was read, but not as written

    def add(self, label: Label) -> None:
        corners = array("d", label.corners)  # in less than half the memory of a list
        self.labels.append(Label(_tidy_name(label.name or ""), corners, *label[2:]))

    def add_outline(self, label: Label) -> None:
        """Four points stay as they are. Any other number gets a rectangle round it."""
        points = _opened(label.corners)
        if len(points) < 6 or len(points) % 2:
            raise ValueError(f"the polygon has {len(points) / 2:g} points, but a box has 4")
        if len(points) == 8:
            self.add(label._replace(corners=points))
            return
        label = label._replace(corners=rectangle_round(points), outline=array("f", points))
        self.add(label._replace(has_front=False, is_polygon=False))
        self.assumed[OUTLINES] += 1

    def add_polygon(self, label: Label) -> None:
        """An outline that was clicked, so that three points mean a missed corner."""
        if len(_opened(label.corners)) == 6:
            raise ValueError("the polygon has 3 points, but a box has 4")
        self.add_outline(label._replace(is_polygon=True))

    def add_cuboid(self, name: str, bottom: np.ndarray, box: list[float], place: str) -> None:
        self.add(Label(name, bottom.ravel().tolist(), place, is_polygon=True, box=box))
        self.assumed[CUBOIDS] += 1

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        """Record a row's fault and go on, so that one run reports every broken row."""
        try:
            yield
        except ValueError as error:
            self.broken.append(f"{self.path}, {place}: {error}")


@lru_cache(maxsize=4096)
def _tidy_name(written: str) -> str:
    name = " ".join(written.split())
    if name in ("", EMPTY):
        raise ValueError("has no class name")
    if NOT_TEXT.search(name):
        raise ValueError(f"the class {name[:40]!r} holds a control character")
    return name


def _opened(points: Sequence[float]) -> Sequence[float]:
    """Some tools close a polygon by repeating its first point."""
    return points[:-2] if len(points) > 8 and points[:2] == points[-2:] else points


def quads_of(labels: Sequence[Label]) -> np.ndarray:
    return np.array([label.corners for label in labels], float).reshape(-1, 4, 2)


def recorded_size(width: Any, height: Any) -> tuple[int, int] | None:
    """None where a tool left the size out, or wrote zero for it."""
    try:
        width, height = map(round, numbers([width, height]))
    except ValueError:
        return None
    return (width, height) if width > 0 and height > 0 else None


def recorded_path(text: str) -> Path:
    """A path from any machine, with either kind of slash, as a relative one."""
    path = PureWindowsPath(text.strip())
    return Path(*path.parts[bool(path.anchor) :])


def ignored_region(name: str | None, box: list[float], place: str) -> Label:
    """Bounds that are neither taught nor background."""
    return Label(name, upright(*box), place, difficult=True, has_front=False, box=box)


def refuse_unknown_angle(name: str, value: Any) -> None:
    """For an angle beside an upright box, where the format does not say what it means."""
    if value not in (None, "") and any(numbers([value])):
        raise ValueError(
            f"its {name} of {value} has no stated unit or direction. Export the corners instead."
        )
