"""Reading and writing video."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
from av.video.frame import PictureType

from obb_runtime.errors import InputError
from obb_runtime.media.container import NO_DECODING, video_stream
from obb_runtime.media.stamps import LATE_FRAMES
from obb_runtime.media.timeline import (
    NO_FRAME,
    USUAL_FRAME_RATE,
    Timeline,
    read_packets,
    read_timeline,
)
from obb_runtime.utils.output import replacing

TICKS_PER_SECOND = 90_000
# A longer pause in what we write is shortened to a second. MP4 cannot hold one of many hours.
LONGEST_PAUSE = 10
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

    def pixels(self, decoded: Any) -> np.ndarray:
        pixels = decoded.to_ndarray(format="bgr24")
        pixels = pixels.swapaxes(0, 1) if self._is_transposed else pixels
        return np.ascontiguousarray(np.flip(pixels, self._flips) if self._flips else pixels)


class Frame(NamedTuple):
    number: int
    seconds: float  # since the first frame
    decoded: Any
    display: Display

    def pixels(self) -> np.ndarray:
        """BGR, turned as a player shows it. Converting costs time, so it is left until asked."""
        return self.display.pixels(self.decoded)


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

    def frames(
        self, key_frames_suffice: bool = False, wanted: np.ndarray | None = None
    ) -> Iterator[Frame]:
        """Raises after the last good frame if the file is cut off.

        With a mask of `wanted` frames, only those and what they depend on are decoded and given.
        """
        timeline, last, count, display = self.timeline, NO_FRAME, 0, None
        needed = None if wanted is None else timeline.packets_for(wanted)
        skips = key_frames_suffice and (timeline.is_reordered or not timeline.reorder_depth)
        with video_stream(self.path, **NO_DECODING) as stream:
            codec = stream.codec_context
            codec.options, codec.thread_type = {}, "AUTO"
            codec.reorder_depth = timeline.reorder_depth
            codec.skip_frame = "NONKEY" if skips else "DEFAULT"
            for decoded in _decoded(stream, timeline.numbers, needed):
                number = NO_FRAME if decoded.pts is None else decoded.pts
                # Frames come out in order. Only a B-frame is shown sooner than it is decoded.
                if not timeline.is_reordered and number != NO_FRAME:
                    is_early = decoded.pict_type == PictureType.B
                    number = last + 1 if is_early else max(number, last + 1)
                if last < number < len(timeline.seconds):
                    last, count = number, count + 1
                    display = display or Display(decoded, timeline.pixel_aspect)
                    yield Frame(number, float(timeline.seconds[number]), decoded, display)
        if needed is not None:
            return
        if timeline.is_cut_off:
            seconds = timeline.seconds[max(last, 0)]
            raise InputError(f"{self.path}: cut off after {last + 1} frames, at {seconds:.1f} s")
        if not skips:
            if not count:
                raise InputError(f"{self.path}: none of its frames can be decoded")
            self._note("damaged frames were skipped", len(timeline.seconds) - count)

    def _note(self, what: str, count: int) -> None:
        if count and (note := f"{self.path}: {what} ({count}).") not in self.notes:
            self.notes.append(note)


def read_frames(path: Path) -> Iterator[Frame]:
    return Video(path).frames()


def _decoded(stream: Any, numbers: np.ndarray, needed: np.ndarray | None) -> Iterator[Any]:
    """Each with its packet's number for its pts. A packet that fails costs only its own frame."""
    codec, index = stream.codec_context, stream.index
    packets = (packet for packet in read_packets(stream.container) if packet.stream_index == index)
    ends = len(numbers) if needed is None else len(np.trim_zeros(needed, "b"))
    for place, (number, packet) in enumerate(zip(numbers[:ends], packets)):
        if needed is not None and not needed[place]:
            if place and needed[place - 1]:
                yield from _held_by(codec)
                codec.flush_buffers()
            continue
        if packet.is_corrupt and place == len(numbers) - 1:
            break  # a failure here would lose the frames that the decoder still holds
        packet.pts = packet.dts = int(number)
        with suppress(av.FFmpegError):
            yield from codec.decode(packet)
    yield from _held_by(codec)


def _held_by(codec: Any) -> Iterator[Any]:
    with suppress(av.FFmpegError):
        yield from codec.decode()


@contextmanager
def writing_video(path: Path, rate: float = USUAL_FRAME_RATE) -> Iterator[Callable[..., None]]:
    """Yield a function of BGR pixels, their time in seconds and their aspect. Writes H.264 MP4."""
    with replacing(path) as partial, av.open(str(partial.absolute()), "w", "mp4") as container:
        stream = container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001) or 1, {"preset": "veryfast"}
        )
        encoder = stream.codec_context
        encoder.time_base = Fraction(1, TICKS_PER_SECOND)
        last, left_out = -1, 0.0

        def write(pixels: np.ndarray, seconds: float, pixel_aspect: float = 1) -> None:
            nonlocal last, left_out
            if last < 0:  # H.264 needs even sides
                encoder.height, encoder.width = (side + side % 2 for side in pixels.shape[:2])
                encoder.sample_aspect_ratio = Fraction(pixel_aspect).limit_denominator(1000)
            if (pause := seconds - left_out - last / TICKS_PER_SECOND) > LONGEST_PAUSE:
                left_out += pause - 1
            frame = av.VideoFrame.from_ndarray(pixels, format="bgr24")
            frame.pts = last = max(round((seconds - left_out) * TICKS_PER_SECOND), last + 1)
            frame.time_base = encoder.time_base
            container.mux(stream.encode(frame))

        yield write
        container.mux(stream.encode())
