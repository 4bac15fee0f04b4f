import numpy as np
import pytest
from helpers import trajectory

from obb_runtime.tracking.size_classes import classed_by_size, with_larger


@pytest.mark.parametrize(
    ("length", "scale_error", "name"),
    [(5, 1, "Car"), (7.5, 1, "van"), (13, 1, "truck"), (15, 3.3, "Car")],
)
def test_nothing_of_13_metres_is_a_car(length, scale_error, name):
    one, classes = trajectory([0, 1], size_lw=np.array([length, 2])), with_larger(["Car", "van"])
    assert classes[classed_by_size(one, classes, scale_error).label] == name
