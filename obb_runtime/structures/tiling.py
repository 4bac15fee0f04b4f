"""Cutting a large image into overlapping tiles, and merging what was found in them."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.structures.geometry import scaled_size
from obb_runtime.structures.nms import suppress
from obb_runtime.structures.objects import Detections

# A detection this near to a tile's edge may be only the visible part of its object.
SEAM_MARGIN = 8
# The coarsest stride of most networks. Tiles of a multiple of it need no padding.
ALIGNMENT = 32
# MMRotate's splitter writes the tile's size where the DOTA devkit writes a scale.
LARGEST_SCALE_IN_A_NAME = 32
TILE_NAME = re.compile(r"(.+)__(\d+(?:\.\d+)?)__(\d+)___(\d+)")


class Tile(NamedTuple):
    """A window on an image that has first been resized by `scale`."""

    x: int
    y: int
    width: int
    height: int
    scale: float = 1.0

    @property
    def to_image(self) -> np.ndarray:
        """The matrix from the tile's pixels to those of the original image."""
        return geometry.scale_and_shift(1, self.x, self.y) / self.scale

    @property
    def from_image(self) -> np.ndarray:
        return geometry.scale_and_shift(self.scale, -self.x, -self.y)

    def crop(self, resized: np.ndarray) -> np.ndarray:
        return resized[self.y : self.y + self.height, self.x : self.x + self.width]


def plan_tiles(
    size_wh: tuple[int, int], tile: int, stride: int, scale: float = 1.0, shrink: bool = False
) -> list[Tile]:
    """Tiles that cover the image, row by row. The last of a row or column ends at the border.

    With `shrink`, as many tiles are made as small as the same overlap allows, which saves work.
    """
    if not 0 < stride <= tile:
        raise ValueError(f"stride {stride} must be between 1 and the tile size, {tile}")
    (xs, width), (ys, height) = (
        _spans(side, tile, stride, shrink) for side in scaled_size(size_wh, scale)
    )
    return [Tile(x, y, width, height, scale) for y in ys for x in xs]


def _spans(side: int, tile: int, stride: int, shrink: bool) -> tuple[list[int], int]:
    """Where tiles start along one side, and their length."""
    if side <= tile:
        return [0], side
    if shrink:
        overlap = tile - stride
        count = math.ceil((side - overlap) / stride)
        stride = min(math.ceil((side - overlap) / count / ALIGNMENT) * ALIGNMENT, stride)
        tile = stride + overlap
    return [*range(0, side - tile, stride), side - tile], tile


def tile_name(image_id: str, tile: Tile) -> str:
    """The name that DOTA's tools give a tile. `parse_tile_name` undoes it."""
    size = max(tile.width, tile.height, LARGEST_SCALE_IN_A_NAME + 1)
    return f"{image_id}__{size if tile.scale == 1 else f'{tile.scale:.9f}'}__{tile.x}___{tile.y}"


def parse_tile_name(name: str, size_wh: tuple[int, int]) -> tuple[str, Tile]:
    """The image that a tile came from, and its place. Any other name is a whole image."""
    parts = TILE_NAME.fullmatch(name)
    if parts is None:
        return name, Tile(0, 0, *size_wh)
    scale = float(parts[2]) if 0 < float(parts[2]) <= LARGEST_SCALE_IN_A_NAME else 1.0
    return parts[1], Tile(int(parts[3]), int(parts[4]), *size_wh, scale)


def merge_tiles(tiles: Sequence[Tile], found: Sequence[Detections], iou: float) -> Detections:
    """One image's detections from those of its tiles, each given in its tile's own pixels.

    A detection at a seam is dropped when another tile sees that place clear of its own seams.
    NMS then removes what overlapping tiles found twice.
    """
    parts = [part.moved(tile.to_image) for tile, part in zip(tiles, found)]
    if len(parts) == 1:
        return parts[0]
    interiors = _interiors(tiles)
    for index, part in enumerate(parts):
        own = interiors[index : index + 1]
        neighbours = interiors[_intersect(interiors, own[0])]
        bounds = part.bounds
        parts[index] = part[_within_any(bounds, own) | ~_within_any(bounds, neighbours)]
    return suppress(Detections.join(parts), iou)


def _interiors(tiles: Sequence[Tile]) -> np.ndarray:
    """(T, 4) bounds in the image, drawn in at seams and endless at the image's own border."""
    x, y, width, height, scale = np.array(tiles, float).T
    low, high = np.stack([x, y]) / scale, np.stack([x + width, y + height]) / scale
    margin = SEAM_MARGIN / scale
    at_far_border = high >= high.max(axis=1, keepdims=True) - 1 / scale
    low = np.where(low > low.min(axis=1, keepdims=True), low + margin, -np.inf)
    return np.concatenate([low, np.where(at_far_border, np.inf, high - margin)]).T


def _intersect(regions: np.ndarray, region: np.ndarray) -> np.ndarray:
    return np.all((regions[:, :2] <= region[2:]) & (regions[:, 2:] >= region[:2]), axis=1)


def _within_any(bounds: np.ndarray, regions: np.ndarray) -> np.ndarray:
    inside = (bounds[:, None, :2] >= regions[:, :2]) & (bounds[:, None, 2:] <= regions[:, 2:])
    return np.any(np.all(inside, axis=2), axis=1)


LARGEST_TILE = 8192
