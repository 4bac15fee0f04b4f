"""`obb track`: observe, link and smooth, keep the tracks, and then count them."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import as_reference, reference_pixels
from obb_runtime.inference.detector import Detector
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.results import kept
from obb_runtime.results.annotated_video import write_annotated_video
from obb_runtime.results.mot import write_mot
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.results.survey import COUNT_NAMES, TRAJECTORY_NAMES, VIDEO, write_trajectories
from obb_runtime.results.writers import WRITERS, Job
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.task import Task
from obb_runtime.tracking.observing import observe
from obb_runtime.tracking.size_classes import with_larger
from obb_runtime.tracking.views import Views
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.door import SCRATCH
from obb_runtime.utils.journal import Journal
from obb_runtime.utils.prefetch import prefetched
from obb_runtime.utils.progress import Progress
from obb_runtime.workflows.count import Counting, count
from obb_runtime.workflows.journeys import smooth_tracks, whole_journeys

RESULTS = (*COUNT_NAMES, *TRAJECTORY_NAMES, *kept.NAMES)
# Detections down to this score can keep a track alive.
WEAKEST_SCORE = 0.1


@dataclass(frozen=True)
class Survey:
    ground: Site | float  # or metres per pixel, for a view straight down
    clock: Clock = field(default_factory=Clock)
    detections: Path | None = None
    register: bool | None = None  # by default, from above or if the camera was seen to sway
    video: bool = True
    stop: Event = field(default_factory=Event)  # ends it early, with results up to there
    progress: Progress = field(default_factory=Progress)
    site_fields: dict[str, Any] = field(default_factory=dict)  # as the user gave them


def run_survey(
    detector: Detector, recording: Recording, survey: Survey, out: Path
) -> tuple[Tally, Doubts]:
    """The detector's score is that of a sure detection. Weaker ones are looked for too."""
    first, doubts = recording.first_picture(), Doubts()
    site = _settled_site(survey.ground, first, detector.card.task)
    may_move = detector.card.task.is_from_above or site.drifts
    is_moving = may_move if survey.register is None else survey.register
    looking = 0.55 if survey.video else 0.9
    register = _registration(site, first, is_moving, doubts)

    # Not in the system's temporary folder, which may be held in memory.
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=out) as scratch:
        with _detecting(detector, recording, survey.detections, site, out, doubts) as detect:
            pictures = _frames(recording, survey.stop, survey.progress.part(0, looking), doubts)
            observing = observe(pictures, detect, register)
            observations = Journal(Path(scratch, "observations"), observing)
        rate, classes = recording.rate, with_larger(detector.classes)
        pieces = smooth_tracks(observations, site, detector, rate, Path(scratch), doubts)
        views, coverage = Views(observations), Coverage.of(observations, rate)
        trajectories, thumbnails = whole_journeys(
            pieces, recording, views, coverage, Path(scratch), survey.stop
        )
        doubts.sentences += recording.notes
        facts = kept.Facts(
            [file.name for file in recording.files], classes, detector.card.task, rate,
            first.pixel_aspect, survey.clock, coverage, doubts, survey.site_fields,
        )  # fmt: skip
        kept.keep(out, facts, site, zip(trajectories, thumbnails))
        video = VIDEO if survey.video else None
        with kept.opening(out) as tracks:
            tally, doubts = count(tracks, Counting(survey.clock, video), out)
        write_trajectories(out, trajectories, tally, rate)
        write_mot(out / "mot.txt", trajectories, views, recording.times(), site.size_wh)
        if survey.video:
            frames = zip(observations, prefetched(recording.pictures()))
            frames_due = takewhile(lambda _: not survey.stop.is_set(), frames)
            shown = survey.progress.part(0.6, 1).over("Drawing", frames_due, len(observations))
            if not survey.stop.is_set():
                write_annotated_video(out / VIDEO, shown, trajectories, site, classes, rate)
            if survey.stop.is_set() and not doubts.stopped:
                doubts.sentences.append("Interrupted. The tables are whole, but the video is not.")
                doubts.is_whole = False
    return tally, doubts


def _settled_site(ground: Site | float, first: Bitmap, task: Task) -> Site:
    """With a size and a reference, which are the first frame's unless it has its own."""
    site = ground if isinstance(ground, Site) else Site.from_above(ground, first.size_wh)
    if not task.is_from_above and not site.has_perspective:
        raise InputError(
            "One scale cannot describe a slanted view. Give a --site that has control points, or "
            "let `obb survey` find the camera."
        )
    site = site.for_pixels(first.pixel_aspect)
    site.place(first, task)
    reference = site.reference or as_reference(first.pixels)
    return replace(site, size_wh=first.size_wh, reference=reference)


def _registration(
    site: Site, first: Bitmap, is_moving: bool, doubts: Doubts
) -> Callable[[np.ndarray, np.ndarray], np.ndarray | None]:
    """A fixed camera is registered once, in case it was nudged since the reference."""
    assert site.reference and site.size_wh
    registrar = partial(Registrar, reference_pixels(site.reference), site.size_wh)
    once = registrar()
    view = once(first.pixels, Detections.empty().quads)
    doubts.is_other_view = view is None and once.has_detail
    fixed_view = np.eye(3) if view is None else view
    return registrar() if is_moving else lambda pixels, vehicles: fixed_view


def _frames(
    recording: Recording, stop: Event, progress: Progress, doubts: Doubts
) -> Iterator[Bitmap]:
    """A recording that is cut off or stopped gives what came until then."""
    total, is_begun = (recording.stated_seconds * recording.rate or len(recording.times())), False
    try:
        for frame in progress.over("Detecting", prefetched(recording.pictures()), total):
            if stop.is_set() and is_begun:
                doubts.stopped = "Interrupted"
                return
            is_begun = True
            yield frame
    except InputError as error:
        if not is_begun:
            raise
        doubts.stopped = str(error)


@contextmanager
def _detecting(
    detector: Detector,
    recording: Recording,
    saved: Path | None,
    site: Site,
    out: Path,
    doubts: Doubts,
) -> Iterator[Callable[[Bitmap], Detections]]:
    """Saved detections, or else the model's, which are saved in their turn."""
    card = detector.card
    if saved:
        replay = SavedDetections(saved, recording.files, card)
        recording.keep_only(replay.looked_at, replay.step)
        yield replay
        doubts.stopped = doubts.stopped or replay.why_it_ends_early()
        doubts.sentences += replay.doubts()
        return

    def detect(frame: Bitmap) -> Detections:
        site.place(frame, card.task)
        found = keen(frame)
        save(frame, found)
        return found

    keen = copy(detector)
    keen.score = min(detector.score, WEAKEST_SCORE)
    with WRITERS["csv"](Job(out, card.classes, card.task, recording.is_video, None)) as save:
        yield detect
