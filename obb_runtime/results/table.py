"""detections.csv."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.formats.label_file import numbers, read_text
from obb_runtime.objects import Detections
from obb_runtime.results.rows import ResultRow

CORNER_COLUMNS = [f"{axis}{corner}" for corner in "1234" for axis in "xy"]
COLUMNS = ["image", "class", "score", *CORNER_COLUMNS, "heading"]
VIDEO_COLUMNS = ["frame", "seconds"]
# A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape itself.
FORMULA_STARTS = tuple("=+-@'")


def as_text(value: str) -> str:
    return f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value


def table_rows(image: str, found: Detections, classes: Sequence[str]) -> Iterator[list[str]]:
    image, names = as_text(image), [as_text(name) for name in classes]
    degrees = np.degrees(found.headings.astype(float)).round(1) % 360
    columns = found.labels, found.scores, found.quads.reshape(-1, 8), degrees
    for label, score, corners, heading in zip(*(column.tolist() for column in columns)):
        shown = "" if np.isnan(heading) else f"{heading:.1f}"
        yield [image, names[label], f"{score:.6f}", *(f"{value:.2f}" for value in corners), shown]


def read_table(path: Path) -> Iterator[ResultRow]:
    """Also reads the file after a spreadsheet has saved it, with its separator and decimal mark."""
    stream = io.StringIO(read_text(path), newline=None)
    for header_line, line in enumerate(stream, 1):  # noqa: B007
        separator = max(",;\t|", key=line.count)
        names = [cell.strip(' "\n').lower() for cell in line.split(separator)]
        if set(COLUMNS[:-1]) <= set(names):
            break
    else:
        raise InputError(f"{path}: has no header with the columns {', '.join(COLUMNS[:-1])}")
    rows = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    try:
        for cells in rows:
            row = dict(zip(names, map(str.strip, cells)))
            if not any(row.values()) or [cell.lower() for cell in row.values()] == names:
                continue
            if any(cells[len(names) :]) or not all(map(row.get, COLUMNS[:-1])):
                raise ValueError(f"expected a value in each of {len(names)} columns")
            score, *corners = numbers(row[name].replace(",", ".") for name in COLUMNS[2:-1])
            image, name = (row[column].removeprefix("'") for column in COLUMNS[:2])
            if row.get("frame"):
                image = f"{Path(image).with_suffix('').as_posix()}_{row['frame']:0>6}"
            yield ResultRow(image, name, score, corners, row.get("heading") != "")
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}, line {header_line + rows.line_num}: {error}") from error
