"""Keeping a scale from one picture to the next, and knowing when to search again."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from obb_runtime.inference.scale_search import SOLID_EVIDENCE, Choice
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.sequences import listed

THUMBNAIL = (48, 48)
SAME_VIEW_CORRELATION = 0.7
# A new view keeps the scale if its sure objects are as long, as many and as sure, within these.
LENGTH_RATIO, COUNT_SHARE, SCORE_SHARE = 1.2, 0.5, 0.95
# One view is searched again, ever more seldom, until it has shown enough objects.
FIRST_WAIT, LONGEST_WAIT = 4, 128
MOST_SCALES_NAMED = 5


class _Sure(NamedTuple):
    number: int
    length: float
    score: float

    @classmethod
    def of(cls, found: Detections) -> _Sure:
        if not len(found):
            return cls(0, 0, 0)
        lengths = geometry.edge_lengths(found.quads).max(axis=1)
        return cls(len(found), float(np.median(lengths)), float(found.scores.mean()))

    def is_like(self, other: _Sure) -> bool:
        is_as_long = other.length / LENGTH_RATIO < self.length < other.length * LENGTH_RATIO
        is_as_sure = self.score >= SCORE_SHARE * other.score
        return is_as_long and is_as_sure and self.number >= COUNT_SHARE * other.number


class AutoScale:
    def __init__(self, search: Callable[[Picture], Choice | None], sure_score: float) -> None:
        self.search, self.sure_score = search, sure_score
        self.choice = Choice(1, 0)
        self.used = Counter[float]()  # pictures by scale, of those that showed something
        self._sure = _Sure(0, 0, 0)  # in the picture that decided
        self._last: tuple[Picture, np.ndarray | None] | None = None
        self._waited, self._wait = 0, FIRST_WAIT

    def __call__(self, picture: Picture, detect: Callable[[float], Detections]) -> Detections:
        """What `detect` finds at this picture's scale."""
        is_new, is_solid = self._is_new_view(picture), self.choice.evidence >= SOLID_EVIDENCE
        self._waited += 1
        found = detect(self.choice.scale) if is_solid or not is_new else None
        if is_new:
            self._wait = FIRST_WAIT
            is_due = found is None or not self._sure_of(found).is_like(self._sure)
        else:
            is_due = not is_solid and self._waited >= self._wait
        if is_due:
            self._waited, self._wait = 0, min(2 * self._wait, LONGEST_WAIT)
            choice = self.search(picture)
            if choice and (is_new or choice.evidence > self.choice.evidence):
                self.choice, found = choice, detect(choice.scale)
                self._sure = self._sure_of(found)
            elif is_new:  # it keeps the scale, until this view shows something
                self.choice = self.choice._replace(evidence=0)
        found = detect(self.choice.scale) if found is None else found
        self.used[self.choice.scale] += bool(self.choice.evidence)
        return found

    def settle(self, choice: Choice) -> None:
        self.choice = choice
        self.used[choice.scale] += bool(choice.evidence)

    def remarks(self) -> list[str]:
        used = (+self.used).most_common()
        if not used:
            return ["Nothing was clear at any scale, so the scale stayed 1."] * bool(self.used)
        if len(used) == 1:
            return [f"Chose the scale {used[0][0]:.2g}. --scale sets another."]
        scales = [f"{scale:.2g} for {count}" for scale, count in used]
        return [f"Chose these scales: {listed(scales, MOST_SCALES_NAMED)}. --scale sets one."]

    def _sure_of(self, found: Detections) -> _Sure:
        return _Sure.of(found[found.scores >= self.sure_score])

    def _is_new_view(self, picture: Picture) -> bool:
        if self._last and picture.frame is not None and self._last[0].path == picture.path:
            return False
        last, thumbnail = self._last, _thumbnail(picture)
        self._last = picture, thumbnail
        if not last or last[0].size_wh != picture.size_wh or last[1] is None or thumbnail is None:
            return True
        likeness = cv2.matchTemplate(last[1], thumbnail, cv2.TM_CCOEFF_NORMED).item()
        return likeness < SAME_VIEW_CORRELATION


def _thumbnail(picture: Picture) -> np.ndarray | None:
    if not isinstance(picture, Bitmap):  # too large to read for this
        return None
    sampled = cv2.resize(picture.pixels, (4 * THUMBNAIL[0], 4 * THUMBNAIL[1]))
    grey = cv2.cvtColor(sampled, cv2.COLOR_BGR2GRAY)
    return cv2.resize(grey, THUMBNAIL, interpolation=cv2.INTER_AREA)
