"""Several processes, killed runs, full disks and broken hosts."""

import errno
import os
import re
import socket
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
import torch
from helpers import ROOT, blank, dota_rows, obb, put, quads
from mmengine.config import Config
from mmengine.runner import checkpoint

from obb_plugins.engine.runner import SturdyRunner, checkpoints_in
from obb_plugins.models.model_file import read_model
from obb_plugins.training.progress import ProgressHook

ENV = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
RANK_HOOK = """
from pathlib import Path
from mmengine.hooks import Hook
from mmengine.registry import HOOKS

@HOOKS.register_module()
class Witness(Hook):
    objects = 0
    def before_train_iter(self, runner, batch_idx, data_batch):
        self.objects += sum(len(sample.gt_instances) for sample in data_batch["data_samples"])
    def after_train(self, runner):
        total = sum(float(t.double().sum()) for t in runner.model.state_dict().values())
        Path(f"rank{runner.rank}").write_text(f"{runner.iter} {total} {self.objects}")
"""


def on_two_processes(script, config, *words, cwd):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        env = {**ENV, "PORT": str(probe.getsockname()[1]), "PYTHONPATH": str(cwd)}
    env.update(CUDA_VISIBLE_DEVICES="", GLOO_SOCKET_IFNAME="lo")
    command = [ROOT / f"tools/dist_{script}.sh", config, "2", *words]
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=200)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-3000:]
    return result.stdout


def test_two_processes_end_together_though_one_sees_no_objects(run, tmp_path):
    for name, rows in (("a", dota_rows(quads((64, 64, 40, 16, 30)), "sedan")), ("b", "")):
        blank(tmp_path / f"data/train/{name}.jpg", (128, 128))
        put(tmp_path / f"data/train/{name}.txt", rows)
    config = Config.fromfile(run / "config.py")
    config.model.bbox_head.num_classes = 1
    put(tmp_path / "witness.py", RANK_HOOK)
    config.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    config.update(custom_hooks=[{"type": "Witness"}], work_dir="out")
    config.custom_imports.imports.append("witness")
    config.train_cfg.update(minutes=0.03, epochs=None)
    config.train_dataloader.update(
        batch_size=1, sampler={"type": "DefaultSampler", "shuffle": False}
    )
    config.train_dataloader.dataset.update(data_root="data", crop=None, classes=["sedan"])
    config.dump(str(tmp_path / "config.py"))
    on_two_processes("train", "config.py", cwd=tmp_path)
    first, second = ((tmp_path / f"rank{rank}").read_text().split() for rank in (0, 1))
    assert first[:2] == second[:2] and int(first[0]) > 3
    assert int(first[2]) > 0 and int(second[2]) == 0
    assert read_model(tmp_path / "out/model.safetensors")[1].classes == ["sedan"]


def test_two_processes_score_and_submit_what_one_does(run, model, tmp_path):
    config = Config.fromfile(run / "config.py")
    config.test_dataloader.dataset.update(tile=384, stride=256)
    config.test_dataloader.dataset.indices = 19  # odd, so that one rank is padded
    submission = {"type": "DOTASubmission", "out_dir": str(tmp_path / "sent")}
    config.update(
        test_evaluator=[config.test_evaluator, submission], work_dir=str(tmp_path / "out")
    )
    config.dump(str(tmp_path / "config.py"))
    log = on_two_processes("test", "config.py", model, cwd=tmp_path)
    config.load_from = str(model)
    alone = SturdyRunner.from_cfg(config).test()
    together = {key: float(value) for key, value in re.findall(r"(\w+/\w+): ([\d.]+)", log)}
    assert alone["obb/ap50"] > 0.5
    assert together == pytest.approx({key: alone[key] for key in alone if "/" in key}, abs=1e-4)
    two, one = (zipfile.ZipFile(tmp_path / name / "Task1.zip") for name in ("sent", "sent-2"))
    for name in one.namelist():
        words, wanted = (re.findall(rb"[\d.]+", file.read(name)) for file in (two, one))
        assert list(map(float, words)) == pytest.approx(list(map(float, wanted)), abs=0.011)


def short(run, folder, steps):
    config = Config.fromfile(run / "config.py")
    config.update(work_dir=str(folder), val_cfg=None, val_dataloader=None, val_evaluator=None)
    config.train_cfg.update(epochs=None, steps=steps)
    config.train_dataloader.batch_size = 4
    config.default_hooks.checkpoint.interval = 1
    return config


