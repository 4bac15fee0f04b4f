import os
import shutil

import numpy as np
import pytest
from helpers import obb, trajectory
from hypothesis import settings
from selenium import webdriver

from obb_runtime.scenes.exact_survey import exact_trajectories, later, write_exact_survey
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


@pytest.fixture(scope="session")
def exact_survey(tmp_path_factory):
    """Two spells of 40 vehicles in 80 minutes, and then a car that nearly meets another."""
    folder, once = tmp_path_factory.mktemp("exact"), [one for one, _ in exact_trajectories(1, 40)]
    run = np.arange(-40, 40, 1.0)
    pair = trajectory(run, -5, rate=10), trajectory(5, run - 17, facing=90, rate=10)
    spells = [later(one, start) for start in (10, 1000) for one in once]
    write_exact_survey(folder, spells + [later(one, 2000) for one in pair], 4800)
    return folder


@pytest.fixture(scope="session")
def browser():
    driver = shutil.which("chromedriver") or pytest.skip("needs Chromium and chromedriver")
    options = webdriver.ChromeOptions()
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync window-size=1400,1200"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        yield chrome


@pytest.fixture
def photo(scenes):
    return scenes / "val" / "images" / "val_000.jpg"


@pytest.fixture(scope="session")
def run(scenes, tmp_path_factory):
    """The folder of a short but real training run, of a fixed number of steps."""
    out = tmp_path_factory.mktemp("run")
    options = "--model", "small", "--epochs", 14, "--metres-per-pixel", 0.12
    obb("train", scenes, "--out", out, *options)
    return out


@pytest.fixture(scope="session")
def model(run):
    return run / "model.safetensors"


@pytest.fixture(scope="session")
def detector(model):
    from obb_runtime import Detector

    return Detector(model)
