from types import SimpleNamespace

import pytest
import torch
from mmengine.config import Config
from mmengine.registry import DefaultScope
from mmrotate.registry import MODELS
from torch import nn

from obb_plugins.engine.hooks.quantisation import QuantisationAwareHook, rounded_convolution
from obb_plugins.models.pruning import pruned
from obb_plugins.models.sizes import SIZES, Size
from obb_runtime.utils.shipped import CONFIGS


def network(size, levels=2):
    config = Config.fromfile(CONFIGS / "frontpoint_fast_dota_vehicles.py")
    config.merge_from_dict({"model": size.network(levels)})
    with DefaultScope.overwrite_default_scope("mmrotate"):
        return MODELS.build(config.model).eval()


def test_pruning_silent_channels_changes_nothing():
    torch.manual_seed(0)
    wide, narrow = (network(Size((n, n, 2 * n, n), (1, 2, 1, 1), 2)) for n in (16, 8))
    for name, norm in wide.named_modules():
        if isinstance(norm, nn.BatchNorm2d):
            is_silent = torch.arange(norm.num_features) % 2 == name.startswith("neck.outputs")
            norm.weight.data = (1 + torch.rand(norm.num_features)) * ~is_silent
    narrow.load_state_dict(pruned(wide.state_dict(), narrow.state_dict()))
    images = torch.randn(1, 3, 64, 64)
    for before, after in zip(wide(images), narrow(images)):
        assert before.std() > 1e-4 and torch.allclose(before, after, atol=1e-6)


def test_a_medium_network_prunes_to_a_small_one_with_its_last_neck_block():
    medium, small = (network(SIZES[name]).state_dict() for name in ("medium", "small"))
    medium["neck.outputs.0.1.norm.bias"].fill_(7)
    weights = pruned(medium, small)
    assert all(weights[name].shape == tensor.shape for name, tensor in small.items())
    assert (weights["neck.outputs.0.0.norm.bias"] == 7).all()


def test_rounding_begins_late_and_ends_with_the_training():
    model, hook, images = (
        network(SIZES["small"]),
        QuantisationAwareHook(),
        torch.randn(1, 3, 64, 64),
    )
    exact, is_exact = model(images)[0], []
    for step in (79, 80):
        hook.before_train_iter(runner := SimpleNamespace(model=model, iter=step, max_iters=100))
        is_exact.append(torch.equal(model(images)[0], exact))
    hook.after_train_epoch(runner)
    assert is_exact == [True, False] and torch.equal(model(images)[0], exact)


def test_a_rounded_convolution_has_8_bits_and_still_learns():
    layer, inputs = nn.Conv2d(1, 1, 1, bias=False), torch.linspace(0, 3, 9999).view(1, 1, 1, -1)
    outputs = rounded_convolution(layer, inputs)
    assert len(outputs.detach().div(layer.weight.item()).round(decimals=4).unique()) == 256
    outputs.mean().backward()
    assert layer.weight.grad.item() == pytest.approx(1.5, abs=0.01)
