"""Reading, resizing and writing images. Pixels are (H, W, 3) uint8 in OpenCV's BGR order."""

from __future__ import annotations

import warnings
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image

from obb_runtime.errors import InputError
from obb_runtime.files import replacing

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
# What OpenCV agrees to decode: about 32,000 px square, and 3 GB in memory.
MAX_PIXELS = 2**30
# The grey that stands for "no image here", in training and in use.
PADDING = 114
EXIF_TURNS_SIDEWAYS = (5, 6, 7, 8)


class ImageHeader(NamedTuple):
    size_wh: tuple[int, int]  # as a viewer shows it, after EXIF rotation
    sideways: bool  # whether that rotation swaps width and height


def read_header(path: Path) -> ImageHeader:
    """An image's size, without decoding it."""
    # Pillow's own limit is below the size of DOTA-v2.0's images, and ours is checked next.
    limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with warnings.catch_warnings(), Image.open(path) as image:
            warnings.simplefilter("ignore")
            width, height = image.size
            # The base method reads only what came before the pixels; PNG's own decodes them.
            orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
            sideways, is_tiff = orientation in EXIF_TURNS_SIDEWAYS, image.format == "TIFF"
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: not a readable image ({error})") from error
    finally:
        Image.MAX_IMAGE_PIXELS = limit
    if width * height > MAX_PIXELS:
        raise InputError(f"{path}: {width} x {height} px is over the limit of {MAX_PIXELS:,} px")
    turned = sideways and not is_tiff  # Pillow has already turned a TIFF's size
    return ImageHeader((height, width) if turned else (width, height), sideways)


def read_image(path: Path, apply_exif: bool = True) -> np.ndarray:
    """Decode a grey, colour, RGBA or 16-bit image."""
    read_header(path)
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH
    flags |= 0 if apply_exif else cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    if pixels is None:
        raise InputError(f"{path}: the image is cut off or damaged")
    return to_8_bit(pixels)


def white_level(pixels: np.ndarray) -> float:
    """The value that stands for white. Cameras keep 10, 12 or 14 bits in a 16-bit file."""
    if pixels.dtype == np.uint8:
        return 255
    brightest = float(np.max(pixels, initial=0, where=np.isfinite(pixels)))
    if pixels.dtype.kind == "f" and brightest <= 1.5:
        return 1
    return 2 ** max(int(brightest).bit_length(), 8) - 1


def to_8_bit(pixels: np.ndarray, white: float | None = None) -> np.ndarray:
    if pixels.dtype == np.uint8:
        return pixels
    scaled = np.nan_to_num(pixels.astype(np.float32) * (255 / (white or white_level(pixels))))
    return np.rint(scaled.clip(0, 255)).astype(np.uint8)


def resize(image: np.ndarray, scale: float) -> np.ndarray:
    """Resize so that a point at p lands at exactly p * scale."""
    if scale == 1:
        return image
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)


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
    with replacing(path) as partial:
        partial.write_bytes(data.tobytes())
