"""detections.csv."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from obb_runtime.earth import lon_lat
from obb_runtime.errors import InputError
from obb_runtime.formats.csv_table import decimals, read_csv
from obb_runtime.objects import Detections
from obb_runtime.results.rows import ResultRow
from obb_runtime.traffic.site import Site

CORNER_COLUMNS = [f"{axis}{corner}" for corner in "1234" for axis in "xy"]
COLUMNS = ["image", "class", "score", *CORNER_COLUMNS, "heading"]
BOX_COLUMNS = ["xmin", "ymin", "xmax", "ymax"]
GROUND_COLUMNS = ["ground_x", "ground_y", "length", "width", "ground_heading"]
VIDEO_COLUMNS = ["frame", "seconds"]
# A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape itself.
FORMULA_STARTS = tuple("=+-@'")


def as_text(value: str) -> str:
    return f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value


def header(has_boxes: bool, has_video: bool, site: Site | None) -> list[str]:
    columns = COLUMNS + BOX_COLUMNS * has_boxes + VIDEO_COLUMNS * has_video
    return columns + (GROUND_COLUMNS + ["lat", "lon"] * bool(site.origin_lon_lat) if site else [])


def table_rows(
    image: str,
    found: Detections,
    classes: Sequence[str],
    when: Sequence[str] = (),
    site: Site | None = None,
) -> Iterator[list[str]]:
    """`when` holds the cells of the video columns, if the table has them."""
    image, names = as_text(image), [as_text(name) for name in classes]
    seen = [
        _cells(found.scores, 6),
        _cells(found.quads.reshape(-1, 8), 2),
        _degrees(found.headings),
    ]
    seen += [] if found.boxes is None else [_cells(found.boxes, 2)]
    placed = [np.empty((len(found), 0), str)]
    if site:
        footprints = site.footprints(found)
        placed += [_cells(footprints[:, :4], 2), _degrees(footprints[:, 4])]
        if site.origin_lon_lat:
            degrees = lon_lat(footprints[:, :2], np.array(site.origin_lon_lat))
            placed.append(_cells(degrees[:, ::-1], 8))
    firsts, lasts = np.hstack(seen).tolist(), np.hstack(placed).tolist()
    for label, first, last in zip(found.labels, firsts, lasts):
        yield [image, names[label], *first, *when, *last]


def _cells(values: np.ndarray, places: int) -> np.ndarray:
    """(N, columns) texts, empty where the value is unknown."""
    values = np.column_stack([values])
    texts = np.char.mod(f"%.{places}f", values).astype(str).reshape(values.shape)
    return np.where(np.isnan(values), "", texts)


def _degrees(radians: np.ndarray) -> np.ndarray:
    return _cells(np.degrees(radians.astype(float)).round(1) % 360, 1)


def read_table(path: Path) -> Iterator[ResultRow]:
    for place, row in read_csv(path, COLUMNS[:-1]):
        try:
            score, *corners = decimals(row, COLUMNS[2:-1])
            box = decimals(row, BOX_COLUMNS) if BOX_COLUMNS[0] in row else None
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        image, name = (row[column].removeprefix("'") for column in COLUMNS[:2])
        if row.get("frame"):
            image = f"{image.rsplit('.', 1)[0]}_{row['frame']:0>6}"
        yield ResultRow(image, name, score, corners, row.get("heading") != "", box)
