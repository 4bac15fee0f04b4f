from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import trajectory

from obb_runtime.traffic import events

SIZE, RATE = (1000, 1000), 25


@pytest.mark.parametrize(
    ("way", "directions"),
    [
        (trajectory([-1, -1, -1, 3, -1, -1, -1]), []),
        (trajectory(np.linspace(-20, 0.6, 99)), ["forward"]),  # the frame ends just past the line
        (trajectory(np.linspace(20, -20, 99)), ["backward"]),
        (trajectory(np.linspace(-20, 20, 99), 5.5), []),
        (trajectory([*range(-9, 0), *0.4 * np.sin(np.arange(900) / 20), *range(9)]), ["forward"]),
        (trajectory(9 - abs(np.linspace(-18, 18, 200))), ["forward", "backward"]),
    ],
)
def test_what_counts_as_a_crossing(way, directions):
    line = np.array([[0.0, -5], [0, 5]])
    assert [crossing.direction for crossing in events.crossings(way, line)] == directions


WEST, EAST, NORTH = ARMS = [
    shapely.box(-30, -7, -8, 7),
    shapely.box(8, -7, 30, 7),
    shapely.box(-7, 8, 7, 30),
]
SWEEP = np.linspace(-40, 40, 81)


@pytest.mark.parametrize(
    ("way", "arms"),
    [
        (trajectory(SWEEP), (0, 1)),
        (trajectory(SWEEP.clip(max=0), SWEEP.clip(min=0)), (0, 2)),
        (trajectory(-abs(SWEEP), np.sign(SWEEP)), (0, 0)),
        (trajectory(SWEEP[:25]), (0, None)),
        (trajectory(SWEEP[55:]), (None, 1)),
    ],
)
def test_entry_and_exit(way, arms):
    assert events.turn(way, events.Arms(ARMS))[:2] == arms


@pytest.mark.parametrize(
    ("way", "kinds"),
    [
        (trajectory(np.linspace(0, 30, 99)), []),
        (trajectory(np.linspace(30, 0, 99), facing=180), ["driving"]),
        (trajectory(np.linspace(30, 0, 99), 3.5, facing=180), []),
        (trajectory(np.linspace(9, 0, 99)), ["reversing"]),
        (trajectory([9] * 99, facing=180), ["standing"]),
        (replace(trajectory([9] * 99, facing=180), has_front=False), []),
        (trajectory([9] * 99, np.linspace(-9, 9, 99), facing=90), []),
    ],
)
def test_what_is_against_a_lane(way, kinds):
    lane = np.array([[-5.0, 0], [15, 0], [35, 0]])
    assert [way.kind for way in events.wrong_ways(way, events.Lane(lane, 3.5), RATE)] == kinds
