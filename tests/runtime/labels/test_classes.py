"""Choosing, renaming and merging classes."""

import json

import numpy as np
import pytest
from helpers import blank, dota_rows, obb, put, quads

from obb_runtime.errors import InputError
from obb_runtime.labels.folder import read_folder
from obb_runtime.labels.public_sets import read_dota_set

NAMES = ("small-vehicle", "large-vehicle", "storage tank", "plane")
QUADS = quads(*[(25 + 50 * n, 50, 40, 20, 0) for n in range(4)])


@pytest.fixture
def folder(tmp_path):
    sideways = np.roll(QUADS, 1, axis=1)
    rows = map(dota_rows, [QUADS[:1], QUADS[1:2], QUADS[2:3], sideways[3:]], NAMES)
    blank(tmp_path / "data/train/images/a.jpg")
    put(tmp_path / "data/train/labelTxt/a.txt", "".join(rows))
    return tmp_path / "data"


@pytest.mark.parametrize(
    "read", [read_folder, lambda root, classes: read_dota_set(root, ["train"], classes=classes)]
)
def test_classes_are_merged_and_keep_the_fronts_of_their_old_names(folder, read):
    data = read(folder, ["tank=storage_tank", "car=Small Vehicle, large-vehicle", "jet=plane"])
    assert (data.classes, data.front_classes) == (["tank", "car", "jet"], ["car", "jet"])
    assert data.objects.labels.tolist() == [1, 1, 0, 2]
    assert data.objects.has_front.tolist() == [True, True, False, True]
    assert read(folder, data.class_options).objects.labels.tolist() == [1, 1, 0, 2]


def test_a_class_keeps_its_own_objects_unless_another_takes_them(folder):
    assert read_folder(folder, "plane=small-vehicle").objects.labels.tolist() == [0, 0]
    swapped = read_folder(folder, ["plane=small-vehicle", "small-vehicle=plane"])
    assert swapped.objects.labels.tolist() == [0, 1]


def test_a_dota_class_has_no_front_however_it_is_spelt(folder):
    assert "storage tank" not in read_folder(folder).front_classes


@pytest.mark.parametrize(
    ("classes", "message"),
    [
        ("car=small-vehicle,vna", "No class 'vna'"),
        ("car=", "lacks a name"),
        (["plane", "car=plane"], "given to both plane and car"),
    ],
)
def test_unclear_choices_are_refused(folder, classes, message):
    with pytest.raises(InputError, match=message):
        read_folder(folder, classes)


@pytest.mark.parametrize(
    "entry", ["car=small-vehicle,large-vehicle,lorry", "small-vehicle=large-vehicle,car,lorry"]
)
def test_score_renames_the_results_as_well_as_the_labels(folder, tmp_path, entry):
    for name, quad in zip(("car", "lorry"), QUADS):
        put(tmp_path / f"found/Task1_{name}.txt", f"a 0.9 {' '.join(map(str, quad.flat))}")
    assert "--classes large-vehicle=car" in obb("score", tmp_path / "found", folder).output
    result = obb("score", tmp_path / "found", folder, "--json", "--classes", entry)
    (figures,) = json.loads(result.stdout)["classes"].values()
    assert (figures["objects"], figures["ap50"]) == (2, 1)
