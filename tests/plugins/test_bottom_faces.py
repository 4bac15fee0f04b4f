"""The eleven coders, the two heads, and bottom faces through training and the commands."""

import csv
import json

import numpy as np
import pytest
import torch
from helpers import ROOT, TRAPEZOID, faces, obb, scores_of
from hypothesis import given
from hypothesis import strategies as st
from mmdet.structures import DetDataSample
from mmengine.config import Config
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope
from mmengine.structures import InstanceData
from mmrotate.registry import MODELS, TASK_UTILS

from obb_plugins.models.bfq_coders import Reference
from obb_plugins.structures import as_box_type
from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site
from obb_runtime.labels.folder import read_folder
from obb_runtime.scenes.sets import write_pole_set
from obb_runtime.structures import geometry

CHANNELS = {
    "c1": 8,
    "c2": 8,
    "c3": 8,
    "c4": 8,
    "psa1": 6,
    "psa2": 8,
    "psa3": 6,
    "psa4": 8,
    "l1": 12,
    "l2": 40,
    "l3": 8,
}
CODERS = {
    name: Config.fromfile(ROOT / f"configs/bfq_yolov4_{name}.py").model.bbox_head.coder
    for name in CHANNELS
}
BOX = [0, -60, 100, 40]
AWKWARD = {
    "flat": [[0, 0], [100, 0], [100, 1e-4], [0, 1e-4]],
    "on one line": [[0, 0], [30, 0], [60, 0], [100, 0]],
    "a point": [[50, 0]] * 4,
    "far outside": [[-900, 500], [-700, 500], [-700, 900], [-900, 900]],
}


def reference(boxes, dtype=torch.float64):
    row = torch.tensor([[44, 12, 40, 28, 8]], dtype=dtype).expand(len(boxes), 5)
    return Reference(
        row[:, :2], row[:, 2:4], row[:, 4:], torch.as_tensor(boxes, dtype=dtype).view(-1, 4)
    )


@pytest.mark.parametrize("name", CODERS)
@given(
    heading=st.floats(-3.14, 3.14),
    skew=st.floats(0.3, 2.8),
    length=st.floats(5, 300),
    width=st.floats(5, 100),
    taper=st.floats(-0.3, 0.3),
    rise=st.floats(0, 80),
)
def test_decode_undoes_encode(name, heading, skew, length, width, taper, rise):
    coder = TASK_UTILS.build(CODERS[name])
    sides = np.array([[length], [width]]) * [
        [np.cos(a), np.sin(a)] for a in (heading, heading + skew)
    ]
    steps = np.array(geometry.CORNER_STEPS)
    steps[:2, 1] *= 1 if name.startswith("psa") else 1 + taper
    face = (steps @ sides + (70, -20))[None]
    where = reference(geometry.bounds(face) - (0, rise, 0, 0))
    codes = coder.encode(torch.from_numpy(face), where)
    assert codes.shape == (1, CHANNELS[name]) == (1, coder.channels)
    assert coder.decode(codes, where).numpy() == pytest.approx(face, abs=0.01)
    assert coder.loss(codes, torch.from_numpy(face), where) < 1e-3


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("c1", [-1.1, -12 / 28]),
        ("c2", [-84 / 8, -40 / 8]),
        ("c3", [-0.6, -26 / 28]),
        ("c4", [-64 / 8, -54 / 8]),
        ("psa1", [-34 / 8, -20 / 8, 0, 52 / 8, -np.pi / 2, 0]),
        ("psa4", [-34 / 8, -20 / 8, 0, np.log(80 / 28), 0, -1, 1, 0]),
        ("l1", [0, -1, -60 / 100 / 2**0.5]),
        ("l2", [0, 0, 0, 10, 61 / 102, 0, 10, 0, 0, 61 / 102]),
        ("l3", [1 - 61 / 408, 0.25 + 61 / 408]),
    ],
)
def test_codes_are_the_papers_equations(name, start):
    codes = TASK_UTILS.build(CODERS[name]).encode(torch.from_numpy(TRAPEZOID), reference([BOX]))
    assert codes[0, : len(start)].tolist() == pytest.approx(start, abs=1e-4)


