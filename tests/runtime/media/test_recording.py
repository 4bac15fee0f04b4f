from datetime import UTC, datetime

import numpy as np
import pytest
from films import film, halve, number_on, numbered
from helpers import blank, put

from obb_runtime import InputError
from obb_runtime.media.excerpt import excerpts
from obb_runtime.media.images import write_image
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.video import Video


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


def seconds_of(recording):
    return [picture.seconds for picture in recording.pictures()]


def test_a_gap_of_days_in_timestamps_is_a_jump_and_leaves_the_rate(tmp_path):
    times = [*np.arange(6) / 10, *(200_000 + np.arange(6) / 10)]
    rows = [f"{blank(tmp_path / f'{n + 1}.png').name},{time}" for n, time in enumerate(times)]
    listed = put(tmp_path / "t.csv", "\n".join(["frame,seconds", *rows]))
    recording = Recording(list_sources(tmp_path), timestamps=listed)
    assert (seconds_of(recording), recording.rate) == (pytest.approx(times), 10)


def test_an_unreadable_still_costs_only_itself(tmp_path):
    for number in range(4):
        blank(tmp_path / f"{number}.png")
    halve(tmp_path / "0.png")
    put(tmp_path / "2.png", b"")
    recording = Recording(list_sources(tmp_path), frame_rate=2)
    assert seconds_of(recording) == seconds_of(recording) == [0.5, 1.5]
    assert len(recording.notes) == 2 and recording.first_picture().name == "1.png"


def test_a_true_rate_overrides_the_stated_one_and_fps_keeps_the_numbers(tmp_path):
    files = list_sources(film(tmp_path / "a.mp4", 42), film(tmp_path / "b.mp4", 42))
    recording = Recording(files, fps=7, frame_rate=21)
    assert (recording.rate, recording.stated_seconds) == (7, pytest.approx(4))
    assert seconds_of(recording) == pytest.approx(np.arange(28) / 7, abs=1e-5)
    shown = [(picture.frame, number_on(picture.pixels)) for picture in recording.pictures()]
    assert shown == [(n, n) for n in range(0, 42, 3)] * 2


def test_a_stream_with_no_rate_needs_one(tmp_path):
    files = list_sources(film(tmp_path / "a.mp4", 10, codec="mjpeg", form="mjpeg"))
    with pytest.raises(InputError, match="--frame-rate"):
        Recording(files)
    assert seconds_of(Recording(files, frame_rate=5)) == pytest.approx(np.arange(10) / 5)
    assert len(list(files[0].pictures(notes := []))) == 10 and "assume 25" in notes[0]


def at(time):
    return time and f"{'' if 'T' in time else '2026-05-04T'}{time}Z"


@pytest.mark.parametrize(
    ("stamps", "starts", "start"),
    [
        (["07:00:00", "07:40:00", "07:40:11"], {"a": 0, "b": 2400, "c": 2410}, "07:00:00"),
        (["09:00:00", "07:00:00", None], {"b": 0, "c": 10, "a": 7200}, "07:00:00"),
        ([None, "07:00:20", "07:01:00"], {"a": 0, "b": 20, "c": 60}, "07:00:00"),
        (["07:00:20", "07:00:30", "07:01:00"], {"a": 0, "b": 20, "c": 30}, "07:00:00"),
        (["07:00:00", "07:00:00", "08:00:00"], {"a": 0, "b": 20, "c": 3600}, "07:00:00"),
        (["12:00:00"] * 3, {"a": 0, "b": 20, "c": 30}, None),
        (["12:00:02", "12:00:01", "12:00:00"], {"a": 0, "b": 20, "c": 30}, None),
        ([f"1970-01-01T0{n}:00:01" for n in range(3)], {"a": 0, "b": 20, "c": 30}, None),
    ],
    ids=["gap", "out of order", "one lacks it", "ends", "chapters", "same", "export", "unset"],
)  # fmt: skip
def test_files_are_placed_by_their_own_times(tmp_path, stamps, starts, start):
    for name, length, stamp in zip("abc", (20, 10, 30), stamps):
        film(tmp_path / f"{name}.mp4", 2 * length, rate=2, stamp=at(stamp))
    recording = Recording(list_sources(tmp_path))
    assert {p.stem: p.seconds for p in recording.pictures() if p.frame == 0} == starts
    assert [file.stem for file in recording.files] == list(starts)
    assert recording.start == (start and datetime.fromisoformat(f"2026-05-04T{start}"))


def test_frames_with_unix_times_give_the_start(tmp_path):
    start = datetime(2026, 5, 4, 7, tzinfo=UTC)
    recording = Recording(
        list_sources(film(tmp_path / "a.mkv", start.timestamp() + np.r_[0:50] / 25))
    )
    assert (recording.start, recording.stated_seconds) == (start.replace(tzinfo=None), 2)


def test_what_two_files_share_is_seen_once(tmp_path):
    film(tmp_path / "a.mp4", 60, rate=1, stamp=at("07:00:00"))
    film(tmp_path / "b.mp4", 60, rate=1, stamp=at("07:00:57"))
    assert seconds_of(Recording(list_sources(tmp_path))) == list(range(117))


@pytest.mark.parametrize("spoil", [halve, lambda path: put(path, b"")])
def test_a_broken_file_costs_only_its_own_time_unless_it_is_the_last(tmp_path, spoil):
    paths = [film(tmp_path / f"{name}.mkv", 100) for name in "abc"]
    spoil(paths[1])
    recording = Recording(list_sources(*paths))
    assert seconds_of(recording)[-100:] == pytest.approx(8 + np.arange(100) / 25)
    assert "b.mkv" in recording.notes[0]
    seen = []
    with pytest.raises(InputError, match=r"b\.mkv"):
        seen.extend(Recording(list_sources(*paths[:2])).pictures())
    assert len(seen) >= 100


@pytest.mark.parametrize(
    ("gain", "wanted"),
    [
        (lambda n: 1, [0]),
        (lambda n: n >= 3, [3]),
        (lambda n: n >= 190, [190]),
        (lambda n: min(n / 50, 1), range(45, 51)),
        (lambda n: 0, [0]),
    ],
)
def test_the_reference_is_neither_black_nor_fading_in(tmp_path, gain, wanted):
    path = film(tmp_path / "a.mp4", 200, draw=lambda n: (numbered(0) * gain(n)).astype(np.uint8))
    files = list_sources(path)
    assert Recording(files).first_picture().frame == files[0].first_picture().frame in wanted


@pytest.mark.parametrize("name", ["a.mp4", "a.ts", "a.avi", "a.mkv"])
def test_some_frames_are_read_without_decoding_the_rest(tmp_path, name):
    path = film(tmp_path / name, 300, options={"g": "20"})
    recording, numbers = Recording(list_sources(path)), [3, 19, 20, 21, 138, 299]
    every = list(recording.pictures())
    assert recording.times().tolist() == [picture.seconds for picture in every]
    some = list(recording.pictures_at(recording.times()[numbers]))
    assert [picture.frame for picture in some] == numbers
    assert all(np.array_equal(one.pixels, every[one.frame].pixels) for one in some)
    parts = excerpts(path, Video(path).timeline, np.array(numbers))
    assert sum(part.is_needed.sum() for part in parts) < 120
