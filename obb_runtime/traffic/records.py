"""A row for each crossing and for each road user, to which every total can be traced."""

import math

from obb_runtime.traffic.events import Turn
from obb_runtime.traffic.movements import movement_names
from obb_runtime.traffic.tally import KMH, Table, Tally

CROSSING_COLUMNS = [
    "track", "class", "line", "direction", "seconds", "time", "lane", "speed_kmh", "headway_s",
]  # fmt: skip
VEHICLE_COLUMNS = [
    "track", "class", "entry", "exit", "movement", "first_seconds", "last_seconds", "time",
    "length_m", "width_m", "mean_kmh", "top_kmh", "complete", "inferred", "joined", "corrected",
]  # fmt: skip
CONFLICT_COLUMNS = [
    "first_track", "second_track", "first_class", "second_class", "type", "ttc_s", "pet_s",
    "seconds", "time", "x", "y", "first_kmh", "second_kmh", "angle",
]  # fmt: skip


def crossing_rows(tally: Tally) -> Table:
    """A headway is from the last vehicle in that lane and direction, within one span of footage."""
    site, rows = tally.site, []
    latest: dict[tuple, float] = {}
    for track, label, crossing, line in sorted(
        tally.analysis.crossings, key=lambda event: event.what.seconds
    ):
        direction, seconds, speed, lane = crossing
        stream, headway = (line, direction, lane, tally.coverage.span_at(seconds)), None
        if not tally.is_on_foot(label):
            headway = round(seconds - latest[stream], 2) if stream in latest else None
            latest[stream] = seconds
        rows.append([
            track, tally.classes[label], site.lines[line].name, direction, round(seconds, 2),
            tally.clock.text(seconds), "" if lane is None else site.lanes[lane].name,
            _rounded(KMH * speed, 1), headway,
        ])  # fmt: skip
    return tally.with_scale(Table(CROSSING_COLUMNS, rows))


def vehicle_rows(tally: Tally) -> Table:
    """One is complete if it has an entry and an exit. It is neither if it makes no turn."""
    analysis, site, rows = tally.analysis, tally.site, []
    names = movement_names(tally)
    turns = {event.track: event.what for event in analysis.turns}
    means = {event.track: round(KMH * event.what, 1) for event in analysis.mean_speeds}
    for track, label, (first, last, size_lw, top_speed, _, pieces), _ in analysis.passages:
        turn = turns.get(track, Turn(None, None, first))
        ends = ["" if arm is None else site.arms[arm].name for arm in turn[:2]]
        rows.append([
            track, tally.classes[label], *ends, names.get(turn[:2], ""), round(first, 2),
            round(last, 2), tally.clock.text(turn.seconds), *(_rounded(m, 2) for m in size_lw),
            means.get(track), _rounded(KMH * top_speed, 1),
            ("yes" if all(ends) else "no") if track in turns else "",
            *("yes" * mark for mark in (turn.is_inferred, pieces > 1, track in analysis.corrected)),
        ])  # fmt: skip
    return tally.with_scale(Table(VEHICLE_COLUMNS, rows))


def conflict_rows(tally: Tally) -> Table:
    rows = []
    for one in tally.analysis.conflicts:
        rows.append([
            *one.tracks, *(tally.classes[label] for label in one.labels), one.type,
            _rounded(one.ttc, 2), _rounded(one.pet, 2), round(one.seconds, 2),
            tally.clock.text(one.seconds), *(round(metres, 2) for metres in one.place),
            *(round(KMH * speed, 1) for speed in one.speeds), round(one.degrees),
        ])  # fmt: skip
    return tally.with_scale(Table(CONFLICT_COLUMNS, rows))


def _rounded(value: float, places: int) -> float | None:
    return round(value, places) if math.isfinite(value) else None
