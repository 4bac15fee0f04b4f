"""Commands as a user might type them, each of which could cost that user's own files."""

import numpy as np
import pytest
from helpers import TINY_MODEL, blank, contents, dota_rows, obb, put, quads

from obb_runtime.media.video import writing_video


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "abcdef":
        blank(tmp_path / f"images/{name}.jpg")
        put(tmp_path / f"images/{name}.txt", dota_rows(quads((60, 50, 30, 12, 30))))
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "check images --preview .",
        "check . --preview seen",
        "convert images --to dota --out . --overwrite",
        "predict MODEL images --format labelme --out images --overwrite",
        "train images --out . --overwrite",
    ],
)
def test_no_command_writes_among_its_inputs(data, command):
    before = contents(data)
    obb(*[TINY_MODEL if word == "MODEL" else word for word in command.split()], status=1)
    assert contents(data) == before


def test_corrected_labels_survive_a_second_prediction(data):
    words = "predict", TINY_MODEL, "images", "--format", "labelme", "--out", "round2"
    obb(*words)
    corrected = put(data / "round2/a.json", "corrected")
    assert "a.json" in obb(*words, "--overwrite", status=1).output
    assert corrected.read_text() == "corrected"


def test_converting_again_leaves_no_image_in_two_splits(data):
    words = "convert", "images", "--to", "dota", "--out", "copy", "--overwrite"
    obb(*words)
    for name in "0123z":
        blank(data / f"images/{name}.jpg")
        put(data / f"images/{name}.txt", dota_rows(quads((60, 50, 30, 12, 30))))
    obb(*words)
    assert len(list((data / "copy").rglob("*.jpg"))) == 11


def test_frames_of_a_namesake_do_not_replace_labelled_ones(data):
    for flight, grey in (("one", 60), ("two", 160)):
        with writing_video(data / flight / "DJI_0001.mp4") as write:
            write(np.full((32, 32, 3), grey, np.uint8), 0)
    obb("frames", "one/DJI_0001.mp4", "--out", "frames")
    before = contents(data / "frames")
    obb("frames", "two/DJI_0001.mp4", "--out", "frames", "--overwrite", status=1)
    assert contents(data / "frames") == before


def test_calibrating_again_keeps_the_marks_that_were_added(data):
    put(data / "points.csv", "u,v,x,y\n0,100,0,0\n100,100,10,0\n100,0,10,10\n0,0,0,10")
    words = "calibrate", "points.csv", "--out", "site.yaml", "--overwrite"
    obb(*words)
    site = data / "site.yaml"
    put(site, site.read_text().replace("lines: []", "lines: [{name: a, points: [[0,0],[9,9]]}]"))
    obb(*words, status=1)
    assert "name: a" in site.read_text()
