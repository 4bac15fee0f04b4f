from dataclasses import replace
from itertools import count, repeat

import numpy as np
import pytest
from helpers import found, quads

from obb_runtime.ground.site import Site
from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import MOTOR_VEHICLE, PEDESTRIAN
from obb_runtime.tracking.linking import link
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.smoothing import smooth

SIZE, RATE = (1000, 1000), 25
KINDS = [MOTOR_VEHICLE, MOTOR_VEHICLE, PEDESTRIAN]
SITE = Site.from_above(0.1, SIZE)


def car(x, y, degrees=0, **columns):
    return found(quads((x, y, 45, 18, degrees)), **columns)


def tracks_of(frames, times=None, kinds=KINDS):
    """The sightings of each track."""
    times = (number / RATE for number in count()) if times is None else times
    observations = map(Observation, times, frames, repeat(np.eye(3)))
    ids, rows, _ = zip(*link(observations, SITE, kinds, 0.5))
    ids, rows = np.concatenate(ids), np.concatenate(rows)
    return [rows[ids == track] for track in np.unique(ids)]


def follow(frames, times=None):
    return list(smooth(([seen] for seen in tracks_of(frames, times)), KINDS, RATE))


@pytest.mark.parametrize(
    "frames", [range(100), range(0, 100, 8), np.cumsum([1, 1, 4, 0.5, 2] * 12)]
)
def test_two_pixels_a_frame_is_18_kmh(frames):
    (way,) = follow([car(100 + 2 * n, 500) for n in frames], np.divide(frames, RATE))
    assert 3.6 * way.speeds == pytest.approx(18, abs=0.05)
    assert way.size_lw == pytest.approx([4.5, 1.8]) and np.diff(way.frames).tolist() == [1] * (
        len(way.frames) - 1
    )


def test_a_wait_and_a_u_turn_with_one_front_reversed(random):
    turns = np.radians(
        np.concatenate([np.zeros(100), 90 - 90 * np.cos(np.linspace(0, np.pi, 150))])
    )
    places = np.column_stack([500 + 60 * np.sin(turns), 560 - 60 * np.cos(turns)])
    degrees = np.degrees(turns) + 180 * (np.arange(250) == 130)
    (way,) = follow(map(car, *(places + random.normal(0, 0.5, places.shape)).T, degrees))
    assert way.has_front and abs(np.diff(way.axes)).max() < 0.05
    assert geometry.angles_between(way.axes, -turns).max() < np.radians(3)
    assert not way.speeds[:90].any() and way.speeds[175] > 3


def test_a_car_that_reverses_keeps_its_heading():
    (way,) = follow(car(500 - n, 500) for n in range(150))
    assert way.fronts == pytest.approx(np.tile([1, 0], (150, 1)), abs=0.01)


@pytest.mark.parametrize("seen", [{"degrees": 180}, {"degrees": 180, "has_front": False}])
def test_a_fast_car_faces_the_way_it_goes(seen):
    (way,) = follow(car(50 + 6 * n, 500, **seen) for n in range(120))
    assert way.has_front and way.fronts[:, 0] == pytest.approx(1, abs=0.01)


def test_a_parked_car_with_no_front_gets_none():
    (way,) = follow([found(quads((500, 500, 18, 45, 0)), has_front=False)] * 50)
    assert not way.has_front and way.size_lw == pytest.approx([4.5, 1.8])


def test_oncoming_cars_keep_their_tracks_through_two_hidden_seconds():
    pairs = [
        found(quads((100 + 4 * n, 485, 45, 18, 0), (900 - 4 * n, 515, 45, 18, 180)))
        for n in range(200)
    ]
    first, second = follow(pair[: 0 if 75 <= n < 125 else 2] for n, pair in enumerate(pairs))
    assert first.centres[:, 0] == pytest.approx(10 + 0.4 * np.arange(200), abs=0.05)
    assert second.centres[:, 1] == pytest.approx(48.5, abs=0.05)


