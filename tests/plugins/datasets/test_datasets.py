"""Datasets, and augmentation checked against a painted front."""

import cv2
import numpy as np
import pytest
from helpers import blank, degrees, dota_rows, put, quads, truth
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope

from obb_plugins.datasets import CachedImageSampler, FrontPointDOTADataset, LabelledFolderDataset
from obb_plugins.structures import OrderedQuads
from obb_runtime.drawing.canvas import fixed_point
from obb_runtime.errors import InputError
from obb_runtime.labelling.writing import write_labels
from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.structures import geometry

AUGMENTATIONS = {
    "view": [{"type": "RandomView", "size": 160, "near_object": 0.7, "sharp": 0.3}],
    "colour": [{"type": "RandomColour"}],
    "flip": [
        {
            "type": "mmdet.RandomFlip",
            "prob": 0.9,
            "direction": ["horizontal", "vertical", "diagonal"],
        }
    ],
    "rotate": [{"type": "RandomRotate", "prob": 1, "angle_range": 180}],
    "stretch": [{"type": "mmdet.Resize", "scale": (300, 200)}],
    "crop": [{"type": "mmdet.RandomCrop", "crop_size": (150, 150), "allow_negative_crop": True}],
    "mosaic": [
        {"type": "mmdet.CachedMosaic", "img_scale": (200, 200)},
        {"type": "RandomView", "size": 200},
    ],
}


@pytest.fixture(autouse=True)
def scope():
    with DefaultScope.overwrite_default_scope("mmrotate"):
        yield


def painted(corners):
    """Each object is blue, with a red front third."""
    image = np.zeros((200, 200, 3), np.uint8)
    for quad in corners:
        nose = np.concatenate([quad[:2], quad[[1, 0]] + (quad[2:] - quad[[1, 0]]) / 3])
        for outline, colour in ((quad, (255, 0, 0)), (nose, (0, 0, 255))):
            cv2.fillConvexPoly(image, fixed_point(outline), colour, shift=4)
    count = len(corners)
    return {
        "img": image,
        "img_shape": (200, 200),
        "gt_bboxes": OrderedQuads.from_quads(corners, np.ones(count, bool)),
        "gt_bboxes_labels": np.zeros(count, np.int64),
        "gt_ignore_flags": np.zeros(count, bool),
    }


@pytest.mark.parametrize("name", AUGMENTATIONS)
def test_the_labelled_front_stays_on_the_painted_one(random, name):
    pipeline, checked = Compose(AUGMENTATIONS[name]), 0
    for _ in range(30):
        result = pipeline(painted(quads((70, 70, 60, 24, 30), (130, 130, 60, 24, 210))))
        corners, image = result["gt_bboxes"].quads, result["img"].astype(int)
        assert (geometry.signed_areas(corners) > 0).all()
        for quad, axis in zip(corners, geometry.axes(corners)):
            if quad.min() > 0 and (quad < image.shape[1::-1]).all():
                points = (quad.mean(axis=0) + np.outer([0.35, -0.35], axis)).astype(int)
                front, rear = image[points[:, 1], points[:, 0]]
                if front.std() + rear.std() == 0:  # cut away by a mosaic's seam
                    continue
                assert front[2] >= front[0] and rear[0] >= rear[2]
                checked += front[2] > front[0] + 50 and rear[0] > rear[2] + 50
    assert checked >= 15


@pytest.mark.parametrize(
    ("direction", "heading"), [("horizontal", 150), ("vertical", 330), ("diagonal", 210)]
)
def test_stock_flips(direction, heading):
    boxes = painted(quads((100, 100, 40, 20, 30)))["gt_bboxes"]
    boxes.flip_((200, 200), direction)
    assert boxes.quads == pytest.approx(quads((100, 100, 40, 20, heading)), abs=1e-4)


def test_a_box_cut_by_two_edges_keeps_its_angle():
    crop = Compose([{"type": "mmdet.RandomCrop", "crop_size": (200, 200)}])
    assert degrees(crop(painted(quads((10, 5, 80, 20, 20))))["gt_bboxes"].quads) == [20]


def add(root, name, size, corners, difficult=0, labels="labelTxt"):
    blank(root / "train" / "images" / f"{name}.png", size)
    put(root / "train" / labels / f"{name}.txt", dota_rows(corners, "ship", difficult))


