"""The recording with the smoothed trajectories drawn on it."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obb_runtime.drawing.canvas import WHITE, class_colour, draw_lines, draw_objects, draw_text
from obb_runtime.ground.site import Site
from obb_runtime.media.video import encoding
from obb_runtime.results.kept import Facts
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.span import film_of, times_of
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.tally import KMH

ENCODING = {"preset": "ultrafast", "qp": "29", "threads": "1"}  # that preset has no B-frames
NARROWEST_WITH_SPEED = 24  # pixels. In the distance, long captions would hide the traffic


class Scene(NamedTuple):
    """One span, with all that another process needs to draw it."""

    span: Path
    times: np.ndarray
    views: list[np.ndarray | None]  # from each frame to the reference
    tracks: dict[int, Trajectory]


def scenes(
    spans: Iterable[Path],
    observations: Iterable[Observation],
    trajectories: Iterable[Trajectory],
    rate: float,
) -> Iterator[Scene]:
    """The trajectories come in the order of their starts, so only those in view are held."""
    observed, coming = iter(observations), enumerate(trajectories)
    upcoming, in_view = next(coming, None), dict[int, Trajectory]()
    for span in spans:
        times = times_of(span)
        first, last = (times[[0, -1]] * rate).round()
        while upcoming and upcoming[1].frames[0] <= last:
            in_view[upcoming[0]] = upcoming[1]
            upcoming = next(coming, None)
        in_view = {track: one for track, one in in_view.items() if one.frames[-1] >= first}
        views = [one.to_reference for one in islice(observed, len(times))]
        yield Scene(span, times, views, dict(in_view))


def drawn_scene(site: Site, facts: Facts, scene: Scene) -> tuple[bytes, list[float]]:
    """An MP4, and the times of its frames."""
    tracks, frames = scene.tracks, (scene.times * facts.rate).round()
    kinds = np.reshape([(n, one.label, one.has_front) for n, one in tracks.items()], (-1, 3))
    lives = np.reshape([one.frames[[0, -1]] for one in tracks.values()], (-1, 2))
    states = np.reshape(
        [one.states_at(scene.times) for one in tracks.values()], (-1, len(frames), 6)
    )
    with encoding(video := io.BytesIO(), facts.rate, ENCODING) as write:
        for number, (reduced, view) in enumerate(zip(film_of(scene.span), scene.views)):
            canvas = reduced.pixels()
            if view is None:
                draw_text(canvas, "Not registered", (10, 30), WHITE, 0.8)
            else:
                shrinks = np.divide(canvas.shape[1::-1], site.size_wh or 1)
                to_canvas = np.diag([*shrinks, 1]) @ np.linalg.inv(view)
                rows = (lives[:, 0] <= frames[number]) & (frames[number] <= lives[:, 1])
                shown = kinds[rows].astype(int), states[rows, number]
                canvas = _drawn(canvas, *shown, site, to_canvas, facts.classes)
            write(canvas, number / facts.rate, facts.pixel_aspect)
    return video.getvalue(), scene.times.tolist()


def _drawn(
    frame: np.ndarray,
    kinds: np.ndarray,
    states: np.ndarray,
    site: Site,
    to_canvas: np.ndarray,
    classes: Sequence[str],
) -> np.ndarray:
    """Each vehicle has a row of track, label and whether it has a front, and one of its state."""
    tracks, labels, has_front = kinds.T
    corners = site.to_pixels(geometry.quads_from_boxes(states[:, :5]))
    objects = Annotations(
        quads=geometry.transform_points(corners, to_canvas),
        labels=labels,
        has_front=has_front > 0,
        difficult=np.zeros(len(tracks), bool),
    )
    is_shown = np.isfinite(objects.quads).all(axis=(1, 2))
    canvas = draw_objects(frame, objects[is_shown], classes)
    for line in site.lines:
        draw_lines(canvas, geometry.transform_points(line.points, to_canvas)[None], WHITE, 2)
    bounds, size = objects.bounds, 0.3 + canvas.shape[1] / 8000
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
