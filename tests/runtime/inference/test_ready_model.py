import json
import shutil

from helpers import TINY_MODEL, obb

from obb_runtime import Detector
from obb_runtime.utils.shipped import READY_MODEL


def test_it_finds_vehicles_of_a_kind_that_it_never_saw(scenes, tmp_path):
    """These blocks are not the renderer's that it learnt from."""
    obb("predict", "aerial", scenes / "val", "--out", tmp_path, "--score", 0.1)
    merged = "--classes", "car=sedan"
    figures = json.loads(obb("score", tmp_path, scenes, "--json", *merged).stdout)["mean"]
    assert figures["ap50"] > 0.55


def test_it_is_small_and_has_fronts():
    assert sum(path.stat().st_size for path in READY_MODEL.rglob("*")) < 8e6
    card = Detector("aerial").card
    assert card.classes == card.front_classes == ["car", "van", "truck", "bus", "motorcycle"]


def test_a_model_of_that_name_comes_first_but_a_folder_of_photos_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ready = Detector("aerial").card
    (tmp_path / "aerial").mkdir()
    assert Detector("aerial").card == ready
    shutil.copytree(TINY_MODEL.parent, tmp_path / "aerial", dirs_exist_ok=True)
    assert Detector("aerial").card != ready
