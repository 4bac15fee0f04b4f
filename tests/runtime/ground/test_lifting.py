from dataclasses import replace

import numpy as np
import pytest

from obb_runtime import InputError
from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import BUS, CAR, TRUCK
from obb_runtime.ground.lifting.camera_search import find_camera
from obb_runtime.ground.lifting.faces import lift
from obb_runtime.ground.lifting.fit import camera_of, view_of
from obb_runtime.ground.lifting.looks import centres_of, looks_in_frame
from obb_runtime.ground.site import Length, Mark, Site
from obb_runtime.labelling.writing import site_of
from obb_runtime.scenes.vehicles import CLASSES, KINDS, Vehicle

SIZE = (1280, 720)
CAMERA = Camera((0, 0, 9), np.pi / 2, 0.25, 2200, SIZE, roll=0.02)
NO_EDGES = np.zeros((0, 2, 2))


def seen(kind, x, y, heading, track, moves=True, outlined=True):
    """A look at a generated vehicle, which the teacher took for a car."""
    label = CLASSES.index(kind)
    vehicle = Vehicle(label, np.array(KINDS[label].size_lwh), (0, 0, 0), x, y, heading)
    points = CAMERA.project(vehicle.block_corners).reshape(-1, 2)
    box = np.array([[*points.min(axis=0), *points.max(axis=0)]])
    look = looks_in_frame(box, [points if outlined else None], np.ones(1, bool), SIZE)
    look["track"], look["score"] = track, 0.9
    if moves:
        way = np.array([np.cos(heading), np.sin(heading), 0])
        look["bearing"], look["bearing_error"] = CAMERA.bearings(centres_of(look), way), 0.03
    return look


def test_a_view_and_its_camera_undo_each_other():
    assert camera_of(view_of(CAMERA), SIZE).matrix == pytest.approx(CAMERA.matrix)


def test_size_overrules_looks_and_a_waiting_car_faces_as_its_lane_does():
    looks = [seen("bus", 4, 45, 1.2, 0), seen("sedan", -4, 30, 1.57, 1)]
    looks += [seen("sedan", -4, 38, 1.57, 2, moves=False)]
    objects, footprints = lift(np.concatenate(looks), view_of(CAMERA), SIZE)
    assert objects.labels[0] in (TRUCK, BUS) and objects.labels[1:].tolist() == [CAR, CAR]
    assert footprints[:, 2] == pytest.approx([11.5, 4.5, 4.5], rel=0.1)
    assert footprints[2, :2] == pytest.approx([-4, 38], rel=0.03)
    assert np.sin(footprints[2, 4]) > 0.99


def test_poles_tell_the_focal_length_that_one_road_leaves_open(random):
    places = random.uniform((-2, 28), (2, 90), (40, 2))
    cars = [seen("sedan", *place, np.pi / 2, n, outlined=False) for n, place in enumerate(places)]
    feet = [(side * y / 4, y, 0) for side in (-1, 1) for y in range(30, 70, 4)]
    poles = CAMERA.project(np.array(feet)[:, None] + [(0, 0, 0), (0, 0, 7)])
    bare, cued = (find_camera(np.concatenate(cars), SIZE, edges, []) for edges in (NO_EDGES, poles))
    assert camera_of(cued[0], SIZE).focal_length == pytest.approx(2200, rel=0.12)
    along_the_road = Length(CAMERA.project(np.array([[0.0, 35, 0], [0, 60, 0]])), 25)
    measured = find_camera(np.concatenate(cars), SIZE, NO_EDGES, [along_the_road])
    assert measured[1] < cued[1] < bare[1]


def test_too_few_cars_are_refused():
    with pytest.raises(InputError, match="Only 1 clear"):
        find_camera(seen("sedan", 0, 40, 1.57, 0), SIZE, NO_EDGES, [])


def test_marks_take_a_cameras_ground_and_stop_short_of_its_horizon():
    camera = site_of(replace(CAMERA, tilt=0.1), 0.1)
    ends = camera.to_pixels(np.array([[0.0, 40], [0, 50]]))
    line = Mark("gate", np.array([[640.0, 700], [640, 0]]))
    site = Site(np.eye(3), lines=(line,), known_length=Length(ends, 12)).under(camera)
    assert site.to_ground(ends)[:, 1] == pytest.approx([48, 60])
    assert np.isfinite(site.to_ground(site.lines[0].points)).all()
    assert site.lines[0].points[:, 1] == pytest.approx([700, 210], abs=15)
