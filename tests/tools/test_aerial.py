"""The scenes that the ready model learns from, on plain ground."""

import importlib

import numpy as np
import pytest
from helpers import ROOT, blank

from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations


@pytest.fixture
def tool(monkeypatch, random):
    monkeypatch.syspath_prepend(ROOT / "tools" / "aerial")
    return importlib.import_module


@pytest.mark.parametrize("heading", [0.3, 2, 4.5])
def test_a_label_holds_its_vehicle_and_faces_its_way(tool, heading):
    canvas = tool("canvas").Canvas(np.zeros((200, 200, 3), np.uint8), Annotations.empty(), 10)
    body, light = tool("vehicles").car(), tool("sprites").random_light(np.array([0, -0.8]))
    body.coat(body.points[:, 0] > -9, (0.9, 0, 0))
    body.coat(body.points[:, 0] > 1, (0, 0, 0.9))
    sprite = tool("sprites").draw(body, heading, np.ones(3), light)
    canvas.stand([tool("canvas").Thing(sprite, np.array([90, 110]), heading, 0)], light)
    pixels, objects = canvas.seen(squash=0.78)
    box = geometry.boxes_from_quads(objects.quads)[0]

    def reach(mask):
        return geometry.along_and_across(np.argwhere(mask)[:, ::-1] + 0.5 - box[:2], box[4:])

    assert np.ptp(reach(pixels.any(axis=2)), axis=1) == pytest.approx(box[2:4], abs=4)
    assert np.mean(reach(pixels.any(axis=2)), axis=1) == pytest.approx([0, 0], abs=2.5)
    assert reach(pixels[..., 2] > pixels[..., 0])[0].mean() > box[2] / 5


def test_real_vehicles_keep_their_labels_in_a_mosaic(tool, tmp_path):
    sources, path = tool("sources"), blank(tmp_path / "a.png")
    tool("ground").pixels_of(path)[40:60, 80:120] = 255
    quads = geometry.quads_from_bounds(np.array([[80.0, 40, 120, 60]]))
    car = Annotations(quads, np.zeros(1, int), np.zeros(1, bool), np.zeros(1, bool))
    pictures = {sources.SOURCES[0]: [LabelledImage("a", path, (200, 100), car)]}
    pixels, objects = tool("ground").mosaic(pictures, 600, 10)
    x, y = geometry.centres(objects.quads[~objects.difficult]).astype(int).T
    assert len(x) > 10 and (pixels[y, x] > 200).all()
