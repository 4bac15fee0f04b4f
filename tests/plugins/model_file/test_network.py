import json

import pytest
import safetensors.torch
import torch
from helpers import put

from obb_plugins.model_file.weights import read_model
from obb_runtime import Detector, InputError
from obb_runtime.inference.model_card import METADATA_KEY


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda card: card.update(format_version=2), "has model format 2.*Upgrade"),
        (lambda card: card.update(tile=10**6), "tile cannot be"),
        (lambda card: card.update(scale=100), "scale cannot be"),
        (lambda card: card.update(tile_stride=1), "tile_stride cannot be"),
        (lambda card: card["classes"].pop(), "differ in length"),
        (lambda card: card["network"].update(neck={"type": "builtins.print"}), "not a part that"),
        (lambda card: card["network"]["neck"].update(init_cfg={}), "init_cfg is not allowed"),
        (lambda card: card["network"]["backbone"].update(blocks=[10**9]), "too large"),
        (lambda card: card["network"]["backbone"].update(channels=[4096] * 4), "do not fit"),
    ],
)
def test_an_altered_model_file_is_refused(model, tmp_path, change, message):
    weights, card = read_model(model)
    description = json.loads(card.to_json())
    change(description)
    safetensors.torch.save_file(
        weights, tmp_path / "a.safetensors", {METADATA_KEY: json.dumps(description)}
    )
    with pytest.raises(InputError, match=message):
        Detector(tmp_path / "a.safetensors")


def test_pickles_and_cut_off_files_are_refused(model, tmp_path):
    torch.save({}, tmp_path / "a.pth")
    put(tmp_path / "b.safetensors", (tmp_path / "a.pth").read_bytes())
    put(tmp_path / "c.safetensors", model.read_bytes()[:-9])
    for name, message in (
        ("a.pth", "can run code"),
        ("b.safetensors", "not a whole"),
        ("c.safetensors", "not a whole"),
    ):
        with pytest.raises(InputError, match=message):
            Detector(tmp_path / name)
