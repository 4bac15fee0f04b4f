"""One run of a camera: a video in one or more files, or a folder of frames."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.reference_frame import first_clear
from obb_runtime.media.still_frames import StillFrames
from obb_runtime.media.video_frames import VideoFrames

# A frame that is this much of a step early is still the one that is due.
EARLINESS = 0.25
HIGHEST_RATE = 120  # more frames say nothing new about traffic
MOST_NAMED = 5  # unreadable frames that get a note each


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
        self.keep_only(lambda name, number: True, 1)

    def keep_only(self, is_wanted: Callable[[str, int | None], bool], step: float) -> None:
        """Pass over other frames, by file name and number. The wanted are about `step` apart."""
        self._is_wanted, self._step = is_wanted, step
        self.rate = min(self._highest_rate, self._frames.rate / step)

    def times(self) -> np.ndarray:
        """Of every frame in the files, whether it is used or not."""
        return self._frames.times()

    def pictures_at(self, times: np.ndarray) -> Iterator[Bitmap]:
        """Those that can be read of some of the `times`, passing quickly over the rest."""
        with suppress(InputError):  # whoever reads the whole recording meets it again
            for frame in self._frames.frames(times):
                with suppress(InputError):
                    yield frame.picture()

    def first_picture(self) -> Bitmap:
        """The first that is fit to be a reference."""
        return first_clear(self.pictures())

    def pictures(self) -> Iterator[Bitmap]:
        """Their `seconds` rise from the start of the recording, and jump where nothing was seen.

        Raises after the last good frame if the last file is cut off.
        """
        due, size, step = 0.0, None, 1 / self._highest_rate
        faults: list[InputError] = []
        for seconds, file_rate, name, number, read in self._frames.frames():
            if not self._is_wanted(name, number):
                continue
            rate = file_rate / self._step
            if self._highest_rate < rate and seconds < due - EARLINESS / rate:
                continue
            try:
                picture = read()
            except InputError as error:
                faults.append(error)
                if len(faults) <= MOST_NAMED:
                    self._frames.note(f"{error}. That frame was skipped.")
                continue
            due = (due if seconds < due + step else seconds) + step
            if (size := size or picture.size_wh) != picture.size_wh:
                raise InputError(f"{picture.path}: is {picture.size_wh} px, not {size} as before")
            yield picture
        if faults and not size:
            raise faults[0]
        if len(faults) > MOST_NAMED:
            self._frames.note(f"In all, {len(faults)} unreadable frames were skipped.")
