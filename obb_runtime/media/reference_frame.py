"""The first frame that shows the scene: not blank, and not still fading in."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

import cv2
import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.picture import Bitmap

MOST_FRAMES_SEARCHED = 3000
SAMPLED_ROWS = 64
# In grey levels. Contrast leaves out the extremes, such as a clock printed on black.
BLANK_CONTRAST, DARK = 4, 24
CLEAR_GAIN = 1.08
# How many seconds to wait for a better frame. After a dark and blank one, the search goes on.
WAIT_IF_CLEAR, WAIT_IF_BLANK = 0.5, 5


def first_clear(pictures: Iterable[Bitmap]) -> Bitmap:
    """Or the first frame, if no later one is clearer."""
    frames = iter(pictures)
    best = next(frames)
    level, contrast = _look(best)
    with suppress(InputError):  # whoever reads the whole recording meets it again
        for picture in islice(frames, MOST_FRAMES_SEARCHED):
            is_blank = contrast < BLANK_CONTRAST
            is_black = is_blank and level < DARK
            new_level, new_contrast = _look(picture)
            waited = (picture.seconds or 0) - (best.seconds or 0)
            if new_contrast > CLEAR_GAIN * contrast + 1 or (is_black and new_level >= DARK):
                best, level, contrast = picture, new_level, new_contrast
            elif not is_black and waited >= (WAIT_IF_BLANK if is_blank else WAIT_IF_CLEAR):
                break
    return best


def _look(picture: Bitmap) -> tuple[float, float]:
    """The middle grey level, and the contrast."""
    stride = max(min(picture.size_wh) // SAMPLED_ROWS, 1)
    grey = cv2.cvtColor(picture.pixels[::stride, ::stride], cv2.COLOR_BGR2GRAY)
    # The blur takes out a dark sensor's noise.
    levels = np.sort(cv2.blur(grey, (3, 3)), axis=None, kind="stable")
    low, middle, high = (float(levels[int(share * len(levels))]) for share in (0.05, 0.5, 0.95))
    return middle, high - low
