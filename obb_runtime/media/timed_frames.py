"""What the two kinds of recording, videos and still frames, have in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple, Protocol

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap

# How many frames each cause has cost.
Losses = Counter[str]
MOST_NAMED = 5  # causes that get a note each


class Listed(NamedTuple):
    seconds: float
    rate: float  # of its own file
    name: str  # of that file
    number: int | None  # within a video


class TimedFrame(NamedTuple):
    seconds: float
    picture: Callable[[float], Bitmap]  # shrunk by a factor. It costs time, so it waits until asked


class Stretch(Protocol):
    """Some frames of a recording, which any process can read."""

    @property
    def times(self) -> np.ndarray: ...

    def frames(self, losses: Losses, threads: int = 0) -> Iterator[TimedFrame]: ...


class TimedFrames(ABC):
    rate: float
    stated_seconds: float
    start: datetime | None = None
    fault: InputError | None = None  # why it ends early, which is known after `listing`

    def __init__(self, files: Sequence[SourceFile]) -> None:
        self.files = list(files)
        self.notes: list[str] = []

    @abstractmethod
    def listing(self) -> Iterator[Listed]:
        """Every frame, in strictly rising time, without decoding any."""

    @abstractmethod
    def stretches(self, times: np.ndarray, enough: int) -> Iterator[Stretch]:
        """For the frames at those times. Each ends as soon as it can after `enough` of them."""

    def note(self, *sentences: str) -> None:
        """Once, however often the frames are read."""
        self.notes += [sentence for sentence in sentences if sentence not in self.notes]


def readable(frames: Iterable[TimedFrame], losses: Losses, shrink: float = 1) -> Iterator[Bitmap]:
    for frame in frames:
        try:
            yield frame.picture(shrink)
        except InputError as error:
            losses[str(error)] += 1


def notes_on(losses: Losses) -> Iterator[str]:
    for cause, count in islice(losses.items(), MOST_NAMED):
        yield f"{cause}. {'That frame was' if count == 1 else f'{count} frames were'} skipped."
    if len(losses) > MOST_NAMED:
        yield f"In all, {losses.total()} unreadable frames were skipped."


def refuse_other_size(picture: Bitmap, size_wh: tuple[int, int]) -> None:
    if picture.source_wh != size_wh:
        raise InputError(f"{picture.path}: is {picture.source_wh} px, not {size_wh} as before")
