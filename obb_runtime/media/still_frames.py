"""A folder of frames, timed by a rate or by a timestamps file."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media import stamps
from obb_runtime.media.images import IMAGE_SUFFIXES
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.timed_frames import Listed, Losses, TimedFrame, TimedFrames
from obb_runtime.utils.csv_reading import decimals, read_csv

LATEST_TIME = 1e10  # lets Unix times through, but not in milliseconds
# No vehicle stays in view for many steps of this many seconds.
LONGEST_LIKELY_STEP = 8
TIME_ALIASES = {"image": "frame", "file": "frame", "time": "seconds", "timestamp": "seconds"}


class Stills(NamedTuple):
    files: list[SourceFile]
    times: np.ndarray

    def frames(self, losses: Losses, threads: int = 0) -> Iterator[TimedFrame]:
        for file, seconds in zip(self.files, self.times.tolist()):
            yield TimedFrame(seconds, partial(file.still, seconds))


class StillFrames(TimedFrames):
    def __init__(
        self, files: Sequence[SourceFile], frame_rate: float | None, timestamps: Path | None
    ) -> None:
        super().__init__(files)
        if timestamps and not frame_rate:
            self._times, self.rate = self._follow(timestamps)
        elif frame_rate and not timestamps:
            self._times, self.rate = np.arange(len(files)) / frame_rate, frame_rate
        else:
            folder = files[0].path.parent
            raise InputError(f"{folder}: frames need either --frame-rate or --timestamps")
        self.stated_seconds = len(files) / self.rate

    def listing(self) -> Iterator[Listed]:
        for file, seconds in zip(self.files, self._times.tolist()):
            yield Listed(seconds, self.rate, file.name, None)

    def stretches(self, times: np.ndarray, enough: int) -> Iterator[Stills]:
        rows = np.flatnonzero(np.isin(self._times, times))
        for own in map(list, batched(rows, enough, strict=False)):
            yield Stills([self.files[row] for row in own], self._times[own])

    def _follow(self, timestamps: Path) -> tuple[np.ndarray, float]:
        """Sort the files by it, and give their times and their rate."""
        listed = _read_times(timestamps, self.files)
        self.files.sort(key=listed.__getitem__)
        times = np.sort(list(listed.values()))
        if not (steps := np.diff(times)).all():
            first, second = (file.name for file in self.files[steps.argmin() :][:2])
            raise InputError(f"{timestamps}: {first} and {second} must differ in time")
        step = stamps.typical_step(times) or 1
        if step > LONGEST_LIKELY_STEP:
            self.note(f"{timestamps}: frames are {step:.0f} s apart. Are these milliseconds?")
        times, late = stamps.evened_out(times - times[0], step)
        if late:
            self.note(f"{timestamps}: {stamps.LATE_FRAMES} ({late}).")
        return times, float(f"{1 / step:.5g}")


def _read_times(timestamps: Path, files: Sequence[SourceFile]) -> dict[SourceFile, float]:
    listed: dict[str, float] = {}
    for place, row in read_csv(timestamps, ("frame", "seconds"), TIME_ALIASES):
        try:
            if (key := _frame_key(row["frame"])) in listed:
                raise ValueError(f"frame {row['frame']} is listed twice")
            listed[key] = decimals(row, ["seconds"], LATEST_TIME)[0]
        except ValueError as error:
            raise InputError(f"{timestamps}, {place}: {error}") from error
    if missing := [file.name for file in files if _frame_key(file.name) not in listed]:
        raise InputError(f"{timestamps}: has no time for {missing[0]}")
    return {file: listed[_frame_key(file.name)] for file in files}


def _frame_key(name: str) -> str:
    """A spreadsheet drops leading zeros, and the suffix is optional."""
    path = PurePosixPath(name.casefold())
    return (path.stem if path.suffix in IMAGE_SUFFIXES else path.name).lstrip("0")
