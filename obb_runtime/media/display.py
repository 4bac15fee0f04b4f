"""From a decoded frame to the pixels that a player shows."""

from typing import Any, NamedTuple

import numpy as np
from av.video.reformatter import VideoReformatter

from obb_runtime.media.images import even_size

MOST_STRETCH = 8  # pixels that are further from square are a fault in the header


class Display:
    """How a player turns, mirrors and stretches the frames of one stream."""

    def __init__(self, first: Any, aspect: float) -> None:
        matrix = first.side_data.get("DISPLAYMATRIX")
        # A point goes to (a x + c y, b x + d y).
        a, b, _, c, d = np.frombuffer(matrix, np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
        self._is_transposed = abs(b) > abs(a)
        across, down = (c, b) if self._is_transposed else (a, d)
        self._flips = tuple(axis for axis, sign in enumerate((down, across)) if sign < 0)
        aspect = aspect if 1 / MOST_STRETCH <= aspect <= MOST_STRETCH else 1.0
        self.pixel_aspect = 1 / aspect if self._is_transposed else aspect
        self._shrinker = VideoReformatter()  # it keeps its filters from frame to frame

    def size_wh(self, decoded: Any) -> tuple[int, int]:
        width, height = decoded.width, decoded.height
        return (height, width) if self._is_transposed else (width, height)

    def pixels(self, decoded: Any, shrink: float = 1) -> np.ndarray:
        if shrink < 1:  # before the colours are converted, which is then cheap
            size = even_size((decoded.width, decoded.height), shrink)
            decoded = self._shrinker.reformat(decoded, *size, interpolation="AREA", threads=1)
        pixels = decoded.to_ndarray(format="bgr24")
        pixels = pixels.swapaxes(0, 1) if self._is_transposed else pixels
        return np.ascontiguousarray(np.flip(pixels, self._flips) if self._flips else pixels)


class Frame(NamedTuple):
    number: int
    seconds: float
    decoded: Any
    display: Display

    def pixels(self, shrink: float = 1) -> np.ndarray:
        """BGR, turned as a player shows it. Converting costs time, so it is left until asked."""
        return self.display.pixels(self.decoded, shrink)
