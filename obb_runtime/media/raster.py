"""TIFFs of any size, read one window at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.images import PADDING
from obb_runtime.media.picture import Picture
from obb_runtime.media.tiff import open_tiff
from obb_runtime.structures.earth import east_north
from obb_runtime.structures.geometry import scaled_size, transform_points
from obb_runtime.structures.tiling import Tile

MAX_PIXELS = 2**38  # half a million pixels square
OVERVIEW_SIDE = 4096
SQUARE_ENOUGH = 0.02


class Raster(Picture):
    largest_tile = 1024  # keeps the memory low

    def __init__(self, path: Path, name: str, stem: str) -> None:
        super().__init__(path, name, stem)
        with open_tiff(path, with_sidecars=True) as tiff:
            self.size_wh, self.is_turned = tiff.size_wh, tiff.orientation != 1
            to_map = tiff.file.transform
            # GDAL gives the identity for a file with no transform, whose CRS then says nothing.
            self._crs = None if to_map.is_identity else tiff.file.crs
            self._to_map = np.array(to_map).reshape(3, 3)[:2]
        if self.size_wh[0] * self.size_wh[1] > MAX_PIXELS:
            raise InputError(f"{path}: {self.size_wh} px is over the limit of {MAX_PIXELS:,} px")
        self.is_georeferenced = bool(self._crs)
        wide, high = self._pixel_metres().tolist()
        if wide > 0 and high > 0:
            self.metres_per_pixel = high
            # A file in degrees has pixels that are much narrower than they are high.
            self.pixel_aspect = wide / high if abs(wide / high - 1) > SQUARE_ENOUGH else 1.0

    def crops(self, tiles: Sequence[Tile]) -> Iterator[np.ndarray]:
        with open_tiff(self.path) as tiff:
            for x, y, width, height, scale in tiles:
                window = np.array([x, y, width, height]) / scale / ((self.pixel_aspect, 1) * 2)
                window[2:] = np.minimum(window[2:], self.size_wh - window[:2])
                yield tiff.read(window.tolist(), (width, height), PADDING)

    def overview(self) -> np.ndarray:
        size = scaled_size(self.size_wh, min(OVERVIEW_SIDE / max(self.size_wh), 1))
        with open_tiff(self.path) as tiff:
            return tiff.read((0, 0, *self.size_wh), size, PADDING)

    def lon_lat(self, points: np.ndarray) -> np.ndarray:
        if not self._crs or not (self._crs.is_projected or self._crs.is_geographic):
            return super().lon_lat(points)
        from rasterio._err import CPLE_BaseError  # GDAL's errors have no public name
        from rasterio.warp import transform

        x, y = transform_points(points.astype(float), self._to_map).reshape(-1, 2).T
        with suppress(CPLE_BaseError):
            degrees = np.transpose(transform(self._crs, "EPSG:4326", x, y))
            if (np.abs(degrees) <= (360, 90)).all():
                return degrees.reshape(points.shape)
        raise InputError(f"{self.path}: lies outside its own projection. Correct its CRS.")

    def _pixel_metres(self) -> np.ndarray:
        """A pixel's width and height on the ground, or zeros."""
        if not self._crs:
            return np.zeros(2)
        with suppress(InputError):
            places = self.lon_lat(np.array(self.size_wh) / 2 + [[0, 0], [1, 0], [0, 1]])
            return np.linalg.norm(east_north(places[1:], places[0]), axis=1)
        # A local grid has no place on the earth, but it has a unit.
        unit, metres = self._crs.units_factor
        is_length = not self._crs.is_geographic and unit != "unknown"
        return np.linalg.norm(self._to_map[:, :2], axis=0) * metres * is_length
