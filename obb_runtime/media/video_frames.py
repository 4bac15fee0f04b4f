"""The frames of one or more videos, on one clock."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media import container
from obb_runtime.media.excerpt import Excerpt, excerpts
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.placing import STAMP_SLACK, place_files
from obb_runtime.media.timed_frames import Listed, Losses, TimedFrame, TimedFrames
from obb_runtime.media.video import Video


class Part(NamedTuple):
    file: SourceFile
    video: Video
    stated_seconds: float = 0
    stamp: datetime | None = None


class VideoStretch(NamedTuple):
    file: SourceFile
    excerpt: Excerpt

    @property
    def times(self) -> np.ndarray:
        return self.excerpt.seconds

    def frames(self, losses: Losses, threads: int = 0) -> Iterator[TimedFrame]:
        missing = len(self.times)
        for frame in self.excerpt.frames(threads):
            missing -= 1
            yield TimedFrame(frame.seconds, partial(self.file.picture_of, frame))
        if missing:
            losses[f"{self.file.path}: is damaged"] += missing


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

    def listing(self) -> Iterator[Listed]:
        for part, rate, times, is_new in self._placed():
            for number in np.flatnonzero(is_new).tolist():
                yield Listed(float(times[number]), rate, part.file.name, number)

    def stretches(self, times: np.ndarray, enough: int) -> Iterator[VideoStretch]:
        for part, _, own, is_new in self._placed():
            near = times[(own[0] <= times) & (times <= own[-1])]
            wanted = np.flatnonzero(is_new & np.isin(own, near))
            for excerpt in excerpts(part.file.path, part.video.timeline, wanted, enough):
                yield VideoStretch(part.file, replace(excerpt, seconds=own[excerpt.wanted]))

    def _placed(self) -> Iterator[tuple[Part, float, np.ndarray, np.ndarray]]:
        """Each readable file, its rate, its frames' times, and which of those are not repeats."""
        end, last = 0.0, -1.0
        for place, (part, offset) in enumerate(self._parts, 1):
            file, video, length, _ = part
            start = end if offset is None or abs(offset - end) < STAMP_SLACK else offset
            try:
                timeline = video.timeline
                self._need_rate(file, timeline.is_timed)
            except InputError as error:
                self._go_on_after(part, error)
                end = max(end, start + length)
                is_inner = last >= 0 and place < len(self._parts)
                if not length and is_inner and self._parts[place][1] is None:
                    end = max(end, start + self._usual_length)
                    self.note(f"{file.path}: taken to last {end - start:.0f} s, like the others.")
                continue
            self.note(*video.notes)
            try:
                video.refuse_cut_off(len(timeline.seconds) - 1)
            except InputError as error:
                self._go_on_after(part, error)
            rate = self._frame_rate or timeline.rate
            times = (start + timeline.seconds * timeline.rate / rate).round(6)
            yield part, rate, times, times > last
            last = max(last, times[-1])
            end = max(times[-1] + 1 / rate, start + length * timeline.is_cut_off)

    def _go_on_after(self, part: Part, error: InputError) -> None:
        if part is self._parts[-1][0]:
            self.fault = error
        else:
            self.note(f"{str(error).rstrip('.')}. The recording goes on with the next file.")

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
