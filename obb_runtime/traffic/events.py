"""What one trajectory does at a site's lines, arms and lanes. All in metres on the ground."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from obb_runtime.ground.site import Site
from obb_runtime.structures import geometry
from obb_runtime.tracking.trajectory import Trajectory

FORWARD, BACKWARD = "forward", "backward"
# A track that begins or ends this far from a line was on that side, since the frame may end there.
END_METRES = 0.3
# A vehicle must come this much nearer to the junction to enter it, and likewise to leave.
APPROACH_METRES = 3.0
# Against a lane means turned from it by over 135 degrees, for this long, and driving for this far.
AGAINST_COSINE = -0.7
AGAINST_SECONDS = 1.0
AGAINST_METRES = 5.0


class Crossing(NamedTuple):
    direction: str
    seconds: float
    speed: float
    lane: int | None = None


class Turn(NamedTuple):
    entry: int | None
    exit: int | None
    seconds: float  # when it was nearest to the middle of the junction
    is_inferred: bool = False

    @property
    def is_complete(self) -> bool:
        return self.entry is not None and self.exit is not None


class WrongWay(NamedTuple):
    kind: str  # driving, reversing or standing
    first_seconds: float
    last_seconds: float


class Lane:
    def __init__(self, points: np.ndarray, width: float) -> None:
        """`points` are its middle line, in the direction of travel."""
        self.points, self.width, self.middle = points, width, shapely.LineString(points)
        self.strip = self.middle.buffer(width / 2, cap_style="flat")
        shapely.prepare(self.strip)


class Arms:
    def __init__(self, outlines: Sequence[shapely.Polygon]) -> None:
        self.outlines = np.array(outlines, object)
        shapely.prepare(self.outlines)
        centres = shapely.get_coordinates(shapely.centroid(self.outlines))
        self.middle = centres.sum(axis=0) / max(len(centres), 1)
        self.spokes = (centres - self.middle) @ (1, 1j)

    @classmethod
    def of(cls, site: Site) -> Arms:
        return cls([shapely.Polygon(site.to_ground(arm.points)) for arm in site.arms])


def crossings(
    trajectory: Trajectory, line: np.ndarray, lanes: Sequence[Lane] = ()
) -> Iterator[Crossing]:
    """Forward is left to right, for one who looks from the line's first point to its second."""
    length = np.hypot(*(line[1] - line[0]))
    unit, offsets = (line[1] - line[0]) / length, trajectory.centres - line[0]
    along, right = offsets @ unit, offsets @ (unit[1], -unit[0])
    if right.min() > 0 or right.max() <= 0:
        return
    starts = np.flatnonzero(np.diff(right > 0, prepend=not right[0] > 0))
    reaches = np.maximum.reduceat(abs(right), starts)
    durations = np.diff(trajectory.seconds[starts], append=trajectory.seconds[-1])
    kind = trajectory.kind
    is_solid = (reaches >= kind.solid_metres) & (durations >= kind.solid_seconds)
    is_solid[[0, -1]] = reaches[[0, -1]] >= END_METRES
    solid = starts[is_solid]
    for before, after in pairwise(solid):
        if (right[before] > 0) != (right[after] > 0):
            share = right[after - 1] / (right[after - 1] - right[after])
            place, speed = (
                values[after - 1] + share * (values[after] - values[after - 1])
                for values in (along, trajectory.speeds)
            )
            if 0 <= place <= length:
                direction = FORWARD if right[after] > 0 else BACKWARD
                seconds = _arrival(trajectory, unit, right, slice(before, after + 1))
                yield Crossing(direction, seconds, speed, _lane_at(line[0] + place * unit, lanes))


def _arrival(trajectory: Trajectory, unit: np.ndarray, right: np.ndarray, rows: slice) -> float:
    """When its leading end reached the line, as an observer times it, on the way in `rows`."""
    lengthwise, crosswise = geometry.along_and_across(unit[::-1] * (1, -1), trajectory.axes[rows])
    reaches = abs(np.column_stack([lengthwise, crosswise])) @ trajectory.size_lw / 2
    short = -np.sign(right[rows][-1] or -1) * right[rows] - reaches
    seconds, clear = trajectory.seconds[rows], np.flatnonzero(short > 0)
    if not len(clear):
        return float(seconds[0])
    pair = slice(clear[-1], clear[-1] + 2)
    return float(np.interp(0, -short[pair], seconds[pair]))


def _lane_at(place: np.ndarray, lanes: Sequence[Lane]) -> int | None:
    point = shapely.Point(place)
    offsets = [point.distance(lane.middle) / lane.width for lane in lanes]
    return int(np.argmin(offsets)) if offsets and min(offsets) <= 0.5 else None


def ends_at(trajectory: Trajectory, line: np.ndarray) -> list[float]:
    """The times of those of its two ends that lie on the line."""
    ends = shapely.points(trajectory.centres[[0, -1]])
    is_near = shapely.dwithin(ends, shapely.LineString(line), trajectory.size_lw[0] / 2)
    return trajectory.seconds[[0, -1]][is_near].tolist()


def turn(trajectory: Trajectory, arms: Arms) -> Turn:
    """The first arm on its way towards the junction, and the last on its way out."""
    distances = np.hypot(*(trajectory.centres - arms.middle).T)
    nearest = int(distances.argmin())
    inside = shapely.contains_xy(arms.outlines[:, None], *trajectory.centres.T)
    visits = np.flatnonzero(inside.any(axis=0))

    def arm_at(rows: np.ndarray, whole_leg: np.ndarray) -> int | None:
        if len(rows) and whole_leg.max() - distances[nearest] > APPROACH_METRES:
            return int(inside[:, rows[0]].argmax())
        return None

    entry = arm_at(visits[visits < nearest], distances[: nearest + 1])
    leaving = arm_at(visits[visits > nearest][::-1], distances[nearest:])
    return Turn(entry, leaving, trajectory.seconds[nearest])


def wrong_ways(trajectory: Trajectory, lane: Lane, rate: float) -> Iterator[WrongWay]:
    rows = np.flatnonzero(shapely.contains_xy(lane.strip, *trajectory.centres.T))
    if len(rows) < AGAINST_SECONDS * rate:
        return
    steps = np.diff(lane.points, axis=0)
    lengths = np.hypot(*steps.T)
    directions = np.vstack(
        [trajectory.velocities[rows], geometry.unit_vectors(trajectory.axes[rows])]
    )
    if (directions @ steps.T >= 0).all():  # as for nearly all, so the rest is spared
        return
    places = shapely.line_locate_point(lane.middle, shapely.points(trajectory.centres[rows]))
    pieces = np.searchsorted(lengths.cumsum()[:-1], places, side="right")
    ways = steps[pieces] / np.maximum(lengths[pieces, None], 1e-9)
    speeds = trajectory.speeds[rows]
    faces_against = trajectory.has_front & (
        np.vecdot(trajectory.fronts[rows], ways) < AGAINST_COSINE
    )
    moves_against = np.vecdot(trajectory.velocities[rows], ways) < AGAINST_COSINE * speeds
    is_driving = speeds >= trajectory.kind.travelling_speed
    for kind, mask in (
        ("driving", is_driving & moves_against & faces_against),
        ("reversing", is_driving & moves_against & ~faces_against),
        ("standing", ~is_driving & faces_against),
    ):
        is_far = kind == "standing" or speeds[mask].sum() / rate >= AGAINST_METRES
        if is_far and mask.sum() / rate >= AGAINST_SECONDS:
            yield WrongWay(kind, *trajectory.seconds[rows[mask]][[0, -1]])
