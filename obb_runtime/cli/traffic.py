"""The commands of a traffic survey."""

from datetime import datetime
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

import click

from obb_runtime.cli.counting import tell_results
from obb_runtime.cli.options import PATH, Positive, takes_model, tell
from obb_runtime.cli.process import interruptible
from obb_runtime.cli.survey_options import labels, reads_recording, tracks
from obb_runtime.utils.addresses import is_address
from obb_runtime.utils.choices import SIZE_NAMES

if TYPE_CHECKING:
    from obb_runtime.media.recording import Recording


@click.command()
@click.argument("video")
@click.option("--out", type=PATH, required=True, metavar="PAGE.html")
@click.option("--overwrite", is_flag=True, help="Replace the page that this command wrote.")
@click.option("--site", "earlier", type=PATH, metavar="SITE.yaml", help="Start from this file.")
def site(video: str, out: Path, overwrite: bool, earlier: Path | None) -> None:
    """Write a page on which to click the scale, counting lines, arms and lanes."""
    from obb_runtime.media.listing import list_sources
    from obb_runtime.media.stream import Stream
    from obb_runtime.results.site_page import picture_page
    from obb_runtime.utils.door import file_door
    from obb_runtime.utils.output import write_text

    if out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("--out names an .html page. The page then saves site.yaml.")
    if is_address(video):
        with Stream(video) as stream:
            picture = stream.first_picture(Event())
    else:
        picture = list_sources(video)[0].first_picture()
    with file_door(out, overwrite, [picture.path, earlier]) as door:
        write_text(door.draft / out.name, picture_page(picture, earlier))
    click.echo(f"Open {out} in a browser, mark the site, and save site.yaml.")


@click.command()
@reads_recording
@labels
def label(
    video: tuple[str, ...],
    out: Path,
    overwrite: bool,
    site_file: Path | None,
    task: str | None,
    teacher: str,
    **timing: Any,
) -> None:
    """Label a drone's or a fixed camera's footage with pretrained models, and find the camera."""
    from obb_runtime.ground.site_file import load_site
    from obb_runtime.traffic.doubts import on_labels
    from obb_runtime.utils.progress import progress_bar
    from obb_runtime.workflows.survey import Stages

    given = load_site(site_file) if site_file else None
    recording, inputs = _recording(video, out, site_file, **timing)
    with interruptible() as stop, progress_bar() as progress:
        stages = Stages(recording, teacher, task, given, inputs, overwrite, stop)
        site, frames, objects = stages.label(out, progress)
    doubtful = objects.difficult.sum()
    click.echo(
        f"Labelled {len(objects) - doubtful} road users in {frames} frames, and marked {doubtful} "
        f"doubtful places. See {out / 'preview'}"
    )
    if camera := site.estimate:
        click.echo(
            f"The camera is {camera.height:.1f} m high and looks {camera.tilt:.0f}° down. "
            f"Its scale is an {camera}."
        )
    tell(on_labels(site))


@click.command()
@reads_recording
@tracks
@click.option("--minutes", type=Positive(), help="To train for. Default: 4, or 2 from above.")
@click.option("--model", "size", type=click.Choice(SIZE_NAMES), help="small is quicker, less sure.")
@labels
def survey(
    video: tuple[str, ...],
    out: Path,
    overwrite: bool,
    site_file: Path | None,
    start_time: datetime | None,
    interval: int,
    score: float | None,
    scale: float | None,
    register: bool | None,
    no_video: bool,
    workers: int | None,
    cluster: str | None,
    minutes: float | None,
    size: str | None,
    task: str | None,
    teacher: str,
    **timing: Any,
) -> None:
    """From a bare video to counts and a report: label, train and track."""
    from obb_runtime.ground.site_file import load_site
    from obb_runtime.inference.detector import Detector
    from obb_runtime.results.site_page import given_fields
    from obb_runtime.results.writers import NAMES
    from obb_runtime.traffic.clock import Clock
    from obb_runtime.utils.door import Door
    from obb_runtime.utils.progress import progress_bar
    from obb_runtime.workflows.concluding import RESULTS
    from obb_runtime.workflows.setting import Survey
    from obb_runtime.workflows.sites import site_for
    from obb_runtime.workflows.spans import STORE, Crew
    from obb_runtime.workflows.survey import (
        MINUTES,
        Lesson,
        Stages,
        mark_finished,
        was_left_unfinished,
    )
    from obb_runtime.workflows.track import run_survey

    given = load_site(site_file) if site_file else None
    recording, inputs = _recording(video, out, site_file, **timing)
    clock, names = Clock(interval, start_time or recording.start), [*RESULTS, *NAMES["csv"]]
    may_write = overwrite or was_left_unfinished(out)
    with (
        Door(out, "survey", may_write, inputs=inputs, names=names) as door,
        interruptible() as stop,
        progress_bar() as progress,
    ):
        # Labelling takes about as long as training, and tracking half of the footage's time.
        learning_seconds = 2 * 60 * (minutes or max(MINUTES.values()))
        learning = learning_seconds / (learning_seconds + recording.stated_seconds / 2)
        stages = Stages(recording, teacher, task, given, inputs, overwrite, stop)
        try:
            model = stages.model(out, Lesson(minutes, size), progress.part(0, learning))
        except KeyboardInterrupt as error:
            error.add_note("Run the same command again to go on.")
            raise
        detector = Detector(model, score, scale or 1)  # it has just learnt this footage
        site, tracking = site_for(model, detector.card.task, site_file), progress.part(learning, 1)
        settings = Survey(
            site, clock, None, register, not no_video, stop, tracking, given_fields(site_file),
            Crew(workers, cluster), door.store(STORE),
        )  # fmt: skip
        tally, doubts = run_survey(detector, recording, settings, door.draft)
        door.is_whole = doubts.is_whole
        if doubts.is_whole:
            mark_finished(door.draft)
    tell_results(tally, doubts, door, start_time)