def test_a_run_killed_during_a_save_resumes_from_the_last_whole_one(run, model, tmp_path):
    config = short(run, tmp_path / "out", 10**6)
    config.load_from = str(model)
    config.dump(str(tmp_path / "config.py"))
    command = [sys.executable, ROOT / "tools/train.py", tmp_path / "config.py"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as training:
        while not any((tmp_path / "out").glob(".iter_??.pth.partial")):
            assert training.poll() is None
            time.sleep(0.0005)
        training.kill()
    put(tmp_path / "out/last_checkpoint", "")
    steps = [
        torch.load(path, weights_only=False)["meta"]["iter"]
        for path in checkpoints_in(tmp_path / "out")
    ]
    assert len(steps) >= 2 and steps[-1] >= 9

    config.train_cfg.steps, config.resume = steps[-1] + 2, True
    runner, done = SturdyRunner.from_cfg(config), ProgressHook()
    runner.register_hook(done)
    runner.train()
    assert (runner.iter, len(done.losses)) == (steps[-1] + 2, 2)


def test_a_full_disk_leaves_no_half_checkpoint(run, tmp_path, monkeypatch):
    def fill_up(state, path, **options):
        if state["meta"]["iter"] < 3:
            return checkpoint.save_checkpoint(state, path, **options)
        Path(path).write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("mmengine.runner.runner.save_checkpoint", fill_up)
    with pytest.raises(OSError, match="No space"):
        SturdyRunner.from_cfg(short(run, tmp_path, 5)).train()
    assert sorted(path.name for path in tmp_path.glob("*pth*")) == ["iter_1.pth", "iter_2.pth"]


def test_obb_train_resumes_only_the_same_run(scenes, tmp_path, monkeypatch):
    steps = []

    def save_and_die(self, runner, batch_idx, data_batch):
        steps.append(batch_idx)
        if len(steps) == 3:
            meta = {"epoch": 0, "iter": 2}
            runner.save_checkpoint(runner.work_dir, "iter_2.pth", meta=meta, by_epoch=False)
            raise OSError("killed")

    monkeypatch.setattr(ProgressHook, "before_train_iter", save_and_die)
    words = "train", scenes, "--out", tmp_path, "--no-export", "--epochs"
    obb(*words, 0.12, status=1)
    assert "other data or options" in obb(*words, 0.2, "--resume", status=1).output
    obb(*words, 0.12, "--resume")
    assert steps[:5] == [0, 1, 2, 2, 3] and not checkpoints_in(tmp_path / "logs")
    assert "no unfinished run" in obb(*words, 0.12, "--resume", status=1).output


def test_the_same_seed_and_steps_give_the_same_model(run, tmp_path):
    weights = []
    for name, seed in (("a", 0), ("b", 0), ("c", 1)):
        config = short(run, tmp_path / name, 4)
        config.randomness.seed, config.default_hooks.checkpoint = seed, None
        SturdyRunner.from_cfg(config).train()
        tensors = read_model(tmp_path / name / "model.safetensors")[0].values()
        weights.append(torch.cat([tensor.flatten() for tensor in tensors]))
    assert torch.equal(*weights[:2]) and not torch.equal(*weights[1:])


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        ("torch", "torch cannot"),
        ("mmcv._ext", "compiled operators"),
        ("mmrotate.registry", "missing"),
    ],
)
def test_a_broken_host_gives_one_message(module, cause, model, scenes, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    for name in ("obb_plugins", "obb_plugins.training"):
        monkeypatch.delitem(sys.modules, name)
    output = obb("train", scenes, "--out", tmp_path, status=1).output
    assert cause in output and output.count("make setup") == 1


@pytest.mark.cuda
@pytest.mark.parametrize("wrapper", ["OptimWrapper", "AmpOptimWrapper"])
def test_training_on_a_gpu(run, tmp_path, wrapper):
    config = short(run, tmp_path, 8)
    config.optim_wrapper.type = wrapper
    runner = SturdyRunner.from_cfg(config)
    assert next(runner.train().parameters()).is_cuda
    assert 0 < runner.message_hub.get_scalar("train/loss").current() < 100


@pytest.mark.cuda
def test_the_gpu_finds_what_the_cpu_does(run, detector, scenes, monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    image = scenes / "val/images/val_000.jpg"
    assert next(detector.backend.detector.parameters()).is_cuda
    wanted = type(detector)(run / "model.onnx")(image)
    assert len(wanted) > 5 and detector(image).quads == pytest.approx(wanted.quads, abs=0.1)
