"""Folders as they are downloaded and moved about, and what other tools need of ours."""

import numpy as np
import pytest
import yaml
from helpers import blank, degrees, dota_rows, obb, put, quads

from obb_runtime.labels.folder import read_folder, with_usable_splits

CAR = quads((60, 50, 40, 20, 30))


def add(folder, image, label, text=None):
    blank(folder / image)
    put(folder / label, dota_rows(CAR) if text is None else text)


def splits(folder):
    data = with_usable_splits(read_folder(folder))
    assert data.broken == []
    return {image.id: image.split for image in data.images}


def test_hrsc_is_read_once_and_split_by_its_lists(tmp_path):
    for name, part, split in (
        ("1", "Train", "train"),
        ("2", "Train", "val"),
        ("3", "Test", "test"),
    ):
        put(tmp_path / f"ImageSets/{split}.txt", name)
        for folder in (tmp_path / "FullDataSet", tmp_path / part):
            add(folder, f"AllImages/{name}.bmp", f"Annotations/{name}.txt")
            blank(folder / f"Segmentations/{name}.png")
    assert list(splits(tmp_path).values()) == ["train", "val", "test"]


def test_kitti_labels_the_left_camera_and_lists_its_val_images(tmp_path):
    row = "Car 0 0 0 85 50 115 76 1.5 2 4 0 2 10 0"
    for name, split in (("0", "val"), ("1", "train")):
        add(tmp_path / "training", f"image_2/{name}.png", f"label_2/{name}.txt", row)
        add(
            tmp_path / "training",
            f"image_3/{name}.png",
            f"calib/{name}.txt",
            "P2: 100 0 100 0 0 100 50 0 0 0 1 0",
        )
        put(tmp_path / f"ImageSets/{split}.txt", name)
    assert splits(tmp_path) == {"training/image_2/0": "val", "training/image_2/1": "train"}


@pytest.mark.parametrize("start", ["./", "/home/ada/set/", "C:\\set\\"])
def test_a_list_tells_images_of_one_name_apart(tmp_path, start):
    for camera, split in (("cam_a", "val"), ("cam_b", "train")):
        add(tmp_path, f"images/{camera}/1.jpg", f"labels/{camera}/1.txt")
        put(tmp_path / f"{split}.txt", f"{start}images/{camera}/1.jpg\n\n")
    assert splits(tmp_path) == {"images/cam_a/1": "val", "images/cam_b/1": "train"}


@pytest.mark.parametrize(
    ("beside", "path"), [(".", "set"), (".", "/content/datasets/set"), ("config", "../set")]
)
def test_places_in_data_yaml_start_from_its_path(tmp_path, beside, path):
    for day in ("monday", "sunday"):
        add(tmp_path / "set", f"images/{day}/1.jpg", f"labels/{day}/1.txt", "0 .5 .5 .2 .2")
    text = f"path: {path}\ntrain: images/sunday\nval: images/monday\nnames: [no]"
    put(tmp_path / beside / "data.yaml", text)
    assert list(splits(tmp_path / beside).values()) == ["val", "train"]
    assert read_folder(tmp_path / beside).classes == ["no"]


@pytest.mark.parametrize(
    ("label", "images"),
    [
        ("7.txt", ["7_co.jpg", "7_ir.jpg"]),
        ("5f3a9c1e-high_street.txt", ["high street.jpg"]),
        ("a_gt.txt", ["a.jpg"]),
    ],
)
def test_a_mark_on_a_name_does_not_part_a_pair(tmp_path, label, images):
    for image in images:
        add(tmp_path, image, label, "0 .3 .5 .2 .2")
    data = read_folder(tmp_path)
    assert [image.path.name for image in data.images] == images[:1]
    assert data.objects.bounds == pytest.approx(np.array([[40, 40, 80, 60]]))


def test_other_near_names_get_a_hint_and_exact_names_go_first(tmp_path):
    add(tmp_path, "a_flipped.jpg", "a.txt")
    add(tmp_path, "b_co.jpg", "b_co.txt", "")
    put(tmp_path / "b.txt", dota_rows(CAR))
    data = read_folder(tmp_path)
    assert (data.broken, len(data.objects)) == ([], 0)
    assert data.notes == ["If a.txt is meant for a_flipped.jpg, give them the same name."]


def test_check_notices_an_image_in_both_train_and_val(tmp_path):
    add(tmp_path, "train/a.bmp", "train/a.txt")
    add(tmp_path, "val/copy.bmp", "val/copy.txt")
    assert "1 images are in both train and val (copy.bmp)" in obb("check", tmp_path).output
    put(tmp_path / "val/copy.bmp", (tmp_path / "train/a.bmp").read_bytes()[:-1] + b"\xff")
    assert "both" not in obb("check", tmp_path).output


def test_rectangles_alone_cannot_teach_bottom_faces(tmp_path):
    add(tmp_path, "a.jpg", "a.txt", "0 .3 .5 .2 .2")
    output = obb("check", tmp_path, "--task", "bottom-face", status=1).output
    assert "no vehicle has a bottom face" in output
    assert "1 vehicles have no bottom face" in output


def test_dota_gets_a_class_as_one_word(tmp_path):
    add(tmp_path / "in", "a.jpg", "a.txt", dota_rows(CAR, "small vehicle"))
    obb("convert", tmp_path / "in", "--to", "dota", "--out", tmp_path / "out")
    fields = (tmp_path / "out/train/labelTxt/a.txt").read_text().split()
    assert fields[8:] == ["small-vehicle", "0"]


def test_ultralytics_gets_a_val_and_no_object_centred_outside_its_image(tmp_path):
    cars = quads((205, 50, 40, 20, 10), (195, 50, 40, 20, 10))
    add(tmp_path / "in", "a.jpg", "a.txt", dota_rows(cars))
    result = obb("convert", tmp_path / "in", "--to", "yolo", "--out", out := tmp_path / "out")
    assert "1 objects were cut" in result.output
    assert (out / yaml.safe_load((out / "data.yaml").read_text())["val"]).is_dir()
    objects = read_folder(out).objects
    assert objects.centred_in((200, 100)).all()
    assert degrees(objects.quads) == pytest.approx([10, 10], abs=0.05)
    assert objects.quads[1] == pytest.approx(cars[1], abs=0.01)
