"""Which broken tracks are one journey, judged with the whole recording in view.

Each cost is twice a negative log likelihood.
"""

import cmath
import math
import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.tracking.ways import Ways, way_of

LONGEST_GAP, LONGEST_OVERLAP = 90.0, 1.5  # seconds: a red light, and a handover
FARTHEST, FARTHEST_UNGUIDED, FARTHEST_BACK = 50.0, 25.0, 2.5
SHARPEST_UNGUIDED = math.radians(120)
APART_COST = 14.0  # of leaving a pair apart
ASIDE_METRES, ASIDE_SHARE, UNGUIDED_COST = 0.8, 0.05, 2.0
# How far one goes from where its speeds would take it: metres, a share, and per second squared.
AHEAD_METRES, AHEAD_SHARE, AHEAD_WANDER = 2.0, 0.15, 0.3
# It may have stopped out of sight, if there was room to brake and to gather speed again.
STOP_COST, STOP_SECONDS = 3.0, 40.0
SIZE_TOLERANCE, COLOUR_TOLERANCE, MOST_FOR_A_LOOK, CLASS_COST = 0.2, 22.0, 5.0, 1.0
# Tracks are matched so many at a time, on the lanes that those about them show.
AT_ONCE, NEIGHBOURS = 300, 150


class Pose(NamedTuple):
    seconds: float
    place: tuple[float, ...]
    heading: float
    speed: float


class Passing(NamedTuple):
    metres: float
    seconds: float
    aside: float


class Piece(NamedTuple):
    label: int
    kind: RoadUser
    length: float
    colour: np.ndarray  # Lab, or NaN
    start: Pose
    end: Pose
    way: np.ndarray
    is_parked: bool

    @classmethod
    def of(cls, one: Trajectory, colour: np.ndarray) -> Piece:
        # Plain floats, since each piece is compared with hundreds, a pair at a time.
        ends = np.column_stack([one.seconds, one.centres, one.axes, one.speeds])[[0, -1]]
        start, end = (
            Pose(seconds, tuple(place), heading, speed)
            for seconds, *place, heading, speed in ends.tolist()
        )
        way = way_of(one)
        return cls(one.label, one.kind, one.size_lw[0], colour, start, end, way, one.is_parked)


def journeys(pieces: Sequence[Piece], pauses: Sequence[float] = ()) -> list[list[int]]:
    """The numbers of each journey's pieces. Both come in the order of their starts.

    `pauses` are the times at which the footage breaks off. Nothing is joined across one.
    """
    after = dict(_matches(pieces, [*pauses, math.inf]))
    chains = [[number] for number in sorted(set(range(len(pieces))) - set(after.values()))]
    for chain in chains:
        while chain[-1] in after:
            chain.append(after[chain[-1]])
    return chains


def _matches(pieces: Sequence[Piece], pauses: Sequence[float]) -> Iterable[tuple[int, int]]:
    starts, taken = [piece.start.seconds for piece in pieces], set[int]()
    places = np.reshape([piece.start.place for piece in pieces], (-1, 2))
    for batch in batched(range(len(pieces)), AT_ONCE, strict=False):
        around = pieces[max(batch[0] - NEIGHBOURS, 0) : batch[-1] + NEIGHBOURS]
        lanes = _Lanes(Ways([piece.way for piece in around]))
        gains = {}
        for first in batch:
            end = pieces[first].end
            earliest = max(bisect_left(starts, end.seconds - LONGEST_OVERLAP), first + 1)
            latest = min(end.seconds + LONGEST_GAP, pauses[bisect_left(pauses, end.seconds)])
            rows = np.arange(earliest, bisect_right(starts, latest))
            for second in rows[np.hypot(*(places[rows] - end.place).T) < FARTHEST].tolist():
                cost = _cost(pieces[first], pieces[second], lanes)
                if cost < APART_COST and second not in taken:
                    gains[first, second] = APART_COST - cost
        matches = list(_best_of(gains))
        taken.update(second for _, second in matches)
        yield from matches


def _best_of(gains: dict[tuple[int, int], float]) -> Iterator[tuple[int, int]]:
    pairs = np.reshape(list(gains), (-1, 2)).astype(int)
    (firsts, rows), (seconds, columns) = (np.unique(n, return_inverse=True) for n in pairs.T)
    matrix = np.zeros((len(firsts), len(seconds)))
    matrix[rows, columns] = list(gains.values())
    for row, column in zip(*linear_sum_assignment(matrix, maximize=True)):
        if matrix[row, column]:
            yield int(firsts[row]), int(seconds[column])


