"""Which sighting belongs to which track. Each cost is twice a negative log likelihood."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from obb_runtime.structures import geometry
from obb_runtime.structures.overlap import upright_iou
from obb_runtime.structures.road_users import RoadUser
from obb_runtime.tracking import kalman

CONFIRMING_HITS = 3
GATE = 25.0  # in squared standard deviations

MISS_COST = 28.0  # of leaving a pair apart
WEAK_COST = 14.0
UNCONFIRMED_COST = 7.0
LOST_COST = 4.0
REVERSED_COST = 6.0
ENTERING_COST = 4.0  # a vehicle at the frame's edge is more likely new than one that was lost

SIZE_TOLERANCE = 0.22
AXIS_TOLERANCE = 0.2
LARGEST_SHAPE_COST = 14.0

# How far a vehicle strays from an arc: in metres, and in shares of the way that it went.
ARC_COST = 6.0
ARC_METRES = 0.6
ARC_SHARE = 0.04
ARC_SHARE_PER_TURN = 0.25

# From the side, a box says more of which vehicle it is than a half-hidden face does.
OVERLAP_GAIN = 6.0
OVERLAP_SECONDS = 1.0
# A weak sighting may be a part of any vehicle, so it only carries on a track that it lies on.
WEAK_OVERLAP = 0.7
WEAK_GAP = 0.25


def assign(tracks: np.ndarray, seen: np.ndarray, kind: RoadUser) -> tuple[np.ndarray, np.ndarray]:
    """The rows, in each, of the pairs that go together."""
    first, second = _nearby_pairs(tracks, seen)
    gains = np.zeros((len(tracks), len(seen)))
    gains[first, second] = np.maximum(MISS_COST - _costs(tracks[first], seen[second], kind), 0)
    first, second = linear_sum_assignment(gains, maximize=True)
    is_match = gains[first, second] > 0
    return first[is_match], second[is_match]


def _nearby_pairs(tracks: np.ndarray, seen: np.ndarray) -> tuple[np.ndarray, ...]:
    own = GATE * _variance(tracks)
    theirs = GATE * (_variance(seen) + kalman.SLACK_METRES**2) + seen["size_lw"][:, 0] ** 2 / 4
    dx, dy = (seen["centre"][:, axis] - tracks["state"][:, axis, None] for axis in (0, 1))
    return np.nonzero(dx * dx + dy * dy < own[:, None] + theirs)


def _costs(tracks: np.ndarray, seen: np.ndarray, kind: RoadUser) -> np.ndarray:
    distances, determinants = kalman.distances(tracks, seen)
    costs = (kalman.HEAVY_TAIL + 2) * np.log1p(distances / kalman.HEAVY_TAIL) + np.log(determinants)

    unseen = seen["seconds"] - tracks["seen_surely"]
    ratios = np.log(seen["size_lw"] / tracks["size_lw"]) / SIZE_TOLERANCE
    turns = np.sin(seen["axis"] - tracks["axis"]) / (AXIS_TOLERANCE + kind.turn_rate * unseen)
    costs += np.minimum((ratios**2).mean(axis=1) + turns**2, LARGEST_SHAPE_COST)
    costs += REVERSED_COST * np.maximum(-tracks["facing"] * kalman.facing(tracks, seen), 0)
    if kind.follows_arcs:
        costs += _off_arc(tracks, seen)

    costs += WEAK_COST * ~seen["is_sure"]
    costs += UNCONFIRMED_COST * (tracks["hits"] < CONFIRMING_HITS)
    costs += (LOST_COST + ENTERING_COST * ~seen["is_whole"]) * np.minimum(unseen, 1)

    overlaps = upright_iou(tracks["bounds"], seen["bounds"])
    gaps = seen["seconds"] - tracks["seen"]
    costs -= OVERLAP_GAIN * np.exp(-gaps / OVERLAP_SECONDS) * (overlaps - 0.5)
    carries_on = (overlaps > WEAK_OVERLAP) & (gaps <= WEAK_GAP)
    return np.where((distances < GATE) & (seen["is_sure"] | carries_on), costs, np.inf)


def _off_arc(tracks: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """The cost of a way that no vehicle takes. An arc's chord halves its turn, and leads ahead."""
    turns = (seen["axis"] - tracks["axis"] + np.pi / 2) % np.pi - np.pi / 2
    offsets = seen["centre"] - tracks["last_place"]
    ahead, aside = geometry.along_and_across(offsets, tracks["axis"] + turns / 2)
    backwards = np.minimum(ahead * tracks["facing"], 0)
    errors = np.where(abs(turns) < 1, aside**2 + backwards**2, 0)
    leeway = ARC_METRES**2 + ahead**2 * (ARC_SHARE**2 + (ARC_SHARE_PER_TURN * turns) ** 2)
    return ARC_COST * np.log1p(errors / (leeway + _variance(seen)) / kalman.HEAVY_TAIL)


def _variance(rows: np.ndarray) -> np.ndarray:
    return rows["covariance"][:, 0, 0] + rows["covariance"][:, 1, 1]