@click.command()
@takes_model
@reads_recording
@click.option(
    "--metres-per-pixel", type=Positive(5), help="For a view straight down, with no site."
)
@click.option("--detections", type=PATH, metavar="FILE", help="Track these, and run no model.")
@tracks
def track(
    model: Path,
    video: tuple[str, ...],
    out: Path,
    overwrite: bool,
    site_file: Path | None,
    metres_per_pixel: float | None,
    detections: Path | None,
    start_time: datetime | None,
    interval: int,
    score: float | None,
    scale: float | None,
    register: bool | None,
    no_video: bool,
    workers: int | None,
    cluster: str | None,
    **timing: Any,
) -> None:
    """Turn a recording or an rtsp:// stream into trajectories, counts and a report."""
    from obb_runtime.inference.detector import Detector
    from obb_runtime.results.frame_list import FRAME_LIST
    from obb_runtime.results.site_page import given_fields
    from obb_runtime.results.writers import NAMES
    from obb_runtime.traffic.clock import Clock
    from obb_runtime.utils.door import Door
    from obb_runtime.utils.progress import progress_bar
    from obb_runtime.workflows.concluding import RESULTS
    from obb_runtime.workflows.live import run_live
    from obb_runtime.workflows.setting import Survey
    from obb_runtime.workflows.sites import site_for
    from obb_runtime.workflows.spans import STORE, Crew
    from obb_runtime.workflows.track import run_survey

    if site_file and metres_per_pixel:
        raise click.UsageError("Give either --site or --metres-per-pixel")
    is_live = len(video) == 1 and is_address(video[0])
    if is_live and any([detections, workers, cluster, timing["frame_rate"], timing["timestamps"]]):
        raise click.UsageError(
            "A stream takes none of --detections, --workers, --cluster, --frame-rate, --timestamps"
        )
    detector = Detector(model, score, scale)
    ground = metres_per_pixel or site_for(model, detector.card.task, site_file)
    recording, inputs = (
        (None, [site_file]) if is_live else _recording(video, out, site_file, **timing)
    )
    clock = Clock(interval, start_time or (recording.start if recording else None))
    names = list(RESULTS)
    if detections:
        inputs += [detections, detections.with_name(FRAME_LIST)]
    else:
        names += NAMES["csv"]
    with (
        Door(out, "track", overwrite, inputs=[model, *inputs], names=names) as door,
        interruptible() as stop,
        progress_bar() as progress,
    ):
        fields = {"metres_per_pixel": ground} if metres_per_pixel else given_fields(site_file)
        settings = Survey(
            ground, clock, detections, register, not no_video, stop, progress, fields,
            Crew(workers, cluster), door.store(STORE),
        )  # fmt: skip
        if recording:
            tally, doubts = run_survey(detector, recording, settings, door.draft)
        else:
            tally, doubts = run_live(detector, video[0], timing["fps"], settings, door)
        door.is_whole = doubts.is_whole
    tell(detector.auto_scale.remarks())
    tell_results(tally, doubts, door, tally.clock.start if is_live else start_time)


def _recording(
    video: tuple[str, ...], out: Path, site_file: Path | None, **timing: Any
) -> tuple[Recording, list[Path | None]]:
    """Also all the files and folders that it rests on."""
    from obb_runtime.media.listing import list_sources
    from obb_runtime.media.recording import Recording

    recording = Recording(list_sources(*video, leaving_out=out), **timing)
    files = (file.path for file in recording.files)
    return recording, [site_file, timing["timestamps"], *map(Path, video), *files]
