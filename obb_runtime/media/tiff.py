"""The pixels of a TIFF, whatever its layout, depth and bands, for training and predicting alike."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import ExifTags
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from obb_runtime.errors import InputError
from obb_runtime.media.depth import to_8_bit, white_level

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
# GDAL's own default is a share of the machine's memory. This holds the strips under a row of
# tiles in a file 20,000 px wide, so that they are decoded once.
CACHE_BYTES = 64 * 2**20
SAMPLE_SIDE = 512
COLOURS = ("blue", "green", "red")
NOT_VISIBLE = {"edge", "near", "infra", "coastal"}
# Transparency is nearly all on or off. Any other band that is tagged so is data, such as infrared.
LEAST_BINARY_SHARE = 0.9


def is_tiff(path: Path) -> bool:
    with suppress(OSError), path.open("rb", buffering=0) as file:
        return file.read(4) in SIGNATURES
    return False


@contextmanager
def open_tiff(path: Path, with_sidecars: bool = False) -> Iterator[Tiff]:
    """Sidecars may hold a georeference. No pixels come from them: they can point anywhere."""
    import rasterio  # slow to import, and most runs meet no TIFF

    siblings = "FALSE" if with_sidecars else "EMPTY_DIR"
    try:
        # Naming the driver keeps out formats that point to other files or to URLs.
        with (
            rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES, GDAL_DISABLE_READDIR_ON_OPEN=siblings),
            rasterio.open(path.absolute(), driver="GTiff") as file,
        ):
            yield Tiff(path, file)
    except (rasterio.errors.RasterioError, UnicodeError) as error:
        cause = error.__cause__ or error
        raise InputError(f"{path}: not a whole TIFF file ({cause})") from error


class Tiff:
    def __init__(self, path: Path, file: Any) -> None:
        self._path, self.file = path, file
        self.size_wh = file.width, file.height
        if file.dtypes[0].startswith("complex"):
            raise InputError(f"{path}: holds complex numbers. Export their amplitude.")
        if "OVERVIEW_FILE" in map(str.upper, file.tags(ns="OVERVIEWS")):
            raise InputError(f"{path}: takes its overviews from another file. Save it without.")

    @property
    def orientation(self) -> int:
        """As in EXIF. GDAL ignores it, and so does a georeference."""
        if not self.file.transform.is_identity:
            return 1
        with self._path.open("rb") as file, suppress(SyntaxError, ValueError, OSError):
            header = file.read(16)
            tags = ImageFileDirectory_v2(header if b"+" in header[2:4] else header[:8])
            file.seek(tags.next)
            tags.load(file)
            return tags.get(ExifTags.Base.Orientation, 1)
        return 1

    def read(self, window: Sequence[float], size_wh: tuple[int, int], fill: int) -> np.ndarray:
        """BGR of (x, y, width, height) at that size, with `fill` where there is no data."""
        from rasterio.enums import Resampling
        from rasterio.windows import Window

        file, has_palette = self.file, self.file.colorinterp[0].name == "palette"
        smooth = Resampling.average if window[3] > size_wh[1] else Resampling.bilinear
        bands = file.read(
            self._bands,
            window=Window(*window),
            out_shape=size_wh[::-1],
            resampling=Resampling.nearest if has_palette else smooth,
            masked=self._has_mask,
        )
        values = np.ma.getdata(bands)
        if has_palette:
            colours = np.array(list(file.colormap(1).values()), np.uint8)[:, 2::-1]
            pixels = colours.take(values[0], axis=0, mode="clip")
        else:
            planes = [to_8_bit(plane, self._white) for plane in values]
            pixels = cv2.merge(planes if len(planes) == 3 else planes * 3)
        if np.ma.is_masked(bands):
            pixels[bands.mask.all(axis=0)] = fill
        if values.dtype.kind == "f":
            pixels[np.isnan(values).all(axis=0)] = fill
        return pixels

    @cached_property
    def _bands(self) -> list[int]:
        """The numbers of the blue, green and red bands, or of the one grey band."""
        # Names come first, since GDAL tags any three 8-bit bands as red, green and blue.
        named = [_colour_in(name or "") for name in self.file.descriptions]
        for meanings in (named, [meaning.name for meaning in self.file.colorinterp]):
            if set(COLOURS) <= set(meanings):
                return [meanings.index(colour) + 1 for colour in COLOURS]
        return [3, 2, 1] if self.file.count >= 3 else [1]

    @cached_property
    def _has_mask(self) -> bool:
        flags = {flag.name for flag in self.file.mask_flag_enums[self._bands[0] - 1]}
        if "alpha" not in flags:
            return "all_valid" not in flags
        alpha = self._sample([self.file.count], masked=False)
        is_binary = (alpha == 0) | (alpha == alpha.max())
        return bool(alpha.any() and is_binary.mean() >= LEAST_BINARY_SHARE)

    @cached_property
    def _white(self) -> float:
        """One level for the whole file, so that neighbouring tiles look alike."""
        if self.file.dtypes[0] == "uint8":
            return 255
        return white_level(np.ma.filled(self._sample(self._bands, self._has_mask), 0))

    def _sample(self, bands: list[int], masked: bool) -> np.ndarray:
        shape = tuple(min(side, SAMPLE_SIDE) for side in self.file.shape)
        return self.file.read(bands, out_shape=shape, masked=masked)


def _colour_in(name: str) -> str | None:
    """Of a band that is called `Red`, `R` or `B4 (red)`, but not `Red edge`."""
    name = name.strip().lower()
    words = set(re.findall("[a-z]+", name))
    found = [colour for colour in COLOURS if colour in words or name == colour[0]]
    return found[0] if len(found) == 1 and not words & NOT_VISIBLE else None
