"""GeoJSON (RFC 7946: longitude and latitude on WGS84)."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from obb_runtime.media.picture import Picture
from obb_runtime.structures import geometry
from obb_runtime.structures.earth import east_north, lon_lat
from obb_runtime.structures.objects import Detections
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.utils.output import writing_text

POINTS_PER_SECOND = 2


def polygons(
    picture: Picture, found: Detections, classes: Sequence[str]
) -> Iterator[tuple[np.ndarray, dict[str, Any]]]:
    """Sizes and bearings are taken on the ellipsoid, so no projection bends them."""
    corners = picture.lon_lat(found.quads)
    boxes = geometry.lengthwise_boxes(east_north(corners, corners[:, :1]), found.has_front)
    bearings = (90 - np.degrees(boxes[:, 4])).round(1) % 360
    for row, (_, _, length, width, _) in enumerate(boxes.tolist()):
        ring = corners[row, [0, 1, 2, 3, 0]].round(8)
        ring = ring if shapely.LinearRing(ring).is_ccw else ring[::-1]
        properties = {
            "image": picture.name,
            "class": classes[found.labels[row]],
            "score": round(float(found.scores[row]), 4),
            "length_m": round(length, 2),
            "width_m": round(width, 2),
            "bearing": float(bearings[row]) if found.has_front[row] else None,
        }
        yield ring[None], properties


def line_strings(
    trajectories: Iterable[Trajectory], origin: np.ndarray, classes: Sequence[str], rate: float
) -> Iterator[tuple[np.ndarray, dict[str, Any]]]:
    step = max(round(rate / POINTS_PER_SECOND), 1)
    for track, trajectory in enumerate(trajectories):
        rows = [*range(0, max(len(trajectory.frames) - 1, 1), step), -1]
        length, width = trajectory.size_lw.round(2).tolist()
        properties = {
            "trackId": track,
            "class": classes[trajectory.label],
            "length": length,
            "width": width,
            "seconds": trajectory.seconds[rows].round(2).tolist(),
        }
        yield lon_lat(trajectory.centres[rows], origin).round(8), properties


@contextmanager
def writing_features(path: Path) -> Iterator[Callable[[str, np.ndarray, dict[str, Any]], None]]:
    """Yield a function that takes a geometry's type, its coordinates and its properties."""
    separator = "\n"

    def add(kind: str, coordinates: np.ndarray, properties: dict[str, Any]) -> None:
        nonlocal separator
        shape = {"type": kind, "coordinates": coordinates.tolist()}
        feature = {"type": "Feature", "geometry": shape, "properties": properties}
        file.write(separator + json.dumps(feature))
        separator = ",\n"

    with writing_text(path) as file:
        file.write('{"type": "FeatureCollection", "features": [')
        yield add
        file.write("\n]}\n")
