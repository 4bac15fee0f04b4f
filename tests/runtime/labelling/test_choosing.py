import cv2
import numpy as np

from obb_runtime.labelling.choosing import choose_times
from obb_runtime.labelling.motion import Clip, unexplained_movers
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.video import writing_video


def road(*blocks, light=100):
    image = np.full((120, 200, 3), light, np.uint8)
    for x, side in blocks:
        cv2.rectangle(image, (x, 100 - side), (x + side, 100), (250, 250, 250), cv2.FILLED)
    return image


def test_frames_are_spread_over_the_light_and_find_the_one_lorry(tmp_path):
    with writing_video(tmp_path / "day.mp4", 2) as write:
        for n in range(600):
            side = 40 if 400 <= n < 425 else 10
            write(road((45 * n % 150, side), light=40 + n // 5), n / 2)
    recording = Recording(list_sources(tmp_path / "day.mp4"))
    chosen = choose_times(recording, recording.times(), 10)
    assert len(chosen) == 10 and np.diff([0, *chosen, 300]).max() < 90
    assert ((chosen >= 199) & (chosen < 213)).any()


def test_what_moves_outside_the_known_boxes_is_doubtful():
    greys = [road((20 + 25 * n, 20), (110 + 25 * n, 20))[..., 0] for n in range(3)]
    movers = unexplained_movers(Clip(greys, [0, 0.2, 0.4], 1, 1), np.array([[45.0, 80, 66, 101]]))
    assert abs(movers - [135, 80, 156, 101]).max() <= 2
