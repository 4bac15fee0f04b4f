"""Cutting a recording into intervals, on the clock if its start is known."""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

NO_DATE = datetime(1900, 1, 1).date()  # what strptime gives a time alone


class Clock(NamedTuple):
    interval_minutes: float = 15
    start: datetime | None = None

    @property
    def _offset(self) -> float:
        if not self.start:
            return 0
        return (self.start - datetime.combine(self.start, datetime.min.time())).total_seconds()

    def interval(self, seconds: float) -> int:
        return math.floor((max(seconds, 0) + self._offset) / (60 * self.interval_minutes))

    def intervals(self, duration: float) -> range:
        return range(self.interval(0), self.interval(duration - 1e-3) + 1)

    def bounds(self, interval: int) -> tuple[float, float]:
        """In seconds of the recording."""
        start = 60 * self.interval_minutes * interval - self._offset
        return start, start + 60 * self.interval_minutes

    def text(self, seconds: float) -> str:
        if not self.start:
            minutes, rest = divmod(round(seconds), 60)
            return f"{minutes // 60:02d}:{minutes % 60:02d}:{rest:02d}"
        moment = self.start + timedelta(seconds=round(seconds))
        return str(moment.time() if self.start.date() == NO_DATE else moment)
