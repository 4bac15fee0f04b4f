"""Watching a second either side of each chosen frame, in one frame of reference."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Event

import cv2
import numpy as np

from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.inference.detector import Detector
from obb_runtime.inference.scale_search import SEARCHED_FRAMES
from obb_runtime.labelling.choosing import choose_times, evenly
from obb_runtime.labelling.moments import WORKING_SIDE
from obb_runtime.labelling.motion import Clip, small_grey
from obb_runtime.media.images import squared
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.structures.objects import Detections
from obb_runtime.tracking.observing import Observation, observe
from obb_runtime.utils.prefetch import prefetched
from obb_runtime.utils.progress import Progress

RATE = 5
# In frames at that rate from a chosen one: those that it is followed through, and compared with.
FOLLOWED, COMPARED = range(-4, 5), range(-2, 3, 2)


@dataclass(frozen=True)
class Watcher:
    """It works in square pixels."""

    recording: Recording
    detector: Detector
    first: Bitmap
    reference: bytes
    stop: Event

    @cached_property
    def size_wh(self) -> tuple[int, int]:
        height, width = squared(self.first.pixels, self.first.pixel_aspect).shape[:2]
        return width, height

    def settle_scale(self) -> None:
        times = evenly(self.recording.times(), SEARCHED_FRAMES)
        self.detector.settle_scale(self.first, _squared(self.recording.pictures_at(times)))

    def watch(
        self,
        count: int,
        steps: range,
        progress: Progress,
        keep: Callable[[Bitmap], None] = lambda picture: None,
    ) -> tuple[list[Observation], dict[int, Clip]]:
        """The frames that could be registered, and by their place there, the chosen ones' clips.

        The model sees the frames that are `steps` from a chosen one, and `keep` is given each
        chosen picture.
        """
        times = self.recording.times()
        times = times[np.unique(np.floor(times * RATE + 1e-6), return_index=True)[1]]
        rows = np.searchsorted(times, choose_times(self.recording, times, count))
        watched, compared = (
            times[np.unique(np.add.outer(rows, around).clip(0, len(times) - 1))]
            for around in (steps, COMPARED)
        )
        read = np.union1d(watched, compared)

        def detect(picture: Bitmap) -> Detections:
            return self.detector(picture) if picture.seconds in watched else Detections.empty()

        reference = squared(reference_pixels(self.reference), self.first.pixel_aspect)
        registrar = Registrar(reference, self.size_wh)
        pictures = prefetched(_squared(self.recording.pictures_at(read)))
        observations: list[Observation] = []
        greys, chosen = {}, []
        for picture in progress.over("Watching", pictures, len(read)):
            if self.stop.is_set():
                raise KeyboardInterrupt
            observation = observe(picture, detect(picture), registrar)
            if observation.to_reference is None or picture.size_wh != self.size_wh:
                continue
            if picture.seconds in compared:
                greys[len(observations)] = small_grey(picture, WORKING_SIDE)
            if picture.seconds in times[rows]:
                chosen.append(len(observations))
                keep(picture)
            observations.append(observation)
        scale = min(WORKING_SIDE / max(self.size_wh), 1)
        return observations, {n: _clip(observations, greys, n, scale) for n in chosen}


def _squared(pictures: Iterable[Bitmap]) -> Iterator[Bitmap]:
    for one in pictures:
        stem = one.stem + "_square" * (one.pixel_aspect != 1)
        pixels = squared(one.pixels, one.pixel_aspect)
        yield Bitmap(pixels, one.path, one.name, stem, one.frame, one.seconds)


def _clip(
    observations: list[Observation], greys: dict[int, np.ndarray], middle: int, scale: float
) -> Clip:
    """With the drift taken out."""
    shrink = np.diag([scale, scale, 1])
    numbers = [middle + step for step in COMPARED if middle + step in greys]
    aligned = []
    for number in numbers:
        own, wanted = (np.asarray(observations[n].to_reference) for n in (number, middle))
        matrix = shrink @ np.linalg.solve(wanted, own) @ np.linalg.inv(shrink)
        canvas = greys[middle].copy()  # so that what drifts into view has not changed
        size, border = canvas.shape[::-1], cv2.BORDER_TRANSPARENT
        aligned.append(cv2.warpPerspective(greys[number], matrix, size, canvas, borderMode=border))
    return Clip(aligned, [observations[n].seconds for n in numbers], numbers.index(middle), scale)
