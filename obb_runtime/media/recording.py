"""One run of a camera: a video in one or more files, or a folder of frames."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.rates import Pacer, survey_rate
from obb_runtime.media.reference_frame import first_clear
from obb_runtime.media.still_frames import StillFrames
from obb_runtime.media.timed_frames import Losses, Stretch, notes_on, readable, refuse_other_size
from obb_runtime.media.video_frames import VideoFrames

HIGHEST_RATE = 120  # more frames say nothing new about traffic
FRAMES_AT_ONCE = 10_000


class Recording:
    """`fps` is the most frames a second to use. Still frames need a rate or a timestamps file.

    Attributes:
        files: in the order of time.
        rate: the typical rate of the pictures.
        stated_seconds: how much footage the files say they hold, without the gaps between them.
        start: the time of day at 0 seconds, if the files' own is credible. It has no time zone.
        notes: what had to be mended, assumed or left out. Whole after one pass.
    """

    def __init__(
        self,
        files: Sequence[SourceFile],
        fps: float | None = None,
        frame_rate: float | None = None,
        timestamps: Path | None = None,
    ) -> None:
        self.is_video = files[0].is_video
        if odd := next((file for file in files if file.is_video != self.is_video), None):
            raise InputError(f"{odd.path}: a recording is either videos or frames, not both")
        if self.is_video and timestamps:
            raise InputError(
                f"{files[0].path}: --timestamps is for still frames. If the video's own times "
                "are wrong, give --frame-rate."
            )
        self._frames = frames = (
            VideoFrames(files, frame_rate)
            if self.is_video
            else StillFrames(files, frame_rate, timestamps)
        )
        self.files, self.notes, self.start = frames.files, frames.notes, frames.start
        self.stated_seconds, self._highest_rate = frames.stated_seconds, fps or HIGHEST_RATE
        self.is_rate_given = bool(fps)
        self.keep_only(lambda name, number: True, 1)

    def keep_only(self, is_wanted: Callable[[str, int | None], bool], step: float) -> None:
        """Pass over other frames, by file name and number. The wanted are about `step` apart."""
        self._is_wanted, self._step = is_wanted, step
        self.rate = min(self._highest_rate, self._frames.rate / step)

    def thin_out(self) -> None:
        """Keep to the frames that traffic can need, unless a rate was given."""
        if not self.is_rate_given:
            self.rate = self._highest_rate = survey_rate(self.rate)

    @cached_property
    def _times(self) -> np.ndarray:
        return np.fromiter((frame.seconds for frame in self._frames.listing()), float)

    def times(self) -> np.ndarray:
        """Of every frame in the files, whether it is used or not."""
        return self._times

    def stretches(self, enough: int) -> Iterator[Stretch]:
        """The frames that are used, in parts of about `enough`."""
        return self._frames.stretches(np.fromiter(self._due(), float), enough)

    @property
    def fault(self) -> InputError | None:
        """Why it ends early, if the last file is cut off. Known once frames have been listed."""
        return self._frames.fault

    def pictures_at(self, times: np.ndarray) -> Iterator[Bitmap]:
        """Those that can be read of some of the `times`, passing quickly over the rest."""
        return _pictures(self._frames.stretches(times, len(times) + 1), Counter())

    def first_picture(self) -> Bitmap:
        """The first that is fit to be a reference."""
        return first_clear(self.pictures())

    def pictures(self) -> Iterator[Bitmap]:
        """Their `seconds` rise from the start of the recording, and jump where nothing was seen.

        Raises after the last good frame if the last file is cut off.
        """
        losses, size = Counter[str](), None
        for picture in _pictures(self.stretches(FRAMES_AT_ONCE), losses):
            refuse_other_size(picture, size := size or picture.size_wh)
            yield picture
        self.note_losses(losses)
        if self.fault:
            raise self.fault
        if not size:
            raise InputError(next(iter(losses), f"{self.files[0].path}: has no frame to use"))

    def note_losses(self, losses: Losses) -> None:
        self._frames.note(*notes_on(losses))

    def _due(self) -> Iterator[float]:
        pacer = Pacer(self._highest_rate)
        for seconds, file_rate, name, number in self._frames.listing():
            if self._is_wanted(name, number) and pacer.takes(seconds, file_rate / self._step):
                yield seconds


def _pictures(stretches: Iterable[Stretch], losses: Losses) -> Iterator[Bitmap]:
    return readable((frame for one in stretches for frame in one.frames(losses)), losses)