class _Lanes:
    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self._known: dict[tuple, dict[int, Passing]] = {}

    def through(self, first: Pose, second: Pose) -> list[tuple[Passing, Passing]]:
        """Where each way that goes through both poses passes the one, and the other."""
        here, there = self._passing(first), self._passing(second)
        return [(here[way], there[way]) for way in here.keys() & there.keys()]

    def _passing(self, pose: Pose) -> dict[int, Passing]:
        if (key := (pose.place, pose.heading)) not in self._known:
            passings = self.ways.passing(np.array(pose.place), pose.heading).tolist()
            self._known[key] = {way: Passing(*rest) for way, *rest in passings}
        return self._known[key]


def _cost(first: Piece, second: Piece, lanes: _Lanes) -> float:
    if first.kind != second.kind or second.end.seconds <= first.end.seconds:
        return math.inf
    end, start = first.end, second.start
    if math.cos(start.heading - end.heading) < 0:  # one that only stood may face either way
        if second.is_parked:
            start = start._replace(heading=start.heading + math.pi)
        elif first.is_parked:
            end = end._replace(heading=end.heading + math.pi)
    metres, place_cost = _way_between(end, start, lanes)
    seconds = start.seconds - end.seconds
    if place_cost >= APART_COST or metres < min(end.speed * seconds, 0) - FARTHEST_BACK:
        return math.inf
    size = (math.log(first.length / second.length) / SIZE_TOLERANCE) ** 2
    colour = (math.dist(first.colour, second.colour) / COLOUR_TOLERANCE) ** 2
    colour = 1 if math.isnan(colour) else colour
    looks = min(size, MOST_FOR_A_LOOK) + min(colour, MOST_FOR_A_LOOK)
    looks += CLASS_COST * (first.label != second.label)
    return place_cost + _time_cost(end, start, metres, first.kind) + looks


def _way_between(end: Pose, start: Pose, lanes: _Lanes) -> tuple[float, float]:
    """Its length, and its cost: along a lane that others took, or else along an arc."""
    ways = lanes.through(end, start)
    if any(here.seconds > end.seconds and there.seconds < start.seconds for here, there in ways):
        return 0, math.inf  # a queue keeps its order, so none can have driven through it
    if ways:
        metres = statistics.median(there.metres - here.metres for here, there in ways)
        aside = min(abs(there.aside - here.aside) for here, there in ways)
        return metres, (aside / ASIDE_METRES) ** 2
    turn = math.remainder(start.heading - end.heading, math.tau)
    chord = (complex(*start.place) - complex(*end.place)) * cmath.exp(
        -1j * (end.heading + turn / 2)
    )
    if abs(chord) > FARTHEST_UNGUIDED or abs(turn) > SHARPEST_UNGUIDED:
        return 0, math.inf
    leeway = ASIDE_METRES + abs(chord) * (ASIDE_SHARE + abs(turn) / 6)
    bow = turn / 2 / math.sin(turn / 2) if turn else 1
    return chord.real * bow, UNGUIDED_COST + (chord.imag / leeway) ** 2


def _time_cost(end: Pose, start: Pose, metres: float, kind: RoadUser) -> float:
    seconds = start.seconds - end.seconds
    leeway = AHEAD_METRES + AHEAD_SHARE * abs(metres) + AHEAD_WANDER * seconds**2
    missed = metres - seconds * (end.speed + start.speed) / 2
    driving = (missed / leeway) ** 2 + 2 * math.log(leeway / AHEAD_METRES)
    # Twice the usual acceleration is hard, but possible.
    braking, starting = (pose.speed / (2 * kind.acceleration) for pose in (end, start))
    room = (end.speed * braking + start.speed * starting) / 2
    can_stop = room - AHEAD_METRES < metres < kind.first_speed / 2 * seconds + AHEAD_METRES
    if not can_stop or seconds < braking + starting:
        return driving
    # Squares, so that of two in one queue, the first to vanish is the first to come back.
    return min(driving, STOP_COST + (seconds / STOP_SECONDS) ** 2 + (metres / FARTHEST * 2) ** 2)
