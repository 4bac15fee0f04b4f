from contextlib import suppress

import av
import numpy as np
import pytest
from films import B_FRAMES, add_sound, blank_packet, film, halve, number_on, numbered, stretched
from helpers import TINY_MODEL, csv_rows, found, obb, put, quads
from hypothesis import given, settings
from hypothesis import strategies as st

from obb_runtime import Detector, InputError
from obb_runtime.media.images import read_image, write_image
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.video import Video, read_frames, writing_video

X265 = {"codec": "libx265", "options": {"x265-params": "log-level=none:keyint=20"}}
FAST_START = {"muxing": {"movflags": "faststart"}}


def assert_true_frames(path, times):
    frames = list((video := Video(path)).frames())
    assert [frame.number for frame in frames] == list(range(len(times)))
    assert [frame.seconds for frame in frames] == pytest.approx(times, abs=0.002)
    return [number_on(frame.pixels()) for frame in frames], video.notes


@pytest.fixture
def video(tmp_path):
    """Ninety frames of one view, with four others of two frames each."""
    with writing_video(path := tmp_path / "clip.mp4") as write:
        for number in range(98):
            level = {20: 60, 21: 60, 40: 120, 41: 120, 60: 180, 61: 180, 80: 240, 81: 240}.get(
                number, 0
            )
            write(np.full((48, 64, 3), level, np.uint8), number / 25 + (number > 50))
    return path


def test_frames_keep_their_real_times(video):
    seconds = [frame.seconds for frame in read_frames(video)]
    assert (len(seconds), seconds[50], seconds[51]) == (98, pytest.approx(2), pytest.approx(3.04))


@pytest.mark.parametrize(
    ("form", "how"),
    [
        *(
            (form, {})
            for form in ("mp4", "matroska", "avi", "asf", "flv", "mpegts", "mpeg", "h264")
        ),
        *((form, X265) for form in ("hevc", "mp4", "mpegts")),
        *((form, {"codec": "mjpeg"}) for form in ("avi", "mov")),
        ("mp4", {"options": {**B_FRAMES, "flags": "+ildct"}}),
        ("avi", {"options": {**B_FRAMES, "x264-params": "b-adapt=0:open-gop=1"}}),
        ("avi", {"codec": "mpeg4", "prepare": lambda s: setattr(s.cctx, "max_b_frames", 2)}),
        ("webm", {"codec": "libvpx"}),
    ],
)
def test_every_kind_of_video_gives_each_frame_at_its_time(tmp_path, form, how):
    path = film(tmp_path / "clip.dat", 70, rate=15, form=form, **how)
    assert assert_true_frames(path, np.arange(70) / 15) == (list(range(70)), [])
    assert Recording(list_sources(path)).rate == 15
    keys = list(Video(path).frames(key_frames_suffice=True))
    assert keys and all(frame.number == number_on(frame.pixels()) for frame in keys)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".avi", ".ts", ".flv"])
def test_a_hole_stays_a_hole_and_does_not_lower_the_rate(tmp_path, suffix):
    times = np.r_[0:42, 550:600] / 5
    path = film(tmp_path / f"a{suffix}", times, rate=5)
    assert assert_true_frames(path, times) == (list(range(92)), [])
    assert Video(path).timeline.rate == 5


@pytest.mark.parametrize(("frames", "first_start"), [(60, 0), (60, 5000), (10, 0)])
def test_joined_segments_follow_each_other(tmp_path, frames, first_start):
    first = film(tmp_path / "a.ts", first_start + np.arange(frames) / 25).read_bytes()
    path = put(tmp_path / "joined.ts", first + 2 * film(tmp_path / "b.ts", frames).read_bytes())
    shown, (note,) = assert_true_frames(path, np.arange(3 * frames) / 25)
    assert shown == list(range(frames)) * 3 and "clock starts again" in note


def test_a_stream_that_opens_between_key_frames_starts_at_the_next(tmp_path):
    data = film(path := tmp_path / "a.ts", 60).read_bytes()
    with av.open(path) as video:
        cut = [packet.pos for packet in video.demux()][7]
    put(path, data[: 3 * 188] + data[cut:])
    assert assert_true_frames(path, np.arange(40) / 25) == (list(range(20, 60)), [])


