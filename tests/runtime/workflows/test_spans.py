import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import islice

import numpy as np
import psutil
import pytest
from distributed import LocalCluster
from helpers import TINY_MODEL, csv_rows, found, obb, put, quads

from obb_runtime.ground.site_file import as_reference, save_site
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.timed_frames import Losses, TimedFrame
from obb_runtime.media.video import writing_video
from obb_runtime.scenes.junction import Junction
from obb_runtime.workflows import track
from obb_runtime.workflows.looking import Brief, look
from obb_runtime.workflows.spans import gathered

RATE, SPANS = 5, 5
TABLES = ("counts", "crossings", "turns", "vehicles", "tracks", "detections", "conflicts")
# The command, with spans that are short enough for a short film.
COMMAND = (
    "from obb_runtime.workflows import track; track.FRAMES_A_SPAN = 20\n"
    "from obb_runtime.cli import main; main()"
)


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    folder, junction = tmp_path_factory.mktemp("spans"), Junction(5, False, 30)
    save_site(junction.site, folder / "site.yaml")
    with writing_video(folder / "a.mp4", RATE, {"preset": "veryfast", "g": "20"}) as write:
        for number, shot in enumerate(islice(junction.shots(RATE, 8), 20 * SPANS)):
            write(shot.image, number / RATE)
    return "track", TINY_MODEL, folder / "a.mp4", "--site", folder / "site.yaml", "--no-video"


@pytest.fixture(autouse=True)
def short_spans(monkeypatch):
    monkeypatch.setattr(track, "FRAMES_A_SPAN", 20)


def tables(folder):
    return {name: (folder / f"{name}.csv").read_bytes() for name in TABLES}


@pytest.fixture(scope="module")
def alone(words, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(track, "FRAMES_A_SPAN", 20)
        obb(*words, "--workers", 1, "--out", out := tmp_path_factory.mktemp("alone"))
    assert len(csv_rows(out / "vehicles.csv")) > 3
    return tables(out)


def saved_spans(out):
    return sorted(out.glob(".obb/spans/*/*.npz"))


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def killing_a_worker(out, worker_ids):
    def kill():
        wait_for(lambda: saved_spans(out))
        killed.append(psutil.Process(worker_ids()[0]).kill())

    killed, killer = [], threading.Thread(target=kill)
    killer.start()
    yield
    killer.join()
    assert killed


def test_two_processes_give_the_same_though_one_is_killed(words, alone, tmp_path):
    def workers():
        children = psutil.Process().children()
        return [child.pid for child in children if "spawn_main" in str(child.cmdline())]

    with killing_a_worker(tmp_path, workers):
        obb(*words, "--workers", 2, "--out", tmp_path)
    assert tables(tmp_path) == alone and not (tmp_path / ".obb/spans").exists()


def test_a_cluster_gives_the_same_though_a_worker_is_killed(words, alone, tmp_path):
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as cluster:
        with killing_a_worker(tmp_path, lambda: [one.pid for one in cluster.workers.values()]):
            obb(*words, "--cluster", cluster.scheduler_address, "--out", tmp_path)
        assert tables(tmp_path) == alone


def test_a_killed_run_goes_on_where_it_stopped(words, alone, tmp_path):
    command = [sys.executable, "-c", COMMAND, *words, "--workers", "2", "--out", tmp_path]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as run:
        wait_for(lambda: len(saved_spans(tmp_path)) >= 3)
        workers = run.children()
        os.kill(run.pid, signal.SIGKILL)
    wait_for(lambda: all(not w.is_running() or w.status() == "zombie" for w in workers))
    first, *others = saved_spans(tmp_path)
    put(first, first.read_bytes()[:999])  # as a power cut can leave it
    output = obb(*words, "--workers", 1, "--out", tmp_path).output
    assert f"finished {len(others)} of {SPANS} spans" in output and tables(tmp_path) == alone


def test_the_spans_of_other_settings_are_not_used(words, tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(track, "_write_detections", fail)
    quick = *words, "--fps", 0.5, "--workers", 1, "--out", tmp_path
    runs = [obb(*quick, *more, status=1).output for more in ([], [], ["--score", 0.9])]
    assert ["Going on" in output for output in runs] == [False, True, False]


def test_a_span_that_cannot_find_the_reference_follows_the_one_before(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (2, 80, 100, 3), np.uint8)
    first, last = noise.repeat(8, axis=1).repeat(8, axis=2)
    brief = Brief(tmp_path, "", 0.5, 1, 1, (800, 640), 1, False, as_reference(first), None)

    def frame(number):  # the ground changes, a strip at a time, under a camera that drifts
        strip = min(40 * number, 800)
        pixels = np.roll(np.hstack([last[:, :strip], first[:, strip:]]), number, axis=0)
        return TimedFrame(number, lambda _: Bitmap(pixels, seconds=number))

    paths = [tmp_path / "0.npz", tmp_path / "1.npz"]
    for path, numbers in zip(paths, (range(22), range(22, 27))):
        span = look(brief, map(frame, numbers), Losses(), lambda _: found(quads()), bool, path)
    assert all(one.to_reference is None for one in span.observations)
    views = [one.to_reference for _, span in gathered(paths, brief) for one in span.observations]
    assert [view[1, 2] for view in views] == pytest.approx(-np.arange(27), abs=1)
