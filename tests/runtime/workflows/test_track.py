import csv
import errno
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest
from helpers import TINY_MODEL, blank, contents, csv_rows, found, obb, put, quads

from obb_runtime import Detector
from obb_runtime.ground.site import Mark, Site
from obb_runtime.ground.site_file import as_reference, load_site, save_site
from obb_runtime.media.images import warp
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.video import read_frames, writing_video
from obb_runtime.results.levelx import TRACK_COLUMNS
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.results.table import header, table_rows
from obb_runtime.scenes.junction import Junction
from obb_runtime.structures.task import Task
from obb_runtime.workflows.setting import Survey
from obb_runtime.workflows.track import run_survey

SIZE = (480, 384)


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    """A car at 2 px a frame under a drifting drone, in two files, with its true detections."""
    folder = tmp_path_factory.mktemp("drive")
    ground, rows = next(Junction(0, False, 1).shots(1)).image[128:512, 160:640], []
    for part in (0, 1):
        with writing_video(folder / f"part{part}.mp4") as write:
            for frame in range(40):
                n = 40 * part + frame
                drift = cv2.getRotationMatrix2D((240, 192), n / 40, 1) + [0, 0, 0.35 * n]
                write(warp(ground, drift, SIZE) * (n not in (50, 51)), frame / 25)
                seen = found(quads((150 + 2 * n, 200, 45, 18, 0))).moved(drift)
                rows += table_rows(f"part{part}.mp4", seen, ["sedan"], [str(frame), ""])
    with (folder / "saved.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header(Task.AERIAL, True, None), *rows])
    line = Mark("=1+1 <b>", np.array([[230.0, 300], [230, 100]]))
    lane = Mark("west", np.array([[400.0, 200], [100, 200]]))
    site = replace(
        Site.from_above(0.1, SIZE), lines=(line,), lanes=(lane,), origin_lon_lat=(9.0, 50.0)
    )
    save_site(site, folder / "site.yaml")
    return folder


def track(drive, out, *options, videos=None, status=0):
    words = videos or [drive / "part0.mp4", drive / "part1.mp4"]
    words += ["--site", drive / "site.yaml", "--detections", drive / "saved.csv", "--out", out]
    return obb("track", TINY_MODEL, *words, *options, status=status).output


@pytest.mark.parametrize("rate", [25, 10])
def test_a_drifting_drone_gives_the_true_trajectory_and_counts(drive, tmp_path, rate):
    output = track(drive, tmp_path, "--fps", rate, "--start-time", "2026-05-04 08:14:59")
    rows = csv_rows(tmp_path / "tracks.csv")
    column = {name: np.array([float(row[name]) for row in rows]) for name in TRACK_COLUMNS}
    assert column["frame"].tolist() == list(range(len(rows))) and not column["trackId"].any()
    assert column["xCenter"] == pytest.approx(15 + 5 * column["frame"] / rate, abs=0.05)
    assert column["yCenter"] == pytest.approx(18.4, abs=0.05)
    assert 3.6 * column["lonVelocity"] == pytest.approx(18, abs=0.3)
    assert list(csv_rows(tmp_path / "counts.csv")[0].values()) == [
        "2026-05-04 08:15:00", "2026-05-04 08:15:02", "'=1+1 <b>", "forward", "sedan", "1",
    ]  # fmt: skip
    assert float(csv_rows(tmp_path / "speeds.csv")[0]["p85_kmh"]) == pytest.approx(18, abs=0.2)
    assert csv_rows(tmp_path / "wrong_way.csv")[0]["kind"] == "driving"
    assert csv_rows(tmp_path / "tracksMeta.csv")[0]["numFrames"] == str(len(rows))
    meta = csv_rows(tmp_path / "recordingMeta.csv")[0]
    assert (float(meta["frameRate"]), meta["weekday"], meta["numTracks"]) == (rate, "Monday", "1")
    (feature,) = json.loads((tmp_path / "tracks.geojson").read_text())["features"]
    assert feature["geometry"]["coordinates"][0] == pytest.approx([9.000209, 50.000165], abs=2e-6)
    assert "frames could not be registered" in output
    boxes = np.loadtxt(tmp_path / "mot.txt", delimiter=",")
    assert boxes[:, 0].tolist() == list(range(1, len(boxes) + 1)) and len(boxes) >= 78
    drift = cv2.getRotationMatrix2D((240, 192), 70 / 40, 1) + [0, 0, 0.35 * 70]
    assert boxes[70, 2:4] + boxes[70, 4:6] / 2 == pytest.approx(drift @ (290, 200, 1), abs=1)
    assert len(list(read_frames(tmp_path / "annotated.mp4"))) == pytest.approx(3.2 * rate, abs=1)
    assert [path.name for path in tmp_path.glob(".*/*")] == ["track.json"]


def test_ctrl_c_keeps_what_was_done(drive, tmp_path, monkeypatch):
    def detect(self, frame, original=SavedDetections.__call__):
        if frame.seconds == 1.2:
            os.kill(os.getpid(), signal.SIGINT)
        return original(self, frame)

    monkeypatch.setattr(SavedDetections, "__call__", detect)
    assert "end at 00:00:01, after 31 frames" in track(drive, tmp_path, status=1)
    assert len(csv_rows(tmp_path / "tracks.csv")) == 31
    assert "Interrupted" in (tmp_path / "report.html").read_text()


def test_a_cut_off_video_keeps_what_was_done(drive, tmp_path):
    whole, cut = (
        put(tmp_path / "part0.mp4", (drive / "part0.mp4").read_bytes()),
        tmp_path / "part1.mp4",
    )
    with (
        av.open(str(drive / "part1.mp4")) as source,
        av.open(str(cut), "w", options={"movflags": "faststart"}) as copy,
    ):
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in (packet for packet in source.demux() if packet.size):
            packet.stream = stream
            copy.mux(packet)
    put(cut, cut.read_bytes()[:-2000])
    output = track(drive, tmp_path / "out", videos=[whole, cut], status=1)
    assert "part1.mp4: cut off" in output and 40 < len(csv_rows(tmp_path / "out/tracks.csv")) < 80
    assert (tmp_path / "out/annotated.mp4").exists()


def test_a_full_disk_or_ctrl_c_leaves_the_earlier_results(drive, tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    def interrupt(self, frame, original=SavedDetections.__call__):
        if frame.seconds == 1.2:
            os.kill(os.getpid(), signal.SIGINT)
        return original(self, frame)

    track(drive, tmp_path, "--no-video")
    before = contents(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("obb_runtime.results.levelx._rows", fail)
        assert "No space left" in track(drive, tmp_path, "--overwrite", status=1)
    monkeypatch.setattr(SavedDetections, "__call__", interrupt)
    assert "earlier results stay" in track(drive, tmp_path, "--overwrite", status=1)
    assert before.items() <= contents(tmp_path).items()
    assert len(csv_rows(tmp_path / "unfinished/tracks.csv")) == 31


def test_a_survey_runs_in_a_thread(drive, tmp_path):
    recording = Recording(list_sources(drive / "part0.mp4", drive / "part1.mp4"))
    survey = Survey(load_site(drive / "site.yaml"), detections=drive / "saved.csv", video=False)
    with ThreadPoolExecutor() as pool:
        tally, _ = pool.submit(
            run_survey, Detector(TINY_MODEL), recording, survey, tmp_path
        ).result()
    assert len(tally.analysis.crossings) == 1


def test_no_vehicles_give_empty_tables(tmp_path):
    for number in range(3):
        blank(tmp_path / f"frames/{number}.png")
    words = tmp_path / "frames", "--frame-rate", 5, "--metres-per-pixel", 0.12, "--no-register"
    obb("track", TINY_MODEL, *words, "--out", tmp_path / "out")
    for name in ("tracks", "tracksMeta", "counts", "turns", "speeds", "wrong_way", "detections"):
        assert len((tmp_path / f"out/{name}.csv").read_text().splitlines()) == 1


def test_a_junction_is_counted_and_its_saved_detections_give_the_same(run, tmp_path):
    junction, moves = Junction(5, False, 6), {}
    save_site(junction.site, tmp_path / "site.yaml")
    with writing_video(tmp_path / "a.mp4", 5) as write:
        for shot in junction.shots(5):
            write(shot.image, shot.seconds)
            moves |= {row[0]: (row[5], row[6]) for row in shot.truth.astype(int).tolist()}
    words = (
        "track",
        run / "model_openvino",
        tmp_path / "a.mp4",
        "--site",
        tmp_path / "site.yaml",
        "--no-video",
    )
    obb(*words, "--out", tmp_path / "a")
    obb(*words, "--out", tmp_path / "b", "--detections", tmp_path / "a/detections.csv")
    names = [arm.name for arm in junction.site.arms]
    turns = [row for row in csv_rows(tmp_path / "a/turns.csv") for _ in range(int(row["count"]))]
    counted = [(row["entry"], row["exit"]) for row in turns if row["entry"] and row["exit"]]
    assert sorted(counted) == sorted((names[a], names[b]) for a, b in moves.values())
    assert csv_rows(tmp_path / "b/turns.csv") == csv_rows(tmp_path / "a/turns.csv")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace("part0", "other"), "not in this recording"),
        (lambda text: text.replace("sedan", "tram"), "model lacks"),
        (lambda text: text.replace("frame,", "picture,"), "no header"),
        (lambda text: "\n".join(np.roll(text.splitlines()[::-1], 1)), "order of the frames"),
    ],
)
def test_detections_of_something_else_are_refused(drive, tmp_path, change, message):
    saved = put(tmp_path / "saved.csv", change((drive / "saved.csv").read_text()))
    assert message in track(drive, tmp_path / "out", "--detections", saved, status=1)


