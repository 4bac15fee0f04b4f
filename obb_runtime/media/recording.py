"""One run of a camera: a video in one or more files, or a folder of frames."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath

from obb_runtime.errors import InputError
from obb_runtime.media.images import IMAGE_SUFFIXES, read_image
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.video import read_frames, stated_rate_and_length
from obb_runtime.utils.csv_reading import decimals, read_csv

# A frame that is this much of a step early is still the one that is due.
EARLINESS = 0.25
# A longer pause between frames is a wrong unit or a broken clock, and not traffic to follow.
LONGEST_PAUSE = 3600
# Recorders repeat or misplace a frame now and then, by less than this many seconds.
LONGEST_JITTER = 1
HIGHEST_RATE = 120  # some containers state their clock's rate in place of the frames'
LATEST_TIME = 1e10  # lets Unix times through, but not in milliseconds
TIME_ALIASES = {"image": "frame", "file": "frame", "time": "seconds", "timestamp": "seconds"}


class Recording:
    """`fps` is the most frames a second to use. Still frames need a rate or a timestamps file."""

    def __init__(
        self,
        files: Sequence[SourceFile],
        fps: float | None = None,
        frame_rate: float | None = None,
        timestamps: Path | None = None,
    ) -> None:
        self.files, self.is_video = list(files), files[0].is_video
        if odd := next((file for file in files if file.is_video != self.is_video), None):
            raise InputError(f"{odd.path}: a recording is either videos or frames, not both")
        if self.is_video:
            if frame_rate or timestamps:
                raise InputError(f"{files[0].path}: a video has its own frame times")
            rates, lengths = zip(*(stated_rate_and_length(file.path) for file in files))
            self._own_rate, self.stated_seconds = rates[0], sum(lengths)
        else:
            self._times = _times_of(self.files, frame_rate, timestamps)
            self.files.sort(key=self._times.__getitem__)
            self.stated_seconds = self._times[self.files[-1]]
            steps = len(files) - 1
            self._own_rate = frame_rate or (steps / self.stated_seconds if steps else 1)
        self.rate = min(fps or HIGHEST_RATE, self._own_rate)

    def pictures(self) -> Iterator[Bitmap]:
        """Their `seconds` count from the start of the whole recording."""
        due, size = 0.0, None
        for file, frame, seconds, pixels in self._frames():
            if self.rate < self._own_rate and seconds < due - EARLINESS / self._own_rate:
                continue
            due = max(due, seconds - 1 / self.rate) + 1 / self.rate
            picture = Bitmap(pixels(), *file, frame, seconds)
            if (size := size or picture.size_wh) != picture.size_wh:
                raise InputError(f"{file.path}: is {picture.size_wh} px, and not {size} as before")
            yield picture

    def _frames(self) -> Iterator[tuple[SourceFile, int | None, float, Callable]]:
        seconds = -1 / self._own_rate
        for file in self.files:
            if not self.is_video:
                yield file, None, self._times[file], lambda path=file.path: read_image(path)
                continue
            start = seconds + 1 / self._own_rate
            for frame in read_frames(file.path):
                step = start + frame.seconds - seconds
                if not -LONGEST_JITTER < step <= LONGEST_PAUSE:
                    place = f"{file.path}, frame {frame.number}"
                    raise InputError(f"{place}: time jumps by {step:.1f} s")
                if step <= 0:
                    continue
                seconds = start + frame.seconds
                yield file, frame.number, seconds, frame.pixels


def _times_of(
    files: Sequence[SourceFile], frame_rate: float | None, timestamps: Path | None
) -> dict[SourceFile, float]:
    if bool(frame_rate) == bool(timestamps):
        raise InputError(f"{files[0].path.parent}: frames need either --frame-rate or --timestamps")
    if not timestamps:
        return {file: number / (frame_rate or 1) for number, file in enumerate(files)}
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
    times = [listed[_frame_key(file.name)] for file in files]
    ordered = sorted(times)
    if any(not 0 < later - time <= LONGEST_PAUSE for time, later in itertools.pairwise(ordered)):
        raise InputError(f"{timestamps}: frames must differ in time, by at most {LONGEST_PAUSE} s")
    return {file: time - ordered[0] for file, time in zip(files, times)}


def _frame_key(name: str) -> str:
    """A spreadsheet drops leading zeros, and the suffix is optional."""
    path = PurePosixPath(name.casefold())
    return (path.stem if path.suffix in IMAGE_SUFFIXES else path.name).lstrip("0")
