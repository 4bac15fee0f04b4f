import av
import numpy as np
import pytest
from helpers import obb, put

from obb_runtime.errors import InputError
from obb_runtime.media.images import read_image
from obb_runtime.media.video import read_frames, writing_video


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


def test_a_cut_off_video_gives_its_frames_and_then_an_error(video, tmp_path):
    with (
        av.open(video) as source,
        av.open(cut := tmp_path / "cut.mp4", "w", options={"movflags": "faststart"}) as copy,
    ):
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.stream = stream
            copy.mux(packet)
    put(cut, cut.read_bytes()[:-600])
    frames = []
    with pytest.raises(InputError, match=r"cut\.mp4: cut off"):
        frames.extend(read_frames(cut))
    assert 10 < len(frames) < 98


def test_frames_picks_the_different_ones(video, tmp_path):
    def levels(folder):
        return sorted(round(read_image(path).mean() / 60) for path in folder.iterdir())

    obb("frames", video, "--out", tmp_path / "first", "--count", 3)
    assert levels(tmp_path / "first") == [0, 2, 4]
    obb("frames", video, "--out", tmp_path / "next", "--count", 2, "--unlike", tmp_path / "first")
    assert levels(tmp_path / "next") == [1, 3]
