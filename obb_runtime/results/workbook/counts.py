"""The sheets that count by interval."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product

import numpy as np
from xlsxwriter.utility import xl_range_abs

from obb_runtime.results.workbook.sheet import Formula, Share, Sheet
from obb_runtime.results.workbook.summaries import PCU_ROW, PCU_SHEET
from obb_runtime.structures.road_users import MOTOR_VEHICLE, kind_of
from obb_runtime.traffic.events import BACKWARD, FORWARD
from obb_runtime.traffic.tally import NOT_SEEN
from obb_runtime.traffic.turning import Turning

TIMES = ["From", "To", "Seen"]
# The three names of a block of rows, and its count for an interval and a label.
type Block = tuple[Sequence[str], Callable[[int, int], int]]


def turns(sheet: Sheet, turning: Turning, factors: Sequence[float]) -> None:
    def block(entry: int | None, leaving: int | None, name: str) -> Block:
        names = turning.arm_name(entry), turning.arm_name(leaving), name or "incomplete"
        return names, lambda interval, label: turning.counts[interval, entry, leaving, label]

    note = "Movements as the driver sees them. Inferred ones are included, and pedestrians are not."
    blocks = [block(*movement) for movement in turning.movements]
    head = "Turning counts", note, ["Entry", "Exit", "Movement"]
    _write(sheet, head, blocks, turning, turning.classes, factors)


def lines(sheet: Sheet, turning: Turning, factors: Sequence[float]) -> None:
    note = "Forward is the way of the line's arrow in the report. Pedestrians have their own sheet."
    head = "Flows by line and lane", note, ["Line", "Direction", "Lane"]
    _write(sheet, head, _line_blocks(turning), turning, turning.classes, factors)


def people(sheet: Sheet, turning: Turning) -> None:
    seen = turning.tally.classes_seen
    classes = {label: name for label, name in seen.items() if kind_of(name) != MOTOR_VEHICLE}
    note = "Crossings of the lines. Cycles are also in the other sheets."
    head = (
        "People and cycles",
        note if classes else "None were seen.",
        ["Line", "Direction", "Lane"],
    )
    _write(sheet, head, _line_blocks(turning) if classes else [], turning, classes, [])


def _line_blocks(turning: Turning) -> list[Block]:
    """Only the lanes in which a line was crossed that way."""
    site, counts = turning.tally.site, turning.tally.line_counts()
    used = Counter(key[1:4] for key in counts)

    def block(line: int, way: str, lane: int | None) -> Block:
        name = site.lanes[lane].name if lane is not None else "none" if site.lanes else "all"
        return (site.lines[line].name, way, name), lambda at, label: counts[
            at, line, way, lane, label
        ]

    return [
        block(line, way, lane)
        for line, way in product(range(len(site.lines)), (FORWARD, BACKWARD))
        for lane in [n for n in (*range(len(site.lanes)), None) if used[line, way, n]] or [None]
    ]


def _write(
    sheet: Sheet,
    head: tuple[str, str, list[str]],
    blocks: Iterable[Block],
    turning: Turning,
    classes: Mapping[int, str],
    factors: Sequence[float],
) -> None:
    title, note, names = head
    sums = ["All", "PCU"][: 1 + bool(factors)] if classes else []
    sheet.begin(title, note, [*names, *TIMES, *classes.values(), *sums])
    first, top = len(names) + len(TIMES), sheet.row
    weights = f"{PCU_SHEET}!{xl_range_abs(PCU_ROW, 1, PCU_ROW, len(factors))}"
    everything = np.zeros(len(classes), int)

    def with_sums(cells: Sequence[int | Formula], counts: np.ndarray) -> list[int | Formula]:
        row = sheet.across(first, len(classes))
        pcu = Formula(f"=SUMPRODUCT({row},{weights})", float(counts @ factors) if factors else 0)
        return [*cells, *[Formula(f"=SUM({row})", int(counts.sum())), pcu][: len(sums)]]

    def add_total(names: Sequence[str], since: int, counts: np.ndarray) -> None:
        # SUBTOTAL passes over the other subtotals in its range.
        ranges = (sheet.above(first + column, since) for column in range(len(classes)))
        cells = [Formula(f"=SUBTOTAL(9,{one})", n) for one, n in zip(ranges, counts.tolist())]
        sheet.add([*names, "Total", "", "", *with_sums(cells, counts)], "total")

    for own, count in blocks:
        since, total = sheet.row, np.zeros(len(classes), int)
        for interval, span, seen in turning.intervals:
            counts = np.array([count(interval, label) for label in classes], int)
            figures = [Share(seen), *with_sums(counts.tolist(), counts)]
            is_known = seen or counts.any()
            times = map(turning.tally.clock.text, span)
            sheet.add([*own, *times, *(figures if is_known else [NOT_SEEN])])
            total += counts
        add_total(own, since, total)
        everything += total
    if sheet.row > top:
        add_total(["All", "", ""], top, everything)
