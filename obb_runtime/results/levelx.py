"""Trajectories in the layout of the levelX sets (inD, rounD).

They are written twice: in the site's own frame, and in `levelx/` as drone-dataset-tools reads them,
measured from the top-left corner of a picture of the ground.
"""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path

import numpy as np

from obb_runtime.drawing.ground_pictures import TopDownView
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.media.images import write_image
from obb_runtime.structures.geometry import along_and_across
from obb_runtime.structures.road_users import MOTOR_VEHICLE, kind_of
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.clock import NO_DATE
from obb_runtime.traffic.tally import Table, Tally
from obb_runtime.utils.csv_writing import degree_cells, number_cells, write_table
from obb_runtime.utils.output import write_text, writing_text

RECORDING_ID = 0
PREFIX = f"levelx/{RECORDING_ID:02d}_"
TRACK_COLUMNS = (
    "recordingId", "trackId", "frame", "trackLifetime", "xCenter", "yCenter", "heading", "width",
    "length", "xVelocity", "yVelocity", "xAcceleration", "yAcceleration", "lonVelocity",
    "latVelocity", "lonAcceleration", "latAcceleration",
)  # fmt: skip
META_COLUMNS = (
    "recordingId", "trackId", "initialFrame", "finalFrame", "numFrames", "width", "length", "class",
)  # fmt: skip
# The visualiser must be told, for each data set, how much smaller its picture is than stated.
VISUALISER_SETTINGS = {"datasets": {"obb": {"scale_down_factor": 1}}}
ROWS_AT_ONCE = 5000


def write_levelx(out: Path, trajectories: Iterable[Trajectory], tally: Tally, rate: float) -> None:
    site = tally.site
    assert site.reference and site.size_wh
    reference = reference_pixels(site.reference)
    view = TopDownView(site, site.size_wh, reference.shape[1] / site.size_wh[0])
    write_image(out / f"{PREFIX}background.png", view.warp(reference))
    write_text(out / "levelx" / "visualizer_params.json", json.dumps(VISUALISER_SETTINGS))

    meta = []
    with (
        writing_text(out / "tracks.csv") as own,
        writing_text(out / f"{PREFIX}tracks.csv") as theirs,
    ):
        tables = csv.writer(own), csv.writer(theirs)
        for table in tables:
            table.writerow(TRACK_COLUMNS)
        for track, trajectory in enumerate(trajectories):
            for both in _rows(track, trajectory, view.top_left):
                for table, rows in zip(tables, both):
                    table.writerows(rows)
            first, last = trajectory.frames[[0, -1]].tolist()
            length, width = trajectory.size_lw.round(2).tolist()
            name = tally.classes[trajectory.label]
            meta.append([RECORDING_ID, track, first, last, last - first + 1, width, length, name])

    fields = _recording_meta(tally, rate)
    placed = fields | {"orthoPxToMeter": 1 / view.pixels_per_metre}
    if not site.origin_lon_lat:  # east and north of a point are not UTM's
        placed["xUtmOrigin"], placed["yUtmOrigin"] = view.top_left.round(3).tolist()
    for prefix, row in (("", fields), (PREFIX, placed)):
        recording = tally.with_scale(Table(list(row), [list(row.values())]))
        write_table(out / f"{prefix}tracksMeta.csv", META_COLUMNS, meta)
        write_table(out / f"{prefix}recordingMeta.csv", *recording)


def _rows(
    track: int, trajectory: Trajectory, top_left: np.ndarray
) -> Iterator[tuple[Iterator[tuple], Iterator[tuple]]]:
    """Some at a time, for both tables. The second needs a heading to draw, even with no front."""
    headings = trajectory.axes if trajectory.has_front else np.full_like(trajectory.axes, np.nan)
    motion = trajectory.velocities, trajectory.accelerations
    own_motion = [part for vectors in motion for part in along_and_across(vectors, headings)]
    table = np.column_stack([trajectory.boxes[:, [3, 2]], *motion, *own_motion])
    first, last = trajectory.frames[[0, -1]]
    for start in range(first, last + 1, ROWS_AT_ONCE):
        frames = np.arange(start, min(start + ROWS_AT_ONCE, last + 1))
        rows = np.searchsorted(trajectory.frames, frames, "right") - 1
        keys = repeat(RECORDING_ID), repeat(track), frames.tolist(), (frames - first).tolist()
        centres, rest = trajectory.centres[rows], number_cells(table[rows], 3)
        own = *number_cells(centres, 3), *degree_cells(headings[rows])
        theirs = *number_cells(centres - top_left, 3), *degree_cells(trajectory.axes[rows])
        yield zip(*keys, *own, *rest), zip(*keys, *theirs, *rest)


def _recording_meta(tally: Tally, rate: float) -> dict[str, object]:
    """What a video cannot tell is left empty."""
    start, (lon, lat) = tally.clock.start, tally.site.origin_lon_lat or ("", "")
    tracks = tally.analysis.vehicles
    vehicles = sum(
        n for label, n in tracks.items() if kind_of(tally.classes[label]) is MOTOR_VEHICLE
    )
    return {
        "recordingId": RECORDING_ID,
        "locationId": 0,
        "frameRate": round(rate, 6),
        "speedLimit": "",
        "weekday": f"{start:%A}" if start and start.date() != NO_DATE else "",
        "startTime": start.hour if start else "",
        "duration": round(tally.coverage.duration, 2),
        "numTracks": tracks.total(),
        "numVehicles": vehicles,
        "numVRUs": tracks.total() - vehicles,
        "latLocation": lat,
        "lonLocation": lon,
        **dict.fromkeys(("xUtmOrigin", "yUtmOrigin", "orthoPxToMeter"), ""),
    }
