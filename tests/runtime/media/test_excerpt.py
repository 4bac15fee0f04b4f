import numpy as np
import pytest
from films import B_FRAMES, film, number_on

from obb_runtime.media import excerpt
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.timed_frames import Losses, readable

OPEN_GOP = B_FRAMES | {"x264-params": "b-adapt=0:scenecut=0:open-gop=1"}
HEVC = {"x265-params": "log-level=none:keyint=20:bframes=3:b-adapt=0"}
KINDS = [
    ("a.mp4", "libx264", B_FRAMES), ("a.mkv", "libx264", OPEN_GOP), ("a.ts", "libx264", B_FRAMES),
    ("a.avi", "libx264", OPEN_GOP), ("a.h264", "libx264", B_FRAMES), ("a.mp4", "libx265", HEVC),
    ("a.avi", "mpeg4", {}),
]  # fmt: skip


def read(stretches, shrink=1):
    losses = Losses()
    pictures = [p for one in stretches for p in readable(one.frames(losses), losses, shrink)]
    assert not losses
    return pictures


@pytest.mark.parametrize(("name", "codec", "options"), KINDS)
@pytest.mark.parametrize("step", [2, 3])
def test_stretches_give_the_very_pixels_of_one_pass(tmp_path, name, codec, options, step):
    files = list_sources(film(tmp_path / name, 330, codec=codec, options=options))
    every = list(files[0].pictures())
    stretches = list(Recording(files, fps=25 / step).stretches(25))
    pictures = read(reversed(stretches))
    assert len(stretches) > 2
    assert sorted(number_on(one.pixels) for one in pictures) == list(range(0, 330, step))
    assert all(np.array_equal(one.pixels, every[one.frame].pixels) for one in pictures)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts", "a.avi", "a.h264"])
def test_a_late_stretch_reads_nothing_of_the_start(tmp_path, name, monkeypatch):
    def counted(container, original=excerpt.read_packets):
        for packet in original(container):
            sizes.append(packet.size)
            yield packet

    *_, last = Recording(list_sources(film(tmp_path / name, 900))).stretches(20)
    sizes = []
    monkeypatch.setattr(excerpt, "read_packets", counted)
    assert number_on(read([last])[-1].pixels) == 899 and len(sizes) < 200


def test_a_wrong_bookmark_costs_only_time(tmp_path):
    *_, last = Recording(list_sources(film(tmp_path / "a.mp4", 300))).stretches(20)
    wrong = excerpt.Bookmark(last.excerpt.bookmark.place, position=77, size=1, stamp=0)
    object.__setattr__(last.excerpt, "bookmark", wrong)
    assert [number_on(one.pixels) for one in read([last])] == list(range(280, 300))


def test_a_reduced_frame_knows_its_full_size(tmp_path):
    first, *_ = read(Recording(list_sources(film(tmp_path / "a.mp4", 5))).stretches(9), 0.5)
    assert (first.size_wh, first.source_wh) == ((80, 24), (160, 48))


@pytest.mark.parametrize(("rate", "used"), [(8, 8), (15, 15), (25, 12.5), (30, 10), (60, 10)])
def test_a_survey_takes_evenly_spaced_frames(tmp_path, rate, used):
    recording = Recording(list_sources(film(tmp_path / "a.mp4", 60, rate)))
    recording.thin_out()
    steps = np.diff([picture.seconds for picture in recording.pictures()])
    assert recording.rate == used and steps == pytest.approx(1 / used, abs=1e-5)
