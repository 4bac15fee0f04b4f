"""One thing to detect in."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.images import resize, to_bgr
from obb_runtime.model_card import LARGEST_TILE
from obb_runtime.tiling import Tile


class Picture:
    """An image in memory. `name` is its file's path within the source, `stem` names its outputs."""

    metres_per_pixel: float | None = None
    largest_tile = LARGEST_TILE
    pixel_aspect = 1.0  # a pixel's width on the ground over its height

    def __init__(
        self,
        pixels: np.ndarray,
        path: Path = Path("array"),
        name: str = "array",
        stem: str = "array",
        frame: int | None = None,
        seconds: float | None = None,
    ) -> None:
        self.pixels = to_bgr(pixels)
        self.path, self.name, self.stem, self.frame, self.seconds = path, name, stem, frame, seconds

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def id(self) -> str:
        """Unique within a run, and fit for a file's name."""
        return self.stem if self.frame is None else f"{self.stem}_{self.frame:06d}"

    def crops(self, tiles: Sequence[Tile]) -> Iterator[np.ndarray]:
        """The pixels of tiles that share one scale, and that count in square pixels."""
        resized = resize(self.pixels, tiles[0].scale)
        return (tile.crop(resized) for tile in tiles)

    def overview(self) -> np.ndarray:
        """The whole picture, reduced if it is too large to hold."""
        return self.pixels

    def lon_lat(self, points: np.ndarray) -> np.ndarray:
        """(..., 2) pixels -> degrees on WGS84."""
        raise InputError(f"{self.path}: has no georeference. GeoJSON needs a GeoTIFF.")
