import numpy as np
import pytest
from helpers import agreement, obb

from obb_runtime import Detector
from obb_runtime.media.images import read_image, resize, write_image
from obb_runtime.media.picture import Bitmap


def counting_searches(detector):
    searched, search = [], detector.auto_scale.search
    detector.auto_scale.search = lambda picture: searched.append(picture.id) or search(picture)
    return searched


@pytest.fixture
def pixels(photo):
    return read_image(photo)


@pytest.mark.parametrize("size", [0.35, 3.5])
def test_the_ready_model_finds_the_same_vehicles_at_any_size(pixels, size):
    found = Detector("aerial")(resize(pixels, size)).moved(np.eye(2, 3) / size)
    assert agreement(found, Detector("aerial", scale=1)(pixels)) > 0.75


@pytest.mark.parametrize("size", [0.4, 1, 3])
def test_so_does_a_model_of_ones_own(run, pixels, size):
    detector = Detector(run)
    found = detector(resize(pixels, size)).moved(np.eye(2, 3) / size)
    assert agreement(found, Detector(run, scale=1)(pixels)) > 0.7
    assert size != 1 or detector.auto_scale.choice.scale == 1


def test_small_vehicles_are_found_in_the_corner_of_a_large_picture(pixels):
    small, large = resize(pixels, 0.35), np.full((1500, 2400, 3), 110, np.uint8)
    large[-len(small) :, : len(small)] = small
    assert Detector("aerial").search_scale(Bitmap(large)).scale > 1.4


def test_a_video_is_searched_until_it_shows_something_and_then_no_more(pixels):
    detector = Detector("aerial")
    searched, small = counting_searches(detector), resize(pixels, 0.35)
    frames = [np.full_like(small, 110)] * 2 + [small] * 20
    counts = [len(detector(Bitmap(frame, frame=n))) for n, frame in enumerate(frames)]
    assert len(searched) == 2 and counts[0] == 0 and counts[-1] > 10


def test_a_folder_is_searched_again_only_where_its_pictures_differ(pixels, tmp_path):
    small = resize(pixels, 0.4)
    images = [np.full_like(small, 110), small, small[::-1], np.full_like(small, 90), small]
    for name, image in zip("abcdef", [*images, resize(pixels, 3)]):
        write_image(tmp_path / "in" / f"{name}.png", image)
    detector = Detector("aerial")
    searched = counting_searches(detector)
    scales = [detector.scale_for(picture) for picture, _ in detector.each(tmp_path / "in")]
    assert "c" not in searched and len(set(scales[1:5])) == 1 and scales[1] > 1.5 > 0.6 > scales[5]
    told = obb("predict", "aerial", tmp_path / "in", "--out", tmp_path / "out").stderr
    assert f"{scales[1]:.2g} for 4" in told and f"{scales[5]:.2g} for 1" in told


def test_a_given_or_known_scale_is_not_searched_for(pixels):
    given, known, placed = Detector("aerial", scale=2), Detector("aerial"), Bitmap(pixels)
    placed.metres_per_pixel = 0.25
    searched = [counting_searches(detector) for detector in (given, known)]
    given(pixels), known(placed)
    assert searched == [[], []] and known.scale_for(placed) == 2
