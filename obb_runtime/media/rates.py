"""Taking fewer frames a second than a camera gives."""

import math

# No road traffic needs more looks a second. A little under 10, for cameras at 29.97.
ENOUGH_RATE = 9.9
# A frame that is this much of a step early is still the one that is due.
EARLINESS = 0.25


def survey_rate(camera_rate: float) -> float:
    """The lowest that is enough, of those that space the frames evenly."""
    return camera_rate / max(math.floor(camera_rate / ENOUGH_RATE), 1)


class Pacer:
    def __init__(self, highest_rate: float) -> None:
        self._highest_rate, self._due = highest_rate, 0.0

    def takes(self, seconds: float, rate: float) -> bool:
        """Of each frame in turn, with the rate at which such frames come."""
        step = 1 / self._highest_rate
        if self._highest_rate < rate and seconds < self._due - EARLINESS / rate:
            return False
        self._due = (self._due if seconds < self._due + step else seconds) + step
        return True
