import os
import runpy
import subprocess
import sys
from pathlib import Path

import mmrotate
import pytest
import torch
from helpers import ROOT, dota_rows, obb, put, quads
from mmdet.apis import DetInferencer, inference_detector, init_detector
from mmengine.config import Config
from mmengine.runner import Runner

from obb_plugins.engine.hooks.symmetry import Tie
from obb_runtime import Detector, InputError
from obb_runtime.scenes.sets import write_drone_set, write_pole_set

CONFIGS = sorted(path.name for path in (ROOT / "configs").glob("*.py"))
HRSC = (
    "<HRSC_Image><HRSC_Object><mbox_cx>60</mbox_cx><mbox_cy>50</mbox_cy><mbox_w>40</mbox_w>"
    "<mbox_h>9</mbox_h><mbox_ang>0</mbox_ang></HRSC_Object></HRSC_Image>"
)


@pytest.fixture(scope="module")
def roots(tmp_path_factory):
    """A tiny set in each layout."""
    root = tmp_path_factory.mktemp("sets")
    write_drone_set(root / "uav", 4, 1, (256, 256))
    put(root / "uav/classes.txt", "sedan\ntruck\nbus\ntractor\ntrailer\nmotorbike")
    write_pole_set(root / "bfq", 4, 1, (256, 160))
    image = (root / "uav/val/images/val_000.jpg").read_bytes()
    for split in ("train", "val", "test"):
        put(root / f"dota/{split}/images/{split}.jpg", image)
    for split in ("train", "val"):
        put(
            root / f"dota/{split}/labelTxt/{split}.txt",
            dota_rows(quads((99, 99, 40, 20, 30)), "ship"),
        )
    for split in ("trainval", "test"):
        put(root / f"hrsc/FullDataSet/AllImages/{split}.jpg", image)
        put(root / f"hrsc/FullDataSet/Annotations/{split}.xml", HRSC)
        put(root / f"hrsc/ImageSets/{split}.txt", split)
    return root


def small(name, roots, monkeypatch, folder):
    """A shipped config, with only its width, sample size and length cut down."""
    kind = next(kind for kind in ("dota", "hrsc", "uav", "bfq") if kind in name)
    monkeypatch.setenv("DATA_ROOT", str(roots / kind))
    monkeypatch.chdir(folder)
    config = Config.fromfile(ROOT / "configs" / name)
    if config.model.backbone.get("with_cp"):
        config.model.backbone.update(width=0.125, depth=0.1)
        config.model.neck.in_channels = config.model.bbox_head.in_channels = [32, 64, 128]
        for step in config.train_dataloader.dataset.pipeline:
            if step.type == "RandomView":
                step.size = 128
        config.train_dataloader.update(num_workers=0, persistent_workers=False)
        config.train_cfg.update(max_epochs=1)
    else:
        config.train_cfg.steps, config.train_dataloader.batch_size = 2, 4
    if kind == "bfq" and "classes" in config:
        for loader in (config.train_dataloader, config.val_dataloader, config.test_dataloader):
            loader.dataset.update({"long_side": 128} if "long_side" in loader.dataset else {})
            loader.dataset.classes = ["sedan", "truck", "bus", "motorbike"]
    config.work_dir = str(folder)
    return config


@pytest.mark.parametrize("name", CONFIGS)
def test_every_config_trains_and_tests_from_its_model_file(name, roots, monkeypatch, tmp_path):
    config = small(name, roots, monkeypatch, tmp_path)
    runner = Runner.from_cfg(config)
    runner.train()
    assert 0 < runner.message_hub.get_scalar("train/loss").current() < 1e3
    config.load_from = str(tmp_path / "model.safetensors")
    tester = Runner.from_cfg(config)
    assert {"obb/ap50", "submission/images"} & set(tester.test())
    trained, loaded = runner.model.state_dict(), tester.model.state_dict()
    assert all(torch.equal(trained[key], loaded[key]) for key in trained)
    assert Detector(config.load_from).card.scale == tester.test_dataloader.dataset.scale


def test_the_paper_config_has_the_papers_settings():
    config = Config.fromfile(ROOT / "configs/frontpoint_yolov4_dota_submission.py")
    loader = config.train_dataloader
    assert (loader.batch_size, loader.dataset.tile, loader.dataset.stride) == (8, 1024, 512)
    assert (loader.dataset.splits, config.optim_wrapper.optimizer.lr) == (["train", "val"], 0.01)


