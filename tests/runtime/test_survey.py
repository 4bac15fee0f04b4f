"""`obb track`, and the recordings and site files that it reads."""

import csv
import errno
import json
import os
import signal
from dataclasses import replace
from datetime import datetime

import av
import cv2
import numpy as np
import pytest
import yaml
from helpers import blank, found, obb, put, quads
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime import InputError
from obb_runtime.images import warp, write_image
from obb_runtime.results.table import header, table_rows
from obb_runtime.scenes.junction import Junction
from obb_runtime.sources.listing import list_sources
from obb_runtime.sources.recording import Recording
from obb_runtime.sources.video import read_frames, writing_video
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.levelx import TRACK_COLUMNS
from obb_runtime.traffic.site import Mark, Site
from obb_runtime.traffic.site_file import KEYS, load_site, save_site
from obb_runtime.traffic.tracker import Tracker

SIZE = (480, 384)


def table(path):
    with path.open() as file:
        return list(csv.DictReader(file))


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
        csv.writer(file).writerows([header(False, True, None), *rows])
    line = Mark("=1+1 <b>", np.array([[230.0, 300], [230, 100]]))
    lane = Mark("west", np.array([[400.0, 200], [100, 200]]))
    site = replace(
        Site.from_above(0.1, SIZE), lines=(line,), lanes=(lane,), origin_lon_lat=(9.0, 50.0)
    )
    save_site(site, folder / "site.yaml")
    return folder


def track(run, drive, out, *options, videos=None, status=0):
    words = videos or [drive / "part0.mp4", drive / "part1.mp4"]
    words += ["--site", drive / "site.yaml", "--detections", drive / "saved.csv", "--out", out]
    return obb("track", run / "model.onnx", *words, *options, status=status).output


@pytest.mark.parametrize("rate", [25, 10])
def test_a_drifting_drone_gives_the_true_trajectory_and_counts(run, drive, tmp_path, rate):
    output = track(run, drive, tmp_path, "--fps", rate, "--start-time", "2026-05-04 08:14:59")
    rows = table(tmp_path / "tracks.csv")
    column = {name: np.array([float(row[name]) for row in rows]) for name in TRACK_COLUMNS}
    assert column["frame"].tolist() == list(range(len(rows))) and not column["trackId"].any()
    assert column["xCenter"] == pytest.approx(15 + 5 * column["frame"] / rate, abs=0.05)
    assert column["yCenter"] == pytest.approx(18.4, abs=0.05)
    assert 3.6 * column["lonVelocity"] == pytest.approx(18, abs=0.3)
    assert list(table(tmp_path / "counts.csv")[0].values()) == [
        "2026-05-04 08:15:00", "2026-05-04 08:15:02", "'=1+1 <b>", "forward", "sedan", "1",
    ]  # fmt: skip
    assert float(table(tmp_path / "speeds.csv")[0]["p85_kmh"]) == pytest.approx(18, abs=0.2)
    assert table(tmp_path / "wrong_way.csv")[0]["kind"] == "driving"
    assert table(tmp_path / "tracksMeta.csv")[0]["numFrames"] == str(len(rows))
    meta = table(tmp_path / "recordingMeta.csv")[0]
    assert (float(meta["frameRate"]), meta["weekday"], meta["numTracks"]) == (rate, "Monday", "1")
    (feature,) = json.loads((tmp_path / "tracks.geojson").read_text())["features"]
    assert feature["geometry"]["coordinates"][0] == pytest.approx([9.000209, 50.000165], abs=2e-6)
    assert "frames could not be registered" in output
    assert len(list(read_frames(tmp_path / "annotated.mp4"))) == pytest.approx(3.2 * rate, abs=1)
    assert not list(tmp_path.glob(".*"))


