import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.media.stamps import evened_out, on_one_clock, typical_step

N = np.arange(500)
TRUE = N / 25


@pytest.mark.parametrize(
    "arrivals",
    [
        np.maximum(TRUE, N // 50 * 2 + 0.3 + N % 50 * 0.002),
        np.maximum(TRUE, (N >= 200) * (10 + (N - 200) * 0.02)),
        (N // 5 * 5 + 4) / 25 + N % 5 * 0.001,
        np.floor(TRUE),
    ],
    ids=["late every two seconds", "a stall, slowly caught up", "bursts", "whole seconds"],
)
def test_arrival_times_become_even(arrivals):
    times, late = evened_out(arrivals, typical_step(arrivals))
    assert late and np.diff(times)[:-25] == pytest.approx(0.04, abs=0.01)


@pytest.mark.parametrize(
    "steps",
    [
        [0.04] * 200 + [0.08] * 50 + [0.04] * 200,
        [1] * 60 + [0.04] * 300 + [1] * 60,
        [0.04] * 200 + [3] + [0.04] * 5,
        [0.04] * 5 + [3] + [0.04] * 200,
        ([0.04] * 20 + [1]) * 10,
        np.random.default_rng(0).uniform(0.02, 0.1, 500),
    ],
    ids=["slower at dusk", "quick on motion", "late hole", "early hole", "holes", "a phone"],
)
def test_true_uneven_times_are_kept(steps):
    times = np.cumsum([0, *steps])
    kept, late = evened_out(times, typical_step(times))
    assert not late and kept == pytest.approx(times, abs=1e-5)


def test_the_rate_survives_rounding_and_dropped_frames(random):
    times = (np.flatnonzero(random.random(900) > 0.1) / 30).round(3)
    assert 1 / typical_step(times) == pytest.approx(30, abs=0.05)


@pytest.mark.parametrize("stray", [-500, 9000])
def test_one_wild_stamp_is_put_back(stray):
    assert on_one_clock(np.where(N == 99, stray, TRUE), N >= 0) == (pytest.approx(TRUE), 0)


@given(st.lists(st.integers(0, 3000) | st.integers(0, 10**8), min_size=1, max_size=80))
def test_any_stamps_give_strictly_rising_times(milliseconds):
    stamps = np.sort(milliseconds) / 1000
    times, _ = evened_out(stamps, typical_step(stamps) or 0.04)
    assert times[0] == 0 and len(times) == len(stamps) and (np.diff(times) > 0).all()
