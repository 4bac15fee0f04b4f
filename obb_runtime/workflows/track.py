"""`obb track`: observe, link, smooth, analyse and write."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from threading import Event

from tqdm import tqdm

from obb_runtime.errors import InputError
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import as_reference, reference_pixels
from obb_runtime.inference.detector import Detector
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.results.annotated_video import write_annotated_video
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.results.survey import write_survey
from obb_runtime.results.writers import WRITERS, Job
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.road_users import kind_of
from obb_runtime.structures.task import Task
from obb_runtime.tracking.linking import link
from obb_runtime.tracking.observing import Observation, observe
from obb_runtime.tracking.sightings import SIGHTING
from obb_runtime.tracking.smoothing import smooth
from obb_runtime.traffic.analysis import analyse
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.journal import Journal
from obb_runtime.utils.prefetch import prefetched
from obb_runtime.utils.spool import Spool

# None is left from an earlier run, where it would pass for this one's.
RESULTS = (
    "tracks.csv", "tracksMeta.csv", "recordingMeta.csv", "tracks.geojson", "counts.csv",
    "turns.csv", "speeds.csv", "wrong_way.csv", "report.html", "annotated.mp4",
)  # fmt: skip
# Detections down to this score can keep a track alive.
WEAKEST_SCORE = 0.1


@dataclass(frozen=True)
class Survey:
    ground: Site | float  # or metres per pixel, for a view straight down
    clock: Clock = field(default_factory=Clock)
    detections: Path | None = None
    register: bool | None = None  # by default, from above
    video: bool = True
    stop: Event = field(default_factory=Event)  # ends it early, with results up to there


def run_survey(
    detector: Detector, recording: Recording, survey: Survey, out: Path
) -> tuple[Tally, Doubts]:
    """The detector's score is that of a sure detection. Weaker ones are looked for too."""
    first = recording.first_picture()
    site = _settled_site(survey.ground, first, detector.card.task)
    kinds, rate = [kind_of(name) for name in detector.classes], recording.rate
    doubts = Doubts(survey.clock)

    # Not in the system's temporary folder, which may be held in memory.
    with (
        tempfile.TemporaryDirectory(prefix=".", dir=out) as scratch,
        closing(Spool(Path(scratch, "tracks"), SIGHTING)) as tracks,
    ):
        observing = _observations(detector, recording, survey, site, out, doubts)
        observations = Journal(Path(scratch, "observations"), observing)
        for links in link(observations, site, kinds, detector.score):
            tracks.add(links.track_ids, links.sightings)
            doubts.too_wide += links.too_wide
        smoothing = smooth((tracks[track] for track in tracks), kinds, rate)
        trajectories = Journal(Path(scratch, "trajectories"), smoothing)
        for name in RESULTS:
            (out / name).unlink(missing_ok=True)
        analysis = analyse(trajectories, site, rate)
        tally = Tally(analysis, site, detector.classes, survey.clock, doubts.seconds + 1 / rate)
        names = [file.name for file in recording.files]
        write_survey(out, tally, trajectories, rate, names, doubts.warnings())
        if survey.video and not survey.stop.is_set():
            frames = zip(observations, prefetched(recording.pictures()))
            frames_due = takewhile(lambda _: not survey.stop.is_set(), frames)
            shown = tqdm(frames_due, "Drawing", len(observations), disable=None)
            video = out / "annotated.mp4"
            write_annotated_video(video, shown, trajectories, site, detector.classes, rate)
    return tally, doubts


def _settled_site(ground: Site | float, first: Bitmap, task: Task) -> Site:
    """With a size and a reference, which are the first frame's unless it has its own."""
    site = ground if isinstance(ground, Site) else Site.from_above(ground, first.size_wh)
    if not task.is_from_above and not site.has_perspective:
        raise InputError(
            "One scale cannot describe a slanted view. Give a --site that has control points."
        )
    site = site.for_picture(first)
    site.place(first, task)
    reference = site.reference or as_reference(first.pixels)
    return replace(site, size_wh=first.size_wh, reference=reference)


def _observations(
    detector: Detector, recording: Recording, survey: Survey, site: Site, out: Path, doubts: Doubts
) -> Iterator[Observation]:
    """A recording that is cut off or stopped gives what was seen until then."""
    assert site.reference and site.size_wh
    register = Registrar(reference_pixels(site.reference), site.size_wh)
    is_moving = detector.card.task.is_from_above if survey.register is None else survey.register
    total = round(recording.stated_seconds * recording.rate) or None
    with ExitStack() as stack:
        detect = _detecting(detector, recording, survey.detections, site, out, stack)
        frames = tqdm(prefetched(recording.pictures()), total=total, unit=" frames", disable=None)
        try:
            for observation in observe(frames, detect, register, is_moving):
                doubts.note(observation)
                yield observation
                if survey.stop.is_set():
                    doubts.stopped = "Interrupted"
                    break
        except InputError as error:
            if not doubts.frames:
                raise
            doubts.stopped = str(error)


def _detecting(
    detector: Detector,
    recording: Recording,
    saved: Path | None,
    site: Site,
    out: Path,
    stack: ExitStack,
) -> Callable[[Bitmap], Detections]:
    """Saved detections, or else the model's, which are saved in their turn."""
    card = detector.card
    if saved:
        return SavedDetections(saved, recording.files, card)
    keen = copy(detector)
    keen.score = min(detector.score, WEAKEST_SCORE)
    job = Job(out, card.classes, card.task, recording.is_video, None)
    save = stack.enter_context(WRITERS["csv"](job))

    def detect(frame: Bitmap) -> Detections:
        site.place(frame, card.task)
        found = keen(frame)
        save(frame, found)
        return found

    return detect
