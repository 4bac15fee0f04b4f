"""The sheets on the peak, PCU, speeds, headways and the method."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from obb_runtime.labels.classes import class_key
from obb_runtime.results.workbook.sheet import Cell, Formula, Sheet
from obb_runtime.traffic.peak import QUARTERS, hours, quarters
from obb_runtime.traffic.records import crossing_rows
from obb_runtime.traffic.tally import Tally
from obb_runtime.traffic.trust import Trust

PCU_SHEET, PCU_ROW = "PCU", 3
# Usual values for junctions. Any other class is 1.
PCU = {"truck": 2.0, "bus": 2.0, "motorcycle": 0.4, "bicycle": 0.2}
METHOD = {
    "Method": "Road users were found in each frame by a neural network, and followed on the "
    "ground. Broken tracks were joined where place, time, size and colour agree.",
    "A crossing": "Its centre passes between the line's ends. It is timed by its leading end.",
    "A turn": "From the first arm on the way in to the last on the way out. It is timed where it "
    "is nearest to the middle of the junction.",
}


def pcu_factors(classes: Iterable[str]) -> list[float]:
    return [PCU.get(class_key(name), 1.0) for name in classes]


def pcu(sheet: Sheet, classes: Iterable[str], factors: Sequence[float]) -> None:
    note = "Change these to your own standard's, and the other sheets follow."
    sheet.begin("Passenger car units", note, ["Class", *classes])
    assert sheet.row == PCU_ROW
    sheet.add(["Factor", *factors])


def peak(sheet: Sheet, tally: Tally) -> None:
    what = "through the junction" if tally.site.arms else "over all lines"
    note = f"Vehicles {what}. The factor is the hour over four times its busiest quarter."
    sheet.begin("Peak hour", note, ["From", "To", "Quarter", "Hour from here", "Factor"])
    top, found = sheet.row, hours(listed := quarters(tally))
    for number, (span, vehicles) in enumerate(listed):
        start, end = max(span.start, 0), min(span.end, tally.coverage.duration)
        cells: list[Cell] = [*map(tally.clock.text, (start, end))]
        cells.append("not wholly seen" if vehicles is None else vehicles)
        if hour := found.get(number):
            four = f"{sheet.cell(2)}:{sheet.cell(2, sheet.row + QUARTERS - 1)}"
            cells.append(Formula(f"=SUM({four})", hour.vehicles))
            factor = f"=ROUND({sheet.cell(3)}/({QUARTERS}*MAX({four})),3)"
            cells.append(Formula(factor, round(hour.factor, 3)))
        sheet.add(cells)
    if not found:
        sheet.add(["No whole hour of traffic was seen."], "total")
        return
    best = max(found.values(), key=lambda hour: hour.vehicles)
    totals, factors = sheet.above(3, top), sheet.above(4, top)
    most = Formula(f"=MAX({totals})", best.vehicles)
    its = Formula(f"=INDEX({factors},MATCH({sheet.cell(3)},{totals},0))", round(best.factor, 3))
    sheet.add([*map(tally.clock.text, best.span), "Peak hour", most, its], "total")


def speeds(sheet: Sheet, tally: Tally) -> None:
    note = f"In {tally.speed_unit}. For the whole view, each one's mean while it moved."
    sheet.begin("Speeds", note, ["Line", "Direction", "Class", "Count", "Mean", "85th percentile"])
    for line, *rest in tally.speeds().rows:
        sheet.add([line or "whole view", *rest])


def headways(sheet: Sheet, tally: Tally) -> None:
    note = "Seconds from one vehicle's leading end to the next one's, in a lane and direction."
    header = ["Line", "Direction", "Lane", "Count", "Mean", "Median", "15th percentile"]
    sheet.begin("Headways", note, header)
    table, streams = crossing_rows(tally), defaultdict(list)
    for row in (dict(zip(table.header, cells)) for cells in table.rows):
        if row["headway_s"] is not None:
            streams[row["line"], row["direction"], row["lane"]].append(row["headway_s"])
    for stream, gaps in sorted(streams.items()):
        figures = np.round([np.mean(gaps), *np.percentile(gaps, (50, 15))], 1)
        sheet.add([*stream, len(gaps), *figures.tolist()])


def method(sheet: Sheet, tally: Tally, files: Sequence[str], doubts: Sequence[str]) -> None:
    sheet.begin("Method, coverage and doubts", "Counted by obb-plugins.", ["Item", "Value"])
    trust, text, estimate = Trust.of(tally), tally.clock.text, tally.site.estimate
    rows: list[tuple[str, Cell]] = [
        *(("Doubt", sentence) for sentence in doubts),
        ("Period", f"{text(0)} to {text(tally.coverage.duration)}"),
        ("Minutes seen", round(trust.seen_seconds / 60, 1)),
        *(("Not seen", f"{text(start)} to {text(end)}") for start, end in tally.coverage.gaps),
        ("Scale", str(estimate) if estimate else "as given for the site"),
        ("Turns seen whole", trust.whole),
        ("Turns inferred", trust.inferred),
        ("Turns incomplete", trust.incomplete),
        ("Tracks joined from pieces", trust.joined),
        ("Road users corrected by a person", trust.corrected),
        *METHOD.items(),
        *(("Footage", name) for name in files),
    ]
    for row in rows:
        sheet.add(row)
