import json
import math
import os
import shutil
import signal

import pytest
from helpers import blank, contents, dota_rows, obb, put, quads, truth
from mmengine.config import Config

from obb_plugins.models.sizes import SIZES, Size
from obb_plugins.training.plan import Request, make_plan, size_for
from obb_plugins.training.progress import ProgressHook
from obb_runtime import Detector
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet


def metrics(folder):
    return json.loads((folder / "metrics.json").read_text())


def test_a_short_run_learns_and_leaves_everything(run, detector):
    names = {
        "model.safetensors",
        "config.py",
        "curves.png",
        "confusion.png",
        "metrics.json",
        "examples",
        "logs",
        "model.onnx",
        "model_openvino",
        ".obb",
    }
    assert {path.name for path in run.iterdir()} == names
    figures = metrics(run)
    assert figures["mean"]["ap50"] > 0.6 and figures["mean"]["heading_accuracy"] > 0.85
    assert (detector.score, detector.card.metres_per_pixel) == (figures["score_threshold"], 0.12)
    assert len((run / "config.py").read_text().splitlines()) < 30


def test_an_earlier_run_is_not_overwritten(run, model, scenes):
    assert "is not empty" in obb("train", scenes, "--out", run, status=1).output
    assert (
        "would be replaced"
        in obb("train", scenes, "--out", run, "--overwrite", "--from", model, status=1).output
    )


@pytest.mark.parametrize(
    ("sizes", "scale", "levels"),
    [
        ([(20, 9)], 1, 1),
        ([(240, 110)], 0.125, 1),
        ([(7, 3)], 2, 1),
        ([(140, 16)], 0.5, 2),
        ([(20, 6), (400, 100)], 1, 3),
    ],
)
def test_the_plan_follows_the_objects(tmp_path, sizes, scale, levels):
    objects = truth(quads(*[(0, 0, *size, 0) for size in sizes * 20]), list(range(len(sizes))) * 20)
    data = LabelledSet(["a", "b"], [], [LabelledImage("a", tmp_path, (9, 9), objects)])
    plan = make_plan(data, Request(tmp_path))
    assert (plan.scale, plan.network["neck"]["levels"]) == (scale, levels)
    assert type(plan.network["neck"]["levels"]) is int  # since it is written into a config
    assert plan.tile - plan.tile_stride > sizes[-1][0] * scale


def test_fine_tuning_to_other_classes_keeps_what_was_learnt(run, model, scenes, tmp_path):
    obb(
        "train",
        scenes,
        "--out",
        tmp_path,
        "--from",
        model,
        "--epochs",
        0.1,
        "--classes",
        "truck",
        "sedan",
        "--no-export",
    )
    assert Detector(tmp_path / "model.safetensors").classes == ["truck", "sedan"]
    before, after = (metrics(folder)["classes"]["sedan"]["ap50"] for folder in (run, tmp_path))
    assert after > before - 0.15 > 0.5


def test_a_model_is_pruned_to_a_smaller_size_only(model, scenes, tmp_path, monkeypatch):
    monkeypatch.setattr("obb_plugins.datasets.folder.read_folder", None)  # the command has read it
    words = "train", scenes, "--epochs", 0.05, "--no-export", "--out", tmp_path, "--from"
    assert "cannot be pruned" in obb(*words, model, "--model", "large", status=1).output
    obb(*words, "aerial", "--model", "small")
    assert Size.of(Detector(tmp_path).card.network).channels == list(SIZES["small"].channels)


@pytest.mark.parametrize(
    ("minutes", "objects", "has_gpu", "name"),
    [
        (10, 9000, False, "small"),
        (11, 9000, False, "medium"),
        (None, 9000, False, "medium"),
        (120, 9000, False, "large"),
        (120, 900, False, "medium"),
        (10, 9000, True, "large"),
        (10, 900, True, "medium"),
    ],
)
def test_the_size_follows_time_data_and_device(minutes, objects, has_gpu, name, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: has_gpu)
    assert size_for(minutes, objects) == SIZES[name]


def test_ctrl_c_leaves_a_usable_model(scenes, tmp_path, monkeypatch):
    def interrupt(self, runner, batch_idx, data_batch):
        if batch_idx == 4:
            os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(ProgressHook, "before_train_iter", interrupt)
    assert "ready aerial model" in obb("train", scenes, "--out", tmp_path, "--no-export").output
    assert (metrics(tmp_path)["steps"], metrics(tmp_path)["stopped_early"]) == (5, True)
    assert len(Detector(tmp_path / "model.safetensors").classes) == 6


@pytest.mark.parametrize("mishap", ["interrupt", "nan"])
def test_a_run_that_goes_wrong_leaves_the_finished_one(run, scenes, tmp_path, monkeypatch, mishap):
    def befall(self, runner, batch_idx, data_batch):
        if mishap == "interrupt":
            os.kill(os.getpid(), signal.SIGINT)
        else:
            next(runner.model.parameters()).data.fill_(math.nan)

    shutil.copytree(run, out := tmp_path / "run")
    before = contents(out)
    monkeypatch.setattr(ProgressHook, "before_train_iter", befall)
    words = "train", scenes, "--out", out, "--overwrite", "--epochs", 0.1, "--no-export"
    output = obb(*words, status=int(mishap == "nan")).output
    assert ("no longer finite" if mishap == "nan" else "earlier results stay") in output
    assert before.items() <= contents(out).items()


def test_one_image_odd_names_and_no_front(tmp_path, monkeypatch):
    name, data = "{{$HOME}}'$x^$\\{{{_base_.crop}}", tmp_path / "it's {{fileDirname}}"
    blank(data / "a.jpg")
    put(data / "a.txt", dota_rows(quads((60, 50, 30, 12, 30)), name))
    monkeypatch.setenv("DATA_ROOT", "elsewhere")
    obb("train", data, "--out", tmp_path / "run", "--epochs", 0.1, "--front", "none", "--no-export")
    assert Config.fromfile(tmp_path / "run/config.py").classes == [name]
    assert "FineTuneHook" not in (tmp_path / "run/config.py").read_text()  # it is no road user
    detector = Detector(tmp_path / "run/model.safetensors", score=1e-4)
    everything = detector(data / "a.jpg")
    assert detector.classes == [name] and len(everything) and not everything.has_front.any()


def test_a_pretrained_backbone_is_fetched_to_train_but_not_to_open(scenes, tmp_path, monkeypatch):
    import timm

    fetches, create = [], timm.create_model

    def create_offline(name, pretrained, **options):
        fetches.extend([name] * pretrained)
        return create(name, False, **options)

    monkeypatch.setattr(timm, "create_model", create_offline)
    obb("train", scenes, "--out", tmp_path, "--model", "mobilenet", "--epochs", 0.05, "--no-export")
    assert (
        Detector(tmp_path / "model.safetensors").card.network["backbone"]["type"] == "TimmBackbone"
    )
    assert fetches == ["mobilenetv4_conv_small.e2400_r224_in1k"]
