import os
import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT, blank, dota_rows, put, quads
from mmengine.config import Config

from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.model_file.weights import read_model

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
