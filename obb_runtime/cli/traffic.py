"""The commands of a traffic survey."""

from datetime import datetime
from pathlib import Path
from typing import Any

import click

from obb_runtime.cli.options import PATH, Positive, output_folder, tell, tell_if_set_aside
from obb_runtime.cli.process import interruptible

TIMES = ("%H:%M", "%H:%M:%S")
START_FORMATS = [*TIMES, *(f"%Y-%m-%d{gap}{time}" for gap in " T" for time in TIMES)]


@click.command()
@click.argument("video")
@click.option("--out", type=PATH, required=True, metavar="PAGE.html")
@click.option("--overwrite", is_flag=True, help="Replace the page that this command wrote.")
@click.option("--site", "earlier", type=PATH, metavar="SITE.yaml", help="Start from this file.")
def site(video: str, out: Path, overwrite: bool, earlier: Path | None) -> None:
    """Write a page on which to click the scale, counting lines, arms and lanes."""
    from obb_runtime.media.listing import list_sources
    from obb_runtime.results.site_page import write_site_page
    from obb_runtime.utils.door import file_door

    if out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("--out names an .html page. The page then saves site.yaml.")
    picture = list_sources(video)[0].first_picture()
    with file_door(out, overwrite, [picture.path, earlier]) as door:
        write_site_page(door.draft / out.name, picture, earlier)
    click.echo(f"Open {out} in a browser, mark the site, and save site.yaml.")


@click.command()
@click.argument("model", type=PATH)
@click.argument("video", nargs=-1, required=True)
@output_folder
@click.option("--site", "site_file", type=PATH, metavar="SITE.yaml", help="From `obb site`.")
@click.option(
    "--metres-per-pixel", type=Positive(5), help="For a view straight down, with no site."
)
@click.option("--detections", type=PATH, metavar="FILE", help="Track these, and run no model.")
@click.option(
    "--start-time", type=click.DateTime(START_FORMATS), metavar="'[YYYY-MM-DD] HH:MM[:SS]'",
    help="Of the first frame. Default: the video's own, if it has one.",
)  # fmt: skip
@click.option("--interval", type=click.IntRange(1, 1440), default=15, help="Minutes. Default: 15.")
@click.option("--fps", type=Positive(), help="Use at most this many frames a second.")
@click.option(
    "--frame-rate", type=Positive(1000), help="Of a folder of frames, or a video's true one."
)
@click.option("--timestamps", type=PATH, metavar="FILE", help="Or a CSV with frame,seconds.")
@click.option("--score", type=Positive(1), help="The lowest that starts a track.")
@click.option("--scale", type=Positive(), help="Enlarge by this: 2 for twice the flying height.")
@click.option("--register/--no-register", default=None, help="Remove drift. Default: if aerial.")
@click.option("--no-video", is_flag=True, help="Write no annotated video, which saves time.")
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
    **timing: Any,
) -> None:
    """Turn a recording into trajectories in metres, counts and a report."""
    from obb_runtime.ground.site_file import load_site
    from obb_runtime.inference.detector import Detector
    from obb_runtime.media.listing import list_sources
    from obb_runtime.media.recording import Recording
    from obb_runtime.results.frame_list import FRAME_LIST
    from obb_runtime.results.writers import NAMES
    from obb_runtime.traffic.clock import Clock
    from obb_runtime.utils.door import Door
    from obb_runtime.utils.text_table import aligned
    from obb_runtime.workflows.track import RESULTS, Survey, run_survey

    ground = load_site(site_file) if site_file else metres_per_pixel
    if ground is None or (site_file and metres_per_pixel):
        raise click.UsageError("Give either --site or --metres-per-pixel")
    recording = Recording(list_sources(*video, leaving_out=out), **timing)
    detector, clock = Detector(model, score, scale), Clock(interval, start_time or recording.start)
    inputs = [model, site_file, timing["timestamps"], *map(Path, video)]
    inputs += [file.path for file in recording.files]
    names = list(RESULTS)
    if detections:
        inputs += [detections, detections.with_name(FRAME_LIST)]
    else:
        names += NAMES["csv"]
    with Door(out, "track", overwrite, inputs=inputs, names=names) as door, interruptible() as stop:
        survey = Survey(ground, clock, detections, register, not no_video, stop)
        tally, doubts = run_survey(detector, recording, survey, door.draft)
        door.is_whole = doubts.is_whole
    header, rows = tally.turning_matrix()
    if rows:
        click.echo(aligned([header, *([str(cell) for cell in row] for row in rows)]))
    vehicles, report = tally.analysis.vehicles.total(), door.place / "report.html"
    click.echo(f"Tracked {vehicles} vehicles in {tally.coverage.frames} frames. Open {report}")
    tell(doubts.sentences)
    if clock.start and not start_time:
        tell([f"The video says that it began at {clock.start}. If not, give --start-time."])
    tell_if_set_aside(door)
    if not doubts.is_whole:
        raise SystemExit(1)
