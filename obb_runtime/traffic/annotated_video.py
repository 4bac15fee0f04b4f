"""The recording with the smoothed trajectories drawn on it."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from tqdm import tqdm

from obb_runtime import geometry
from obb_runtime.draw import WHITE, class_colour, draw_lines, draw_objects, draw_text
from obb_runtime.images import resize
from obb_runtime.objects import Annotations
from obb_runtime.sources.ahead import ahead
from obb_runtime.sources.recording import Recording
from obb_runtime.sources.video import writing_video
from obb_runtime.traffic.following import FRAMES_PER_KEY
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.spool import Spool
from obb_runtime.traffic.tally import KMH
from obb_runtime.traffic.trajectory import Trajectory

PLACE = np.dtype(
    [
        ("frame", np.int64), ("track", np.int64), ("label", np.int32), ("has_front", bool),
        ("box", float, 5), ("velocity", float, 2),
    ]
)  # fmt: skip
LARGEST_SIDE = 1920


def add_places(places: Spool, track_id: int, path: Trajectory) -> None:
    rows = np.zeros(len(path.frames), PLACE)
    rows["frame"], rows["track"], rows["label"] = path.frames, track_id, path.label
    rows["has_front"], rows["box"], rows["velocity"] = path.has_front, path.boxes, path.velocities
    places.add(path.frames // FRAMES_PER_KEY, rows)


def write_annotated_video(
    path: Path,
    recording: Recording,
    site: Site,
    classes: Sequence[str],
    spools: tuple[Spool, Spool],
    frames: int,
) -> None:
    """`spools` are of views and of places. `frames` is how many the first pass did."""
    views = (view for key in spools[0] for view in spools[0][key])
    places_near = lru_cache(maxsize=1)(spools[1].__getitem__)
    steps = tqdm(zip(views, ahead(recording.pictures())), "Drawing", frames, disable=None)
    with writing_video(path, recording.rate) as write:
        for (seconds, to_reference), picture in steps:
            shrink = min(LARGEST_SIDE / max(picture.size_wh), 1)
            canvas, frame = resize(picture.pixels, shrink), round(seconds * recording.rate)
            if np.isnan(to_reference).any():
                draw_text(canvas := canvas.copy(), "Not registered", (10, 30), WHITE, 0.8)
            else:
                rows = places_near(frame // FRAMES_PER_KEY)
                rows = rows[rows["frame"] == frame]
                rows["box"][:, :2] += rows["velocity"] * (seconds - frame / recording.rate)
                to_canvas = np.diag([shrink, shrink, 1]) @ np.linalg.inv(to_reference)
                canvas = _drawn(canvas, rows, site, to_canvas, classes)
            write(canvas, float(seconds))


def _drawn(
    frame: np.ndarray, rows: np.ndarray, site: Site, to_canvas: np.ndarray, classes: Sequence[str]
) -> np.ndarray:
    corners = site.to_pixels(geometry.quads_from_boxes(rows["box"]))
    quads = geometry.transform_points(corners, to_canvas)
    shown = np.isfinite(quads).all(axis=(1, 2))
    rows, quads = rows[shown], quads[shown]
    canvas = draw_objects(
        frame, Annotations(quads, rows["label"], rows["has_front"], shown[shown]), classes
    )
    for line in site.lines:
        draw_lines(canvas, geometry.transform_points(line.points, to_canvas)[None], WHITE, 2)
    for row, (x, y, _, _) in zip(rows, geometry.bounds(quads)):
        caption = f"{row['track']}: {KMH * np.hypot(*row['velocity']):.0f} km/h"
        draw_text(
            canvas, caption, (x, y - 3), class_colour(row["label"]), 0.3 + canvas.shape[1] / 8000
        )
    return canvas
