import zipfile

import pytest
import torch
from helpers import found, put, quads

from obb_plugins.evaluation import DOTASubmission
from obb_plugins.structures.instances import to_instances
from obb_runtime import InputError
from obb_runtime.labels.formats.dota import CLASSES


def submit(folder):
    metric = DOTASubmission(str(folder))
    metric.dataset_meta = {"classes": CLASSES["1.0"]}
    pair = found(quads((5, 50, 10, 4, 0), (5, 90, 10, 4, 0)), [0.914, 0.911])
    instances = to_instances(pair, torch.device("cpu")).to_dict()
    metric.process(
        None,
        [
            {
                "img_id": "P0006__1024__824___0",
                "ori_shape": (1024, 1024),
                "pred_instances": instances,
            }
        ],
    )
    metric.evaluate(1)
    return metric.out_dir


def test_the_submission_is_what_the_server_takes(tmp_path):
    task1, task2 = (zipfile.ZipFile(submit(tmp_path / n) / f"Task{n}.zip") for n in "12")
    assert task1.namelist() == [f"Task1_{name}.txt" for name in CLASSES["1.0"]]
    rows = [line.split() for line in task1.read("Task1_plane.txt").decode().splitlines()]
    assert [row[:3] for row in rows] == [
        ["P0006", "0.914000", "834.00"],
        ["P0006", "0.911000", "834.00"],
    ]
    assert task1.read("Task1_ship.txt").split()[:2] == [b"P0006", b"0"]
    assert task2.read("Task2_plane.txt").split()[2:6] == [b"824.00", b"48.00", b"834.00", b"52.00"]


def test_the_submission_folder_is_settled_before_inference(tmp_path):
    assert [submit(tmp_path / "out").name for _ in "ab"] == ["out", "out-2"]
    with pytest.raises(InputError, match="cannot write there"):
        DOTASubmission(str(put(tmp_path / "file", "") / "out"))
