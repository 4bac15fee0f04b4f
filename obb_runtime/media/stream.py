"""A live camera's frames, over RTSP. Its address goes to FFmpeg, and nowhere else."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from threading import Event, Thread
from typing import Any, Self

import av

from obb_runtime.errors import InputError
from obb_runtime.media.container import stated_rate
from obb_runtime.media.display import Display, Frame
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.rates import Pacer, survey_rate
from obb_runtime.media.reference_frame import first_clear
from obb_runtime.media.timed_frames import Losses, TimedFrame, readable
from obb_runtime.media.timeline import USUAL_FRAME_RATE

STREAM = SourceFile(Path("the stream"), "live stream", "stream", is_video=True)
# UDP loses packets, and with them whole seconds of the picture.
OPTIONS = {"rtsp_transport": "tcp", "allowed_media_types": "video"}
# In seconds.
OPENING, SILENCE, BETWEEN_TRIES, POLLING = 15, 5, 1, 0.02
FIRST_PICTURE_WITHIN, MOST_LAG = 30, 2
MOST_WAITING = 16  # frames. Then the oldest is dropped
MICROSECONDS = 10**6
# A camera's clock that is this many seconds off is sped up or slowed by this share.
MOST_DRIFT, SLEW = 2, 0.001


class Stream:
    """Enter it to read, in a thread that reconnects. Times are seconds since `began`, a Unix time.

    `fps` is the most frames a second to give.
    """

    def __init__(self, address: str, fps: float | None = None, began: float | None = None) -> None:
        scheme, _, rest = address.partition(":")
        self._address, self.began = f"{scheme.lower()}:{rest}", began or time.time()
        self._zero = time.monotonic() - (time.time() - self.began)
        self._fps, self._closing = fps, Event()
        self._waiting, self._dropped = deque[Frame](maxlen=MOST_WAITING), 0
        self._latest = -1.0

    def __enter__(self) -> Self:
        try:
            connection = self._connect()
        except av.FFmpegError as error:  # whose own text holds the address
            raise InputError(f"The stream cannot be opened ({error.strerror})") from None
        self._camera_rate = stated_rate(connection[0].streams.video[0]) or USUAL_FRAME_RATE
        self.rate = min(self._fps or survey_rate(self._camera_rate), self._camera_rate)
        self._reader = Thread(target=self._read, args=[connection], daemon=True)
        self._reader.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._closing.set()
        self._reader.join()

    @property
    def now(self) -> float:
        return time.monotonic() - self._zero

    def frames(self, until: float, stop: Event, losses: Losses) -> Iterator[TimedFrame]:
        """Those before that time. In an outage it ends soon after it, all the same."""
        self._dropped = 0
        while not stop.is_set():
            if not self._waiting:
                if self.now > max(until, self._latest) + SILENCE:
                    break
                time.sleep(POLLING)
            elif self._waiting[0].seconds >= until:
                break
            else:
                frame = self._waiting.popleft()
                yield TimedFrame(frame.seconds, partial(STREAM.picture_of, frame))
        if self._dropped:
            losses["The stream came faster than it could be looked at"] += self._dropped

    def first_picture(self, stop: Event) -> Bitmap:
        frames = self.frames(self.now + FIRST_PICTURE_WITHIN, stop, Losses())
        if not (first := next(pictures := readable(frames, Losses()), None)):
            if stop.is_set():
                raise KeyboardInterrupt
            raise InputError(f"The stream gave no picture in {FIRST_PICTURE_WITHIN} s")
        return first_clear(chain([first], pictures))

    def _connect(self) -> tuple[Any, float]:
        """Also when its first packet was sent."""
        asked = self.now
        container = av.open(self._address, "r", "rtsp", OPTIONS, timeout=(OPENING, SILENCE))
        if not (container.streams.video and container.streams.video[0].codec_context):
            container.close()
            raise av.DecoderNotFoundError(0, "it has no video that FFmpeg can decode")
        return container, asked

    def _read(self, connection: tuple[Any, float] | None) -> None:
        pacer = Pacer(self.rate)
        while connection or not self._closing.wait(BETWEEN_TRIES):
            with suppress(av.FFmpegError):
                container, start = connection or self._connect()
                with container:
                    for frame in self._decoded(container.streams.video[0], start):
                        is_new = frame.seconds > self._latest
                        if is_new and pacer.takes(frame.seconds, self._camera_rate):
                            self._dropped += len(self._waiting) == MOST_WAITING
                            self._waiting.append(frame)
                            self._latest = frame.seconds
            connection = None

    def _decoded(self, video: Any, start: float) -> Iterator[Frame]:
        display = None
        video.codec_context.thread_type = "AUTO"
        for packet in self._packets(video, start):
            with suppress(av.InvalidDataError):
                for decoded in video.codec_context.decode(packet):
                    display = display or Display(decoded, float(video.sample_aspect_ratio or 1))
                    yield Frame(0, (decoded.pts or 0) / MICROSECONDS, decoded, display)

    def _packets(self, video: Any, start: float) -> Iterator[Any]:
        """With our times. If decoding falls behind, it goes on from a later key frame."""
        clock, needs_key, asked = StreamClock(start), True, self.now
        for packet in video.container.demux(video):
            if self._closing.is_set() or not packet.size:
                return
            stamp = None if packet.pts is None else float(packet.pts * packet.time_base)
            had_to_wait = self.now - asked > 0.5 / self._camera_rate
            seconds, lag = clock.read(stamp, self.now, had_to_wait)
            needs_key = lag > MOST_LAG or (needs_key and not packet.is_keyframe)
            if not needs_key:
                packet.pts, packet.dts = round(seconds * MICROSECONDS), None
                yield packet
            asked = self.now


class StreamClock:
    """A camera's stamps are even, but start anywhere, drift and may jump. This mends that."""

    def __init__(self, start: float) -> None:
        self._seconds, self._arrival, self._usual_delay = start, start, float("inf")
        self._stamp: float | None = None

    def read(self, stamp: float | None, arrival: float, had_to_wait: bool) -> tuple[float, float]:
        """A packet's time, and how far behind the camera its reader is."""
        if stamp is not None and self._stamp is not None:
            step, waited = stamp - self._stamp, arrival - self._arrival
            drift = self._usual_delay if abs(self._usual_delay) > MOST_DRIFT else 0
            step *= 1 + SLEW * ((drift > 0) - (drift < 0))
            self._seconds += step if abs(step - waited) < SILENCE else waited
        self._stamp, self._arrival = self._stamp if stamp is None else stamp, arrival
        delay = arrival - self._seconds
        self._usual_delay = delay if had_to_wait else min(self._usual_delay, delay)
        return self._seconds, delay - self._usual_delay
