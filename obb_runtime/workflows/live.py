"""`obb track` on a live stream: observe until told to stop, counting each interval on the way."""

import shutil
import tempfile
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.detector import Detector
from obb_runtime.media.stream import STREAM, Stream
from obb_runtime.media.timed_frames import Losses, notes_on
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.door import SCRATCH, Door
from obb_runtime.utils.output import replacing
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.workers import Processes
from obb_runtime.workflows.concluding import conclude
from obb_runtime.workflows.intervals import SPAN_SECONDS, Intervals
from obb_runtime.workflows.journeys import traffic_in
from obb_runtime.workflows.looking import Brief, look, model_looks
from obb_runtime.workflows.setting import Survey, settle
from obb_runtime.workflows.spans import span_path

STORE = "live"


def run_live(
    detector: Detector, address: str, fps: float | None, survey: Survey, door: Door
) -> tuple[Tally, Doubts]:
    """What a killed run observed is kept, and the time between the two is marked as not seen."""
    folder = door.store(STORE).absolute()
    opening = Opening.found_in(folder)
    with Stream(address, fps, opening.began if opening else None) as stream:
        first = stream.first_picture(survey.stop)
        opening = opening or Opening(stream.began, detector.classes, first.pixels)
        if (opening.classes, opening.pixels.shape) != (detector.classes, first.pixels.shape):
            raise InputError(
                f"{door.folder}: holds a killed survey of another camera or model. Choose another "
                "folder, or give those to finish it."
            )
        setting = settle(detector, survey, first, [first], stream.rate, not fps, opening.pixels)
        opening.save(folder)
        start = survey.clock.start or datetime.fromtimestamp(stream.began)
        survey = replace(survey, clock=survey.clock._replace(start=start))
        survey.progress.tell("Watching. Ctrl-C ends the survey, and writes all its results.")
        with Processes(1, preload=Intervals.__module__) as pool:
            intervals = Intervals(pool, setting, survey.clock, folder)
            for seconds in _watch(copy(detector), stream, setting.brief, survey.stop, folder):
                if intervals.reach(seconds):
                    _publish(intervals, door, survey.progress)
            ended = stream.now

    paths = sorted(folder.glob("[0-9]*.npz"))
    with (
        survey.crew.pool(len(paths), is_light=True) as drawers,
        tempfile.TemporaryDirectory(prefix=SCRATCH, dir=door.draft) as scratch,
    ):
        traffic = traffic_in(paths, setting, Path(scratch))
        if not len(traffic.times):
            raise KeyboardInterrupt
        traffic = traffic._replace(coverage=traffic.coverage.lasting(ended))
        traffic.doubts.sentences += notes_on(traffic.losses)
        survey = replace(survey, stop=Event())  # stopping is how a live survey ends
        results = conclude(
            traffic, setting, survey, [STREAM.name], traffic.times, door.draft, drawers
        )
    shutil.rmtree(folder)
    return results


class Opening(NamedTuple):
    """What every span of a live survey rests on."""

    began: float  # a Unix time
    classes: list[str]
    pixels: np.ndarray  # of the first frame

    @classmethod
    def found_in(cls, folder: Path) -> Opening | None:
        if not (path := folder / "opening.npz").exists():
            return None
        with np.load(path) as saved:
            return cls(saved["began"].item(), saved["classes"].tolist(), saved["pixels"])

    def save(self, folder: Path) -> None:
        with replacing(folder / "opening.npz") as partial, partial.open("wb") as file:
            np.savez(file, **self._asdict())


def _watch(
    detector: Detector, stream: Stream, brief: Brief, stop: Event, folder: Path
) -> Iterator[float]:
    """Saves span after span, and yields the time at which each ends."""
    for number in count(int(stream.now // SPAN_SECONDS)):
        end, path = (number + 1) * SPAN_SECONDS, span_path(folder, number)
        frames = stream.frames(end, stop, losses := Losses())
        span = look(brief, frames, losses, model_looks(brief, detector), lambda: False, path)
        if span.stopped or stop.is_set():
            return
        yield end


def _publish(intervals: Intervals, door: Door, progress: Progress) -> None:
    try:
        intervals.write(door.draft)
        door.publish_so_far()
    except (InputError, OSError) as error:  # such as a table that is open in a spreadsheet
        progress.tell(
            f"The tables could not be brought up to date, but the survey goes on. {error}"
        )
