"""A survey's last stage: its tables and its report."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.drawing.trajectory_map import flows_picture
from obb_runtime.media.images import write_image
from obb_runtime.results.geojson import line_strings, writing_features
from obb_runtime.results.levelx import write_levelx
from obb_runtime.results.report import report_text
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.records import crossing_rows, vehicle_rows
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.csv_writing import write_table
from obb_runtime.utils.output import write_text

FLOWS = "flows.jpg"


def write_survey(
    out: Path,
    tally: Tally,
    trajectories: Iterable[Trajectory],
    rate: float,
    files: Sequence[str],
    warnings: Sequence[str],
) -> None:
    """`trajectories` is read several times."""
    write_levelx(out, trajectories, tally, rate)
    if tally.site.origin_lon_lat:
        origin = np.array(tally.site.origin_lon_lat)
        with writing_features(out / "tracks.geojson") as add:
            for points, properties in line_strings(trajectories, origin, tally.classes, rate):
                add("LineString", points, properties)
    write_table(out / "crossings.csv", *crossing_rows(tally))
    write_table(out / "vehicles.csv", *vehicle_rows(tally))
    write_table(out / "counts.csv", *tally.counts())
    write_table(out / "turns.csv", *tally.turns())
    write_table(out / "speeds.csv", *tally.with_scale(tally.speeds()))
    write_table(out / "wrong_way.csv", *tally.wrong_ways())
    write_table(out / "not_seen.csv", *tally.not_seen())
    write_image(out / FLOWS, flows_picture(trajectories, tally.site))
    write_text(out / "report.html", report_text(files, tally, trajectories, warnings))
