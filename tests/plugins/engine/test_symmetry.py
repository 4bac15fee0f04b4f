import pytest
import torch
from plugin_helpers import short

from obb_plugins.engine.hooks.symmetry import VIEWS, Tie, channel_order, in_view
from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.model_file.network import open_model
from obb_plugins.models import FastBackbone


def asymmetry(backbone):
    """How far the features of a turned or mirrored image are from the image's own, so moved."""
    image = torch.randn(1, 3, 64, 96, generator=torch.Generator().manual_seed(0))
    own, gaps = backbone.cpu().eval()(image)[-1].unflatten(1, (-1, VIEWS)), []
    for view in range(VIEWS):
        seen = backbone(in_view(image, view))[-1].unflatten(1, (-1, VIEWS))
        gaps.append((seen[:, :, channel_order(view)] - in_view(own, view)).norm() / own.norm())
    return max(gaps).item()


@pytest.mark.parametrize(("down_kernel", "is_exact"), [(2, True), (3, False)])
def test_tied_kernels_see_all_eight_views_alike(down_kernel, is_exact):
    backbone = FastBackbone((8, 16, 24), (0, 1, 1), down_kernel=down_kernel)
    assert asymmetry(backbone) > 0.3
    for parameter in backbone.parameters():
        Tie(parameter).copy_first_view()
    assert (asymmetry(backbone) < 1e-5) == is_exact


def test_the_ties_outlast_a_whole_run(model):
    assert asymmetry(open_model(model)[0].backbone) < 0.15  # batch norms' statistics are not tied


@pytest.mark.parametrize("was_tied", [True, False])
def test_trained_weights_stay_tied_or_free(run, tmp_path, was_tied):
    first, second = (short(run, tmp_path / name, 1) for name in ("first", "second"))
    if not was_tied:
        del first.default_hooks["symmetry"]
    SturdyRunner.from_cfg(first).train()
    second.load_from = str(tmp_path / "first/model.safetensors")
    backbone = SturdyRunner.from_cfg(second).train().backbone
    assert {Tie(parameter).holds() for parameter in backbone.parameters()} == {was_tied}


def test_channels_that_are_not_in_eights_are_refused():
    with pytest.raises(ValueError, match=r"in eights, unlike \(12, 8, 3, 3\)"):
        Tie(torch.nn.Conv2d(8, 12, 3).weight)
