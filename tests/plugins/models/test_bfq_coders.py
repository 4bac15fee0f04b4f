import numpy as np
import pytest
import torch
from helpers import TRAPEZOID
from hypothesis import given
from hypothesis import strategies as st
from mmrotate.registry import TASK_UTILS
from plugin_helpers import CHANNELS, CODERS

from obb_plugins.models.task_modules.bfq_coders import Reference
from obb_runtime.structures import geometry

BOX = [0, -60, 100, 40]
AWKWARD = {
    "flat": [[0, 0], [100, 0], [100, 1e-4], [0, 1e-4]],
    "on one line": [[0, 0], [30, 0], [60, 0], [100, 0]],
    "a point": [[50, 0]] * 4,
    "far outside": [[-900, 500], [-700, 500], [-700, 900], [-900, 900]],
}


def reference(boxes, dtype=torch.float64):
    row = torch.tensor([[44, 12, 40, 28, 8]], dtype=dtype).expand(len(boxes), 5)
    return Reference(
        row[:, :2], row[:, 2:4], row[:, 4:], torch.as_tensor(boxes, dtype=dtype).view(-1, 4)
    )


@pytest.mark.parametrize("name", CODERS)
@given(
    heading=st.floats(-3.14, 3.14),
    skew=st.floats(0.3, 2.8),
    length=st.floats(5, 300),
    width=st.floats(5, 100),
    taper=st.floats(-0.3, 0.3),
    rise=st.floats(0, 80),
)
def test_decode_undoes_encode(name, heading, skew, length, width, taper, rise):
    coder = TASK_UTILS.build(CODERS[name])
    sides = np.array([[length], [width]]) * [
        [np.cos(a), np.sin(a)] for a in (heading, heading + skew)
    ]
    steps = np.array(geometry.CORNER_STEPS)
    steps[:2, 1] *= 1 if name.startswith("psa") else 1 + taper
    face = (steps @ sides + (70, -20))[None]
    where = reference(geometry.bounds(face) - (0, rise, 0, 0))
    codes = coder.encode(torch.from_numpy(face), where)
    assert codes.shape == (1, CHANNELS[name]) == (1, coder.channels)
    assert coder.decode(codes, where).numpy() == pytest.approx(face, abs=0.01)
    assert coder.loss(codes, torch.from_numpy(face), where) < 1e-3


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("c1", [-1.1, -12 / 28]),
        ("c2", [-84 / 8, -40 / 8]),
        ("c3", [-0.6, -26 / 28]),
        ("c4", [-64 / 8, -54 / 8]),
        ("psa1", [-34 / 8, -20 / 8, 0, 52 / 8, -np.pi / 2, 0]),
        ("psa4", [-34 / 8, -20 / 8, 0, np.log(80 / 28), 0, -1, 1, 0]),
        ("l1", [0, -1, -60 / 100 / 2**0.5]),
        ("l2", [0, 0, 0, 10, 61 / 102, 0, 10, 0, 0, 61 / 102]),
        ("l3", [10 - 610 / 408, 2.5 + 610 / 408]),
    ],
)
def test_codes_are_the_papers_equations(name, start):
    codes = TASK_UTILS.build(CODERS[name]).encode(torch.from_numpy(TRAPEZOID), reference([BOX]))
    assert codes[0, : len(start)].tolist() == pytest.approx(start, abs=1e-4)


@pytest.mark.parametrize("name", CODERS)
@pytest.mark.parametrize("corners", [*AWKWARD.values(), []], ids=[*AWKWARD, "empty"])
def test_awkward_faces_and_codes_stay_finite(name, corners):
    coder, face = TASK_UTILS.build(CODERS[name]), torch.tensor(corners).float().view(-1, 4, 2)
    where = reference([BOX] * len(face), torch.float32)
    wanted = coder.encode(face, where)
    for codes in (
        wanted,
        0 * wanted,
        0 * wanted + 1,
        0 * wanted + 1e4,
    ):  # equal codes are parallel lines
        codes = codes.clone().requires_grad_()
        results = torch.cat([coder.decode(codes, where).flatten(), coder.loss(codes, face, where)])
        results.sum().backward()
        assert results.isfinite().all() and codes.grad.isfinite().all()


def test_l3_as_saved_models_describe_it_is_in_shares_of_the_perimeter():
    coder, where = TASK_UTILS.build({"type": "PerimeterCoder"}), reference([BOX])
    codes = coder.encode(torch.from_numpy(TRAPEZOID), where)
    assert codes[0, :2].tolist() == pytest.approx([1 - 61 / 408, 0.25 + 61 / 408], abs=1e-4)
    assert coder.decode(codes, where).numpy() == pytest.approx(TRAPEZOID, abs=0.01)


def test_the_eleven_losses_are_on_one_scale(random):
    face = torch.from_numpy(TRAPEZOID * 0.8 + 5).expand(200, 4, 2)
    moved, where = (
        face + torch.from_numpy(random.normal(0, 10, (200, 4, 2))),
        reference([BOX] * 200),
    )
    coders = [
        TASK_UTILS.build(CODERS[name]) for name in CODERS if name != "l2"
    ]  # it also classifies
    losses = [coder.loss(coder.encode(moved, where), face, where).median() for coder in coders]
    assert max(losses) < 1.3 * min(losses)