@pytest.mark.parametrize("name", CODERS)
@pytest.mark.parametrize("corners", [*AWKWARD.values(), []], ids=[*AWKWARD, "empty"])
def test_awkward_faces_and_codes_stay_finite(name, corners):
    coder, face = TASK_UTILS.build(CODERS[name]), torch.tensor(corners).float().view(-1, 4, 2)
    where = reference([BOX] * len(face), torch.float32)
    wanted = coder.encode(face, where)
    for codes in (
        wanted,
        0 * wanted,
        0 * wanted + 1,
        0 * wanted + 1e4,
    ):  # equal codes are parallel lines
        codes = codes.clone().requires_grad_()
        results = torch.cat([coder.decode(codes, where).flatten(), coder.loss(codes, face, where)])
        results.sum().backward()
        assert results.isfinite().all() and codes.grad.isfinite().all()


def test_the_eleven_losses_are_on_one_scale(random):
    face = torch.from_numpy(TRAPEZOID * 0.8 + 5).expand(200, 4, 2)
    moved, where = (
        face + torch.from_numpy(random.normal(0, 10, (200, 4, 2))),
        reference([BOX] * 200),
    )
    coders = [
        TASK_UTILS.build(CODERS[name]) for name in CODERS if name != "l2"
    ]  # it also classifies
    losses = [coder.loss(coder.encode(moved, where), face, where).median() for coder in coders]
    assert max(losses) < 1.3 * min(losses)


@pytest.fixture(autouse=True)
def scope():
    with DefaultScope.overwrite_default_scope("mmrotate"):
        yield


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


@pytest.fixture(scope="module")
def pole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pole")
    write_pole_set(folder / "data", 120, 8)
    obb("train", folder / "data", "--out", folder / "run", "--epochs", 9, "--no-export")
    return folder


def test_the_commands_learn_predict_and_score_faces(pole, tmp_path):
    trained = json.loads((pole / "run/metrics.json").read_text())["mean"]
    assert trained["loose_f1"] > 0.4
    obb(
        "predict",
        pole / "run/model.safetensors",
        pole / "data/val/images",
        "--out",
        tmp_path,
        "--draw",
    )
    assert (
        (tmp_path / "detections.csv")
        .read_text()
        .splitlines()[0]
        .endswith("heading,xmin,ymin,xmax,ymax")
    )
    scored = scores_of(tmp_path, pole / "data")["mean"]
    assert scored["strict_f1"] == pytest.approx(trained["strict_f1"], abs=0.06)


def test_a_site_puts_the_faces_on_the_ground(pole, tmp_path):
    model, val = pole / "run/model.safetensors", pole / "data/val"
    photo, site = val / "images/val_000.jpg", val / "sites/val_000.yaml"
    obb("predict", model, photo, "--out", tmp_path, "--site", site)
    with (tmp_path / "detections.csv").open() as file:
        places = np.array(
            [[row["ground_x"], row["ground_y"]] for row in csv.DictReader(file)], float
        )
    wanted = load_site(site).footprints(read_folder(val).images[0].objects)[:, :2]
    assert np.median(np.linalg.norm(places[:, None] - wanted, axis=2).min(axis=1)) < 1.5
    assert (tmp_path / "drawn/top_down/val_000.jpg").exists()


def test_predicted_faces_read_back_and_other_formats_are_refused(pole, model, tmp_path):
    own, photo = pole / "run/model.safetensors", pole / "data/val/images/val_000.jpg"
    obb("predict", own, photo, "--out", tmp_path / "a", "--format", "labelme")
    back, expected = read_folder(tmp_path / "a").objects, Detector(own)(photo)
    assert geometry.centres(back.quads) == pytest.approx(geometry.centres(expected.quads), abs=0.01)
    assert back.boxes == pytest.approx(expected.boxes, abs=0.01)
    assert len(Detector(own, tta=True)(photo).boxes)
    assert (
        "cannot hold"
        in obb("predict", own, photo, "--out", tmp_path / "b", "--format", "dota", status=1).output
    )
    assert (
        "is aerial"
        in obb("train", pole / "data", "--out", tmp_path / "c", "--from", model, status=1).output
    )