def test_a_doubtful_place_is_not_taught_though_a_difficult_dota_object_is(tmp_path):
    corners = quads((50, 50, 40, 20, 0), (120, 50, 40, 20, 0))
    image = blank(tmp_path / "ours" / "a.png")
    write_labels(image, truth(corners, difficult=[False, True]), ["car"], (200, 100))
    add(tmp_path / "dota", "a", (200, 100), corners, difficult=1)
    for folder, ignored in (("ours", [False, True]), ("dota", [False, False])):
        dataset = LabelledFolderDataset(data_root=str(tmp_path / folder), split="train")
        assert dataset.get_data_info(0)["instances"].ignored.tolist() == ignored


def test_tiles_come_straight_from_whole_images(tmp_path):
    add(tmp_path, "P1", (1536, 1024), quads((1030, 50, 40, 20, 210)))
    dataset = FrontPointDOTADataset(
        data_root=str(tmp_path), tile=1024, stride=512, pipeline=[{"type": "LoadOrderedQuads"}]
    )
    first, second = dataset
    assert (first["img_id"], second["img_id"], second["img"].shape) == (
        "P1__1024__0___0",
        "P1__1024__512___0",
        (1024, 1024, 3),
    )
    assert (first["gt_ignore_flags"].tolist(), second["gt_ignore_flags"].tolist()) == (
        [True],
        [False],
    )
    assert second["gt_bboxes"].quads == pytest.approx(quads((518, 50, 40, 20, 210)), abs=0.01)


def test_tiles_from_the_splitter_score_as_one_image(tmp_path):
    add(tmp_path, "P6__1024__0___0", (1024, 1024), quads((1015, 50, 40, 20, 0)), 2, "annfiles")
    add(tmp_path, "P6__1024__824___0", (1024, 1024), quads((191, 50, 40, 20, 0)), 0, "annfiles")
    labels = FrontPointDOTADataset(data_root=str(tmp_path), test_mode=True).metainfo["truth"]
    assert (list(labels), labels["P6"].difficult.tolist()) == (["P6"], [False])
    assert labels["P6"].quads == pytest.approx(quads((1015, 50, 40, 20, 0)))


@pytest.mark.parametrize(("version", "count"), [("1.0", 15), ("1.5", 16), ("2.0", 18)])
def test_dota_versions(tmp_path, version, count):
    add(tmp_path, "P1", (64, 64), quads((30, 30, 40, 20, 0)))
    assert (
        len(FrontPointDOTADataset(data_root=str(tmp_path), version=version).metainfo["classes"])
        == count
    )


def test_no_usable_box_stops_before_training(tmp_path):
    add(tmp_path, "P1", (64, 64), quads((30, 30, 40, 0, 0)))
    with pytest.raises(
        InputError, match=r"no usable object of ship\nSkipped 1 objects with no area"
    ):
        FrontPointDOTADataset(data_root=str(tmp_path), classes="ship")


def test_a_small_cache_still_decodes_each_image_once_an_epoch(scenes, monkeypatch):
    reads, read = [], LabelledImage.pixels
    monkeypatch.setattr(
        LabelledImage, "pixels", lambda image: reads.append(image.id) or read(image)
    )
    dataset = LabelledFolderDataset(data_root=str(scenes), crop=128, cache_gb=0.008)
    order = list(CachedImageSampler(dataset, seed=0))
    assert sorted(order) == list(range(len(dataset))) != order
    for index in order:
        dataset.pixels(index)
    assert len(reads) == len(set(reads)) == 30


@pytest.mark.parametrize(("balance", "ratio"), [(0, 1), (0.5, 11 / 6), (1, 21 / 6)])
def test_balance_gives_a_rare_class_more_crops(tmp_path, balance, ratio):
    objects = quads(*[(40, 40, 30, 12, 0)] * 25)
    for number, name in enumerate(["plane"] + ["ship"] * 4):
        blank(tmp_path / f"train/images/{number}.png")
        put(tmp_path / f"train/labelTxt/{number}.txt", dota_rows(objects, name))
    dataset = FrontPointDOTADataset(data_root=str(tmp_path), crop=128, balance=balance)
    crops = np.bincount([index for index, _ in dataset.data_list])
    assert crops[0] / crops[1] == pytest.approx(ratio, rel=0.01)
