"""`obb count`, and what is printed after any count."""

import os
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from obb_runtime.cli.options import PATH, Positive, output_folder, tell, tell_if_set_aside
from obb_runtime.cli.survey_options import MINUTES, takes_site, takes_start_time

if TYPE_CHECKING:
    from obb_runtime.traffic.doubts import Doubts
    from obb_runtime.traffic.tally import Tally
    from obb_runtime.utils.door import Door


@click.command()
@click.argument("survey", type=PATH)
@output_folder
@takes_site
@click.option("--corrections", type=PATH, metavar="FILE", help="From review.html.")
@click.option("--interval", type=MINUTES, help="Minutes. Default: the survey's.")
@takes_start_time
@click.option("--ttc", type=Positive(5), default=1.5, help="Seconds to collision. Default: 1.5.")
@click.option("--pet", type=Positive(10), default=5, help="Post-encroachment seconds. Default: 5.")
def count(
    survey: Path,
    out: Path,
    overwrite: bool,
    site_file: Path | None,
    corrections: Path | None,
    interval: int | None,
    start_time: datetime | None,
    **limits: float,
) -> None:
    """Count a finished survey again, with other marks or with corrections, in seconds."""
    from obb_runtime.results import kept
    from obb_runtime.results.survey import COUNT_NAMES, VIDEO
    from obb_runtime.traffic.clock import Clock
    from obb_runtime.traffic.conflicts.search import Limits
    from obb_runtime.utils.door import Door
    from obb_runtime.workflows.count import Counting, count

    inputs = [site_file, corrections, *(survey / name for name in kept.NAMES)]
    address = quote(Path(os.path.relpath(survey.resolve() / VIDEO, out.resolve())).as_posix())
    with (
        kept.opening(survey) as tracks,
        Door(out, "count", overwrite, inputs=inputs, names=COUNT_NAMES) as door,
    ):
        own = tracks.facts.clock
        clock = Clock(interval or own.interval_minutes, start_time or own.start)
        video = address if (survey / VIDEO).is_file() else None
        counting = Counting(clock, video, site_file, corrections, Limits(**limits))
        tally, doubts = count(tracks, counting, door.draft)
    tell_results(tally, doubts, door, clock.start)


def tell_results(tally: Tally, doubts: Doubts, door: Door, start_time: datetime | None) -> None:
    from obb_runtime.utils.text_table import aligned

    header, rows = tally.turning_matrix()
    if rows:
        click.echo(aligned([header, *([str(cell) for cell in row] for row in rows)]))
    counts, report = tally.analysis.vehicles, door.place / "report.html"
    walkers = sum(count for label, count in counts.items() if tally.is_on_foot(label))
    seen = f"{counts.total() - walkers} vehicles" + f" and {walkers} pedestrians" * bool(walkers)
    click.echo(f"Tracked {seen} in {tally.coverage.frames} frames. Open {report}")
    tell(doubts.sentences)
    if corrected := len(tally.analysis.corrected):
        tell([f"{corrected} road users were corrected."])
    if not (tally.site.lines or tally.site.arms):
        page = door.place / "site.html"
        tell([f"To count, mark lines or arms in {page}, and give that site to `obb count`."])
    if tally.clock.start and not start_time:
        tell([f"The video says that it began at {tally.clock.start}. If not, give --start-time."])
    tell_if_set_aside(door)
    if not doubts.is_whole:
        raise SystemExit(1)
