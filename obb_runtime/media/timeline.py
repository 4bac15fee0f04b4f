"""The number and the time of each frame of a video, from its packets and without decoding."""

import math
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import av
import numpy as np

from obb_runtime.media import stamps
from obb_runtime.media.container import first_seconds, is_raw, stated_rate, stated_seconds

# For a stream that carries no times.
USUAL_FRAME_RATE = 25
# A measured rate this near to the stated one differs only by the rounding of stamps.
SAME_RATE = 0.005
# These store one time for a packet, which is when to decode it.
DECODING_TIMES_ONLY = ("avi", "asf")
# A header may overstate the length by this many seconds, and two frames.
LENGTH_SLACK = 1
MOST_FAILED_READS = 100
PROGRESSIVE = 1  # FFmpeg's field orders above this are interlaced
NO_FRAME = -1
BOOKMARK_SPACING = 100  # packets, at least


@dataclass(frozen=True)
class Timeline:
    numbers: np.ndarray  # of the frame in each packet, or NO_FRAME
    is_key: np.ndarray  # of each packet
    bookmarks: np.ndarray  # of some key packets: place, position in bytes, size and stamp
    seconds: np.ndarray  # of each frame, strictly rising from 0
    rate: float
    is_timed: bool  # or the rate is only the usual one
    is_reordered: bool  # or `numbers` are in decoding order, and only the decoder knows better
    is_cut_off: bool
    restarts: int
    late_frames: int
    # Known only after some decoding, so kept for those who open the file again.
    reorder_depth: int
    pixel_aspect: float

    @property
    def knows_each_packet(self) -> bool:
        """Whether a packet's number is that of its frame, so that others can be left out."""
        return self.is_reordered or not self.reorder_depth

    def packets_for(self, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each frame's number: the packet that its decoding starts at, and ends before."""
        places = np.flatnonzero(self.numbers != NO_FRAME)
        keys = places[self.is_key[places]]
        keys = keys[self.numbers[keys] == np.maximum.accumulate(self.numbers[keys])]
        # Where only the decoder knows the order, frames may be shown before their key frame.
        earliest = wanted - (0 if self.knows_each_packet else stamps.DEEPEST_REORDERING)
        starts = np.r_[0, keys][np.searchsorted(self.numbers[keys], earliest, "right")]
        # A frame may have a second field, and the decoder holds some back.
        ends = places[np.argsort(self.numbers[places])[wanted]] + 2 * (1 + self.reorder_depth)
        # The first key frame may need headers that came before it.
        return np.where(starts > places[0], starts, 0), np.minimum(ends, len(self.numbers))


class Packets(NamedTuple):
    """One value for each packet. Times are in seconds, and NaN where there is none."""

    pts: np.ndarray
    dts: np.ndarray
    duration: np.ndarray
    is_key: np.ndarray
    is_hidden: np.ndarray  # by an edit list


def read_packets(container: Any) -> Iterator[Any]:
    """Those of every stream, going on past damage."""
    failures = 0
    while failures < MOST_FAILED_READS:
        try:
            for packet in container.demux():
                if packet.size:
                    failures = 0
                    yield packet
            return
        except av.FFmpegError:
            failures += 1


def read_timeline(stream: Any, most_packets: int | None = None) -> Timeline | None:
    """None if there are no frames."""
    packets, bookmarks, end = _scan(stream, most_packets)
    is_frame = _is_frame(stream, packets)
    if not is_frame.any():
        return None
    pts, dts, _, is_key, _ = (column[is_frame] for column in packets)
    has_pts = np.isfinite(pts).all() and stream.container.format.name not in DECODING_TIMES_ONLY
    # Otherwise a frame is due as the decoder gives it up, which is some packets later.
    delay = stream.codec_context.reorder_depth
    times = pts if has_pts else _filled(np.r_[dts, [math.nan] * delay][delay:])
    times, restarts = stamps.on_one_clock(times, is_key)
    rate, step = stated_rate(stream), None if is_raw(stream) else stamps.typical_step(times)
    is_timed = bool(rate or step)
    if step is None:
        rate = rate or USUAL_FRAME_RATE
        times = np.arange(len(times)) / rate
    elif not rate or abs(rate * step - 1) > SAME_RATE:
        rate = float(f"{1 / step:.5g}")

    seconds, late_frames = stamps.evened_out(np.sort(times), 1 / rate)
    places = np.arange(len(times))
    ranks = np.argsort(np.argsort(times, kind="stable"))
    # A raw stream that was only wrapped in a container has its decoding times for pts.
    furthest = 0 if stream.codec_context.codec.intra_only else np.abs(ranks - places).max()
    is_reordered = bool(has_pts and 0 < furthest <= 2 * stamps.DEEPEST_REORDERING)
    numbers = np.full(len(is_frame), NO_FRAME)
    numbers[is_frame] = ranks if is_reordered else places
    return Timeline(
        numbers=numbers,
        is_key=packets.is_key,
        bookmarks=bookmarks,
        seconds=seconds,
        rate=rate,
        is_timed=is_timed,
        is_reordered=is_reordered,
        is_cut_off=not most_packets and _is_cut_off(stream, len(is_frame), end + 2 / rate),
        restarts=restarts,
        late_frames=late_frames,
        reorder_depth=delay,
        pixel_aspect=float(stream.sample_aspect_ratio or 1),
    )


def _scan(stream: Any, most_packets: int | None) -> tuple[Packets, np.ndarray, float]:
    """Also the bookmarks, and when the last stream ends, as sound may go on after the pictures."""
    values, last, index = array("d"), {}, stream.index
    bookmarks, marked = array("q"), 0
    for packet in islice(read_packets(stream.container), most_packets):
        last[packet.stream_index] = packet
        if packet.stream_index == index:
            pts, dts = packet.pts, packet.dts
            place = len(values) // len(Packets._fields)
            if packet.is_keyframe and packet.pos and place >= marked + BOOKMARK_SPACING:
                bookmarks.extend((marked := place, packet.pos, packet.size, pts or dts or 0))
            values.extend((
                math.nan if pts is None else pts, math.nan if dts is None else dts,
                packet.duration or 0, packet.is_keyframe, packet.is_discard,
            ))  # fmt: skip
    table = np.reshape(values, (-1, len(Packets._fields))).T
    pts, dts, duration = table[:3] * float(stream.time_base)
    ends = [float(((p.pts or p.dts or 0) + (p.duration or 0)) * p.time_base) for p in last.values()]
    end = np.nanmax(pts + duration, initial=max(ends, default=0))
    packets = Packets(pts, dts, duration, table[3] > 0, table[4] > 0)
    return packets, np.reshape(bookmarks, (-1, 4)), end


def _is_frame(stream: Any, packets: Packets) -> np.ndarray:
    is_frame = ~packets.is_hidden
    # What comes before the first key frame cannot be decoded, and no player counts it.
    if packets.is_key.any():
        first = packets.is_key.argmax()
        opening = slice(first, first + stamps.DEEPEST_REORDERING)
        is_frame[:first] = False
        is_frame[opening] &= packets.is_key[opening] | ~(packets.pts[opening] < packets.pts[first])
    # Camcorders give each field of an interlaced frame a packet of its own.
    codec = stream.codec_context
    if codec.name == "h264" and codec.field_order > PROGRESSIVE and codec.framerate:
        is_field = np.isclose(packets.duration * float(codec.framerate), 0.5, atol=0.05)
        is_frame[np.flatnonzero(is_field & is_frame)[1::2]] = False
    return is_frame


def _filled(times: np.ndarray) -> np.ndarray:
    """Some containers stamp only a frame now and then."""
    places, known = np.arange(len(times)), np.flatnonzero(np.isfinite(times))
    steps = np.diff(times[known]) / np.diff(known)
    if not (steps > 0).any():
        return np.zeros(len(times))
    step = np.quantile(steps[steps > 0], 0.5, method="lower")
    latest = known[(np.searchsorted(known, places, "right") - 1).clip(0)]
    return times[latest] + (places - latest) * step


def _is_cut_off(stream: Any, packets: int, end: float) -> bool:
    """Whether the header promises more than there is."""
    container = stream.container
    if "mp4" in container.format.name:  # its index heeds the edit list, and its count does not
        return packets < len(stream.index_entries)
    has_length = container.format.name == "avi" or container.duration_estimation_method == "stream"
    return has_length and stated_seconds(stream) > end - first_seconds(stream) + LENGTH_SLACK
