"""What every label reader returns, and the checks that they share."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from obb_runtime.errors import InputError
from obb_runtime.geometry import quads_from_boxes

# DOTA's largest label file is under 2 MB; a CVAT file holds a whole project.
MAX_LABEL_BYTES = 256 * 2**20
MAX_YAML_BYTES = 2**20
MAX_COORDINATE = 1e8  # map coordinates reach tens of millions of metres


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


def numbers(values: Iterable[Any], limit: float = MAX_COORDINATE) -> list[float]:
    result = []
    for value in values:
        try:
            number = float(value)
        except TypeError, ValueError, OverflowError:
            raise ValueError(f"{str(value)[:40]!r} is not a number") from None
        if not abs(number) <= limit:
            raise ValueError(f"{value} is not a finite number within {limit:,.0f}")
        result.append(number)
    return result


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


def read_bytes(path: Path, limit: int = MAX_LABEL_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: over the limit of {limit >> 20} MB for such a file")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error


def read_text(path: Path, limit: int = MAX_LABEL_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def read_lines(path: Path) -> Iterator[str]:
    """For a file that may be too long to hold, such as the detections of an hour of video."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield from file
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error) from error


def read_yaml(path: Path, limit: int = MAX_YAML_BYTES) -> Any:
    text = read_text(path, limit)
    try:
        return yaml.safe_load(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML ({error})") from error


def decode(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error) from error


def _not_utf8(path: Path, error: UnicodeDecodeError) -> InputError:
    return InputError(f"{path}: not UTF-8 text ({error.reason}). Save it as UTF-8.")
