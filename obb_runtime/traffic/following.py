"""The first pass over a recording: detect, register and track, frame by frame."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

import numpy as np
from tqdm import tqdm

from obb_runtime.detector import Detector
from obb_runtime.errors import InputError
from obb_runtime.nms import nms
from obb_runtime.objects import Detections
from obb_runtime.options import AERIAL
from obb_runtime.predict import place
from obb_runtime.results.writers import WRITERS, Job
from obb_runtime.sources.ahead import ahead
from obb_runtime.sources.picture import Picture
from obb_runtime.sources.recording import Recording
from obb_runtime.traffic.registration import Registrar
from obb_runtime.traffic.saved_detections import SavedDetections
from obb_runtime.traffic.sightings import sightings_of
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.site_file import reference_pixels
from obb_runtime.traffic.spool import Spool
from obb_runtime.traffic.tracker import NO_TRACK, Tracker

# `to_reference` is NaN for a frame that could not be registered.
VIEW = np.dtype([("seconds", float), ("to_reference", float, (3, 3))])
FRAMES_PER_KEY = 200
# Detections down to this score can keep a track alive.
WEAKEST_SCORE = 0.1
ONE_VEHICLE_IOU = 0.5
# In metres: twice a lorry, to allow for far and poorly seen ones.
WIDEST_VEHICLE = 6.0


@dataclass
class Progress:
    frames: int = 0
    seconds: float = 0.0  # of the last frame that was done
    unregistered: list[list[float]] = field(default_factory=list)  # first, last, and how many
    too_wide: int = 0  # sure detections
    stopped: str | None = None  # why it ended early

    @property
    def is_whole(self) -> bool:
        """False if it stopped early, or if most frames could not be registered."""
        return not self.stopped and 2 * sum(span[2] for span in self.unregistered) <= self.frames


@dataclass
class Follower:
    detector: Detector
    site: Site
    sure_score: float
    is_moving: bool  # a fixed camera is registered once, in case it was nudged since the reference
    sightings: Spool  # by track
    views: Spool  # by frame // FRAMES_PER_KEY

    def run(self, recording: Recording, saved: Path | None, out: Path, stop: Event) -> Progress:
        """A recording that is cut off or stopped gives what was done until then."""
        card, progress = self.detector.card, Progress()
        detect: Callable[[Picture], Detections] = (
            SavedDetections(saved, recording.files, card) if saved else self.detector
        )
        job = Job(out, card.classes, card.task != AERIAL, recording.is_video, None)
        total = round(recording.stated_seconds * recording.rate) or None
        with ExitStack() as stack:
            save = None if saved else stack.enter_context(WRITERS["csv"](job))
            bar = stack.enter_context(tqdm(total=total, unit=" frames", disable=None))
            follow = self._step(progress)
            try:
                for picture in ahead(recording.pictures()):
                    if stop.is_set():
                        progress.stopped = "Interrupted"
                        break
                    place(picture, self.site, card.task == AERIAL)
                    follow(picture, found := detect(picture))
                    if save:
                        save(picture, found)
                    bar.update()
            except InputError as error:
                if not progress.frames:
                    raise
                progress.stopped = str(error)
        return progress

    def _step(self, progress: Progress) -> Callable[[Picture, Detections], None]:
        assert self.site.reference and self.site.size_wh
        register = Registrar(reference_pixels(self.site.reference), self.site.size_wh)
        tracker, to_reference = Tracker(), None

        def follow(picture: Picture, found: Detections) -> None:
            nonlocal to_reference
            seconds, was_lost = picture.seconds or 0.0, to_reference is None
            found = one_per_vehicle(found)
            if self.is_moving or not progress.frames:
                to_reference = register(picture.pixels, found.extents)
            if not self.is_moving and to_reference is None:
                to_reference = np.eye(3)
            if to_reference is not None:
                seen = sightings_of(
                    found, seconds, self.site, to_reference, picture.size_wh, self.sure_score
                )
                fits = seen["size_lw"].min(axis=1) <= WIDEST_VEHICLE
                progress.too_wide += seen["is_sure"][~fits].sum()
                seen = seen[fits]
                ids = tracker.update(seconds, seen)
                self.sightings.add(ids[ids != NO_TRACK], seen[ids != NO_TRACK])
            elif was_lost and progress.unregistered:
                progress.unregistered[-1][1:] = seconds, progress.unregistered[-1][2] + 1
            else:
                progress.unregistered.append([seconds, seconds, 1])
            view = np.array([(seconds, np.nan if to_reference is None else to_reference)], VIEW)
            self.views.add(np.array([progress.frames // FRAMES_PER_KEY]), view)
            progress.frames, progress.seconds = progress.frames + 1, seconds

        return follow


def one_per_vehicle(found: Detections) -> Detections:
    """Without the runners-up of other classes."""
    return found[nms(found.extents, found.scores, 0 * found.labels, ONE_VEHICLE_IOU)]
