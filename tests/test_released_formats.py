"""Files that released versions wrote, and what they made of them. Never write these again."""

import json

import numpy as np
import pytest
from helpers import RELEASED

from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site, reference_pixels
from obb_runtime.inference.backends import OpenVinoBackend

PIXELS = np.array([[10.0, 100], [110, 30]])


@pytest.mark.parametrize("name", ["model.safetensors", "model.onnx", "model_openvino"])
def test_model_file_1(name):
    folder = RELEASED / "model_1"
    expected, detector = json.loads((folder / "expected.json").read_text()), Detector(folder / name)
    card = json.loads(detector.card.to_json())
    assert {key: card[key] for key in expected["card"]} | {"format_version": 1} == expected["card"]
    if name == "model_openvino":  # bf16 would turn so rough a model's boxes
        detector.backend = OpenVinoBackend(folder / name, exact=True)
    found = detector(folder / "scene.jpg")
    assert found.quads == pytest.approx(np.array(expected["quads"]), abs=0.05)
    assert found.scores == pytest.approx(expected["scores"], abs=1e-3)
    assert found.labels.tolist() == expected["labels"]


@pytest.mark.parametrize("name", ["site_1.yaml", "site_2.yaml"])
def test_the_ground_of_a_site_file(name):
    site = load_site(RELEASED / name)
    assert (site.size_wh, site.origin_lon_lat) == ((160, 120), (9, 50))
    assert site.lens[:5] == (200, 200, 80, 60, -0.1)
    # Two of its control points: the origin, and 0.0002 degrees east and 0.0003 north of it.
    assert site.to_ground(PIXELS) == pytest.approx(np.array([[0, 0], [14.34, 33.37]]), abs=0.01)


def test_the_marks_of_site_file_2():
    site = load_site(RELEASED / "site_2.yaml")
    assert [(mark.name, mark.points.tolist()) for mark in site.lines + site.arms + site.lanes] == [
        ("gate", [[30, 70], [130, 70]]),
        ("south", [[20, 80], [140, 80], [80, 110]]),
        ("north", [[50, 50], [110, 50], [80, 32]]),
        ("Straße", [[90, 100], [88, 60], [85, 35]]),
    ]
    assert site.lanes[0].width == 3.25
    assert reference_pixels(site.reference)[60, 100] == pytest.approx(100, abs=2)
