import struct
import zlib

import cv2
import numpy as np
import pytest
from helpers import put
from PIL import Image, ImageOps

from obb_runtime.errors import InputError
from obb_runtime.media.images import read_header, read_image, warp, write_image
from obb_runtime.structures import geometry

RAMP = np.tile(np.arange(256, dtype=np.uint8), (8, 1))


@pytest.mark.parametrize(
    "pixels",
    [
        RAMP,
        np.dstack([RAMP] * 3 + [0 * RAMP + 255]),
        RAMP * np.uint16(257),
        RAMP.astype(np.uint16) * 16 + RAMP // 16,
    ],
    ids=["grey", "rgba", "16-bit", "12 bits in 16"],
)
@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_every_depth_reads_as_the_same_picture(tmp_path, pixels, suffix):
    write_image(path := tmp_path / f"a{suffix}", pixels)
    assert read_image(path) == pytest.approx(np.dstack([RAMP] * 3).astype(int), abs=1)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_an_image_as_a_viewer_does(tmp_path, suffix, orientation):
    exif, stored = Image.Exif(), Image.new("RGB", (60, 20))
    exif[274] = orientation
    stored.paste((255, 255, 255), (0, 0, 16, 8))
    stored.save(path := tmp_path / f"a{suffix}", exif=exif)
    shown = ImageOps.exif_transpose(Image.open(path))
    assert read_header(path).size_wh == shown.size
    assert np.array_equal(read_image(path) > 127, np.array(shown) > 127)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".bmp"])
def test_a_cut_off_image_is_refused(tmp_path, random, suffix):
    write_image(path := tmp_path / f"a{suffix}", random.integers(0, 255, (200, 200, 3), np.uint8))
    put(path, path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(InputError, match=path.name):
        read_image(path)


def test_too_many_pixels_are_refused_from_the_header(tmp_path):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 50_000, 50_000, 8, 2, 0, 0, 0))
    with pytest.raises(InputError, match="over the limit"):
        read_image(put(tmp_path / "a.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")))


@pytest.mark.parametrize("rows", [2, 3])
def test_warp_moves_pixels_as_it_moves_points(rows):
    image = np.zeros((40, 40, 3), np.uint8)
    image[10:14, 20:24] = 255
    matrix = np.array([[0, -2, 80], [2, 0, 0], [0, 0, 1]])[:rows]
    moved = warp(image, matrix, (80, 80))[5:-5, 5:-5, 0]
    moments = cv2.moments(moved)
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 5.5
    assert centre == pytest.approx(geometry.transform_points(np.array([22, 12]), matrix), abs=0.02)
