"""One thing to detect in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.images import resize, squared, to_bgr
from obb_runtime.structures.tiling import LARGEST_TILE, Tile


def frame_id(stem: str, frame: int) -> str:
    return f"{stem}_{frame:06d}"


class Picture(ABC):
    """`name` is its file's path within the source, and `stem` names its outputs."""

    size_wh: tuple[int, int]
    frame: int | None = None
    seconds: float | None = None
    metres_per_pixel: float | None = None  # of a pixel's height
    largest_tile = LARGEST_TILE
    pixel_aspect = 1.0  # a pixel's width on the ground over its height

    def __init__(self, path: Path, name: str, stem: str) -> None:
        self.path, self.name, self.stem = path, name, stem

    @property
    def id(self) -> str:
        """Unique within a run, and fit for a file's name."""
        return self.stem if self.frame is None else frame_id(self.stem, self.frame)

    @abstractmethod
    def crops(self, tiles: Sequence[Tile]) -> Iterator[np.ndarray]:
        """The pixels of tiles that share one scale, and that count in square pixels."""

    @abstractmethod
    def overview(self) -> np.ndarray:
        """The whole picture, reduced if it is too large to hold."""

    def lon_lat(self, points: np.ndarray) -> np.ndarray:
        """(..., 2) pixels -> degrees on WGS84."""
        raise InputError(f"{self.path}: has no georeference. GeoJSON needs a GeoTIFF.")


class Bitmap(Picture):
    """An image or a frame, in memory."""

    def __init__(
        self,
        pixels: np.ndarray,
        path: Path = Path("array"),
        name: str = "array",
        stem: str = "array",
        frame: int | None = None,
        seconds: float | None = None,
    ) -> None:
        super().__init__(path, name, stem)
        self.pixels, self.frame, self.seconds = to_bgr(pixels), frame, seconds
        self.size_wh = self.pixels.shape[1], self.pixels.shape[0]
        self.source_wh = self.size_wh  # of a frame that was read at a reduced size

    def crops(self, tiles: Sequence[Tile]) -> Iterator[np.ndarray]:
        resized = resize(squared(self.pixels, self.pixel_aspect), tiles[0].scale)
        return (tile.crop(resized) for tile in tiles)

    def overview(self) -> np.ndarray:
        return self.pixels
