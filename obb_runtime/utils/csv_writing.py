"""The cells of the CSV files that we write."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from obb_runtime.utils.output import writing_text

# A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape itself.
FORMULA_STARTS = tuple("=+-@'")


def as_text(value: str) -> str:
    return f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value


def number_cells(values: np.ndarray, places: int) -> list[list[str]]:
    """The columns of an (N,) or (N, K) array, with unknown values empty."""
    pattern = f"%.{places}f," * len(values)  # a whole column at once is twice as quick
    columns = (np.column_stack([values]).astype(float).round(places) + 0.0).T.tolist()  # no -0
    return [(pattern % tuple(column)).replace("nan", "").split(",")[:-1] for column in columns]


def degree_cells(radians: np.ndarray) -> list[list[str]]:
    return number_cells(np.degrees(radians.astype(float)).round(1) % 360, 1)


@contextmanager
def growing_table(
    path: Path, header: Sequence[str]
) -> Iterator[Callable[[Iterable[Sequence]], None]]:
    """Yield a function that adds rows, all or none. A failure leaves those that came before."""

    def add(rows: Iterable[Sequence]) -> None:
        text, end = io.StringIO(), file.tell()
        csv.writer(text).writerows(rows)
        data = memoryview(text.getvalue().encode(errors="surrogateescape"))
        try:
            while data:
                data = data[file.write(data) :]
        except BaseException:
            file.truncate(end)
            raise

    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb", buffering=0) as file:
        add([header])
        start = file.tell()
        try:
            yield add
        except BaseException:
            if path.stat().st_size == start:  # a header is no work worth keeping
                path.unlink()
            raise


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with writing_text(path) as file:
        csv.writer(file).writerows(
            [as_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in (header, *rows)
        )
