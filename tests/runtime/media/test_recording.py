import numpy as np
import pytest
from helpers import blank, put

from obb_runtime import InputError
from obb_runtime.media.images import write_image
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording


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
