"""Reading and writing video."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import IO

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from obb_runtime.errors import InputError
from obb_runtime.media.container import video_stream
from obb_runtime.media.display import Frame
from obb_runtime.media.excerpt import excerpts
from obb_runtime.media.stamps import LATE_FRAMES
from obb_runtime.media.timeline import NO_FRAME, USUAL_FRAME_RATE, Timeline, read_timeline
from obb_runtime.utils.output import replacing

TICK = Fraction(1, 90_000)
# A longer pause in what we write is shortened to a second. MP4 cannot hold one of many hours.
LONGEST_PAUSE = 10
USUAL_ENCODING = {"preset": "veryfast"}

type Write = Callable[..., None]


class Video:
    """One file's frames. What had to be mended or left out is said in `notes`."""

    def __init__(self, path: Path, most_packets: int | None = None) -> None:
        self.path, self._most_packets = path, most_packets
        self.notes: list[str] = []

    @cached_property
    def timeline(self) -> Timeline:
        with video_stream(self.path) as stream:
            timeline = read_timeline(stream, self._most_packets)
        if timeline is None:
            raise InputError(f"{self.path}: has no frames")
        self._note("its clock starts again, and the parts were joined", timeline.restarts)
        self._note(LATE_FRAMES, timeline.late_frames)
        return timeline

    def frames(self, key_frames_suffice: bool = False) -> Iterator[Frame]:
        """Raises after the last good frame if the file is cut off."""
        every, last, count = np.arange(len(self.timeline.seconds)), NO_FRAME, 0
        (whole,) = excerpts(self.path, self.timeline, every)
        for frame in whole.frames(key_frames_suffice=key_frames_suffice):
            last, count = frame.number, count + 1
            yield frame
        self.refuse_cut_off(last)
        if not (key_frames_suffice and whole.knows_each_packet):
            if not count:
                raise InputError(f"{self.path}: none of its frames can be decoded")
            self._note("damaged frames were skipped", len(every) - count)

    def refuse_cut_off(self, last: int) -> None:
        if self.timeline.is_cut_off:
            seconds = self.timeline.seconds[max(last, 0)]
            raise InputError(f"{self.path}: cut off after {last + 1} frames, at {seconds:.1f} s")

    def _note(self, what: str, count: int) -> None:
        if count and (note := f"{self.path}: {what} ({count}).") not in self.notes:
            self.notes.append(note)


def read_frames(path: Path) -> Iterator[Frame]:
    return Video(path).frames()


@contextmanager
def writing_video(
    path: Path, rate: float = USUAL_FRAME_RATE, options: dict[str, str] = USUAL_ENCODING
) -> Iterator[Write]:
    with (
        replacing(path) as partial,
        partial.open("wb") as file,
        encoding(file, rate, options) as write,
    ):
        yield write


@contextmanager
def encoding(file: IO[bytes], rate: float, options: dict[str, str]) -> Iterator[Write]:
    """Yield a function of BGR pixels, their time in seconds and their aspect. Writes H.264 MP4."""
    with av.open(file, "w", "mp4") as container:
        stream = container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001) or 1, options
        )
        encoder, ticks, converter = stream.codec_context, Ticks(), VideoReformatter()
        encoder.time_base = TICK

        def write(pixels: np.ndarray, seconds: float, pixel_aspect: float = 1) -> None:
            if not encoder.is_open:  # H.264 needs even sides
                encoder.height, encoder.width = (side + side % 2 for side in pixels.shape[:2])
                encoder.sample_aspect_ratio = Fraction(pixel_aspect).limit_denominator(1000)
            frame = av.VideoFrame.from_ndarray(pixels, format="bgr24")
            frame = converter.reformat(frame, encoder.width, encoder.height, "yuv420p", threads=1)
            frame.pts, frame.time_base = ticks.at(seconds), TICK
            container.mux(stream.encode(frame))

        yield write
        container.mux(stream.encode())


def join_videos(parts: Iterable[tuple[bytes, Sequence[float]]], path: Path) -> None:
    """MP4s that were encoded alike and with no B-frames, each with the new times of its frames."""
    with replacing(path) as partial, av.open(str(partial.absolute()), "w", "mp4") as container:
        stream, ticks = None, Ticks()
        for data, times in parts:
            with av.open(io.BytesIO(data), "r", "mp4") as part:
                stream = stream or container.add_stream_from_template(part.streams.video[0])
                for seconds, packet in zip(times, part.demux(video=0)):
                    packet.stream, packet.time_base = stream, TICK
                    packet.pts = packet.dts = ticks.at(seconds)
                    container.mux(packet)


class Ticks:
    """The stamps of the frames that we write."""

    def __init__(self) -> None:
        self._last, self._left_out = -1, 0.0

    def at(self, seconds: float) -> int:
        if (pause := seconds - self._left_out - self._last * TICK) > LONGEST_PAUSE:
            self._left_out += pause - 1
        self._last = max(round((seconds - self._left_out) / TICK), self._last + 1)
        return self._last
