"""`obb track` on a recording: observe its spans, link them as one, and count the tracks."""

import shutil
import tempfile
from collections.abc import Sequence
from copy import copy
from pathlib import Path

from obb_runtime import __version__
from obb_runtime.errors import InputError
from obb_runtime.inference.detector import Detector
from obb_runtime.inference.scale_search import SEARCHED_FRAMES
from obb_runtime.labelling.choosing import evenly
from obb_runtime.media.recording import Recording
from obb_runtime.results.frame_list import Origin, footage_of
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.results.writers import Job, writing_csv
from obb_runtime.tracking.span import load_span
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.door import SCRATCH
from obb_runtime.workflows import spans
from obb_runtime.workflows.concluding import conclude
from obb_runtime.workflows.journeys import traffic_in
from obb_runtime.workflows.looking import FRAMES_A_SPAN, INTERRUPTED, Brief, model_looks
from obb_runtime.workflows.setting import Setting, Survey, settle


def run_survey(
    detector: Detector, recording: Recording, survey: Survey, out: Path
) -> tuple[Tally, Doubts]:
    """The detector's score is that of a sure detection. Weaker ones are looked for too."""
    first, card = recording.first_picture(), detector.card
    replay = (
        SavedDetections(survey.detections, recording.files, card) if survey.detections else None
    )
    if replay:
        recording.keep_only(replay.looked_at, replay.step)
    else:
        recording.thin_out()
    samples = () if replay else recording.pictures_at(evenly(recording.times(), SEARCHED_FRAMES))
    may_pace = not (replay or recording.is_rate_given)
    setting = settle(detector, survey, first, samples, recording.rate, may_pace)

    # Not in the system's temporary folder, which may be held in memory.
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=out) as scratch:
        store = survey.store if survey.store and not replay else Path(scratch, "spans")
        paths = _observe(copy(detector), replay, recording, setting.brief, survey, store)
        traffic = traffic_in(paths, setting, Path(scratch))
        doubts = traffic.doubts
        if doubts.stopped == INTERRUPTED and not len(traffic.times):
            raise KeyboardInterrupt
        if not len(traffic.times):
            raise InputError(doubts.stopped or f"{first.path}: has no frame to use")
        recording.note_losses(traffic.losses)
        doubts.stopped = doubts.stopped or (str(recording.fault) if recording.fault else None)
        if replay:
            doubts.stopped = doubts.stopped or replay.why_it_ends_early()
            doubts.sentences += replay.doubts()
        else:
            _write_detections(traffic.spans, recording, setting, out)
        doubts.sentences += recording.notes
        names = [file.name for file in recording.files]
        results = conclude(traffic, setting, survey, names, recording.times(), out)
        if not survey.stop.is_set():
            shutil.rmtree(store)
    return results


def _observe(
    detector: Detector,
    replay: SavedDetections | None,
    recording: Recording,
    brief: Brief,
    survey: Survey,
    store: Path,
) -> list[Path]:
    """The spans' files. Those of an earlier run serve if nothing that they rest on has changed."""
    stretches, progress = list(recording.stretches(FRAMES_A_SPAN)), survey.progress.part(0, 0.7)
    footage = [(file.name, footage_of(file.path)) for file in recording.files]
    times = [stretch.times.tobytes() for stretch in stretches]
    folder = spans.folder_for(store, __version__, brief, footage, times)
    paths = [spans.span_path(folder, number) for number in range(len(stretches))]
    jobs = spans.unfinished(list(zip(stretches, paths)), progress)
    if not replay and (workers := survey.crew.pool(len(jobs), detector.backend.is_light)):
        with workers as pool:
            spans.observe_in(pool, brief, jobs, survey.stop, progress)
    else:
        detects = (lambda: replay) if replay else (lambda: model_looks(brief, detector))
        spans.observe_here(brief, jobs, detects, survey.stop, progress)
    return paths


def _write_detections(
    paths: Sequence[Path], recording: Recording, setting: Setting, out: Path
) -> None:
    card, files = setting.card, {file.name: file.path for file in recording.files}
    with writing_csv(Job(out, card.classes, card.task, recording.is_video, None)) as write:
        for span in map(load_span, paths):
            for one, (name, frame) in zip(span.observations, span.origins):
                write(Origin(files[name], name, frame, one.seconds), one.found)
