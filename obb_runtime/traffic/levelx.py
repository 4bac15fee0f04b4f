"""Trajectories in the layout of the levelX sets (inD, rounD), and as GeoJSON."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np

from obb_runtime.earth import lon_lat
from obb_runtime.files import writing_text
from obb_runtime.results.cells import as_text, degree_cells, number_cells, write_table
from obb_runtime.results.geojson import writing_features
from obb_runtime.traffic.clock import NO_DATE, Clock
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.trajectory import Trajectory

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
GEOJSON_POINTS_PER_SECOND = 2


@contextmanager
def writing_tracks(
    out: Path, site: Site, classes: Sequence[str], rate: float
) -> Iterator[Callable[[int, Trajectory], None]]:
    def write(track_id: int, path: Trajectory) -> None:
        tracks.writerows(_rows(track_id, path))
        first, last = path.frames[[0, -1]].tolist()
        (length, width), name = path.size_lw.round(2).tolist(), classes[path.label]
        meta.writerow(
            [RECORDING_ID, track_id, first, last, len(path.frames), width, length, as_text(name)]
        )
        if site.origin_lon_lat:
            step = max(round(rate / GEOJSON_POINTS_PER_SECOND), 1)
            rows = [*range(0, max(len(path.frames) - 1, 1), step), -1]
            points = lon_lat(path.centres[rows], np.array(site.origin_lon_lat))
            facts = {"trackId": track_id, "class": name, "length": length, "width": width}
            add_feature(
                "LineString",
                points.round(8),
                {**facts, "seconds": path.seconds[rows].round(2).tolist()},
            )

    with ExitStack() as stack:
        tracks, meta = (
            csv.writer(stack.enter_context(writing_text(out / name)))
            for name in ("tracks.csv", "tracksMeta.csv")
        )
        if site.origin_lon_lat:
            add_feature = stack.enter_context(writing_features(out / "tracks.geojson"))
        tracks.writerow(TRACK_COLUMNS)
        meta.writerow(META_COLUMNS)
        yield write


def _rows(track_id: int, path: Trajectory) -> Iterator[tuple]:
    ahead = path.ahead * (1 if path.has_front else np.nan)
    left = ahead[:, ::-1] * (-1, 1)
    motion = path.velocities, path.accelerations
    own = [(vectors * axis).sum(axis=1) for vectors in motion for axis in (ahead, left)]
    table = np.column_stack([path.boxes[:, [3, 2]], *motion, *own])
    headings = path.axes * (1 if path.has_front else np.nan)
    for start in range(0, len(table), ROWS_AT_ONCE):
        part = slice(start, start + ROWS_AT_ONCE)
        frames = path.frames[part]
        yield from zip(
            [RECORDING_ID] * len(frames), [track_id] * len(frames), frames.tolist(),
            (frames - path.frames[0]).tolist(), *number_cells(path.centres[part], 3),
            *degree_cells(headings[part]), *number_cells(table[part], 3),
        )  # fmt: skip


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
