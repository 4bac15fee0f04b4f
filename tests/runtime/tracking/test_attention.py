import cv2
import numpy as np
import pytest
from helpers import found, quads

from obb_runtime.media.picture import Bitmap
from obb_runtime.structures.geometry import quads_from_bounds
from obb_runtime.tracking.attention import Pace, Spotlight


def frames_looked_at(places_at):
    pace, taken = Pace(0.5), []
    for frame in range(12):
        if not pace.passes_over():
            pace.saw(found(quads(*((x, 50, 45, 18, 0) for x in places_at(frame)))))
            taken.append(frame)
    return taken


def test_the_pace_follows_the_traffic():
    assert frames_looked_at(lambda frame: []) == [0, 1, 3, 5, 7, 9, 11]
    assert frames_looked_at(lambda frame: [5 * frame]) == [0, 1, 3, 5, 7, 9, 11]
    assert frames_looked_at(lambda frame: [40 * frame]) == list(range(12))
    assert frames_looked_at(lambda frame: [40 * frame, *range(900, 1500, 60)]) == list(range(12))
    assert frames_looked_at(lambda frame: [40 * frame] * (frame > 6)) == [0, 1, 3, 5, *range(7, 12)]


def scene(seconds, *lefts):
    pixels = np.full((540, 960, 3), 90, np.uint8)
    for left in lefts:
        pixels[300:320, left : left + 44] = 250
    return Bitmap(pixels, seconds=seconds)


@pytest.fixture
def shown():
    return []


@pytest.fixture
def spotlight(shown):
    def detect(picture):
        shown.append(picture.size_wh)
        stats = cv2.connectedComponentsWithStats((picture.pixels[..., 0] > 200).view("u1"))[2][1:]
        return found(quads_from_bounds(np.c_[stats[:, :2], stats[:, :2] + stats[:, 2:4]] * 1.0))

    return Spotlight(detect, scale=1)


def test_a_window_finds_what_the_whole_frame_would(spotlight, shown):
    for frame in range(40):
        left = 20 * frame + 3  # it drives up to a parked one
        lefts = sorted(spotlight(scene(frame / 10, left, 840)).bounds[:, 0])
        assert lefts == [left, 840]
    assert shown.count((960, 540)) == 4 and np.prod(shown, axis=1).mean() < 960 * 540 / 3


def test_a_still_road_is_looked_at_once_a_second(spotlight, shown):
    assert [len(spotlight(scene(frame / 8, 500))) for frame in range(24)] == [1] * 24
    assert len(shown) == 3


def test_a_vehicle_that_leaves_is_forgotten(spotlight):
    assert [len(spotlight(one)) for one in (scene(0, 500, 99), scene(0.1, 99))] == [2, 1]
