import sys

import pytest
import torch
from helpers import obb
from plugin_helpers import short

from obb_plugins.engine.runner import SturdyRunner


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