def test_a_checkpoint_of_other_classes_is_refused(model, roots, monkeypatch, tmp_path):
    config = small("frontpoint_fast_dota_vehicles.py", roots, monkeypatch, tmp_path)
    config.load_from = str(model)
    with pytest.raises(InputError, match="trained on"):
        Runner.from_cfg(config).test()


def mim(*words, cwd):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["mim", words[0], "mmrotate", *map(str, words[1:])]
    result = subprocess.run(
        command, cwd=cwd, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def test_the_written_config_runs_under_mim(run, model, tmp_path):
    mim(
        "train",
        run / "config.py",
        "--work-dir",
        "again",
        "--cfg-options",
        "train_cfg.steps=2",
        cwd=tmp_path,
    )
    assert (tmp_path / "again" / "model.safetensors").exists()
    log = mim("test", run / "config.py", "--checkpoint", model, "--show-dir", "shown", cwd=tmp_path)
    assert float(log.split("obb/ap50: ")[1].split()[0]) > 0.6
    assert len(list((tmp_path / "shown").rglob("*.jpg"))) == 5


def test_mmrotates_own_metric_takes_our_output(run, model, tmp_path):
    config = Config.fromfile(run / "config.py")
    config.update(work_dir=str(tmp_path), load_from=str(model))
    config.test_evaluator = [config.test_evaluator, {"type": "DOTAMetric"}]
    figures = Runner.from_cfg(config).test()
    assert figures["dota/AP50"] == pytest.approx(figures["obb/ap50"], abs=0.03)


STOCK_DETECTOR = """
custom_imports = dict(imports=["obb_plugins"])
default_scope = "mmrotate"
model = dict(
    type="mmdet.RetinaNet",
    data_preprocessor=dict(type="mmdet.DetDataPreprocessor", mean=[114] * 3, std=[58] * 3,
                           pad_size_divisor=32, boxtype2tensor=False),
    backbone=dict(type="CSPDarknet53", width=0.125, depth=0.1),
    neck=dict(type="mmdet.FPN", in_channels=[32, 64, 128], out_channels=16, num_outs=3),
    bbox_head=dict(
        type="mmdet.RetinaHead", num_classes=1, in_channels=16, feat_channels=16, stacked_convs=1,
        anchor_generator=dict(type="FakeRotatedAnchorGenerator", angle_version="le90",
                              scales=[4], ratios=[0.5], strides=[8, 16, 32]),
        bbox_coder=dict(type="DeltaXYWHTRBBoxCoder", angle_version="le90"),
        reg_decoded_bbox=True,
        loss_cls=dict(type="mmdet.FocalLoss", use_sigmoid=True),
        loss_bbox=dict(type="IoUCosLoss")),
    train_cfg=dict(
        assigner=dict(type="mmdet.MaxIoUAssigner", pos_iou_thr=0.5, neg_iou_thr=0.4, min_pos_iou=0,
                      iou_calculator=dict(type="RBboxOverlaps2D")),
        sampler=dict(type="mmdet.PseudoSampler"), allowed_border=-1, pos_weight=-1),
    test_cfg=dict(nms_pre=50, min_bbox_size=0, score_thr=0, max_per_img=20,
                  nms=dict(type="nms_rotated", iou_threshold=0.1)))
dataset = dict(type="FrontPointDOTADataset", data_root=ROOT, classes="ship", tile=256, pipeline=[
    dict(type="mmdet.LoadImageFromFile"),
    dict(type="mmdet.LoadAnnotations", with_bbox=True, box_type="qbox"),
    dict(type="ConvertBoxType", box_type_mapping=dict(gt_bboxes="rbox")),
    dict(type="mmdet.Resize", scale=(128, 128), keep_ratio=True),
    dict(type="mmdet.PackDetInputs",
         meta_keys=("img_id", "ori_shape", "img_shape", "scale_factor"))])
train_dataloader = dict(batch_size=1, sampler=dict(type="DefaultSampler"), dataset=dataset)
val_dataloader = dict(batch_size=1, sampler=dict(type="DefaultSampler"),
                      dataset=dict(splits="val", test_mode=True, **dataset))
train_cfg, val_cfg = dict(by_epoch=True, max_epochs=2, val_interval=2), dict()
val_evaluator = dict(type="FrontPointMetric")
optim_wrapper = dict(optimizer=dict(type="SGD", lr=0.001))
"""


def test_a_stock_detector_reuses_our_backbone_loss_dataset_and_metric(roots, tmp_path):
    put(tmp_path / "outside.py", STOCK_DETECTOR.replace("ROOT", repr(str(roots / "dota"))))
    log = mim("train", "outside.py", cwd=tmp_path)
    assert "obb/ap50:" in log


def test_our_loss_alone_teaches_a_stock_head_its_boxes(roots, tmp_path):
    text = STOCK_DETECTOR.replace("ROOT", repr(str(roots / "dota")))
    config = Config.fromfile(put(tmp_path / "outside.py", text))
    config.update(work_dir=str(tmp_path), randomness={"seed": 0})
    config.model.bbox_head.loss_cls.loss_weight = 0
    config.optim_wrapper.optimizer = {"type": "Adam", "lr": 0.0005}
    config.train_cfg.update(max_epochs=40, val_interval=99)
    runner = Runner.from_cfg(config)
    runner.train()
    losses = runner.message_hub.get_scalar("train/loss_bbox").data[0]
    assert losses[-5:].mean() < 0.4 * losses[0]


def test_two_datasets_train_as_one(roots, monkeypatch, tmp_path):
    config = small("frontpoint_yolov4_narrow_dota_vehicles.py", roots, monkeypatch, tmp_path)
    train = config.train_dataloader.dataset
    parts = [train, {"type": "RepeatDataset", "times": 2, "dataset": {**train, "splits": "val"}}]
    config.train_dataloader.dataset = {"type": "ConcatDataset", "datasets": parts}
    runner = Runner.from_cfg(config)
    runner.train()
    assert sorted(runner.train_dataloader.sampler) == list(range(3 * 1024))
    assert Detector(tmp_path / "model.safetensors").classes == list(train.classes)


def test_copied_configs_load_anywhere(tmp_path):
    obb("configs", "--out", tmp_path)
    assert sorted(path.name for path in tmp_path.glob("*.py")) == CONFIGS
    assert Config.fromfile(tmp_path / "bfq_yolov4_l3.py").model.bbox_head.type == "BFQHead"


def test_a_stock_backbone_with_a_start_gives_a_model_that_opens(roots, monkeypatch, tmp_path):
    config = small("frontpoint_fast_dota_vehicles.py", roots, monkeypatch, tmp_path)
    start = {"type": "Kaiming", "layer": "Conv2d"}
    config.model.backbone = {"type": "mmdet.ResNet", "depth": 18, "init_cfg": start}
    config.model.backbone.update(base_channels=8, out_indices=(1, 2, 3))
    config.model.neck.in_channels = [16, 32, 64]
    config.model.bbox_head.in_channels = [16]
    config.auto_scale_lr.enable, config.train_dataloader.batch_size = True, 16
    runner = Runner.from_cfg(config)
    runner.train()
    assert runner.optim_wrapper.param_groups[0]["initial_lr"] == pytest.approx(0.005)
    assert Detector(tmp_path / "model.safetensors").card.network["backbone"]["depth"] == 18
    assert not Tie(runner.model.backbone.conv1.weight).holds()


def test_mmdetections_inference_functions_take_a_file(run, model, detector, photo):
    config = Config.fromfile(run / "config.py")
    result = inference_detector(init_detector(config, str(model), device="cpu"), str(photo))
    sure = int((result.pred_instances.scores > detector.score).sum())
    inferencer = DetInferencer(config, str(model), device="cpu", scope="mmrotate")
    scores = inferencer(str(photo), no_save_vis=True)["predictions"][0]["scores"]
    assert sum(score > detector.score for score in scores) == sure
    assert sure == pytest.approx(len(detector(photo)), rel=0.3)


def test_mmrotates_tool_browses_our_dataset(roots, monkeypatch, tmp_path):
    config = small("frontpoint_yolov4_uav.py", roots, monkeypatch, tmp_path)
    config.dump(str(tmp_path / "config.py"))
    tool = Path(mmrotate.__file__).parent / ".mim/tools/analysis_tools/browse_dataset.py"
    monkeypatch.setattr(sys, "argv", [str(tool), "config.py", "--output-dir", "seen", "--not-show"])
    runpy.run_path(str(tool), run_name="__main__")
    assert list((tmp_path / "seen").glob("*.jpg"))
