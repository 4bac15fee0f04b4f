"""A row for each crossing and for each road user, to which every total can be traced."""

import shapely

from obb_runtime.traffic.events import Turn, movement
from obb_runtime.traffic.tally import KMH, Table, Tally

CROSSING_COLUMNS = [
    "track", "class", "line", "direction", "seconds", "time", "lane", "speed_kmh", "headway_s",
]  # fmt: skip
VEHICLE_COLUMNS = [
    "track", "class", "entry", "exit", "movement", "first_seconds", "last_seconds", "time",
    "length_m", "width_m", "mean_kmh", "top_kmh", "complete",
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
            round(KMH * speed, 1), headway,
        ])  # fmt: skip
    return tally.with_scale(Table(CROSSING_COLUMNS, rows))


def vehicle_rows(tally: Tally) -> Table:
    """One is complete if it has an entry and an exit. It is neither if it makes no turn."""
    analysis, site, rows = tally.analysis, tally.site, []
    arms = [shapely.Polygon(site.to_ground(arm.points)) for arm in site.arms]
    turns = {event.track: event.what for event in analysis.turns}
    means = {event.track: round(KMH * event.what, 1) for event in analysis.mean_speeds}
    for track, label, (first, last, size_lw, top_speed), _ in analysis.passages:
        turn = turns.get(track, Turn(None, None, first))
        ends = ["" if arm is None else site.arms[arm].name for arm in turn[:2]]
        rows.append([
            track, tally.classes[label], *ends, movement(turn, arms), round(first, 2),
            round(last, 2), tally.clock.text(turn.seconds), *(round(side, 2) for side in size_lw),
            means.get(track), round(KMH * top_speed, 1),
            ("yes" if all(ends) else "no") if track in turns else "",
        ])  # fmt: skip
    return tally.with_scale(Table(VEHICLE_COLUMNS, rows))
