"""Reading, resizing and writing images. Pixels are (H, W, 3) uint8 in OpenCV's BGR order."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image
from PIL.BmpImagePlugin import BmpImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from obb_runtime.errors import InputError
from obb_runtime.media.depth import to_8_bit
from obb_runtime.media.tiff import is_tiff, open_tiff
from obb_runtime.structures.geometry import scaled_size
from obb_runtime.utils.output import write_bytes

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
# What OpenCV agrees to decode: about 32,000 px square, and 3 GB in memory.
MAX_PIXELS = 2**30
# The grey that stands for "no image here", in training and in use.
PADDING = 114
# For each EXIF orientation: whether to mirror, and then how many quarter turns to the left.
EXIF_STEPS = {2: (1, 0), 3: (0, 2), 4: (1, 2), 5: (1, 1), 6: (0, 3), 7: (1, 3), 8: (0, 1)}


class ImageHeader(NamedTuple):
    stored_wh: tuple[int, int]
    mirror: int = 0
    turns: int = 0

    @property
    def size_wh(self) -> tuple[int, int]:
        """As a viewer shows it, after EXIF rotation."""
        return (self.stored_wh[1], self.stored_wh[0]) if self.turns % 2 else self.stored_wh

    def turned(self, stored: np.ndarray) -> np.ndarray:
        mirrored = stored[:, ::-1] if self.mirror else stored
        return np.ascontiguousarray(np.rot90(mirrored, self.turns))


def read_header(path: Path) -> ImageHeader:
    """An image's size, without decoding it. A TIFF is always given already turned."""
    if is_tiff(path):
        with open_tiff(path) as tiff:
            return ImageHeader(_header(path, tiff.size_wh, tiff.orientation).size_wh)
    try:
        with _opened(path) as image:
            # The base method reads only what came before the pixels; PNG's own decodes them.
            size, exif = image.size, Image.Image.getexif(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: not a readable image ({error})") from error
    return _header(path, size, exif.get(ExifTags.Base.Orientation, 1))


def _header(path: Path, size_wh: tuple[int, int], orientation: int) -> ImageHeader:
    width, height = size_wh
    if width * height > MAX_PIXELS:
        raise InputError(f"{path}: {width} x {height} px is over the limit of {MAX_PIXELS:,} px")
    return ImageHeader(size_wh, *EXIF_STEPS.get(orientation, ()))


def is_image(path: Path) -> bool:
    with suppress(InputError):
        return bool(read_header(path))
    return False


def _opened(path: Path) -> Image.Image:
    """`Image.open` has a limit for the whole process, which DOTA-v2.0's images are over."""
    for reader in (JpegImageFile, PngImageFile, BmpImageFile):
        with suppress(SyntaxError):  # how a reader says that the format is not its own
            return reader(path)
    return Image.open(path)


def read_image(path: Path, apply_exif: bool = True) -> np.ndarray:
    """Decode a grey, colour, RGBA or 16-bit image, or any TIFF."""
    if is_tiff(path):
        with open_tiff(path) as tiff:
            header = _header(path, tiff.size_wh, tiff.orientation)
            return header.turned(tiff.read((0, 0, *tiff.size_wh), tiff.size_wh, PADDING))
    header = read_header(path)
    # OpenCV would turn some formats and not others.
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    if pixels is None:
        raise InputError(f"{path}: the image is cut off or damaged")
    return to_8_bit(header.turned(pixels) if apply_exif else pixels)


def to_bgr(pixels: np.ndarray) -> np.ndarray:
    """(H, W, 3) uint8 from a grey, BGR or BGRA array of any depth."""
    if not isinstance(pixels, np.ndarray):
        raise InputError(f"An image must be a path or a NumPy array, not {type(pixels).__name__}")
    pixels = pixels[..., None] if pixels.ndim == 2 else pixels
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or not pixels.size:
        raise InputError(f"An image must be (H, W), (H, W, 3) or (H, W, 4), not {pixels.shape}")
    pixels = to_8_bit(pixels[..., :3])
    return pixels if pixels.shape[2] == 3 else pixels.repeat(3, axis=2)


def resize(image: np.ndarray, scale: float) -> np.ndarray:
    """Resize so that a point at p lands at exactly p * scale."""
    if scale == 1:
        return image
    # Down to a half, every pixel still has a share in a linear one, which is several times quicker.
    method = cv2.INTER_AREA if scale <= 0.5 else cv2.INTER_LINEAR
    if min(image.shape[:2]) * scale < 1:  # OpenCV refuses a side that rounds to nothing
        return cv2.resize(image, scaled_size((image.shape[1], image.shape[0]), scale))
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)


def even_size(size_wh: tuple[int, int], shrink: float) -> tuple[int, int]:
    """Of a reduced frame. Video holds colour for pairs of pixels."""
    width, height = (2 * max(round(side * shrink / 2), 1) for side in size_wh)
    return width, height


def squared(image: np.ndarray, pixel_aspect: float) -> np.ndarray:
    """The image in square pixels. It keeps its height, as in a player."""
    if pixel_aspect == 1:
        return image
    return cv2.resize(image, (max(round(image.shape[1] * pixel_aspect), 1), image.shape[0]))


def warp(image: np.ndarray, matrix: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """Move an image by the 2x3 or 3x3 matrix that moves its quads."""
    # OpenCV counts from the centre of the first pixel, and we from its corner.
    shifted = np.array(matrix, float)
    shifted[:, 2] += (shifted[:, 0] + shifted[:, 1]) / 2
    if len(matrix) == 3:
        shifted[:2] -= shifted[2] / 2
        return cv2.warpPerspective(image, shifted, size_wh, borderValue=(PADDING,) * 3)
    shifted[:, 2] -= 0.5
    return cv2.warpAffine(image, shifted, size_wh, borderValue=(PADDING,) * 3)


def write_image(path: Path, image: np.ndarray) -> None:
    encoded, data = cv2.imencode(path.suffix, image)
    if not encoded:
        raise InputError(f"{path}: cannot encode an image of shape {image.shape} in this format")
    write_bytes(path, data.tobytes())
