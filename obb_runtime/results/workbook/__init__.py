"""counts.xlsx, the workbook that goes to a client."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from obb_runtime.results.workbook import counts, summaries
from obb_runtime.results.workbook.sheet import Sheet
from obb_runtime.traffic.turning import Turning
from obb_runtime.utils.output import replacing


def write_workbook(
    path: Path, turning: Turning, files: Sequence[str], doubts: Sequence[str]
) -> None:
    tally = turning.tally
    with replacing(path) as partial:
        book = Workbook(partial)
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that equal results are equal
        factors = summaries.pcu_factors(turning.classes.values())
        if tally.site.arms:
            counts.turns(Sheet(book, "Turns"), turning, factors)
        if tally.site.lines:
            counts.lines(Sheet(book, "Lines"), turning, factors)
        summaries.peak(Sheet(book, "Peak hour"), tally)
        summaries.pcu(Sheet(book, summaries.PCU_SHEET), turning.classes.values(), factors)
        summaries.speeds(Sheet(book, "Speeds"), tally)
        summaries.headways(Sheet(book, "Headways"), tally)
        counts.people(Sheet(book, "People and cycles"), turning)
        summaries.method(Sheet(book, "Method"), tally, files, doubts)
        try:
            book.close()
        except FileCreateError as error:
            raise OSError(f"Cannot write {path.name}: {error}") from error
