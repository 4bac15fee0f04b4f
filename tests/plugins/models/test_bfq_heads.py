import numpy as np
import pytest
import torch
from helpers import TRAPEZOID, faces
from mmdet.structures import DetDataSample
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope
from mmengine.structures import InstanceData
from mmrotate.registry import MODELS
from plugin_helpers import CODERS

from obb_plugins.structures import as_box_type

BOX = [0, -60, 100, 40]


def build_head(name):
    torch.manual_seed(0)
    kind = {"type": "FastBFQHead"} if name == "fast" else {"type": "BFQHead", "coder": CODERS[name]}
    return MODELS.build({**kind, "num_classes": 1, "in_channels": [48] * 3, "strides": [8, 16, 32]})


def sample(taught, ignored):
    parts = [
        InstanceData(bboxes=as_box_type(part), labels=torch.from_numpy(part.labels))
        for part in (taught, ignored)
    ]
    return DetDataSample(gt_instances=parts[0], ignored_instances=parts[1])


@pytest.mark.parametrize("name", [*CODERS, "fast"])
def test_each_head_learns_a_face(name):
    corners = np.array([[[70.0, 52], [86, 62], [40, 80], [24, 70]]])
    head, vehicle = build_head(name), faces(corners, [[23, 36, 85, 79]])
    levels = [torch.randn(1, 48, 96 // s, 96 // s, requires_grad=True) for s in (8, 16, 32)]
    optimiser = torch.optim.Adam([*levels, *head.parameters()], 0.04)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, 150)
    for _ in range(150):
        optimiser.zero_grad()
        sum(head.loss(levels, [sample(vehicle, vehicle[:0])]).values()).backward()
        optimiser.step()
        schedule.step()
    assert head.detect(levels)[0].quads[:1] == pytest.approx(corners, abs=2)


@pytest.mark.parametrize("name", ["c2", "fast"])
def test_an_ignored_region_is_not_background(name):
    head, region = build_head(name), faces(TRAPEZOID, [[0, 0, 96, 96]], has_front=False)
    levels = [torch.randn(1, 48, 96 // s, 96 // s) for s in (8, 16, 32)]
    assert sum(head.loss(levels, [sample(region[:0], region)]).values()) == 0
    assert sum(head.loss(levels, [sample(region[:0], region[:0])]).values()) > 0


def test_a_flip_swaps_left_and_right_and_moves_the_box():
    results = {
        "img": np.zeros((50, 200, 3), np.uint8),
        "gt_bboxes": as_box_type(faces(TRAPEZOID, [BOX])),
    }
    flipped = Compose([{"type": "mmdet.RandomFlip", "prob": 1.0}])(results)["gt_bboxes"]
    assert flipped.quads.tolist() == [[[100, 0], [200, 0], [180, 40], [120, 40]]]
    assert flipped.boxes.tolist() == [[100, -60, 200, 40]]


@pytest.fixture(autouse=True)
def scope():
    with DefaultScope.overwrite_default_scope("mmrotate"):
        yield
