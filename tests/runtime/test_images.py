"""Images, video and the generated scenes."""

import struct
import zlib

import av
import cv2
import numpy as np
import pytest
from helpers import obb, put
from PIL import Image, ImageOps

from obb_runtime import geometry
from obb_runtime.errors import InputError
from obb_runtime.images import read_header, read_image, warp, write_image
from obb_runtime.scenes.camera import Camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.vehicles import Vehicle
from obb_runtime.scenes.world import World, random_world
from obb_runtime.sources.video import read_frames, writing_video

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


@pytest.fixture
def video(tmp_path):
    """Ninety frames of one view, with four others of two frames each."""
    with writing_video(path := tmp_path / "clip.mp4") as write:
        for number in range(98):
            level = {20: 60, 21: 60, 40: 120, 41: 120, 60: 180, 61: 180, 80: 240, 81: 240}.get(
                number, 0
            )
            write(np.full((48, 64, 3), level, np.uint8), number / 25 + (number > 50))
    return path


def test_frames_keep_their_real_times(video):
    seconds = [frame.seconds for frame in read_frames(video)]
    assert (len(seconds), seconds[50], seconds[51]) == (98, pytest.approx(2), pytest.approx(3.04))


def test_a_cut_off_video_gives_its_frames_and_then_an_error(video, tmp_path):
    with (
        av.open(video) as source,
        av.open(cut := tmp_path / "cut.mp4", "w", options={"movflags": "faststart"}) as copy,
    ):
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.stream = stream
            copy.mux(packet)
    put(cut, cut.read_bytes()[:-600])
    frames = []
    with pytest.raises(InputError, match=r"cut\.mp4: cut off"):
        frames.extend(read_frames(cut))
    assert 10 < len(frames) < 98


def test_frames_picks_the_different_ones(video, tmp_path):
    def levels(folder):
        return sorted(round(read_image(path).mean() / 60) for path in folder.iterdir())

    obb("frames", video, "--out", tmp_path / "first", "--count", 3)
    assert levels(tmp_path / "first") == [0, 2, 4]
    obb("frames", video, "--out", tmp_path / "next", "--count", 2, "--unlike", tmp_path / "first")
    assert levels(tmp_path / "next") == [1, 3]


def test_a_generated_car_has_its_tail_lights_at_its_labelled_rear(random):
    ground = 0 * random_world(random).ground
    car = Vehicle(0, np.array([4.5, 1.8, 1.45]), (120, 120, 120), heading=np.pi / 2)
    camera = Camera((0, 0, 80), np.pi / 2, np.pi / 2, 1600, (200, 200))
    image, objects = photograph(World(ground, np.array([0, 0, 1]), [car]), camera, random)
    assert geometry.boxes_from_quads(objects.quads)[0] == pytest.approx(
        [100, 100, 90, 36, -np.pi / 2]
    )
    assert geometry.signed_areas(objects.quads) > 0
    red_rows = np.argwhere(image[..., 2].astype(int) - image[..., 0] > 100)[:, 0]
    assert red_rows.mean() == pytest.approx(144, abs=2)