def test_a_site_in_feet_is_named_and_loses_no_vehicle(drive, tmp_path):
    words = drive / "part0.mp4", drive / "part1.mp4", "--detections", drive / "saved.csv"
    result = obb("track", TINY_MODEL, *words, "--metres-per-pixel", 0.35, "--out", tmp_path)
    for text in (result.output, (tmp_path / "report.html").read_text()):
        assert "feet and metres" in text
    assert len(csv_rows(tmp_path / "tracksMeta.csv")) == 1


def test_the_site_of_another_camera_is_named(drive, tmp_path):
    other = next(Junction(3, True, 1).shots(1)).image[:384, :480]
    site = replace(load_site(drive / "site.yaml"), reference=as_reference(other))
    save_site(site, tmp_path / "other.yaml")
    output = track(drive, tmp_path / "out", "--site", tmp_path / "other.yaml", "--no-register")
    assert "does not match the site's reference frame" in output


def test_saved_detections_are_replayed_on_their_own_frames_and_footage(drive, tmp_path):
    def run(video, out, *options, status=0):
        words = video, "--metres-per-pixel", 0.1, "--no-video", "--out", tmp_path / out
        return obb("track", TINY_MODEL, *words, *options, status=status).output

    saved = "--detections", tmp_path / "a/detections.csv"
    assert "in 8 frames" in run(drive / "part0.mp4", "a", "--fps", 5)
    assert "in 8 frames" in run(drive / "part0.mp4", "b", *saved)
    namesake = put(tmp_path / "other/part0.mp4", (drive / "part1.mp4").read_bytes())
    assert "made from another part0.mp4" in run(namesake, "c", *saved, status=1)

    listing = tmp_path / "a/frames.csv"
    put(listing, "\n".join(listing.read_text().splitlines()[:4]))
    assert "did not look at the whole" in run(drive / "part0.mp4", "d", *saved, status=1)
