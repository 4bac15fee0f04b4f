"""What `obb track` does: from a recording to trajectories, tables, a report and a video."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from obb_runtime.detector import Detector
from obb_runtime.errors import InputError
from obb_runtime.interrupts import on_interrupt
from obb_runtime.options import AERIAL
from obb_runtime.predict import place
from obb_runtime.results.cells import write_table
from obb_runtime.scale_check import advice_on_scale
from obb_runtime.sources.picture import Picture
from obb_runtime.sources.recording import Recording
from obb_runtime.traffic.annotated_video import PLACE, add_places, write_annotated_video
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.following import VIEW, WEAKEST_SCORE, WIDEST_VEHICLE, Follower, Progress
from obb_runtime.traffic.levelx import write_recording_meta, writing_tracks
from obb_runtime.traffic.report import TrajectoryMap, write_report
from obb_runtime.traffic.sightings import SIGHTING
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.site_file import as_reference
from obb_runtime.traffic.spool import Spool
from obb_runtime.traffic.tally import Tally
from obb_runtime.traffic.trajectory import smooth, trimmed

# None is left from an earlier run, where it would pass for this one's.
RESULTS = (
    "tracks.csv", "tracksMeta.csv", "recordingMeta.csv", "tracks.geojson", "counts.csv",
    "turns.csv", "speeds.csv", "wrong_way.csv", "report.html", "annotated.mp4",
)  # fmt: skip
MOST_SPANS_NAMED, RARELY = 10, 0.05


class Survey(NamedTuple):
    ground: Site | float  # or metres per pixel, for a view straight down
    clock: Clock = Clock()
    detections: Path | None = None
    register: bool | None = None  # by default, for aerial models
    video: bool = True


class Outcome(NamedTuple):
    tally: Tally
    progress: Progress
    warnings: list[str]


def run_survey(detector: Detector, recording: Recording, survey: Survey, out: Path) -> Outcome:
    """The detector's score is that of a sure detection. Weaker ones are looked for too."""
    first, is_aerial = recording.files[0].first_picture(), detector.card.task == AERIAL
    site = _settled_site(survey.ground, first, is_aerial)
    advice = None if survey.detections else advice_on_scale(detector, first)
    sure_score, detector = detector.score, copy(detector)
    detector.score = min(sure_score, WEAKEST_SCORE)
    is_moving = is_aerial if survey.register is None else survey.register

    with _spools(out) as (sightings, views, places):
        with on_interrupt((stop := Event()).set):
            follower = Follower(detector, site, sure_score, is_moving, sightings, views)
            progress = follower.run(recording, survey.detections, out, stop)
        for name in RESULTS:
            (out / name).unlink(missing_ok=True)
        rate, classes = recording.rate, detector.classes
        tally, sketch = Tally(site, classes, survey.clock, rate), TrajectoryMap(site)
        with writing_tracks(out, site, classes, rate) as write:
            kept = (seen for key in sightings if (seen := trimmed(sightings[key])) is not None)
            for track_id, path in enumerate(smooth(seen, rate) for seen in kept):
                write(track_id, path)
                tally.add(track_id, path)
                sketch.add(path)
                if survey.video:
                    add_places(places, track_id, path)

        duration, warnings = progress.seconds + 1 / rate, _warnings(progress, survey.clock)
        warnings += [advice] if advice else []
        write_recording_meta(out, site, survey.clock, rate, duration, sum(tally.vehicles.values()))
        for name, table in tally.tables(duration).items():
            write_table(out / f"{name}.csv", *table)
        names = [file.name for file in recording.files]
        write_report(out / "report.html", names, tally, sketch, duration, warnings)
        if survey.video and not stop.is_set():
            video = out / "annotated.mp4"
            write_annotated_video(video, recording, site, classes, (views, places), progress.frames)
    return Outcome(tally, progress, warnings)


def _settled_site(ground: Site | float, first: Picture, is_aerial: bool) -> Site:
    """With a size and a reference, which are the first frame's unless it has its own."""
    site = ground if isinstance(ground, Site) else Site.from_above(ground, first.size_wh)
    if not is_aerial and not site.has_perspective:
        raise InputError(
            "One scale cannot describe a slanted view. Give a --site that has control points."
        )
    place(first, site, is_aerial)
    return replace(
        site, size_wh=first.size_wh, reference=site.reference or as_reference(first.pixels)
    )


@contextmanager
def _spools(out: Path) -> Iterator[list[Spool]]:
    # Not in the system's temporary folder, which may be held in memory.
    with tempfile.TemporaryDirectory(prefix=".", dir=out) as folder, ExitStack() as stack:
        yield [
            stack.enter_context(closing(Spool(Path(folder, str(number)), rows)))
            for number, rows in enumerate((SIGHTING, VIEW, PLACE))
        ]


def _warnings(progress: Progress, clock: Clock) -> list[str]:
    warnings = []
    if progress.stopped:
        when = f"{clock.text(progress.seconds)}, after {progress.frames} frames"
        warnings.append(f"{progress.stopped}. The results end at {when}.")
    if progress.too_wide > RARELY * progress.frames:
        warnings.append(
            f"{progress.too_wide} detections over {WIDEST_VEHICLE:g} m wide were left out. "
            "Check the site's scale, and that the model was trained on such a view."
        )
    if lost := progress.unregistered:
        spans = [f"{clock.text(first)} to {clock.text(last)}" for first, last, _ in lost]
        named = ", ".join(spans[:MOST_SPANS_NAMED] + ["..."] * (len(spans) > MOST_SPANS_NAMED))
        warnings.append(
            f"{sum(span[2] for span in lost)} of {progress.frames} frames could not be registered, "
            f"and were left out: {named}. If the camera does not move, give --no-register."
        )
    return warnings
