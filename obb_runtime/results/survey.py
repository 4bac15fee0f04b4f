"""A survey's last stage: its trajectories' files, and everything that depends on the marks."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.drawing.trajectory_map import flows_picture
from obb_runtime.media.images import write_image
from obb_runtime.results.geojson import line_strings, writing_features
from obb_runtime.results.kept import Kept
from obb_runtime.results.levelx import write_levelx
from obb_runtime.results.report import report_text
from obb_runtime.results.review_page import review_text
from obb_runtime.results.site_page import survey_page
from obb_runtime.results.sumo import sumo_text
from obb_runtime.results.workbook import write_workbook
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.arms import proposed_arms
from obb_runtime.traffic.records import conflict_rows, crossing_rows, vehicle_rows
from obb_runtime.traffic.tally import Tally
from obb_runtime.traffic.turning import Turning
from obb_runtime.utils.csv_writing import write_table
from obb_runtime.utils.output import write_text

PAGE, VIDEO = "site.html", "annotated.mp4"
COUNT_NAMES = (
    "counts.csv", "turns.csv", "speeds.csv", "wrong_way.csv", "not_seen.csv", "crossings.csv",
    "vehicles.csv", "conflicts.csv", "counts.xlsx", "sumo_turns.xml", "flows.jpg", "report.html",
    "review.html", PAGE,
)  # fmt: skip
TRAJECTORY_NAMES = (
    "tracks.csv", "tracksMeta.csv", "recordingMeta.csv", "tracks.geojson", "levelx/00_*", "mot.txt",
    VIDEO,
)  # fmt: skip


class Count(NamedTuple):
    tally: Tally
    fetch: Callable[[int], Trajectory]  # by track, as it was analysed
    doubts: Sequence[str]
    corrections: Sequence[dict[str, str]]
    site_fields: dict[str, Any]
    video: str | None  # its address from the results


def write_trajectories(
    out: Path, trajectories: Iterable[Trajectory], tally: Tally, rate: float
) -> None:
    """`trajectories` is read several times."""
    write_levelx(out, trajectories, tally, rate)
    if tally.site.origin_lon_lat:
        origin = np.array(tally.site.origin_lon_lat)
        with writing_features(out / "tracks.geojson") as add:
            for points, properties in line_strings(trajectories, origin, tally.classes, rate):
                add("LineString", points, properties)


def write_count(out: Path, count: Count, kept: Kept) -> None:
    tally, facts, turning = count.tally, kept.facts, Turning(count.tally)
    for name, table in {
        "crossings": crossing_rows(tally),
        "vehicles": vehicle_rows(tally),
        "conflicts": conflict_rows(tally),
        "counts": tally.counts(),
        "turns": tally.turns(),
        "speeds": tally.with_scale(tally.speeds()),
        "wrong_way": tally.wrong_ways(),
        "not_seen": tally.not_seen(),
    }.items():
        write_table(out / f"{name}.csv", *table)
    write_workbook(out / "counts.xlsx", turning, facts.files, count.doubts)
    if tally.site.arms:
        write_text(out / "sumo_turns.xml", sumo_text(turning))
    write_text(out / "report.html", report_text(turning, count.fetch, facts.files, count.doubts))
    write_text(out / "review.html", review_text(tally, kept, count.corrections, count.video))
    write_image(flows := out / "flows.jpg", flows_picture(tally))
    view = tally.site, facts.pixel_aspect, flows.read_bytes(), proposed_arms(tally)
    write_text(out / PAGE, survey_page(facts.files[0], count.site_fields, *view))
