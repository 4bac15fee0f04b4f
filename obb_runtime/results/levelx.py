"""Trajectories in the layout of the levelX sets (inD, rounD)."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures.geometry import along_and_across
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.clock import NO_DATE, Clock
from obb_runtime.utils.csv_writing import degree_cells, number_cells, write_table
from obb_runtime.utils.output import writing_text

RECORDING_ID = 0
TRACK_COLUMNS = (
    "recordingId", "trackId", "frame", "trackLifetime", "xCenter", "yCenter", "heading", "width",
    "length", "xVelocity", "yVelocity", "xAcceleration", "yAcceleration", "lonVelocity",
    "latVelocity", "lonAcceleration", "latAcceleration",
)  # fmt: skip
META_COLUMNS = (
    "recordingId", "trackId", "initialFrame", "finalFrame", "numFrames", "width", "length", "class",
)  # fmt: skip
ROWS_AT_ONCE = 5000


def write_tracks(out: Path, trajectories: Iterable[Trajectory], classes: Sequence[str]) -> None:
    meta = []
    with writing_text(out / "tracks.csv") as file:
        table = csv.writer(file)
        table.writerow(TRACK_COLUMNS)
        for track, trajectory in enumerate(trajectories):
            table.writerows(_rows(track, trajectory))
            first, last = trajectory.frames[[0, -1]].tolist()
            length, width = trajectory.size_lw.round(2).tolist()
            name = classes[trajectory.label]
            meta.append([RECORDING_ID, track, first, last, last - first + 1, width, length, name])
    write_table(out / "tracksMeta.csv", META_COLUMNS, meta)


def _rows(track: int, trajectory: Trajectory) -> Iterator[tuple]:
    headings = trajectory.axes if trajectory.has_front else np.full_like(trajectory.axes, np.nan)
    motion = trajectory.velocities, trajectory.accelerations
    own_motion = [part for vectors in motion for part in along_and_across(vectors, headings)]
    table = np.column_stack([trajectory.boxes[:, [3, 2]], *motion, *own_motion])
    for start in range(0, len(table), ROWS_AT_ONCE):
        part = slice(start, start + ROWS_AT_ONCE)
        frames = trajectory.frames[part]
        yield from zip(
            repeat(RECORDING_ID),
            repeat(track),
            frames.tolist(),
            (frames - trajectory.frames[0]).tolist(),
            *number_cells(trajectory.centres[part], 3),
            *degree_cells(headings[part]),
            *number_cells(table[part], 3),
        )


def write_recording_meta(
    out: Path, site: Site, clock: Clock, rate: float, duration: float, tracks: int
) -> None:
    """What a video cannot tell is left empty."""
    start, (lon, lat) = clock.start, site.origin_lon_lat or ("", "")
    fields = {
        "recordingId": RECORDING_ID,
        "locationId": 0,
        "frameRate": round(rate, 6),
        "speedLimit": "",
        "weekday": f"{start:%A}" if start and start.date() != NO_DATE else "",
        "startTime": start.hour if start else "",
        "duration": round(duration, 2),
        "numTracks": tracks,
        "numVehicles": tracks,
        "numVRUs": 0,
        "latLocation": lat,
        "lonLocation": lon,
        **dict.fromkeys(("xUtmOrigin", "yUtmOrigin", "orthoPxToMeter"), ""),
    }
    write_table(out / "recordingMeta.csv", list(fields), [list(fields.values())])