def test_ctrl_c_keeps_what_was_done(run, drive, tmp_path, monkeypatch):
    def update(self, seconds, seen, original=Tracker.update):
        if seconds == 1.2:
            os.kill(os.getpid(), signal.SIGINT)
        return original(self, seconds, seen)

    monkeypatch.setattr(Tracker, "update", update)
    assert "end at 00:00:01, after 31 frames" in track(run, drive, tmp_path, status=1)
    assert len(table(tmp_path / "tracks.csv")) == 31
    assert "Interrupted" in (tmp_path / "report.html").read_text()


def test_a_cut_off_video_keeps_what_was_done(run, drive, tmp_path):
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
    output = track(run, drive, tmp_path / "out", videos=[whole, cut], status=1)
    assert "part1.mp4: cut off" in output and 40 < len(table(tmp_path / "out/tracks.csv")) < 80
    assert (tmp_path / "out/annotated.mp4").exists()


def test_a_full_disk_leaves_no_table_that_looks_whole(run, drive, tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    put(tmp_path / "counts.csv", "of an earlier run")
    monkeypatch.setattr("obb_runtime.traffic.tally.Tally.add", fail)
    assert "No space left" in track(run, drive, tmp_path, "--overwrite", status=1)
    assert not list(tmp_path.iterdir())


def test_no_vehicles_give_empty_tables(run, tmp_path):
    for number in range(3):
        blank(tmp_path / f"frames/{number}.png")
    words = tmp_path / "frames", "--frame-rate", 5, "--metres-per-pixel", 0.12, "--no-register"
    obb("track", run / "model.onnx", *words, "--out", tmp_path / "out")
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
    turns = [row for row in table(tmp_path / "a/turns.csv") for _ in range(int(row["count"]))]
    counted = [(row["entry"], row["exit"]) for row in turns if row["entry"] and row["exit"]]
    assert sorted(counted) == sorted((names[a], names[b]) for a, b in moves.values())
    assert table(tmp_path / "b/turns.csv") == table(tmp_path / "a/turns.csv")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace("part0", "other"), "not in this recording"),
        (lambda text: text.replace("sedan", "tram"), "model lacks"),
        (lambda text: text.replace("frame,", "picture,"), "no header"),
        (lambda text: "\n".join(np.roll(text.splitlines()[::-1], 1)), "order of the frames"),
    ],
)
def test_detections_of_something_else_are_refused(run, drive, tmp_path, change, message):
    saved = put(tmp_path / "saved.csv", change((drive / "saved.csv").read_text()))
    assert message in track(run, drive, tmp_path / "out", "--detections", saved, status=1)


@pytest.mark.parametrize(
    "text",
    [
        "frame,seconds\n009,0\n010,0.08\n011,0.3\n",
        "Camera 2\r\nFile;Time\r\n11.PNG;1700000000,3\r\n\r\n9;1700000000\r\n10;1700000000,08\r\n",
    ],
)
def test_timestamps_as_people_save_them(tmp_path, text):
    for name in ("009", "010", "011"):
        blank(tmp_path / f"{name}.png")
    recording = Recording(list_sources(tmp_path), timestamps=put(tmp_path / "t.csv", text))
    assert [p.seconds for p in recording.pictures()] == pytest.approx([0, 0.08, 0.3], abs=1e-5)


@pytest.mark.parametrize(
    ("text", "message"),
    [("1,0", "no time for 2.png"), ("1,0\n2,0", "differ in time"), ("1,0\n2,nan", "not a finite"),
     ("1,0\n1,1", "listed twice"), ("1,0\n2,soon", "line 3"), (None, "--frame-rate or")],
)  # fmt: skip
def test_bad_timestamps_are_refused(tmp_path, text, message):
    files = list_sources(blank(tmp_path / "1.png"), blank(tmp_path / "2.png"))
    with pytest.raises(InputError, match=message):
        Recording(files, timestamps=text and put(tmp_path / "t.csv", f"frame,seconds\n{text}"))


