"""The cells of the CSV files that we write."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.utils.output import writing_text

# A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape itself.
FORMULA_STARTS = tuple("=+-@'")


def as_text(value: str) -> str:
    return f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value


def number_cells(values: np.ndarray, places: int) -> list[list[str]]:
    """The columns of an (N,) or (N, K) array, with unknown values empty."""
    pattern = f"%.{places}f"
    columns = (np.column_stack([values]).astype(float).round(places) + 0.0).T.tolist()  # no -0
    return [[pattern % value if value == value else "" for value in column] for column in columns]


def degree_cells(radians: np.ndarray) -> list[list[str]]:
    return number_cells(np.degrees(radians.astype(float)).round(1) % 360, 1)


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with writing_text(path) as file:
        csv.writer(file).writerows(
            [as_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in (header, *rows)
        )
