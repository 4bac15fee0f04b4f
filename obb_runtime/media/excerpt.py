"""Decoding some of a video's frames, at little cost for the rest."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
from av.video.frame import PictureType

from obb_runtime.media.container import NO_DECODING, is_raw, video_stream
from obb_runtime.media.display import Display, Frame
from obb_runtime.media.timeline import NO_FRAME, Timeline, read_packets

# Further than this many packets, seeking is quicker than reading on.
LONGEST_READ_OVER = 1000
# In an HEVC file's decoder configuration: its version, and where it counts its temporal layers.
HVCC_VERSION, HVCC_LAYERS = b"\x01", 21


class Bookmark(NamedTuple):
    """A key frame's packet, to seek to."""

    place: int
    position: int  # in bytes
    size: int
    stamp: int


@dataclass(frozen=True)
class Excerpt:
    """A run of packets, with all that another process needs to decode it."""

    path: Path
    start: int  # the place of its first packet
    bookmark: Bookmark | None  # at or before that
    numbers: np.ndarray  # of the frame in each packet
    is_needed: np.ndarray  # of each packet
    wanted: np.ndarray  # frames' numbers
    seconds: np.ndarray  # of those
    is_reordered: bool
    knows_each_packet: bool
    reorder_depth: int
    pixel_aspect: float

    def frames(self, threads: int = 0, key_frames_suffice: bool = False) -> Iterator[Frame]:
        """The wanted ones that can be decoded. By default FFmpeg uses every core."""
        last, display = NO_FRAME, None
        for decoded in self._decoded(threads, key_frames_suffice and self.knows_each_packet):
            number = NO_FRAME if decoded.pts is None else decoded.pts
            # Frames come out in order. Only a B-frame is shown sooner than it is decoded.
            if not self.is_reordered and number != NO_FRAME:
                lead = self.reorder_depth if decoded.pict_type == PictureType.B else 0
                number = max(number - lead, last + 1)
            if number > last:
                last, display = number, display or Display(decoded, self.pixel_aspect)
                row = np.searchsorted(self.wanted, number)
                if row < len(self.wanted) and self.wanted[row] == number:
                    yield Frame(number, float(self.seconds[row]), decoded, display)

    def _decoded(self, threads: int, only_keys: bool) -> Iterator[Any]:
        for bookmark in (self.bookmark, None):
            with video_stream(self.path, **NO_DECODING) as stream:
                if packets := _sought(stream, bookmark) if bookmark else _packets(stream):
                    passed = self.start - (bookmark.place if bookmark else 0)
                    codec = stream.codec_context
                    codec.options, codec.thread_type, codec.thread_count = {}, "AUTO", threads
                    codec.reorder_depth = self.reorder_depth
                    yield from self._from_packets(codec, islice(packets, passed, None), only_keys)
                    return

    def _from_packets(self, codec: Any, packets: Iterator[Any], only_keys: bool) -> Iterator[Any]:
        """Each has its packet's number for its pts. A packet that fails costs only its frame."""
        may_skip = self.knows_each_packet and NO_FRAME not in self.numbers and _marks_unused(codec)
        is_spare = ~np.isin(self.numbers, self.wanted) & may_skip
        for place, (number, packet) in enumerate(zip(self.numbers, packets)):
            if not self.is_needed[place]:
                if self.is_needed[place - 1]:
                    yield from _held_by(codec)
                    codec.flush_buffers()
                continue
            if packet.is_corrupt and place == len(self.numbers) - 1:
                break  # a failure here would lose the frames that the decoder still holds
            codec.skip_frame = "NONKEY" if only_keys else "NONREF" if is_spare[place] else "DEFAULT"
            packet.pts = packet.dts = int(number)
            with suppress(av.FFmpegError):
                yield from codec.decode(packet)
        yield from _held_by(codec)


def excerpts(
    path: Path, timeline: Timeline, wanted: np.ndarray, enough: float = np.inf
) -> Iterator[Excerpt]:
    """For rising frame numbers. One ends at the first key frame after it has `enough` of them."""
    keys, ends = timeline.packets_for(wanted)
    first, end = 0, 0
    groups = [*np.flatnonzero(np.diff(keys, prepend=-1)).tolist(), len(wanted)]
    for row, next_row in pairwise(groups):
        end = max(end, ends[row:next_row].max())
        is_last = next_row == len(wanted)
        if is_last or next_row - first >= enough or keys[next_row] - end > LONGEST_READ_OVER:
            rows, start = slice(first, next_row), int(keys[first])
            changes = np.zeros(end - start + 1, int)
            np.add.at(changes, keys[rows] - start, 1)
            np.add.at(changes, ends[rows] - start, -1)
            marks = timeline.bookmarks[timeline.bookmarks[:, 0] <= start]
            bookmark = Bookmark(*marks[-1].tolist()) if len(marks) else None
            yield Excerpt(
                path, start, bookmark, timeline.numbers[start:end],
                changes.cumsum()[:-1] > 0, wanted[rows], timeline.seconds[wanted[rows]],
                timeline.is_reordered, timeline.knows_each_packet, timeline.reorder_depth,
                timeline.pixel_aspect,
            )  # fmt: skip
            first = next_row


def _packets(stream: Any) -> Iterator[Any]:
    index = stream.index
    return (packet for packet in read_packets(stream.container) if packet.stream_index == index)


def _sought(stream: Any, start: Bookmark) -> Iterator[Any] | None:
    """The packets from there on. Indexes can be wrong, so None unless it is the very packet."""
    container = stream.container
    # The clock of a broadcast format may start again, and a raw one has none.
    by_bytes = is_raw(stream) or container.format.flags & av.format.Flags.ts_discont.value
    with suppress(av.FFmpegError):
        if by_bytes:
            container.seek(start.position, unsupported_byte_offset=True)
        else:
            container.seek(start.stamp, stream=stream)
        for packet in (packets := _packets(stream)):
            if (packet.pos, packet.size) == (start.position, start.size):
                return chain([packet], packets)
            if (packet.pos or 0) > start.position:
                break
    return None


def _marks_unused(codec: Any) -> bool:
    """Whether no frame depends on one that is marked as no reference.

    In HEVC the mark speaks only for the frame's own temporal layer.
    """
    if codec.name != "hevc":
        return codec.name == "h264"
    header = codec.extradata or b""
    layers = header[HVCC_LAYERS : HVCC_LAYERS + 1]
    return header.startswith(HVCC_VERSION) and int.from_bytes(layers) >> 3 & 7 == 1


def _held_by(codec: Any) -> Iterator[Any]:
    with suppress(av.FFmpegError):
        yield from codec.decode()
