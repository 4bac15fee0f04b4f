"""`obb track` on a recording: observe its spans, link them as one, and count the tracks."""

import shutil
import tempfile
import zlib
from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from copy import copy
from importlib.metadata import version
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.inference.detector import Detector
from obb_runtime.inference.scale_search import SEARCHED_FRAMES
from obb_runtime.labelling.choosing import evenly
from obb_runtime.media.recording import Recording
from obb_runtime.media.timed_frames import Stretch
from obb_runtime.results.frame_list import Origin, footage_of
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.results.writers import Job, writing_csv
from obb_runtime.tracking.span import load_span
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.door import SCRATCH
from obb_runtime.workflows import spans
from obb_runtime.workflows.concluding import conclude
from obb_runtime.workflows.journeys import Traffic, traffic_in
from obb_runtime.workflows.looking import FRAMES_A_SPAN, INTERRUPTED, Brief, model_looks
from obb_runtime.workflows.setting import Setting, Survey, settle


def run_survey(
    detector: Detector, recording: Recording, survey: Survey, out: Path
) -> tuple[Tally, Doubts]:
    """The detector's score is that of a sure detection. Weaker ones are looked for too."""
    saved = survey.detections
    replay = SavedDetections(saved, recording.files, detector.card) if saved else None
    if replay:
        recording.keep_only(replay.looked_at, replay.step)
    else:
        recording.thin_out()
    stretches = list(recording.stretches(FRAMES_A_SPAN))
    with (
        survey.crew.pool(len(stretches), detector.backend.is_light) as pool,
        # Not in the system's temporary folder, which may be held in memory.
        tempfile.TemporaryDirectory(prefix=SCRATCH, dir=out) as scratch,
    ):
        samples = (
            () if replay else recording.pictures_at(evenly(recording.times(), SEARCHED_FRAMES))
        )
        may_pace = not (replay or recording.is_rate_given)
        first = recording.first_picture()
        setting = settle(detector, survey, first, samples, recording.rate, may_pace)
        store = survey.store if survey.store and not replay else Path(scratch, spans.STORE)
        jobs = _jobs(recording, stretches, setting.brief, store)
        with closing(_observed(copy(detector), replay, setting.brief, jobs, survey, pool)) as paths:
            shown = survey.progress.part(0, 0.7).over("Detecting", paths, len(jobs))
            traffic = traffic_in(shown, setting, Path(scratch))
        _add_doubts(traffic, recording, replay)
        if not replay:
            _write_detections(traffic.spans, recording, setting, out)
        names = [file.name for file in recording.files]
        results = conclude(traffic, setting, survey, names, recording.times(), out, pool)
    if not survey.stop.is_set():
        shutil.rmtree(store, ignore_errors=True)
    return results


def _jobs(recording: Recording, stretches: list[Stretch], brief: Brief, store: Path) -> spans.Jobs:
    """Each with its file. An earlier run's serve if nothing that they rest on has changed."""
    footage = [(file.name, footage_of(file.path)) for file in recording.files]
    times = [zlib.crc32(stretch.times.tobytes()) for stretch in stretches]
    folder = spans.folder_for(store, version("obb-plugins"), brief, footage, times)
    return [(one, spans.span_path(folder, number)) for number, one in enumerate(stretches)]


def _observed(
    detector: Detector,
    replay: SavedDetections | None,
    brief: Brief,
    jobs: spans.Jobs,
    survey: Survey,
    pool: Executor | None,
) -> Generator[Path]:
    done = spans.finished_of([path for _, path in jobs], survey.progress)
    if pool and not replay:
        return spans.observed_in(pool, brief, jobs, done, survey.stop)
    return spans.observed_here(
        brief, jobs, done, lambda: replay or model_looks(brief, detector), survey.stop
    )


def _add_doubts(traffic: Traffic, recording: Recording, replay: SavedDetections | None) -> None:
    doubts = traffic.doubts
    if not len(traffic.times):
        if doubts.stopped == INTERRUPTED:
            raise KeyboardInterrupt
        raise InputError(doubts.stopped or f"{recording.files[0].path}: has no frame to use")
    recording.note_losses(traffic.losses)
    doubts.stopped = doubts.stopped or (str(recording.fault) if recording.fault else None)
    if replay:
        doubts.stopped = doubts.stopped or replay.why_it_ends_early()
        doubts.sentences += replay.doubts()
    doubts.sentences += recording.notes


def _write_detections(
    paths: Sequence[Path], recording: Recording, setting: Setting, out: Path
) -> None:
    card, files = setting.card, {file.name: file.path for file in recording.files}
    with writing_csv(Job(out, card.classes, card.task, recording.is_video, None)) as write:
        for span in map(load_span, paths):
            for one, (name, frame) in zip(span.observations, span.origins):
                write(Origin(files[name], name, frame, one.seconds), one.found)
