"""Options that the commands of a survey share."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from obb_runtime.cli.options import PATH, Positive, output_folder
from obb_runtime.structures.task import Task
from obb_runtime.utils.choices import TEACHER

TIMES = ("%H:%M", "%H:%M:%S")
START_FORMATS = [*TIMES, *(f"%Y-%m-%d{gap}{time}" for gap in " T" for time in TIMES)]


def _all_of(*options: Callable[..., Any]) -> Callable[..., Any]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


MINUTES = click.IntRange(1, 1440)
takes_site = click.option(
    "--site", "site_file", type=PATH, metavar="SITE.yaml", help="From site.html."
)
takes_start_time = click.option(
    "--start-time", type=click.DateTime(START_FORMATS), metavar="'[YYYY-MM-DD] HH:MM[:SS]'",
    help="Of the first frame. Default: the video's own, if it has one.",
)  # fmt: skip
reads_recording = _all_of(
    click.argument("video", nargs=-1, required=True),
    output_folder,
    takes_site,
    click.option(
        "--frame-rate", type=Positive(1000), help="Of a folder of frames, or a video's true one."
    ),
    click.option("--timestamps", type=PATH, metavar="FILE", help="Or a CSV with frame,seconds."),
)
tracks = _all_of(
    takes_start_time,
    click.option("--interval", type=MINUTES, default=15, help="Minutes. Default: 15."),
    click.option("--fps", type=Positive(), help="Frames a second. Default: what traffic needs."),
    click.option("--score", type=Positive(1), help="The lowest that starts a track."),
    click.option("--scale", type=Positive(), help="Enlarge by this. Default: to suit the model."),
    click.option(
        "--register/--no-register", default=None, help="Remove drift. Default: if it is expected."
    ),
    click.option("--no-video", is_flag=True, help="Write no annotated video, which saves time."),
    click.option("--workers", type=click.IntRange(1, 1024), help="Default: one for each core."),
    click.option("--cluster", metavar="ADDRESS", help="Of a Dask scheduler, to use its workers."),
)  # fmt: skip
labels = _all_of(
    click.option(
        "--task", type=click.Choice([task.value for task in Task]),
        help="Default: aerial if the view is from above.",
    ),
    click.option(
        "--teacher", default=TEACHER, metavar="HUB_ID", show_default=True,
        help="For a pole's view: a transformers detector, by name or as a folder.",
    ),
)  # fmt: skip
