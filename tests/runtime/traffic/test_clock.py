from datetime import datetime

from obb_runtime.traffic.clock import Clock


def test_intervals_follow_the_clock_past_midnight():
    clock = Clock(15, datetime(2026, 12, 31, 23, 52))
    last_of_the_year = [clock.text(seconds) for seconds in clock.bounds(clock.interval(479))]
    assert last_of_the_year == ["2026-12-31 23:45:00", "2027-01-01 00:00:00"]
    assert clock.bounds(clock.interval(1900)) == (1380, 2280)
    assert Clock().bounds(Clock().interval(900)) == (900, 1800)
