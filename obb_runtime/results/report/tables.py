"""The report's tables. Each is narrow enough for a phone, and its counts lead to their vehicles."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from obb_runtime.traffic.conflicts.search import Conflict
from obb_runtime.traffic.events import BACKWARD, FORWARD
from obb_runtime.traffic.tally import KMH, NOT_SEEN, Table, Tally
from obb_runtime.traffic.turning import Turning

MOST_ROWS = 200


class Link(NamedTuple):
    text: int | str
    query: str  # which vehicles the review page shows


def link(text: int | str, **filters: object) -> Link:
    return Link(text, urlencode({k: "none" if v is None else v for k, v in filters.items()}))


def classes(tally: Tally) -> Table:
    counts = tally.analysis.vehicles
    cells = [link(counts[label], label=label) for label in tally.classes_seen]
    return Table(list(tally.classes_seen.values()), [cells] * bool(cells))


def turns(turning: Turning) -> dict[str, Table]:
    """A table for each entry."""
    return {
        f"From {turning.arm_name(entry)}": _turns_from(turning, entry)
        for entry in dict.fromkeys(movement.entry for movement in turning.movements)
    }


def _turns_from(turning: Turning, entry: int | None) -> Table:
    own = [movement for movement in turning.movements if movement.entry == entry]
    columns = {
        f"{name} to {turning.arm_name(leaving)}".strip(): {"exit": leaving}
        for _, leaving, name in own
    }

    def counts(interval: int) -> list[int]:
        return [turning.by_interval[interval, entry, movement.exit] for movement in own]

    return _by_interval(turning.tally, {"entry": entry}, columns, counts, [True] * len(own))


def turns_by_class(turning: Turning) -> Table:
    counts, rows = Counter[tuple](), []
    for (_, *key), count in turning.counts.items():
        counts[*key] += count
    for entry, leaving, _ in (one for one in turning.movements if turning.totals[one[:2]]):
        arms = {"entry": entry, "exit": leaving}
        cells = [link(counts[entry, leaving, n], **arms, label=n) for n in turning.classes]
        rows.append([f"{turning.arm_name(entry)} to {turning.arm_name(leaving)}", *cells])
    return Table(["Movement", *turning.classes.values()], rows)


def lines(tally: Tally) -> dict[str, Table]:
    """A table for each line and direction."""
    totals, labels = Counter[tuple](), tally.classes_seen
    for (interval, line, way, _, label), count in tally.line_counts().items():
        totals[line, way, interval, label] += count
    columns = {name: {"label": label} for label, name in labels.items()}
    are_vehicles = [not tally.is_on_foot(label) for label in labels]

    def table(line: int, way: str) -> Table:
        def counts(interval: int) -> list[int]:
            return [totals[line, way, interval, label] for label in labels]

        return _by_interval(tally, {"line": line, "direction": way}, columns, counts, are_vehicles)

    return {
        f"{mark.name}, {way}": table(line, way)
        for line, mark in enumerate(tally.site.lines)
        for way in (FORWARD, BACKWARD)
    }


def _by_interval(
    tally: Tally,
    filters: dict,
    columns: dict[str, dict],
    counts: Callable[[int], list[int]],
    are_summed: Sequence[bool],
) -> Table:
    def cells(numbers: Sequence[int], **when: int) -> Iterator[Link]:
        yield from (link(n, **filters, **own, **when) for n, own in zip(numbers, columns.values()))
        total = sum(n for n, is_summed in zip(numbers, are_summed) if is_summed)
        yield link(total, **filters, **when, only="vehicles")

    rows, totals = [], [0] * len(columns)
    for interval, span, seen in tally.intervals():
        numbers, times = counts(interval), " to ".join(_time(tally, seconds) for seconds in span)
        totals = [total + number for total, number in zip(totals, numbers)]
        if seen or any(numbers):
            remark = f" ({seen:.0%} seen)" * (round(100 * seen) < 100)
            rows.append([times + remark, *cells(numbers, interval=interval)])
        else:
            rows.append([f"{times} ({NOT_SEEN})", *[""] * (len(columns) + 1)])
    total_row = ["Total", *cells(totals)]
    return Table(["Time", *columns, "All"], rows + [total_row] * (len(rows) > 1))


def speeds(tally: Tally) -> Table:
    names, rows = [line.name for line in tally.site.lines], []
    for line, way, name, count, mean, p85 in tally.speeds().rows:
        where = {"line": names.index(line), "direction": way} if line else {"is": "moving"}
        who = {"only": "vehicles"} if name == "all" else {"label": tally.classes.index(name)}
        place = f"{line}, {way}" if line else "Whole view"
        rows.append([place, name, link(count, **where, **who), mean, p85])
    return Table(["Place", "Class", "Count", "Mean", "85th percentile"], rows)


def wrong_ways(tally: Tally) -> Table:
    rows = [[link(track, track=track), *rest] for track, *rest in tally.wrong_ways().rows]
    return Table(["Track", "Class", "Lane", "Doing", "From", "To"], rows[:MOST_ROWS])


def conflict_types(found: Sequence[Conflict]) -> Table:
    counts = Counter((one.type, math.isfinite(one.ttc)) for one in found)
    rows = [
        [name, *(link(counts[name, has], conflict=f"{name} {has:d}") for has in (True, False))]
        for name in sorted({one.type for one in found})
    ]
    return Table(["Type", "On a collision course", "Only close in time"], rows)


def conflicts(tally: Tally, worst: Sequence[Conflict]) -> Table:
    rows = []
    for one in worst:
        users = (
            f"{tally.classes[label]} {track} at {KMH * speed:.0f}"
            for label, track, speed in zip(one.labels, one.tracks, one.speeds)
        )
        who = link(", then ".join(users), track=",".join(map(str, one.tracks)), at=one.seconds)
        times = [round(value, 1) if math.isfinite(value) else "" for value in (one.ttc, one.pet)]
        rows.append([_time(tally, one.seconds), one.type, who, *times])
    return Table(["Time", "Type", "Road users, with km/h", "TTC, s", "PET, s"], rows)


def _time(tally: Tally, seconds: float) -> str:
    """With no date, unless the recording may be longer than a day."""
    text = tally.clock.text(seconds)
    return text if tally.coverage.duration > 86_400 else text.split()[-1]