def test_frames_of_another_size_end_the_recording(tmp_path):
    blank(tmp_path / "1.png")
    write_image(tmp_path / "2.png", np.zeros((9, 9, 3), "u1"))
    with pytest.raises(InputError, match=r"2\.png: is \(9, 9\)"):
        list(Recording(list_sources(tmp_path), frame_rate=1).pictures())


def test_intervals_follow_the_clock_past_midnight():
    clock = Clock(15, datetime(2026, 12, 31, 23, 52))
    assert clock.span(clock.interval(479), 2000) == ["2026-12-31 23:52:00", "2027-01-01 00:00:00"]
    assert clock.span(clock.interval(1900), 2000) == ["2027-01-01 00:15:00", "2027-01-01 00:25:20"]
    assert Clock().span(Clock().interval(900), 4000) == ["00:15:00", "00:30:00"]


def test_a_site_file_of_version_1_opens_whole(tmp_path):
    text = (
        "format_version: 1\nhomography:\n- [0.1, 0.0, 1.0]\n- [0.0, -0.1, 2.0]\n- [0.0, 0.0, 1.0]\n"
        "lens: {fx: 900.0, fy: 900.0, cx: 320.0, cy: 240.0, k1: -0.1, k2: 0.0, p1: 0.0,\n"
        "  p2: 0.0, k3: 0.0}\n"
        "image_size: [640, 480]\norigin_lon_lat: [9.0, 50.0]\n"
    )
    site = load_site(put(tmp_path / "site.yaml", text))
    assert (site.lens.k1, site.size_wh, site.origin_lon_lat) == (-0.1, (640, 480), (9, 50))
    assert site.to_ground(np.array([320.0, 240])) == pytest.approx([33, -22])


SCALED = "format_version: 2\nimage_size: [640, 480]\nmetres_per_pixel: 0.1\n"
SQUARE = "points: [[0, 0], [9, 0], [9, 9], [0, 9]]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("line: []", "'line' is none of"),
        ("homography: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]", "exactly one of"),
        ("lines: [{name: No, points: [[0, 0], [1, 1]]}]", "put it in quotes"),
        ("lines: [{name: a, points: [[1, 1], [1, 1]]}]", "no length"),
        (f"lines: [{{name: a, {SQUARE}}}]", "has 4 points"),
        (f"arms: [{{name: a, {SQUARE}}}]", "two arms"),
        (f"arms: [{{name: a, {SQUARE}}}, {{name: a, {SQUARE}}}]", "appears twice"),
        ("arms: [{name: a, points: [[0, 0], [9, 9], [9, 0], [0, 9]]}]", "crosses itself"),
        ("reference: aGVsbG8=", "not a usable"),
    ],
)
def test_bad_marks_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_site(put(tmp_path / "site.yaml", SCALED + text))


WORDS = st.sampled_from([*KEYS, "name", "points", "width", "metres", "u", "v", "x", "y", "lat"])
ANYTHING = st.recursive(
    st.none() | st.floats() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
)


@given(st.dictionaries(st.sampled_from(KEYS), ANYTHING, max_size=2), st.booleans())
def test_any_site_file_opens_or_is_refused_by_name(tmp_path_factory, fields, is_scaled):
    fields = {
        **yaml.safe_load(SCALED),
        **({} if is_scaled else {"metres_per_pixel": None}),
        **fields,
    }
    path = put(tmp_path_factory.getbasetemp() / "any.yaml", yaml.safe_dump(fields))
    try:
        assert np.isfinite(load_site(path).homography).all()
    except InputError as error:
        assert str(path) in str(error)


def test_a_wrong_scale_is_named_and_gives_no_giant_vehicles(run, drive, tmp_path):
    words = drive / "part0.mp4", drive / "part1.mp4", "--detections", drive / "saved.csv"
    result = obb("track", run / "model.onnx", *words, "--metres-per-pixel", 1, "--out", tmp_path)
    assert "78 detections over 6 m wide" in result.output and not table(tmp_path / "tracks.csv")
