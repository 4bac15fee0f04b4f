import json
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import put
from matplotlib import cbook
from transformers import DetrConfig, DetrImageProcessor

from obb_plugins.teachers import PretrainedTeacher
from obb_runtime import InputError
from obb_runtime.ground.lifting.bodies import PEDESTRIAN
from obb_runtime.media.images import read_image
from obb_runtime.structures.overlap import upright_iou
from obb_runtime.utils.choices import TEACHER


def test_the_real_teachers_find_and_outline_a_person():
    """Downloads 320 MB, once. The portrait comes with matplotlib."""
    portrait = read_image(Path(cbook.get_sample_data("grace_hopper.jpg", asfileobj=False)))
    image = np.full((700, 1100, 3), 120, np.uint8)
    image[100:, 500:1012] = portrait
    teacher = PretrainedTeacher(TEACHER)
    found = teacher.find(image)
    best = found[[found.scores.argmax()]]
    assert best.labels[0] == PEDESTRIAN
    assert upright_iou(best.bounds[0], np.array([520, 125, 1012, 700])) > 0.8
    (outline,) = teacher.outline(image, best.bounds)
    assert 650 < outline[outline[:, 1].argmin(), 0] < 870  # her hat is on top


def test_pickles_and_a_models_own_code_are_never_opened(tmp_path):
    DetrImageProcessor().save_pretrained(tmp_path)
    DetrConfig().save_pretrained(tmp_path)
    torch.save({}, tmp_path / "pytorch_model.bin")
    with pytest.raises(InputError, match="safetensors"):
        PretrainedTeacher(str(tmp_path))
    classes = dict.fromkeys(("AutoConfig", "AutoModelForObjectDetection"), "own.Model")
    put(tmp_path / "config.json", json.dumps({"model_type": "own", "auto_map": classes}))
    put(tmp_path / "own.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(InputError, match="cannot be opened"):
        PretrainedTeacher(str(tmp_path))
    assert not (tmp_path / "ran").exists()


def test_offline_the_message_says_what_to_do(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="With no network"):
        PretrainedTeacher("facebook/detr-resnet-101")
