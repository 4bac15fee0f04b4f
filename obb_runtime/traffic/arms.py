"""Proposing a junction's arms, from where traffic comes into view and leaves it."""

import numpy as np
import shapely
from scipy.cluster.hierarchy import fclusterdata

from obb_runtime.structures import geometry
from obb_runtime.tracking.ways import metres_along
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.sequences import evenly_spaced

MOST_WAYS, SHORTEST_METRES = 500, 15.0
# An arm holds so much of a way: metres, and at most a share of it.
ARM_METRES, ARM_SHARE = 25.0, 0.25
# Ends are of one arm if they lead outwards in one direction, and lie side by side.
APART_METRES, METRES_PER_RADIAN, ALONG_SHARE = 12.0, 25.0, 0.25
FEWEST_ENDS, LEAST_SHARE = 3, 0.03
MARGIN, CORNER_METRES = 2.5, 1.0


def proposed_arms(tally: Tally) -> list[np.ndarray]:
    """(K, 2) outlines in pixels, clockwise. None if there are under two."""
    vehicles = [event for event in tally.analysis.passages if not tally.is_on_foot(event.label)]
    ends = np.array([
        _outwards(way)
        for event in evenly_spaced(vehicles, MOST_WAYS)
        if metres_along(event.what.way)[-1] > SHORTEST_METRES
        for way in (event.what.way, event.what.way[::-1])
        if not tally.coverage.is_at_an_end(way[0, 2])
    ])  # fmt: skip
    if len(ends) < FEWEST_ENDS:
        return []
    outwards = np.arctan2(*(ends[:, -1] - ends[:, -3]).T[::-1])
    places, directions = ends[:, -1] - ends[:, -1].mean(axis=0), geometry.unit_vectors(outwards)
    # How far out a track reaches says little, so that part of its place is shrunk.
    places -= (1 - ALONG_SHARE) * np.vecdot(places, directions)[:, None] * directions
    features = np.column_stack([places, METRES_PER_RADIAN * directions])
    groups = fclusterdata(features, 1.5 * APART_METRES, "distance", method="average")
    common = np.flatnonzero(np.bincount(groups) >= max(FEWEST_ENDS, LEAST_SHARE * len(ends)))
    hulls = [shapely.MultiPoint(ends[groups == n].reshape(-1, 2)).convex_hull for n in common]
    arms, frame = [], shapely.box(0, 0, *tally.site.size_wh or (0, 0))
    for part in shapely.get_parts(shapely.union_all(shapely.buffer(hulls, MARGIN))):
        outline = shapely.get_coordinates(part.convex_hull.simplify(CORNER_METRES))
        pixels = tally.site.to_pixels(outline)
        pixels = pixels[np.isfinite(tally.site.to_ground(pixels)).all(axis=1)]
        arms.append(shapely.MultiPoint(pixels).convex_hull & frame)
    arms = [shapely.get_coordinates(arm)[:-1] for arm in arms if arm.area]
    arms.sort(key=lambda arm: np.angle((arm.mean(axis=0) - frame.centroid.coords[0]) @ (1, 1j)))
    return arms if len(arms) > 1 else []


def _outwards(way: np.ndarray) -> np.ndarray:
    """(4, 2) points of its first stretch, leading to where it began."""
    gone = metres_along(way)
    wanted = np.linspace(min(ARM_METRES, ARM_SHARE * gone[-1]), 0, 4)
    return np.column_stack([np.interp(wanted, gone, axis) for axis in way[:, :2].T])
