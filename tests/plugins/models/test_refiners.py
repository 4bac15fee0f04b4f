import torch

from obb_plugins.models import DeformableConv, FrontAttention


def reach_of(refiner):
    """The columns that the middle one of 21 depends on."""
    features = torch.randn(1, 32, 21, 21).requires_grad_()
    refiner.eval()(features)[..., 10].sum().backward()
    return features.grad.abs().sum(dim=(0, 1, 2)).nonzero().flatten().tolist()


def test_attention_looks_only_as_far_as_its_reach():
    torch.manual_seed(0)
    assert reach_of(FrontAttention(32, reach=2)) == [8, 9, 10, 11, 12]


def test_a_deformable_convolution_starts_plain_and_follows_its_offsets():
    torch.manual_seed(0)
    refiner = DeformableConv(32)
    assert reach_of(refiner) == [9, 10, 11] and refiner.offsets.weight.grad.any()
    refiner.offsets.bias.data[1::2] = 5
    assert reach_of(refiner) == [10, 14, 15, 16]
