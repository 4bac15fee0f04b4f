"""The recording with the smoothed trajectories drawn on it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.drawing.canvas import WHITE, class_colour, draw_lines, draw_objects, draw_text
from obb_runtime.ground.site import Site
from obb_runtime.media.display import Frame
from obb_runtime.media.video import writing_video
from obb_runtime.results.kept import Facts
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.tally import KMH

ENCODING = {"preset": "ultrafast", "crf": "27"}
NARROWEST_WITH_SPEED = 24  # pixels. In the distance, long captions would hide the traffic


def write_annotated_video(
    path: Path,
    frames: Iterable[tuple[Observation, Frame]],
    trajectories: Iterable[Trajectory],
    site: Site,
    facts: Facts,
) -> None:
    """The trajectories come in the order of their starts, so only those in view are held."""
    coming: Iterator[tuple[int, Trajectory]] = enumerate(trajectories)
    upcoming = next(coming, None)
    in_view: dict[int, Trajectory] = {}
    with writing_video(path, facts.rate, ENCODING) as write:
        for (seconds, _, to_reference), reduced in frames:
            frame = round(seconds * facts.rate)
            while upcoming and upcoming[1].frames[0] <= frame:
                in_view[upcoming[0]] = upcoming[1]
                upcoming = next(coming, None)
            in_view = {track: one for track, one in in_view.items() if one.frames[-1] >= frame}

            canvas = reduced.pixels()
            if to_reference is None:
                draw_text(canvas, "Not registered", (10, 30), WHITE, 0.8)
            else:
                shrinks = np.divide(canvas.shape[1::-1], site.size_wh or 1)
                to_canvas = np.diag([*shrinks, 1]) @ np.linalg.inv(to_reference)
                canvas = _drawn(canvas, seconds, in_view, site, to_canvas, facts.classes)
            write(canvas, seconds, facts.pixel_aspect)


def _drawn(
    frame: np.ndarray,
    seconds: float,
    in_view: dict[int, Trajectory],
    site: Site,
    to_canvas: np.ndarray,
    classes: Sequence[str],
) -> np.ndarray:
    states = np.array([one.state_at(seconds) for one in in_view.values()]).reshape(-1, 6)
    corners = site.to_pixels(geometry.quads_from_boxes(states[:, :5]))
    objects = Annotations(
        quads=geometry.transform_points(corners, to_canvas),
        labels=np.array([one.label for one in in_view.values()], int),
        has_front=np.array([one.has_front for one in in_view.values()], bool),
        difficult=np.zeros(len(in_view), bool),
    )
    is_shown = np.isfinite(objects.quads).all(axis=(1, 2))
    canvas = draw_objects(frame, objects[is_shown], classes)
    for line in site.lines:
        draw_lines(canvas, geometry.transform_points(line.points, to_canvas)[None], WHITE, 2)
    tracks, bounds, size = list(in_view), objects.bounds, 0.3 + canvas.shape[1] / 8000
    for row in np.flatnonzero(is_shown):
        x, y, right, _ = bounds[row]
        has_room = right - x > NARROWEST_WITH_SPEED and states[row, 5] > 0
        caption = (
            f"{tracks[row]}: {KMH * states[row, 5]:.0f} km/h" if has_room else str(tracks[row])
        )
        draw_text(canvas, caption, (x, y - 3), class_colour(objects.labels[row]), size)
    if site.estimate:
        draw_text(canvas, f"Speeds: {site.estimate}", (4, len(canvas) - 6), WHITE, size)
    return canvas
