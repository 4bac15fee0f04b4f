from datetime import datetime

from obb_runtime.traffic.clock import Clock


def test_intervals_follow_the_clock_past_midnight():
    clock = Clock(15, datetime(2026, 12, 31, 23, 52))
    assert clock.span(clock.interval(479), 2000) == ["2026-12-31 23:52:00", "2027-01-01 00:00:00"]
    assert clock.span(clock.interval(1900), 2000) == ["2027-01-01 00:15:00", "2027-01-01 00:25:20"]
    assert Clock().span(Clock().interval(900), 4000) == ["00:15:00", "00:30:00"]
