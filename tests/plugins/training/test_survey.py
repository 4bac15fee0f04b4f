"""`obb survey` from end to end, with an exact teacher and too little training to judge."""

import json
import os
import signal

import pytest
from helpers import csv_rows, obb, put
from surveys import drone_shots, shots, write_film

from obb_plugins.training.progress import ProgressHook
from obb_runtime.scenes.teacher import ExactTeacher


@pytest.fixture
def stages(monkeypatch):
    """The stages that were begun."""
    begun = []

    def open_teacher(name):
        begun.append("label")
        return ExactTeacher(shots())

    def before_train(self, runner):
        begun.append("train")
        if begun == ["label", "train"]:
            os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr("obb_runtime.labelling.moments.FRAMES", 16)
    monkeypatch.setattr("obb_runtime.workflows.label.open_teacher", open_teacher)
    monkeypatch.setattr(ProgressHook, "before_train", before_train)
    monkeypatch.setattr("obb_plugins.training.exports.Exporter", None)
    return begun


def test_a_survey_takes_up_where_it_stopped_and_its_model_serves_again(stages, tmp_path):
    film, out = write_film(tmp_path / "pole.mp4"), tmp_path / "survey"
    words = "survey", film, "--out", out, "--minutes", 0.05, "--fps", 2, "--no-video"
    words += "--task", "bottom-face"
    assert "again to go on" in obb(*words, status=1).output
    assert "site.html" in obb(*words).output
    assert stages == ["label", "train", "train"] and (out / "flows.jpg").exists()
    assert "estimate ±" in (out / "report.html").read_text()
    assert "not empty" in obb(*words, status=1).output

    lines = put(tmp_path / "lines.yaml", "lines: [{name: gate, points: [[240, 270], [240, 60]]}]")
    obb(*words, "--site", lines, "--overwrite")
    assert len(stages) == 3 and "gate" in (out / "report.html").read_text()
    obb("track", out / "model", film, "--site", lines, "--out", tmp_path / "later", *words[6:9])
    assert csv_rows(tmp_path / "later/recordingMeta.csv")[0]["scale"].startswith("estimate ±")

    corrected = next(out.glob("labels/train/*.json"))
    put(corrected, text := json.dumps(json.loads(corrected.read_text()) | {"shapes": []}))
    obb(*words, "--overwrite")
    assert stages[3:] == ["train"] and corrected.read_text() == text


def test_a_drone_is_surveyed_from_the_ready_model(tmp_path, monkeypatch):
    monkeypatch.setattr("obb_plugins.training.exports.Exporter", None)
    film = write_film(tmp_path / "flight.mp4", [shot.image for shot in drone_shots()])
    obb("survey", film, "--out", tmp_path / "survey", "--minutes", 0.05, "--fps", 5, "--no-video")
    assert "aerial/model.safetensors" in (tmp_path / "survey/model/config.py").read_text()
    assert sum(row["class"] == "car" for row in csv_rows(tmp_path / "survey/vehicles.csv")) >= 2
    assert csv_rows(tmp_path / "survey/recordingMeta.csv")[0]["scale"].startswith("estimate ±")
