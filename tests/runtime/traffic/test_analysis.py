from dataclasses import replace

import numpy as np
import pytest
from helpers import trajectory

from obb_runtime.ground.site import Mark, Site
from obb_runtime.results.report import tables
from obb_runtime.structures.road_users import PEDESTRIAN
from obb_runtime.traffic.analysis import analyse
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage, Span
from obb_runtime.traffic.movements import movement_names
from obb_runtime.traffic.records import crossing_rows, vehicle_rows
from obb_runtime.traffic.tally import Tally

ARM = np.array([[0, 0], [30, 0], [30, 20], [0, 20]])
SITE = replace(
    Site.from_above(1, (100, 20)),
    lines=(Mark("gate", np.array([[50, 20], [50, 0]])),),
    arms=(Mark("west", ARM), Mark("east", ARM + (70, 0))),
)
EASTWARDS = trajectory(np.arange(0, 100, 0.4), 5)
LATER = replace(EASTWARDS, seconds=EASTWARDS.seconds + 60, label=1)
TRAFFIC = [EASTWARDS, trajectory([20] * 99, 15), trajectory(np.arange(99, 40, -0.2), 12), LATER]


@pytest.fixture
def tally():
    coverage = Coverage([Span(0, 90)], 90)
    return Tally(analyse(enumerate(TRAFFIC), SITE, 25), SITE, ["car", "bus"], Clock(1), coverage)


def test_each_event_names_its_track(tally):
    analysis = tally.analysis
    assert (analysis.vehicles, analysis.parked) == ({0: 3, 1: 1}, {1})
    crossings = [(event.track, event.what.direction) for event in analysis.crossings]
    assert crossings == [(0, "forward"), (2, "backward"), (3, "forward")]
    assert [event.what.seconds for event in analysis.crossings] == pytest.approx(
        [4.775, 9.35, 64.775]
    )


def test_the_tables_sum_the_events(tally):
    assert tally.counts().rows == [
        ["00:00:00", "00:01:00", "gate", "backward", "car", 1],
        ["00:00:00", "00:01:00", "gate", "forward", "car", 1],
        ["00:01:00", "00:01:30", "gate", "forward", "bus", 1],
    ]
    assert tally.turning_matrix().rows == [
        ["west", 0, 2, 0],
        ["east", 0, 0, 1],
        ["no entry", 0, 0, 0],
    ]
    assert ["gate", "forward", "all", 2, 36, 36] in tally.speeds().rows


def test_time_that_was_not_seen_is_missing_and_not_zero(tally):
    tally = replace(tally, coverage=Coverage([Span(0, 90), Span(300, 420)], 420))
    rows = tables.lines(tally)["gate, forward"].rows
    assert [[getattr(cell, "text", cell) for cell in row] for row in rows] == [
        ["00:00:00 to 00:01:00", 1, 0, 1],
        ["00:01:00 to 00:02:00 (50% seen)", 0, 1, 1],
        ["00:02:00 to 00:05:00 (not seen)", "", "", ""],
        ["00:05:00 to 00:06:00", 0, 0, 0],
        ["00:06:00 to 00:07:00", 0, 0, 0],
        ["Total", 1, 1, 2],
    ]
    assert tally.not_seen().rows == [["00:01:30", "00:05:00", 210]]


def test_each_crossing_and_each_vehicle_has_a_row():
    site = replace(SITE, lanes=(Mark("kerbside", np.array([[0, 15], [100, 15]])),))
    walker = trajectory(np.arange(45, 55, 0.05), 5, label=2, kind=PEDESTRIAN)
    analysis = analyse(enumerate([*TRAFFIC, walker]), site, 25)
    classes = ["car", "bus", "pedestrian"]
    tally = Tally(analysis, site, classes, Clock(), Coverage([Span(0, 90)], 90))
    assert crossing_rows(tally).rows == [
        [4, "pedestrian", "gate", "forward", 2.2, "00:00:02", "kerbside", 4.5, None],
        [
            0,
            "car",
            "gate",
            "forward",
            pytest.approx(4.775, abs=0.01),
            "00:00:05",
            "kerbside",
            36,
            None,
        ],
        [2, "car", "gate", "backward", 9.35, "00:00:09", "", 18, None],
        [
            3,
            "bus",
            "gate",
            "forward",
            pytest.approx(64.775, abs=0.01),
            "00:01:05",
            "kerbside",
            36,
            60,
        ],
    ]
    assert [[*row[:5], row[12]] for row in vehicle_rows(tally).rows] == [
        [0, "car", "west", "east", "through", "yes"],
        [1, "car", "", "", "", ""],
        [2, "car", "east", "", "", "no"],
        [3, "bus", "west", "east", "through", "yes"],
        [4, "pedestrian", "", "", "", ""],
    ]
    assert ["gate", "forward", "all", 2, 36, 36] in tally.speeds().rows


def test_movements_are_named_as_a_driver_would_even_at_a_t_with_a_long_stem():
    square, plain = np.array([[-5, -5], [5, -5], [5, 5], [-5, 5]]), Site.from_above(1, (99, 99))
    places = {"west": (-15, 0), "east": (15, 0), "south": (0, -60)}
    site = replace(plain, arms=[Mark(n, plain.to_pixels(square + at)) for n, at in places.items()])
    run = np.arange(-70, 25, 0.4)
    traffic = [trajectory(run), trajectory(run.clip(min=0), run.clip(max=0))]
    analysis = analyse(enumerate(traffic), site, 25)
    names = movement_names(Tally(analysis, site, ["car"], Clock(), Coverage([Span(0, 9)], 9)))
    assert [names[0, leaving] for leaving in range(3)] == ["U-turn", "through", "right"]
    assert [names[2, leaving] for leaving in range(2)] == ["left", "right"]
