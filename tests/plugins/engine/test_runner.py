import errno
import signal
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest
import torch
from helpers import obb, put
from mmengine.runner import checkpoint
from plugin_helpers import short

from obb_plugins.engine.runner import SturdyRunner, checkpoints_in
from obb_plugins.model_file.weights import read_model
from obb_plugins.training.progress import ProgressHook
from obb_runtime.utils.progress import Progress

DIES_IN_ITS_TENTH_SAVE = """
import os, pathlib, signal, sys
from mmengine.config import Config
from mmengine.runner import runner

def save(state, path, original=runner.save_checkpoint, **options):
    if state["meta"]["iter"] == 10:
        pathlib.Path(path).write_bytes(b"half")
        os.kill(os.getpid(), signal.SIGKILL)
    original(state, path, **options)

runner.save_checkpoint, config = save, Config.fromfile(sys.argv[1])
from obb_plugins.engine import SturdyRunner
SturdyRunner.from_cfg(config).train()
"""


def test_a_run_killed_during_a_save_resumes_from_the_last_whole_one(run, model, tmp_path):
    config = short(run, tmp_path / "out", 10**6)
    config.load_from = str(model)
    config.dump(str(tmp_path / "config.py"))
    command = [sys.executable, "-c", DIES_IN_ITS_TENTH_SAVE, tmp_path / "config.py"]
    assert subprocess.run(command, capture_output=True, timeout=300).returncode == -signal.SIGKILL
    put(tmp_path / "out/last_checkpoint", "")
    steps = [
        torch.load(path, weights_only=False)["meta"]["iter"]
        for path in checkpoints_in(tmp_path / "out")
    ]
    assert len(steps) >= 2 and steps[-1] == 9

    config.train_cfg.steps, config.resume = steps[-1] + 2, True
    runner, done = SturdyRunner.from_cfg(config), ProgressHook(Event(), Progress())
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
    assert "no killed run" in obb(*words, 0.12, "--resume", status=1).output


def test_the_same_seed_and_steps_give_the_same_model(run, tmp_path):
    weights = []
    for name, seed in (("a", 0), ("b", 0), ("c", 1)):
        config = short(run, tmp_path / name, 4)
        config.randomness.seed, config.default_hooks.checkpoint = seed, None
        SturdyRunner.from_cfg(config).train()
        tensors = read_model(tmp_path / name / "model.safetensors")[0].values()
        weights.append(torch.cat([tensor.flatten() for tensor in tensors]))
    assert torch.equal(*weights[:2]) and not torch.equal(*weights[1:])
