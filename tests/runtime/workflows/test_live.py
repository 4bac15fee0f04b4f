import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest
from helpers import ROOT, TINY_MODEL, contents, csv_rows, found, obb

from obb_runtime import Detector
from obb_runtime.ground.site import Mark, Site
from obb_runtime.media.stream import StreamClock
from obb_runtime.media.video import writing_video
from obb_runtime.structures.geometry import quads_from_bounds
from obb_runtime.traffic.clock import Clock
from obb_runtime.utils.door import Door
from obb_runtime.workflows import live
from obb_runtime.workflows.concluding import RESULTS
from obb_runtime.workflows.setting import Survey
from obb_runtime.workflows.spans import Crew

sys.path.insert(0, str(ROOT / "tools" / "benchmark"))
from rtsp import PASSWORD, broadcast, serving

RATE, SIZE = 10, (320, 96)
CUT, LENGTH = (9, 14), 24
CROSSINGS = (5, 7, 11.5, 19, 21)  # the third is in the cut


@pytest.fixture
def address(tmp_path_factory):
    if not shutil.which("mediamtx"):
        pytest.skip("needs MediaMTX")
    with serving(tmp_path_factory.mktemp("server")) as address:
        yield address


def write_road(path):
    options = {"preset": "ultrafast", "g": "5"}
    with writing_video(path, RATE, options) as write:
        for seconds in np.arange(LENGTH * RATE) / RATE:
            pixels = np.full((SIZE[1], SIZE[0], 3), 90, np.uint8)
            pixels[:20] = 20  # a verge, or the picture would be taken for a blank one
            for crossing in CROSSINGS:
                front = max(round(160 + 160 * (seconds - crossing)), 0)
                pixels[40:58, max(front - 44, 0) : front] = 250
            write(pixels, seconds)
    return path


def bright_cars(frame):
    changes = np.diff(frame.pixels[49, :, 0] > 170, prepend=False, append=False)
    ends = np.flatnonzero(changes).reshape(-1, 2)
    bounds = [(left, 40.0, right, 58) for left, right in ends if right - left > 40]
    return found(quads_from_bounds(np.reshape(bounds, (-1, 4))), has_front=False)


def test_a_stream_is_counted_on_both_sides_of_a_cut(address, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "model_looks", lambda *_: bright_cars)
    line = Mark("middle", np.array([[160.0, 0], [160, 96]]))
    site, out = replace(Site.from_above(0.1, SIZE), lines=(line,)), tmp_path / "out"
    survey = Survey(
        site, Clock(16 / 60, datetime(2027, 1, 7)), register=False, video=False, crew=Crew(1)
    )
    with ThreadPoolExecutor() as pool, Door(out, "track", False, names=RESULTS) as door:
        camera = pool.submit(broadcast, write_road(tmp_path / "road.mp4"), address, CUT)
        time.sleep(1)
        run = pool.submit(live.run_live, Detector(TINY_MODEL), address, None, survey, door)
        camera.result()
        while not (run.done() or (out / "not_seen.csv").exists()):
            time.sleep(0.1)
        survey.stop.set()
        run.result()
        so_far = {name: csv_rows(out / f"{name}.csv") for name in ("counts", "not_seen")}
    assert [row["count"] for row in so_far["counts"]] == ["2"]
    assert [row["count"] for row in csv_rows(out / "counts.csv")] == ["2", "2"]
    times = [float(row["seconds"]) for row in csv_rows(out / "crossings.csv")]
    assert np.diff(times) == pytest.approx([2, 12, 2], abs=0.7)
    cut = next(row for row in csv_rows(out / "not_seen.csv") if row["from"][-2:] > "05")
    assert 4.5 < float(cut["seconds"]) < 8.5 and cut in so_far["not_seen"]
    assert not any(PASSWORD.encode() in data for data in contents(out).values())


def test_no_error_repeats_a_password(address, tmp_path):
    wrong, out = address.replace(PASSWORD, f"{PASSWORD}x"), ["--out", tmp_path / "out"]
    scale = "--metres-per-pixel", 0.1
    for words, status, message in [
        (["track", TINY_MODEL, wrong, *scale, *out], 1, "cannot be opened (Server returned 401"),
        (["track", TINY_MODEL, address, *scale, *out], 1, "cannot be opened (Server returned 404"),
        (["site", wrong, "--out", tmp_path / "a.html"], 1, "cannot be opened"),
        (["track", address, TINY_MODEL, *scale, *out], 1, "(a stream's address)"),
        (["track", TINY_MODEL, address, address, *scale, *out], 1, "comes alone"),
        (["predict", TINY_MODEL, address, *out], 1, "only for"),
        (["site", "a.mp4", address, *out], 2, "(a stream's address)"),
    ]:
        output = obb(*words, status=status).output
        assert message in output and PASSWORD not in output


def test_a_cameras_clock_may_jump_and_its_packets_may_bunch():
    clock, stamps, arrivals = StreamClock(5), [70, 71, 72, 73, 0, 1, 900], [6, 7, 9, 9, 10, 11, 12]
    times = [clock.read(stamp, arrival, True)[0] for stamp, arrival in zip(stamps, arrivals)]
    assert times == [5, 6, 7, 8, 9, 10, 11]


@pytest.mark.parametrize("pace", [0.9998, 1.0002])
def test_a_cameras_clock_does_not_drift_away_in_a_day(pace):
    clock = StreamClock(0)
    times = [clock.read(pace * second, second, True)[0] for second in range(86_400)]
    assert times[-1] == pytest.approx(86_399, abs=2.1)


def test_a_reader_that_never_waits_is_falling_behind():
    clock = StreamClock(0)
    lags = [clock.read(number, 1.5 * number, had_to_wait=number == 4)[1] for number in range(5)]
    assert lags == [0, 0.5, 1, 1.5, 0]
