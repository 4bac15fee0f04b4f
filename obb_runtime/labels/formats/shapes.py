"""From the shapes that labelling tools draw to four corners: x1, y1, ..., x4, y4."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from obb_runtime.structures import geometry

# Near 45 degrees, upright bounds cannot tell length from width, and the distance between the
# head and the tail must. This is its weight beside the bounds, since they may lie inside the body.
POINTS_WEIGHT = 0.2


def upright(left: float, top: float, right: float, bottom: float) -> list[float]:
    return [left, top, right, top, right, bottom, left, bottom]


def rectangle(x: float, y: float, length: float, width: float, heading: float) -> list[float]:
    """Front edge first."""
    box = np.array([[x, y, length, width, heading]])
    return geometry.quads_from_boxes(box).ravel().tolist()


def turned_rectangle(x: float, y: float, width: float, height: float, angle: float) -> list[float]:
    """An upright box after turning it clockwise by radians, top edge first."""
    return rectangle(x, y, height, width, angle - math.pi / 2)


def turned_bounds(bounds: Sequence[float], degrees: float) -> list[float]:
    """CVAT's box in all its exports: the bounds before a clockwise turn about their middle."""
    left, top, right, bottom = bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    return turned_rectangle(x, y, right - left, bottom - top, math.radians(degrees))


def rectangle_round(points: Sequence[float]) -> list[float]:
    """The smallest one that holds an outline. It has no area if the outline has none."""
    outline = shapely.linestrings(np.reshape(points, (-1, 2)))
    corners = shapely.get_coordinates(shapely.oriented_envelope(outline))
    return np.resize(corners[:4], 8).tolist()


def rectangle_within(bounds: Sequence[float], tail_to_head: np.ndarray) -> list[float]:
    """The rectangle that points this way and has these upright bounds."""
    left, top, right, bottom = bounds
    heading = math.atan2(tail_to_head[1], tail_to_head[0])
    cos, sin = abs(math.cos(heading)), abs(math.sin(heading))
    weights = [[cos, sin], [sin, cos], [POINTS_WEIGHT, 0]]
    measured = [right - left, bottom - top, POINTS_WEIGHT * math.hypot(*tail_to_head)]
    length, width = np.linalg.lstsq(weights, measured)[0].clip(min=0)
    return rectangle((left + right) / 2, (top + bottom) / 2, length, width, heading)


def sides_cross(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N,) True for a bow tie, which turns left twice and right twice."""
    edges = np.roll(quads, -1, axis=1) - quads
    following = np.roll(edges, -1, axis=1)
    turns = edges[..., 0] * following[..., 1] - edges[..., 1] * following[..., 0]
    return ((turns > 0).sum(axis=1) == 2) & ((turns < 0).sum(axis=1) == 2)
