import math
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import trajectory

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.site import Site
from obb_runtime.scenes.exact_survey import exact_trajectories, later
from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import PEDESTRIAN
from obb_runtime.tracking.trajectory import Track
from obb_runtime.traffic.conflicts import search
from obb_runtime.traffic.conflicts.contact import first_contact

TIMES = np.arange(0, 12, 0.1)
EASTWARDS = trajectory(10 * TIMES - 40, rate=10)


def conflicts(*trajectories):
    return search.find_conflicts(map(Track._make, enumerate(trajectories)), 10, search.Limits())


def braking(start, speed, at, rate):
    """Places along a line, for one that brakes to a stop."""
    return start + (speed - rate * (TIMES - at).clip(0)).clip(0).cumsum() / 10


def test_contact_agrees_with_shapely(random):
    first, second = random.uniform((-6, -6, 1, 1, -3), (6, 6, 9, 3, 3), (2, 400, 5))
    step = random.normal(0, 5, (400, 2))
    shares = first_contact(first, second, step)

    def touch(share):
        moved = second + np.pad(step * share[:, None], [(0, 0), (0, 3)])
        return shapely.intersects(
            *(shapely.polygons(geometry.quads_from_boxes(b)) for b in (first, moved))
        )

    hits = np.isfinite(shares)
    assert 50 < hits.sum() < 350 and (touch(np.where(hits, shares + 1e-6, 1)) == hits).all()
    assert not touch(np.where(hits, shares - 1e-6, 0.5))[shares > 0].any()


def test_late_braking_is_a_rear_end_conflict():
    leader = trajectory(30 + 2 * TIMES, rate=10)
    follower = trajectory(braking(0, 14, 1, 6), rate=10)
    closing = follower.speeds - 2
    gaps = leader.centres[:, 0] - follower.centres[:, 0] - 4.5
    (found,) = conflicts(follower, leader)
    assert (found.tracks, found.type) == ((1, 0), "rear-end")
    assert found.ttc == pytest.approx((gaps / closing)[closing > 0].min(), abs=0.02)


@pytest.mark.parametrize("delay", [1, 3.3, 7])
def test_crossing_behind_another_gives_the_time_between_them(delay):
    northwards = trajectory(0, 10 * (TIMES - delay) - 40, facing=90, rate=10)
    wanted = delay - (4.5 + 1.6) / 10
    found = [(one.tracks, one.type, one.ttc, one.pet) for one in conflicts(EASTWARDS, northwards)]
    assert found == [((0, 1), "crossing", math.inf, pytest.approx(wanted, abs=0.11))] * (wanted < 5)


def test_a_car_that_stops_for_a_pedestrian():
    walker = trajectory(0, 1.3 * TIMES - 4, 90, 10, kind=PEDESTRIAN, size_lw=np.array([0.6, 0.6]))
    (found,) = conflicts(trajectory(braking(-36, 12, 1.5, 6), rate=10), walker)
    assert found.type == "crossing" and 0.8 < found.ttc < 1.2 and found.tracks == (1, 0)


@pytest.mark.parametrize(
    "other",
    [
        trajectory(5 * TIMES - 20, 2.1, rate=10),  # overtaken in the next lane
        trajectory(40 - 10 * TIMES, 1.5, 180, 10),  # measured too wide for the lane opposite
        trajectory(0 * TIMES, 1.0, rate=10),  # parked
        trajectory(9.5 * TIMES - 37, 0.3, rate=10),  # the same car again
        trajectory(10 * TIMES - 48, rate=10),  # following closely at one speed
    ],
)
def test_what_is_no_conflict(other):
    assert not conflicts(EASTWARDS, other)


def test_queues_at_signals_are_none():
    found = conflicts(*(one for one, _ in exact_trajectories(0, 120)))
    # Only as the lights change does one cross where another has just been.
    assert found and all(one.ttc == math.inf and one.type != "rear-end" for one in found)


def test_what_was_only_filled_in_is_none():
    northwards = trajectory(0, 10 * TIMES - 50, facing=90, rate=10)
    assert not conflicts(EASTWARDS, replace(northwards, is_seen=abs(TIMES - 5) > 2))


def test_each_pair_is_found_once_across_batches(monkeypatch):
    pair = EASTWARDS, trajectory(0, 10 * TIMES - 60, facing=90, rate=10)
    monkeypatch.setattr(search, "AT_ONCE", 3)
    found = conflicts(*(later(one, 11 * turn) for turn in range(5) for one in pair))
    assert [one.tracks for one in found] == [(n, n + 1) for n in range(0, 10, 2)]


def test_the_far_distance_is_not_judged():
    camera = Camera((0, 0, 8), math.pi / 2, 0.2, 1000, (1280, 720))
    (one,) = conflicts(EASTWARDS, trajectory(0, 10 * TIMES - 60, facing=90, rate=10))
    near, far = (one._replace(place=(0, metres)) for metres in (40, 90))
    assert search.in_plain_view([near, far], Site(np.linalg.inv(camera.ground_to_image))) == [near]
