"""Opening a video file, and what it says about itself."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import av

from obb_runtime.errors import InputError
from obb_runtime.media.stamps import FASTEST_CAMERA

OPTIONS = {
    # FFmpeg gets one open file and may open nothing else, whatever a playlist in it asks for.
    "protocol_whitelist": "none",
    # Or a clock that starts again is taken for one that ran over, 26 hours later.
    "correct_ts_overflow": "0",
}
GLANCE = {"formatprobesize": "65536"}  # bytes, where FFmpeg would puzzle over a megabyte
# FFmpeg learns about a stream by decoding a few frames, which is most of the cost of opening it.
NO_DECODING = {"skip_frame": "all"}
# A photograph may hold a preview as well, and a song its cover.
FEWEST_FRAMES = 3
UNKNOWN_COUNT = 2**30  # of frames, in an AVI that was written to a pipe
# The first has the local time. Clocks that were never set give 1904, 1970, 1980 or 2000.
STAMP_TAGS = ("com.apple.quicktime.creationdate", "creation_time")
EARLIEST_STAMP, LATEST_STAMP = datetime(2001, 1, 2, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)


@contextmanager
def video_stream(path: Path, **options: str) -> Iterator[Any]:
    """The main video stream, opened with FFmpeg's options. Its format is told by its content."""
    try:
        file: Any = path.open("rb", buffering=0)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    with file:
        file.name = ""  # FFmpeg would take %d in a name for a series of files
        try:
            container = _opened(file, OPTIONS | options)
        except (av.FFmpegError, OSError) as error:
            raise InputError(
                f"{path}: not a readable video ({error.strerror}). If it is a playlist, give the "
                "videos themselves."
            ) from error
        with container:
            stream = container.streams.best("video")
            if stream is None or stream.disposition & av.stream.Disposition.attached_pic:
                raise InputError(f"{path}: has no video stream")
            if stream.codec_context is None:
                raise InputError(f"{path}: FFmpeg cannot decode its codec. Export it as H.264.")
            yield stream


def _opened(file: Any, options: dict[str, str]) -> Any:
    """An AVI is read by its index if that is whole. Or damage would move all later frames."""
    container = av.open(file, "r", options=options | {"fflags": "+sortdts"})
    if container.format.name != "avi" or all(map(_has_whole_index, container.streams.video)):
        return container
    container.close()
    file.seek(0)
    return av.open(file, "r", options=options)


def _has_whole_index(stream: Any) -> bool:
    entries = stream.index_entries
    return len(entries) > 0 and 0 < stream.frames <= entries[len(entries) - 1].timestamp + 1


def holds_video(path: Path) -> bool:
    with suppress(InputError, av.FFmpegError), video_stream(path, **GLANCE) as stream:
        packets = (packet for packet in stream.container.demux(stream) if packet.size)
        has_size = stream.codec_context.width > 0
        return has_size and len(list(islice(packets, FEWEST_FRAMES))) == FEWEST_FRAMES
    return False


def is_raw(stream: Any) -> bool:
    """Whether it is bare frames, for which FFmpeg makes up times at 25 a second."""
    form = stream.container.format
    return bool(form.flags & av.format.Flags.no_timestamps.value) or form.name.endswith("_pipe")


def stated_rate(stream: Any) -> float | None:
    rate = stream.codec_context.framerate if is_raw(stream) else stream.guessed_rate
    return float(rate) if rate and 0 < rate < FASTEST_CAMERA else None


def stated_seconds(stream: Any) -> float:
    """By the header, or 0."""
    container = stream.container
    if container.format.name == "avi":  # FFmpeg shortens its duration to what is left of the file
        return float(stream.frames * stream.time_base) if stream.frames < UNKNOWN_COUNT else 0
    if is_raw(stream) or container.duration_estimation_method == "bitrate":
        return 0
    if stream.duration:
        return float(stream.duration * stream.time_base)
    # Matroska and FLV mostly give the time at which they end.
    stated, start = (container.duration or 0) / av.time_base, first_seconds(stream)
    return stated - start if stated > start else stated


def first_seconds(stream: Any) -> float:
    return (stream.container.start_time or 0) / av.time_base


def creation_stamp(stream: Any) -> datetime | None:
    """When the recorder made the file, which may be its start or its end."""
    container = stream.container
    tags = {name.lower(): text for name, text in (stream.metadata | container.metadata).items()}
    stamps = []
    for name in STAMP_TAGS:
        with suppress(KeyError, ValueError):
            stamp = datetime.fromisoformat(tags[name].strip())
            stamps.append(stamp.replace(tzinfo=stamp.tzinfo or UTC))
    with suppress(ValueError, OverflowError, OSError):  # some recorders give frames Unix times
        stamps.append(datetime.fromtimestamp(first_seconds(stream), UTC))
    return next((stamp for stamp in stamps if EARLIEST_STAMP < stamp < LATEST_STAMP), None)