def test_an_edit_list_trims_and_is_no_fault(tmp_path):
    data = bytearray(film(path := tmp_path / "a.mp4", 100).read_bytes())
    edit, movie, track = (data.rindex(name) for name in (b"elst", b"mvhd", b"mdhd"))
    movie_ticks, ticks, start = (
        int.from_bytes(data[at : at + 4]) for at in (movie + 16, track + 16, edit + 16)
    )
    data[edit + 12 : edit + 20] = (2 * movie_ticks).to_bytes(4) + (start + ticks).to_bytes(4)
    assert assert_true_frames(put(path, data), np.arange(50) / 25) == (list(range(25, 75)), [])


@pytest.mark.parametrize("how", [{}, {"options": {"bf": "0", "g": "20"}}, {"codec": "mjpeg"}])
@pytest.mark.parametrize("packet", [3, 31, 41])
def test_a_damaged_frame_costs_only_itself(tmp_path, how, packet):
    video = Video(film(tmp_path / "a.mov", 60, **how))
    lost = video.timeline.numbers[packet]
    blank_packet(video.path, packet)
    frames = list(video.frames())
    assert [frame.number for frame in frames] == [n for n in range(60) if n != lost]
    assert all(frame.seconds == pytest.approx(frame.number / 25) for frame in frames)
    assert video.notes == [f"{video.path}: damaged frames were skipped (1)."]


