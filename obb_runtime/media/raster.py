"""TIFFs of any size, read one window at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.images import PADDING, to_8_bit, to_bgr, white_level
from obb_runtime.media.picture import Picture
from obb_runtime.structures.earth import east_north
from obb_runtime.structures.geometry import scaled_size, transform_points
from obb_runtime.structures.tiling import Tile
from obb_runtime.utils.extras import import_extra

TIFF_SUFFIXES = frozenset({".tif", ".tiff"})
MAX_PIXELS = 2**38  # half a million pixels square
OVERVIEW_SIDE = 4096
# GDAL's own default is a share of the machine's memory. This holds the strips under a row of
# tiles in a file 20,000 px wide, so that they are decoded once.
CACHE_BYTES = 64 * 2**20


class Raster(Picture):
    largest_tile = 1024  # keeps the memory low

    def __init__(self, path: Path, name: str, stem: str) -> None:
        super().__init__(path, name, stem)
        self._rasterio = import_extra("rasterio", "geo", f"Reading {path}")
        with self._open() as file:
            self.size_wh, self._crs = (file.width, file.height), file.crs
            self._to_map = np.array(file.transform).reshape(3, 3)[:2]
            if file.width * file.height > MAX_PIXELS:
                raise InputError(
                    f"{path}: {self.size_wh} px is over the limit of {MAX_PIXELS:,} px"
                )
        self.is_georeferenced = bool(
            self._crs and (self._crs.is_projected or self._crs.is_geographic)
        )
        if self.is_georeferenced:
            places = self.lon_lat(np.array(self.size_wh) / 2 + [[0, 0], [1, 0], [0, 1]])
            wide, high = np.linalg.norm(east_north(places[1:], places[0]), axis=1).tolist()
            self.metres_per_pixel = high
            # A file in degrees has pixels that are much narrower than they are high.
            self.pixel_aspect = wide / high if abs(wide / high - 1) > 0.02 else 1.0

    def crops(self, tiles: Sequence[Tile]) -> Iterator[np.ndarray]:
        with self._open() as file:
            white = self._white(file)
            for x, y, width, height, scale in tiles:
                window = np.array([x, y, width, height]) / scale / ((self.pixel_aspect, 1) * 2)
                window[2:] = np.minimum(window[2:], self.size_wh - window[:2])
                yield self._read(file, window.tolist(), (width, height), white)

    def overview(self) -> np.ndarray:
        size = scaled_size(self.size_wh, min(OVERVIEW_SIDE / max(self.size_wh), 1))
        with self._open() as file:
            return self._read(file, [0, 0, *self.size_wh], size, self._white(file))

    def lon_lat(self, points: np.ndarray) -> np.ndarray:
        if not self.is_georeferenced:
            return super().lon_lat(points)
        from rasterio.warp import transform

        x, y = transform_points(points.astype(float), self._to_map).reshape(-1, 2).T
        return np.transpose(transform(self._crs, "EPSG:4326", x, y)).reshape(points.shape)

    @contextmanager
    def _open(self) -> Iterator[Any]:
        rasterio = self._rasterio
        try:
            # Naming the driver keeps out formats that point to other files or to URLs.
            with (
                rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES),
                rasterio.open(self.path.absolute(), driver="GTiff") as file,
            ):
                yield file
        except rasterio.errors.RasterioError as error:
            cause = error.__cause__ or error
            raise InputError(f"{self.path}: not a whole TIFF file ({cause})") from error

    def _white(self, file: Any) -> float:
        """One level for the whole file, so that neighbouring tiles look alike."""
        if file.dtypes[0] == "uint8":
            return 255
        shape = min(file.height, 1024), min(file.width, 1024)
        return white_level(file.read(_bands(file), out_shape=shape, masked=True).filled(0))

    def _read(
        self, file: Any, window: list[float], size_wh: tuple[int, int], white: float
    ) -> np.ndarray:
        methods = self._rasterio.enums.Resampling
        has_palette = file.colorinterp[0].name == "palette"
        smooth = methods.average if window[3] > size_wh[1] else methods.bilinear
        bands = file.read(
            _bands(file),
            window=self._rasterio.windows.Window(*window),
            out_shape=size_wh[::-1],
            resampling=methods.nearest if has_palette else smooth,
            masked=True,
        )
        if has_palette:
            pixels = np.array(list(file.colormap(1).values()), np.uint8)[bands.data[0], 2::-1]
        else:
            pixels = to_bgr(np.dstack(list(to_8_bit(bands.data, white))))
        if bands.mask.any():
            pixels[bands.mask.all(axis=0)] = PADDING
        return pixels


def _bands(file: Any) -> list[int]:
    """The numbers of the blue, green and red bands, or of the one grey band."""
    meanings = [meaning.name for meaning in file.colorinterp]
    if {"red", "green", "blue"} <= set(meanings):
        return [meanings.index(colour) + 1 for colour in ("blue", "green", "red")]
    return [3, 2, 1] if file.count >= 3 else [1]