def test_a_car_that_leaves_is_not_the_one_that_enters():
    leaving = [car(800 + 4 * n, 485) for n in range(50)]
    entering = [car(996 - 4 * n, 515, 180) for n in range(50)]
    assert len(follow(leaving + [leaving[0][:0]] * 25 + entering)) == 2


def test_weak_detections_keep_a_track_but_start_none_and_one_class_wins():
    scores = [0.9] * 25 + [0.2] * 150 + [0.9] * 25
    frames = [car(100 + 3 * n, 500, scores=s, labels=int(n % 5 > 0)) for n, s in enumerate(scores)]
    (way,) = follow(frames)
    assert (len(way.frames), way.label) == (200, 1) and not follow(frames[25:175])


def test_a_person_beside_a_car_never_takes_over_its_track():
    frames = [car(100 + n, 500, labels=0 if n < 30 else 2) for n in range(60)]
    assert [set(seen["label"]) for seen in tracks_of(frames)] == [{0}, {2}]


def test_each_kind_has_its_own_limits():
    places = [(500, 500 + 8 * abs(n % 8 - 4)) for n in range(40)]
    frames = [found(quads((x, y, 6, 5, 0))) for x, y in places]
    assert len(tracks_of(frames, np.arange(40) / 2, [PEDESTRIAN])) == 1
    assert len(tracks_of(frames, np.arange(40) / 2, [replace(PEDESTRIAN, widest=0.1)])) == 0


def test_a_frame_that_was_not_registered_is_not_linked():
    observations = [Observation(0, car(100, 500), None), Observation(1, car(100, 500), np.eye(3))]
    (links,) = link(observations, SITE, KINDS, 0.5)
    assert links.sightings["seconds"].tolist() == [1]
    assert links.sightings["centre"][0] == pytest.approx([10, 50])


def test_a_cab_inside_its_lorry_is_no_vehicle_but_a_car_beside_it_is():
    frames = [
        found(quads((x, 500, 120, 25, 0), (x + 39, 500, 42, 24, 0), (x, 535, 45, 18, 0)))
        for x in range(100, 500, 4)
    ]
    assert sorted(way.size_lw[0].round(1) for way in follow(frames)) == [4.5, 12]


def test_a_car_that_is_hidden_while_it_waits_keeps_its_track():
    places = [*range(300, 400, 2), *[400] * 50, *[None] * 250, *range(400, 600, 2)]
    (way,) = follow(car(x or 0, 500)[: int(x is not None)] for x in places)
    assert way.centres[[0, -1], 0] == pytest.approx([30, 59.8], abs=0.3)


def test_a_fast_car_in_a_short_view_is_a_vehicle():
    (way,) = follow(car(100 + 13 * n, 500) for n in range(12))
    assert way.speeds == pytest.approx(32.5, abs=0.5)


@pytest.mark.parametrize(("speed", "headways"), [(30, (1.1, 2.2)), (8, (1.63, 1.64))])
def test_one_frame_a_second_follows_each_car_of_a_stream(random, speed, headways):
    starts, times = random.uniform(*headways, 20).cumsum(), np.arange(50.0)
    frames = []
    for seconds in times:
        xs = 10 * speed * (seconds - starts)
        frames.append(found(quads(*[(x, 500, 45, 18, 0) for x in xs if 25 < x < 975])))
    ways = follow(frames, times)
    assert [way.velocities[:, 0].mean() for way in ways] == pytest.approx([speed] * 20, abs=0.5)


@pytest.mark.parametrize(("aside", "count"), [(5, 1), (10, 2)])
def test_a_cycle_found_with_and_without_its_rider_is_one_but_two_abreast_are_two(aside, count):
    frames = []
    for x in range(100, 300, 2):
        both = found(quads((x, 500, 18, 7, 0), (x, 500 + aside, 18, 7, 0)), [0.9, 0.7])
        frames.append(
            replace(both, boxes=np.array([[0, 460, 20, 505], [0, 485, 20, 512]]) + [x, 0] * 2)
        )
    assert len(follow(frames)) == count
