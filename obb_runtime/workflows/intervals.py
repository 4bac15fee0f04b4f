"""The tables of a live survey so far, which grow as each interval closes."""

import tempfile
from collections import deque
from concurrent.futures import Executor, Future
from pathlib import Path

from obb_runtime.tracking.size_classes import with_larger
from obb_runtime.tracking.trajectory import Track
from obb_runtime.traffic.analysis import analyse, infer_turns
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Span
from obb_runtime.traffic.tally import Table, Tally
from obb_runtime.utils.csv_writing import write_table
from obb_runtime.workflows.journeys import traffic_in
from obb_runtime.workflows.setting import Setting
from obb_runtime.workflows.spans import span_path

SPAN_SECONDS = 10  # a live span's number is its start over this
# An interval is counted with this many seconds either side, so that a wait at a light is whole.
MARGIN = 120
# It is counted this long after it closes, and again when the margin has passed.
DELAYS = (3, MARGIN)


class Intervals:
    """They are counted in another process, so that no frame waits for them."""

    def __init__(self, pool: Executor, setting: Setting, clock: Clock, folder: Path) -> None:
        self._pool, self._clock, self._job = pool, clock, (setting, clock, folder)
        self._due = dict.fromkeys(DELAYS, clock.interval(0))
        self._counting = deque[tuple[int, Future]]()
        self._tables: dict[int, dict[str, Table]] = {}

    def reach(self, seconds: float) -> bool:
        """Everything before that time has been observed. True if the tables have changed."""
        closed = set()
        for delay, number in self._due.items():
            self._due[delay] = self._clock.interval(seconds - delay)
            closed |= set(range(number, self._due[delay]))
        for number in sorted(closed):
            self._counting.append((number, self._pool.submit(tables_of, number, *self._job)))
        waiting = len(self._counting)
        while self._counting and self._counting[0][1].done():
            number, tables = self._counting.popleft()
            self._tables[number] = tables.result()
        return len(self._counting) < waiting

    def write(self, out: Path) -> None:
        for name, (header, _) in next(iter(self._tables.values())).items():
            rows = (row for tables in self._tables.values() for row in tables[name].rows)
            write_table(out / f"{name}.csv", header, rows)


def tables_of(number: int, setting: Setting, clock: Clock, folder: Path) -> dict[str, Table]:
    start, end = clock.bounds(number)
    first, last = (int(max(time, 0) // SPAN_SECONDS) for time in (start - MARGIN, end + MARGIN))
    paths = [path for n in range(first, last + 1) if (path := span_path(folder, n)).exists()]
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        traffic = traffic_in(paths, setting, Path(scratch))
        tracks = (Track(*pair) for pair in enumerate(traffic.trajectories))
        analysis = analyse(tracks, setting.site, setting.brief.rate)
    infer_turns(analysis, setting.site, traffic.coverage)
    analysis.crossings = [e for e in analysis.crossings if start <= e.what.seconds < end]
    analysis.turns = [e for e in analysis.turns if start <= e.what.seconds < end]
    coverage = traffic.coverage.lasting(end)
    tally = Tally(analysis, setting.site, with_larger(setting.card.classes), clock, coverage)
    not_seen = tally.not_seen(Span(start, end))
    return {"counts": tally.counts(), "turns": tally.turns(), "not_seen": not_seen}
