"""CSV files with a header, also after a spreadsheet has saved them in its own way."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.utils.reading import MAX_COORDINATE, numbers, read_lines

MOST_TITLE_LINES = 1000
MARKED_NUMBER = re.compile(r"[-+]?\d+([.,])\d+")


def read_csv(
    path: Path, required: Collection[str], aliases: Mapping[str, str] | None = None
) -> Iterator[tuple[str, dict[str, str]]]:
    """The place of each row, and its cells by lower-case column name. Titles are passed over."""
    stream = read_lines(path)
    for header_line, line in enumerate(islice(stream, MOST_TITLE_LINES), 1):  # noqa: B007
        separator = max(",;\t|", key=line.count)
        header = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
        names = [(aliases or {}).get(name, name) for name in header]
        if set(required) <= set(names):
            break
    else:
        raise InputError(f"{path}: has no header with the columns {', '.join(required)}")
    if any(name and names.count(name) > 1 for name in names):
        raise InputError(f"{path}, line {header_line}: a column's name appears twice")
    rows = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    marks = {"."} if separator == "," else set[str]()
    try:
        for cells in ([cell.strip() for cell in row] for row in rows):
            if any(cells[len(names) :]):
                raise csv.Error(f"has more cells than the header's {len(names)}")
            # With both marks about, 1,100 may be one and a bit, or eleven hundred.
            marks |= {number[1] for number in map(MARKED_NUMBER.fullmatch, cells) if number}
            if len(marks) > 1:
                raise csv.Error("mixes . and , in numbers. Save it without thousands separators.")
            if any(cells) and [cell.lower() for cell in cells] != header:
                row = {**dict.fromkeys(names, ""), **dict(zip(names, cells))}
                yield f"line {header_line + rows.line_num}", row
    except csv.Error as error:
        raise InputError(f"{path}, line {header_line + rows.line_num}: {error}") from error


def decimals(
    row: Mapping[str, str], columns: Iterable[str], limit: float = MAX_COORDINATE
) -> list[float]:
    """Those cells as numbers, with either decimal mark."""
    for name in (columns := list(columns)):
        if not row.get(name):
            raise ValueError(f"has no value for {name}")
    return numbers((row[name].replace(",", ".") for name in columns), limit)