def test_a_lost_stretch_of_an_avi_does_not_move_the_later_frames(tmp_path):
    data = bytearray(film(path := tmp_path / "a.avi", 100, codec="mjpeg").read_bytes())
    data[len(data) // 3 : 2 * len(data) // 3] = bytes(2 * len(data) // 3 - len(data) // 3)
    *_, last = (video := Video(put(path, data))).frames()
    assert (last.number, last.seconds, number_on(last.pixels())) == (99, 3.96, 99)
    assert "damaged frames" in video.notes[0]


def test_b_frames_that_begin_late_are_in_order(tmp_path):
    plain = film(tmp_path / "a.ts", 300, options={"bf": "0"}).read_bytes()
    path = put(tmp_path / "joined.ts", plain + film(tmp_path / "b.ts", 60).read_bytes())
    assert assert_true_frames(path, np.arange(360) / 25)[0] == [*range(300), *range(60)]


def test_joined_program_streams_follow_each_other(tmp_path):
    path = put(tmp_path / "b.mpg", 2 * film(tmp_path / "a.mpg", 100).read_bytes())
    assert assert_true_frames(path, np.arange(200) / 25)[0] == list(range(100)) * 2


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.flv"])
def test_a_cut_off_video_gives_its_frames_and_then_an_error(tmp_path, name):
    path = halve(film(tmp_path / name, 200, **(FAST_START if name == "a.mp4" else {})))
    frames = []
    with pytest.raises(InputError, match=f"{name}: cut off"):
        frames.extend(read_frames(path))
    assert 10 < len(frames) < 120


@pytest.mark.parametrize("name", ["b.mkv", "b.avi", "b.flv", "b.ts", "b.mp4"])
def test_sound_that_outlasts_the_pictures_is_no_cut(tmp_path, name):
    silent = film(tmp_path / "a.ts", 25, options={"bf": "0"})
    with av.open(silent) as source, av.open(tmp_path / name, "w") as out:
        stream, write_sound = out.add_stream_from_template(source.streams[0]), add_sound(out, 5)
        for packet in (packet for packet in source.demux() if packet.size):
            packet.stream = stream
            out.mux(packet)
        write_sound()
    assert [frame.number for frame in read_frames(tmp_path / name)] == list(range(25))


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_frames_are_turned_and_mirrored_as_a_player_does(tmp_path, turns, mirror):
    def prepare(stream):
        stretched(2)(stream)
        stream.set_display_rotation(90 * turns, hflip=mirror)

    frame = next(read_frames(film(tmp_path / "a.mp4", 3, prepare=prepare)))
    shown = np.rot90(numbered(0), turns)[:, :: -1 if mirror else 1]
    assert np.abs(frame.pixels().astype(int) - shown).mean() < 3
    assert frame.display.pixel_aspect == (0.5 if turns % 2 else 2)


def test_an_unknown_codec_is_refused_by_name(tmp_path):
    data = film(tmp_path / "a.avi", 5, codec="mpeg4").read_bytes().replace(b"FMP4", b"QQQQ")
    with pytest.raises(InputError, match=r"b\.avi: .*codec"):
        list(read_frames(put(tmp_path / "b.avi", data)))


@pytest.mark.parametrize("name", ["list.mp4", "list.m3u8", "list.ffconcat", "frame%d.png"])
@pytest.mark.parametrize(
    "text",
    [
        "ffconcat version 1.0\nfile a.ts\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\na.ts\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_file_cannot_make_us_read_another(tmp_path, monkeypatch, name, text):
    monkeypatch.chdir(tmp_path)
    film(tmp_path / "a.ts", 25)
    for number in range(3):
        write_image(tmp_path / f"frame{number}.png", numbered(number))
    with pytest.raises(InputError, match="not a readable video"):
        next(read_frames(put(tmp_path / name, text)))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.ts", "a.h264"])
def test_any_damage_gives_rising_frames_or_a_refusal(tmp_path, name):
    good = film(tmp_path / name, 50).read_bytes()

    @settings(max_examples=40)
    @given(st.lists(st.tuples(st.integers(0, len(good)), st.binary(max_size=40)), max_size=6))
    def check(edits):
        data, frames = bytearray(good), []
        for place, junk in edits:
            data[place : place + len(junk)] = junk
        with suppress(InputError):
            frames.extend(read_frames(put(tmp_path / name, data)))
        assert (
            np.diff([(frame.number, frame.seconds) for frame in frames] or [[]], axis=0) > 0
        ).all()

    check()


def test_a_written_video_keeps_its_shape_and_shortens_a_long_pause(tmp_path):
    with writing_video(path := tmp_path / "a.mp4") as write:
        for seconds in (0, 0.04, 90_000, 90_000.04):
            write(numbered(0), seconds, 4 / 3)
    frames = list(read_frames(path))
    assert [frame.seconds for frame in frames] == pytest.approx([0, 0.04, 1.04, 1.08])
    assert frames[0].display.pixel_aspect == pytest.approx(4 / 3)


@pytest.mark.parametrize("count", [2, 30])
def test_frames_are_named_as_results_are(tmp_path, count):
    obb("frames", film(tmp_path / "flight.mp4", 200), "--out", tmp_path / "out", "--count", count)
    names = {path.stem: number_on(read_image(path)) for path in tmp_path.glob("out/*.jpg")}
    assert len(names) == count and all(name == f"flight_{n:06d}" for name, n in names.items())


def test_frames_to_label_have_square_pixels(tmp_path):
    obb("frames", film(tmp_path / "a.mp4", 1, prepare=stretched(2)), "--out", tmp_path / "out")
    assert read_image(tmp_path / "out/a_000000_square.jpg").shape == (48, 320, 3)


def test_frames_picks_the_different_ones(video, tmp_path):
    def levels(folder):
        return sorted(round(read_image(path).mean() / 60) for path in folder.glob("*.jpg"))

    obb("frames", video, "--out", tmp_path / "first", "--count", 3)
    assert levels(tmp_path / "first") == [0, 2, 4]
    obb("frames", video, "--out", tmp_path / "next", "--count", 2, "--unlike", tmp_path / "first")
    assert levels(tmp_path / "next") == [1, 3]


def test_a_model_is_shown_square_pixels_and_results_keep_the_stored_ones(tmp_path, monkeypatch):
    def detect(self, pixels):
        assert pixels.shape[1] / pixels.shape[0] == pytest.approx(320 / 48, rel=0.02)
        return found(quads((160, 24, 40, 16, 0)) * self.card.scale, scores=1)

    monkeypatch.setattr(Detector, "_detect_in_tile", detect)
    path = film(tmp_path / "a.mp4", 3, prepare=stretched(2))
    site = put(tmp_path / "site.yaml", "metres_per_pixel: 0.1\nimage_size: [160, 48]")
    options = "--site", site, "--scale", 1, "--draw", "--out", tmp_path / "out"
    obb("predict", TINY_MODEL, path, *options)
    row = csv_rows(tmp_path / "out/detections.csv")[0]
    assert [float(row[key]) for key in ("x1", "length", "width")] == [90, 4, 1.6]
    assert next(read_frames(tmp_path / "out/drawn/a.mp4")).display.pixel_aspect == 2
