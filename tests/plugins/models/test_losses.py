import math

import numpy as np
import pytest
import torch
from helpers import degrees, quads, random_quads, shapely_iou
from mmcv import ops
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from mmrotate.registry import MODELS

from obb_plugins.models import AxisFrontHead, FrontPointHead, IoUCosLoss
from obb_plugins.models.task_modules.grid import Priors
from obb_plugins.models.task_modules.targets import Targets
from obb_plugins.structures import OrderedQuads
from obb_plugins.structures.device_ops import mmcv_nms
from obb_plugins.structures.rotated_boxes import rotated_iou
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import nms, suppress

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)]
ANCHORS = [(w, 2.4 * w) for w in (6, 10, 16, 24, 36, 50, 70, 100, 160)]


def boxes(corners):
    return torch.from_numpy(geometry.boxes_from_quads(corners))


def sample(corners, has_front=True, ignored=()):
    def instances(part):
        part = np.reshape(part, (-1, 4, 2))
        tensor = OrderedQuads.from_quads(part, np.full(len(part), has_front))
        return InstanceData(bboxes=tensor, labels=torch.zeros(len(part), dtype=torch.long))

    return DetDataSample(gt_instances=instances(corners), ignored_instances=instances(ignored))


@pytest.fixture(params=["paper", "axis"])
def head(request):
    torch.manual_seed(0)
    options = {"num_classes": 2, "in_channels": [32] * 3, "strides": [8, 16, 32]}
    return (
        FrontPointHead(anchors=ANCHORS, **options)
        if request.param == "paper"
        else AxisFrontHead(**options)
    )


