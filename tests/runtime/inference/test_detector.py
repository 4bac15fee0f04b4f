from dataclasses import replace

import numpy as np
import pytest
from helpers import agreement

from obb_runtime import Detector, InputError
from obb_runtime.media.images import read_image, resize


def test_files_arrays_and_folders_agree(detector, photo):
    expected = detector(photo)
    assert len(expected) > 10 and (np.diff(expected.scores) <= 0).all()
    pixels = read_image(photo)
    for image in (
        pixels,
        pixels * np.uint16(257),
        np.dstack([pixels, pixels[..., 0]]),
        pixels / 255,
    ):
        assert np.array_equal(detector(image).quads, expected.quads)
    for source in (photo.parent, photo.parent / "*_00?.jpg"):
        results = list(detector.each(source))
        assert (len(results), results[0][0].name) == (5, photo.name)
        assert np.array_equal(results[0][1].quads, expected.quads)


def test_odd_input(detector, photo):
    assert detector(np.zeros((1, 1), np.uint8)).quads.shape == (0, 4, 2)
    for image, message in (
        (np.zeros((3, 9, 9)), "must be"),
        (photo.parent, "each"),
        ("absent.jpg", "no image"),
    ):
        with pytest.raises(InputError, match=message):
            detector(image)


def test_tiles_tta_and_scale_find_the_same_objects(model, detector, photo):
    expected, tiled = detector(photo), Detector(model)
    tiled.card = replace(tiled.card, tile=320, tile_stride=160)
    assert agreement(tiled(photo), expected) > 0.9
    assert agreement(Detector(model, tta=True)(photo), expected) > 0.8
    large = Detector(model, scale=1 / 3)(resize(read_image(photo), 3))
    assert agreement(large.moved(np.eye(2, 3) / 3), expected) > 0.8
