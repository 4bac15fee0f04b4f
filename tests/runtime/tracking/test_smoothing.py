import numpy as np
import pytest

from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.tracking.sightings import SIGHTING
from obb_runtime.tracking.smoothing import smooth


def sightings(seconds, xs):
    """Of a car that faces along x."""
    seen = np.zeros(len(seconds), SIGHTING)
    seen["seconds"], seen["centre"][:, 0], seen["size_lw"] = seconds, xs, (4.5, 1.8)
    seen["covariance"], seen["score"] = 0.01 * np.eye(2), 0.9
    seen["has_front"] = seen["is_sure"] = seen["is_whole"] = True
    return seen


def test_noise_a_gap_and_a_wild_sighting_leave_a_steady_speed(random):
    seconds = np.r_[0:40, 60:100] / 10
    seen = sightings(seconds, 12 * seconds + random.normal(0, 0.1, 80))
    seen["centre"][20] += 5
    (trajectory,) = smooth([[seen]], [MOTOR_VEHICLE], 10)
    assert trajectory.frames.tolist() == list(range(100))
    assert trajectory.speeds == pytest.approx(12, abs=0.4)
    assert trajectory.centres[:, 0] == pytest.approx(12 * trajectory.seconds, abs=0.2)


def test_a_flicker_is_no_vehicle():
    tracks, told = [[sightings([0, 1], 0)], [sightings([0, 0.1, 0.2], 0)]], []
    assert not list(smooth(tracks, [MOTOR_VEHICLE], 10, told.append)) and told == [2, 3]


def test_a_long_stand_takes_no_more_samples_than_a_short_one(random):
    def parked_for(minutes):
        seconds = np.arange(0, 60 * minutes + 20, 0.2)
        xs = 5 * (seconds.clip(0, 10) + (seconds - 60 * minutes - 10).clip(0))
        seen = sightings(seconds, xs + random.normal(0, 0.05, len(xs)))
        return next(smooth([np.array_split(seen, minutes)], [MOTOR_VEHICLE], 5))

    short, long = parked_for(3), parked_for(120)
    assert len(long.frames) <= len(short.frames) + 25
    assert long.seconds[-1] == pytest.approx(7219.8)
    standing, moving = long.states_at(np.array([3600, 7215]))
    assert standing[::5] == pytest.approx([50, 0], abs=0.1)
    assert moving[::5] == pytest.approx([75, 5], abs=0.2)


@pytest.mark.parametrize(
    ("step", "is_crowded", "count"), [(3, True, 0), (1, True, 1), (3, False, 1)]
)
def test_what_only_flickers_among_surer_vehicles_is_none(step, is_crowded, count):
    seconds = np.arange(0, 60, step) / 10
    seen = sightings(seconds, 3 * seconds)
    seen["is_crowded"] = is_crowded
    assert len(list(smooth([[seen]], [MOTOR_VEHICLE], 10))) == count
