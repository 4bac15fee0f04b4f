import os

import numpy as np
import pytest
from helpers import obb
from hypothesis import settings

from obb_runtime.scenes.sets import write_drone_set

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")


def pytest_configure(config):
    if config.option.numprocesses:  # the workers inherit it, and have a core each
        os.environ["OMP_NUM_THREADS"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a trained model go to one worker, so that it is trained once."""
    for item in items:
        group = "run" if "run" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not pytest.importorskip("torch").cuda.is_available():
        pytest.skip("needs a GPU")


@pytest.fixture
def random():
    np.random.seed(0)  # what the transforms draw from
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    write_drone_set(folder, train=30, val=5)
    return folder


@pytest.fixture
def photo(scenes):
    return scenes / "val" / "images" / "val_000.jpg"


@pytest.fixture(scope="session")
def run(scenes, tmp_path_factory):
    """The folder of a short but real training run, of a fixed number of steps."""
    out = tmp_path_factory.mktemp("run")
    options = "--from", "scratch", "--epochs", 14, "--metres-per-pixel", 0.12
    obb("train", scenes, "--out", out, *options)
    return out


@pytest.fixture(scope="session")
def model(run):
    return run / "model.safetensors"


@pytest.fixture(scope="session")
def detector(model):
    from obb_runtime import Detector

    return Detector(model)
