import numpy as np
import pytest
from helpers import found

from obb_runtime.ground.lifting.bodies import BICYCLE, BUS, CAR, PEDESTRIAN, TRUCK
from obb_runtime.labelling.asking import ask
from obb_runtime.structures.geometry import quads_from_bounds

FRAME = np.zeros((400, 800, 3), np.uint8)


class Scripted:
    """Gives these rows of a box, a label and a score, for one picture after another."""

    def __init__(self, *answers):
        self.answers, self.shapes = list(answers), []

    def find(self, image):
        self.shapes.append(image.shape[:2])
        rows = np.array(self.answers.pop(0), float)
        return found(quads_from_bounds(rows[:, :4]), rows[:, 5], rows[:, 4])


def test_a_rider_and_the_cycle_are_one_and_a_passenger_is_none():
    teacher = Scripted([
        (100, 200, 160, 260, BICYCLE, 0.9), (115, 150, 145, 240, PEDESTRIAN, 0.95),
        (300, 100, 600, 300, BUS, 0.9), (302, 101, 598, 299, TRUCK, 0.6),
        (350, 130, 380, 180, PEDESTRIAN, 0.8), (700, 150, 730, 240, PEDESTRIAN, 0.7),
    ])  # fmt: skip
    looks = ask(teacher, FRAME)
    assert sorted(zip(looks["label"].tolist(), looks["box"].tolist())) == [
        (BUS, [300, 100, 600, 300]),
        (BICYCLE, [100, 150, 160, 260]),
        (PEDESTRIAN, [700, 150, 730, 240]),
    ]


def test_small_vehicles_get_a_closer_look_which_adds_none_that_it_cuts():
    whole = [(20, 20, 50, 40, CAR, 0.9), (100, 30, 130, 50, CAR, 0.9)]
    closer = [(21, 20, 50, 40, CAR, 0.9), (200, 60, 220, 75, CAR, 0.8), (380, 9, 400, 30, CAR, 0.9)]
    looks = ask(teacher := Scripted(whole, closer), FRAME)
    assert teacher.shapes == [(400, 800), (200, 400)]
    assert sorted(looks["box"][:, 0]) == pytest.approx([21, 100, 200])
