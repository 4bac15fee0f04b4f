"""The frames of one or more videos, on one clock."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from obb_runtime.errors import InputError
from obb_runtime.media import container
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.placing import STAMP_SLACK, place_files
from obb_runtime.media.timed_frames import TimedFrame, TimedFrames
from obb_runtime.media.video import Video


class Part(NamedTuple):
    file: SourceFile
    video: Video
    stated_seconds: float = 0
    stamp: datetime | None = None


class VideoFrames(TimedFrames):
    """`frame_rate` is the true rate of videos that state a wrong one, or none."""

    def __init__(self, files: Sequence[SourceFile], frame_rate: float | None) -> None:
        super().__init__(files)
        self._frame_rate = frame_rate
        parts = [self._part(file) for file in files]
        lengths = [part.stated_seconds for part in parts]
        offsets, self.start, note = place_files([part.stamp for part in parts], lengths)
        self._parts = [(parts[index], offset) for index, offset in offsets.items()]
        self.files, self.stated_seconds = [files[index] for index in offsets], sum(lengths)
        self._usual_length = statistics.median([length for length in lengths if length] or [0])
        own_rate = _rate_of_longest(parts)
        self.rate = frame_rate or own_rate
        if note:
            self.note(note)

    def __iter__(self) -> Iterator[TimedFrame]:
        end, last = 0.0, -1.0
        for place, ((file, video, length, _), offset) in enumerate(self._parts, 1):
            start = end if offset is None or abs(offset - end) < STAMP_SLACK else offset
            try:
                timeline = video.timeline
                self._need_rate(file, timeline.is_timed)
                rate = self._frame_rate or timeline.rate
                stretch = timeline.rate / rate
                end = start + float(timeline.seconds[-1]) * stretch + 1 / rate
                for frame in video.frames():
                    # Where files overlap, the later one's frames are repeats.
                    if (seconds := round(start + frame.seconds * stretch, 6)) > last:
                        last = seconds
                        picture = partial(file.picture_of, frame, seconds)
                        yield TimedFrame(seconds, rate, file.name, frame.number, picture)
            except InputError as error:
                if place == len(self._parts):
                    raise
                end = max(end, start + length)
                self.note(f"{str(error).rstrip('.')}. The recording goes on with the next file.")
                if not length and last >= 0 and self._parts[place][1] is None:
                    end = max(end, start + self._usual_length)
                    self.note(f"{file.path}: taken to last {end - start:.0f} s, like the others.")
            finally:
                self.note(*video.notes)

    def _part(self, file: SourceFile) -> Part:
        """A file that cannot be opened is dealt with when its turn comes."""
        video = Video(file.path)
        try:
            with container.video_stream(file.path) as stream:
                rate, length = container.stated_rate(stream), container.stated_seconds(stream)
                stamp, is_raw = container.creation_stamp(stream), container.is_raw(stream)
        except InputError:
            return Part(file, video)
        self._need_rate(file, bool(rate) or not is_raw)
        if rate and self._frame_rate:
            length *= rate / self._frame_rate
        return Part(file, video, length, stamp)

    def _need_rate(self, file: SourceFile, is_timed: bool) -> None:
        if not is_timed and not self._frame_rate:
            raise InputError(f"{file.path}: has no times and states no rate. Give --frame-rate.")


def _rate_of_longest(parts: Sequence[Part]) -> float:
    """Raises if none can be read."""
    for part in sorted(parts, key=lambda part: -part.stated_seconds):
        with suppress(InputError):
            return part.video.timeline.rate
    return parts[0].video.timeline.rate
