"""What the two kinds of recording, videos and still frames, have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap


class TimedFrame(NamedTuple):
    seconds: float
    rate: float  # of its own file
    name: str  # of that file
    number: int | None  # within a video
    picture: Callable[[], Bitmap]  # costs time, so it is left until the frame is wanted


class TimedFrames(ABC):
    rate: float
    stated_seconds: float
    start: datetime | None = None

    def __init__(self, files: Sequence[SourceFile]) -> None:
        self.files = list(files)
        self.notes: list[str] = []

    @abstractmethod
    def frames(self, at: np.ndarray | None = None) -> Iterator[TimedFrame]:
        """In strictly rising time: all, or those at some of the `times`."""

    @abstractmethod
    def times(self) -> np.ndarray:
        """Of every frame, without decoding any."""

    def note(self, *sentences: str) -> None:
        """Once, however often the frames are read."""
        self.notes += [sentence for sentence in sentences if sentence not in self.notes]
