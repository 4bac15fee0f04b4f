"""The tracker, the smoother and the counting rules, on made-up detections."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import found, quads

from obb_runtime import geometry
from obb_runtime.images import warp
from obb_runtime.scenes.junction import Junction
from obb_runtime.traffic import events, spool
from obb_runtime.traffic.registration import Registrar
from obb_runtime.traffic.sightings import sightings_of
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.tracker import NO_TRACK, Tracker
from obb_runtime.traffic.trajectory import Trajectory, smooth, trimmed

SIZE, RATE = (1000, 1000), 25
SITE = Site.from_above(0.1, SIZE)


def car(x, y, degrees=0, **columns):
    return found(quads((x, y, 45, 18, degrees)), **columns)


def follow(frames, times=None):
    tracker, ids, rows = Tracker(), [], []
    for number, objects in enumerate(frames):
        seconds = number / RATE if times is None else times[number]
        rows.append(sightings_of(objects, seconds, SITE, np.eye(3), SIZE, 0.5))
        ids.append(tracker.update(seconds, rows[-1]))
    ids, rows = np.concatenate(ids), np.concatenate(rows)
    tracks = (trimmed(rows[ids == track]) for track in np.unique(ids[ids != NO_TRACK]))
    return [smooth(seen, RATE) for seen in tracks if seen is not None]


@pytest.mark.parametrize(
    "frames", [range(100), range(0, 100, 8), np.cumsum([1, 1, 4, 0.5, 2] * 12)]
)
def test_two_pixels_a_frame_is_18_kmh(frames):
    (path,) = follow([car(100 + 2 * n, 500) for n in frames], np.divide(frames, RATE))
    assert 3.6 * path.speeds == pytest.approx(18, abs=0.05)
    assert path.size_lw == pytest.approx([4.5, 1.8]) and np.diff(path.frames).tolist() == [1] * (
        len(path.frames) - 1
    )


def test_a_wait_and_a_u_turn_with_one_front_reversed(random):
    turns = np.radians(
        np.concatenate([np.zeros(100), 90 - 90 * np.cos(np.linspace(0, np.pi, 150))])
    )
    places = np.column_stack([500 + 60 * np.sin(turns), 560 - 60 * np.cos(turns)])
    degrees = np.degrees(turns) + 180 * (np.arange(250) == 130)
    (path,) = follow(map(car, *(places + random.normal(0, 0.5, places.shape)).T, degrees))
    assert path.has_front and abs(np.diff(path.axes)).max() < 0.05
    assert geometry.angles_between(path.axes, -turns).max() < np.radians(3)
    assert not path.speeds[:90].any() and path.speeds[175] > 3


def test_a_car_that_reverses_keeps_its_heading():
    (path,) = follow(car(500 - n, 500) for n in range(150))
    assert path.ahead == pytest.approx(np.tile([1, 0], (150, 1)), abs=0.01)


@pytest.mark.parametrize("seen", [{"degrees": 180}, {"degrees": 180, "has_front": False}])
def test_a_fast_car_faces_the_way_it_goes(seen):
    (path,) = follow(car(50 + 6 * n, 500, **seen) for n in range(120))
    assert path.has_front and path.ahead[:, 0] == pytest.approx(1, abs=0.01)


def test_a_parked_car_with_no_front_gets_none():
    (path,) = follow([found(quads((500, 500, 18, 45, 0)), has_front=False)] * 50)
    assert not path.has_front and path.size_lw == pytest.approx([4.5, 1.8])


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
    (path,) = follow(frames)
    assert (len(path.frames), path.label) == (200, 1) and not follow(frames[25:175])


def moving(xs, ys=0.0, facing=0.0):
    centres = np.column_stack(np.broadcast_arrays(np.array(xs, float), ys))
    frames, velocities = np.arange(len(centres)), RATE * np.gradient(centres, axis=0)
    axes = np.full(len(frames), np.radians(facing))
    return Trajectory(
        0, np.ones(2), frames, frames / RATE, centres, velocities, 0 * centres, axes, True
    )


@pytest.mark.parametrize(
    ("path", "directions"),
    [
        (moving([-1, -1, -1, 3, -1, -1, -1]), []),
        (moving(np.linspace(-20, 0.6, 99)), ["forward"]),  # the frame ends just past the line
        (moving(np.linspace(20, -20, 99)), ["backward"]),
        (moving(np.linspace(-20, 20, 99), 5.5), []),
        (moving([*range(-9, 0), *0.4 * np.sin(np.arange(900) / 20), *range(9)]), ["forward"]),
        (moving(9 - abs(np.linspace(-18, 18, 200))), ["forward", "backward"]),
    ],
)
def test_what_counts_as_a_crossing(path, directions):
    line = np.array([[0.0, -5], [0, 5]])
    assert [crossing.direction for crossing in events.crossings(path, line)] == directions


WEST, EAST, NORTH = ARMS = [
    shapely.box(-30, -7, -8, 7),
    shapely.box(8, -7, 30, 7),
    shapely.box(-7, 8, 7, 30),
]
SWEEP = np.linspace(-40, 40, 81)


@pytest.mark.parametrize(
    ("path", "arms"),
    [
        (moving(SWEEP), (0, 1)),
        (moving(SWEEP.clip(max=0), SWEEP.clip(min=0)), (0, 2)),
        (moving(-abs(SWEEP), np.sign(SWEEP)), (0, 0)),
        (moving(SWEEP[:25]), (0, None)),
        (moving(SWEEP[55:]), (None, 1)),
    ],
)
def test_entry_and_exit(path, arms):
    assert events.turn(path, ARMS)[:2] == arms


@pytest.mark.parametrize(
    ("path", "kinds"),
    [
        (moving(np.linspace(0, 30, 99)), []),
        (moving(np.linspace(30, 0, 99), facing=180), ["driving"]),
        (moving(np.linspace(30, 0, 99), 3.5, facing=180), []),
        (moving(np.linspace(9, 0, 99)), ["reversing"]),
        (moving([9] * 99, facing=180), ["standing"]),
        (replace(moving([9] * 99, facing=180), has_front=False), []),
        (moving([9] * 99, np.linspace(-9, 9, 99), facing=90), []),
    ],
)
def test_what_is_against_a_lane(path, kinds):
    lane = np.array([[-5.0, 0], [15, 0], [35, 0]])
    assert [way.kind for way in events.wrong_ways(path, lane, 3.5, RATE)] == kinds


@pytest.fixture(scope="module")
def view():
    return next(Junction(0, False, 1).shots(1)).image


@pytest.mark.parametrize(("degrees", "shift", "light"), [(0.3, 3, 1), (2, 30, 0.7), (140, 20, 1)])
def test_drift_is_found_to_a_third_of_a_pixel(view, degrees, shift, light):
    drift = cv2.getRotationMatrix2D((400, 320), degrees, 1.02) + [0, 0, shift]
    frame = cv2.convertScaleAbs(warp(view, drift, (800, 640)), alpha=light)
    matrix = Registrar(view, (800, 640))(frame, quads())
    points = np.array([[200.0, 200], [600, 200], [400, 500]])
    back = geometry.transform_points(geometry.transform_points(points, drift), matrix)
    assert back == pytest.approx(points, abs=0.33)


def test_vehicles_that_fill_the_view_do_not_drag_it(view):
    frame = view.copy()
    frame[:, 200:600] = np.roll(view, 4, axis=0)[:, 200:600]
    reference = view.copy()
    for image in (frame, reference):
        image[:, 700:] = image[:, :100] = 90
    matrix = Registrar(reference, (800, 640))(frame, quads((400, 320, 280, 640, 0)))
    assert geometry.transform_points(np.array([400.0, 320]), matrix) == pytest.approx(
        [400, 320], abs=0.5
    )


def test_another_place_or_a_blank_frame_is_never_guessed(view, random):
    register = Registrar(view, (800, 640))
    noise = cv2.GaussianBlur(random.integers(0, 256, view.shape, "u1"), (0, 0), 1.5)
    assert register(noise, quads()) is None and register(0 * view, quads()) is None
    assert register(view, quads()) == pytest.approx(np.eye(3), abs=0.01)


def test_a_spool_gives_back_what_went_in_and_holds_little(tmp_path, random, monkeypatch):
    monkeypatch.setattr(spool, "ROWS_IN_MEMORY", 100)
    store, keys = spool.Spool(tmp_path / "rows", np.dtype(int)), random.integers(0, 7, 3000)
    for part in np.split(np.arange(3000), 150):
        store.add(keys[part], part)
        assert sum(map(len, store._rows)) <= 100
    assert {key: store[key].tolist() for key in store} == {
        key: np.flatnonzero(keys == key).tolist() for key in range(7)
    }
