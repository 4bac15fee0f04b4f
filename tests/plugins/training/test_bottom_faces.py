import csv
import json

import numpy as np
import pytest
from helpers import TINY_MODEL, obb, scores_of

from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site
from obb_runtime.labels.folder import read_folder
from obb_runtime.scenes.sets import write_pole_set
from obb_runtime.structures import geometry


@pytest.fixture(scope="module")
def pole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pole")
    write_pole_set(folder / "data", 120, 8)
    options = "--model", "small", "--epochs", 9, "--no-export"
    obb("train", folder / "data", "--out", folder / "run", *options)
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


def test_predicted_faces_read_back_and_other_formats_are_refused(pole, tmp_path):
    model = TINY_MODEL.with_suffix(".safetensors")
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
