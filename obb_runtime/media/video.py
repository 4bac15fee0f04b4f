"""Reading and writing video."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.utils.output import replacing

VIDEO_SUFFIXES = frozenset(
    {
        ".avi",
        ".m2ts",
        ".m4v",
        ".mkv",
        ".mov",
        ".mp4",
        ".mpeg",
        ".mpg",
        ".mts",
        ".ts",
        ".webm",
        ".wmv",
    }
)
# For a stream that carries no times.
USUAL_FRAME_RATE = 25
TICKS_PER_SECOND = 90_000


class Frame(NamedTuple):
    number: int
    seconds: float  # since the first frame
    decoded: Any

    def pixels(self) -> np.ndarray:
        """BGR, turned as a player shows it. Converting costs time, so it is left until asked."""
        turns = round(self.decoded.rotation / 90)
        return np.ascontiguousarray(np.rot90(self.decoded.to_ndarray(format="bgr24"), turns))


def read_frames(path: Path, key_frames_only: bool = False) -> Iterator[Frame]:
    """Raises after the last good frame if the file is cut off."""
    number = packets = 0
    start = None
    with _video_stream(path) as stream:
        stream.codec_context.thread_type = "AUTO"
        stream.codec_context.skip_frame = "NONKEY" if key_frames_only else "DEFAULT"
        rate = _rate_of(stream)
        try:
            for packet in stream.container.demux(stream):
                packets += packet.size > 0
                for decoded in packet.decode():
                    time = number / rate if decoded.time is None else decoded.time
                    start = time if start is None else start
                    yield Frame(number, time - start, decoded)
                    number += 1
        except av.FFmpegError as error:
            cause = f"cut off or damaged after frame {number} ({error.strerror})"
            raise InputError(f"{path}: {cause}") from error
        # AVI counts the empty packets that stand for dropped frames.
        if packets < stream.frames and stream.container.format.name != "avi":
            raise InputError(f"{path}: cut off after frame {packets} of {stream.frames}")


def stated_rate_and_length(path: Path) -> tuple[float, float]:
    """Frames a second, and seconds or 0 if the file does not say."""
    with _video_stream(path) as stream:
        return _rate_of(stream), (stream.container.duration or 0) / av.time_base


def _rate_of(stream: Any) -> float:
    return float(stream.average_rate or USUAL_FRAME_RATE)


@contextmanager
def _video_stream(path: Path) -> Iterator[Any]:
    try:
        container = av.open(str(path.absolute()), options={"protocol_whitelist": "file"})
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a readable video ({error.strerror})") from error
    with container:
        if not container.streams.video:
            raise InputError(f"{path}: has no video stream")
        yield container.streams.video[0]


@contextmanager
def writing_video(
    path: Path, rate: float = USUAL_FRAME_RATE
) -> Iterator[Callable[[np.ndarray, float], None]]:
    """Yield a function that takes BGR pixels and their time in seconds. Writes H.264 in MP4."""
    with replacing(path) as partial, av.open(str(partial.absolute()), "w", "mp4") as container:
        stream = container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001), {"preset": "veryfast"}
        )
        encoder = stream.codec_context
        encoder.time_base = Fraction(1, TICKS_PER_SECOND)
        last = -1

        def write(pixels: np.ndarray, seconds: float) -> None:
            nonlocal last
            if last < 0:  # H.264 needs even sides
                encoder.height, encoder.width = (side + side % 2 for side in pixels.shape[:2])
            frame = av.VideoFrame.from_ndarray(pixels, format="bgr24")
            frame.pts = last = max(round(seconds * TICKS_PER_SECOND), last + 1)
            frame.time_base = encoder.time_base
            container.mux(stream.encode(frame))

        yield write
        container.mux(stream.encode())