def features(images, side, device="cpu"):
    return [
        torch.randn(images, 32, side // s, side // s, device=device, requires_grad=True)
        for s in (8, 16, 32)
    ]


@pytest.mark.parametrize("device", DEVICES)
def test_iou_matches_shapely_and_mmcv(random, device):
    first, second = random_quads(random, 2000, 40), random_quads(random, 2000, 40)
    pair = boxes(first).float().to(device), boxes(second).float().to(device)
    ours = rotated_iou(*pair).cpu().numpy()
    assert ours == pytest.approx(shapely_iou(first, second), abs=1e-4)
    assert ours == pytest.approx(ops.box_iou_rotated(*pair, aligned=True).cpu().numpy(), abs=1e-3)


def test_iou_with_coinciding_and_right_angled_edges(random):
    first, second = (
        quads(*random.integers(1, 5, (2000, 5)) * (1, 1, 2, 2, 90)).round() for _ in "ab"
    )
    assert rotated_iou(boxes(first).float(), boxes(second).float()) == pytest.approx(
        shapely_iou(first, second), abs=1e-4
    )


def test_iou_gradients_are_exact(random):
    pair = [boxes(random_quads(random, 20, 15)).requires_grad_() for _ in "ab"]
    assert torch.autograd.gradcheck(rotated_iou, pair)


@pytest.mark.parametrize(("width", "lowest"), [(136.3634, 0.9999), (8e-7, 0)])
def test_a_box_against_itself(width, lowest):
    box = torch.tensor([[0, 0, 180.6422, width, 0.95596]], requires_grad=True)
    iou = rotated_iou(box, box.detach())
    iou.backward()
    assert lowest <= iou <= 1 and box.grad.isfinite().all()


def test_iou_cos_is_equation_11():
    loss = MODELS.build({"type": "IoUCosLoss", "reduction": "none", "has_front": True})
    turned = boxes(quads(*[(0, 0, 40, 20, angle) for angle in (0, 90, 180, 360)]))
    expected = [0, 1 - math.cos(math.pi / 4) / 3, 1, 0]
    assert loss(turned, turned[:1].expand(4, 5)).tolist() == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("other", [(40, 20, -89), (20, 40, 1), (40, 20, 271)])
def test_by_default_it_is_the_same_for_each_way_to_write_a_rectangle(other):
    first, second = quads((0, 0, 40, 20, 89)), quads((0, 0, *other))
    loss = IoUCosLoss()(boxes(first), boxes(second)).item()
    assert loss == pytest.approx(1 - shapely_iou(first, second)[0], abs=1e-3)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_a_large_box_in_half_precision(dtype):
    pred, target = (
        torch.tensor([[500, 500, 400, 300, 0.25]]),
        torch.tensor([[510, 490, 410, 300, 0.3]]),
    )
    with torch.autocast("cpu", torch.bfloat16):
        half = IoUCosLoss()(pred.to(dtype), target.to(dtype))
    assert half.item() == pytest.approx(IoUCosLoss()(pred, target).item(), abs=0.01)


def test_the_paper_head_decodes_equations_1_to_5():
    head = FrontPointHead(1, anchors=ANCHORS)
    raw = torch.tensor([[math.log(3), 0, math.log(3), 0, 1, 2.5, 0, 0]])
    box, front = head.decode(
        raw, Priors(torch.tensor([[4.0, 7.0]]), torch.tensor([[8.0]]), torch.tensor([1]))
    )
    assert box[0].tolist() == pytest.approx([40, 60, 24, 22.5, math.pi / 2], abs=1e-5)
    assert front[0].tolist() == [5, 9.5]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("corners", [quads((20, 20, 30, 0, 0), (40, 40, 1, 1, 0)), quads()])
def test_degenerate_and_empty_batches_stay_finite(head, corners, device):
    total = sum(
        head.to(device).loss(features(2, 64, device), [sample(corners), sample(quads())]).values()
    )
    total.backward()
    assert total.isfinite() and all(
        parameter.grad.isfinite().all() for parameter in head.parameters()
    )


def test_3000_cars_train_and_come_back_uncapped(head):
    cars = quads(*[(9 + 18 * (n % 55), 9 + 18 * (n // 55), 14, 7, n) for n in range(3000)])
    levels = features(1, 1024)
    grid = head.flatten(head(levels))[1]
    priors, targets = head.assign(Targets.from_samples([sample(cars)], "cpu"), grid)
    assert len(targets.boxes.unique(dim=0)) == 3000 and len(priors) <= 3000 * 27
    assert sum(head.loss(levels, [sample(cars)]).values()).isfinite()
    head.test_cfg.update(score_thr=1e-4, nms_iou=0.9)
    assert len(head.detect(features(1, 320))[0]) > 3000


def test_an_ignored_object_is_not_background(head):
    levels, car = features(1, 64), quads((30, 30, 30, 14, 0))
    head.start_channels_at(slice(6, None), 2.0)
    plain, spared = (
        sum(head.loss(levels, [sample(quads(), ignored=part)]).values()) for part in ((), car)
    )
    assert spared < plain


def test_a_box_without_a_front_costs_the_same_from_any_corner(head):
    levels, car = features(1, 64), quads((30, 29, 30, 14, 25))
    losses = [
        sum(head.loss(levels, [sample(np.roll(car, n, axis=1), False)]).values()).item()
        for n in range(4)
    ]
    assert losses == pytest.approx([losses[0]] * 4, rel=1e-4)


def test_each_head_learns_two_opposite_cars(head):
    cars, levels = quads((27, 25, 30, 14, 30), (67, 70, 30, 14, 210)), features(1, 96)
    optimiser = torch.optim.Adam([*levels, *head.parameters()], 0.05)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, 200)
    for _ in range(200):
        optimiser.zero_grad()
        sum(head.loss(levels, [sample(cars)]).values()).backward()
        optimiser.step()
        schedule.step()
    learnt = suppress(head.candidates(levels, 0.5)[0], 0.3)
    assert sorted(degrees(learnt.quads)) == pytest.approx([30, 210], abs=3)


@pytest.mark.parametrize("device", DEVICES)
def test_mmcv_and_our_cpu_operators_agree(random, device):
    corners, scores, labels = (
        random_quads(random, 500),
        random.random(500),
        random.integers(0, 3, 500),
    )
    assert (
        mmcv_nms(corners, scores, labels, 0.3, torch.device(device)).tolist()
        == nms(corners, scores, labels, 0.3).tolist()
    )


@pytest.mark.parametrize("device", DEVICES)
def test_nearly_equal_boxes_become_one(random, device):
    once = quads(*[(50 * (n % 20), 50 * (n // 20), 30, 14, 7 * n) for n in range(400)]) + 4000
    twice = np.concatenate([once, once + random.normal(0, 1e-4, once.shape)])
    kept = mmcv_nms(twice, random.random(800), np.zeros(800, int), 0.3, torch.device(device))
    assert sorted(kept % 400) == list(range(400))
