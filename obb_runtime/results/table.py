"""detections.csv."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.results.rows import ResultRow
from obb_runtime.structures.earth import lon_lat
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.task import Task
from obb_runtime.utils.csv_reading import decimals, read_csv
from obb_runtime.utils.csv_writing import as_text, degree_cells, number_cells

CORNER_COLUMNS = [f"{axis}{corner}" for corner in "1234" for axis in "xy"]
COLUMNS = ["image", "class", "score", *CORNER_COLUMNS, "heading"]
BOX_COLUMNS = ["xmin", "ymin", "xmax", "ymax"]
GROUND_COLUMNS = ["ground_x", "ground_y", "length", "width", "ground_heading"]
VIDEO_COLUMNS = ["frame", "seconds"]


def header(task: Task, has_video: bool, site: Site | None) -> list[str]:
    columns = list(COLUMNS)
    if task.has_boxes:
        columns += BOX_COLUMNS
    if has_video:
        columns += VIDEO_COLUMNS
    if site:
        columns += GROUND_COLUMNS + (["lat", "lon"] if site.origin_lon_lat else [])
    return columns


def table_rows(
    image: str,
    found: Detections,
    classes: Sequence[str],
    when: Sequence[str] = (),
    site: Site | None = None,
) -> Iterator[tuple[str, ...]]:
    """`when` holds the cells of the video columns, if the table has them."""
    image, names = as_text(image), [as_text(name) for name in classes]
    seen = [
        number_cells(found.scores, 6),
        number_cells(found.quads.reshape(-1, 8), 2),
        degree_cells(found.headings),
    ]
    seen += [] if found.boxes is None else [number_cells(found.boxes, 2)]
    placed = []
    if site:
        footprints = site.footprints(found)
        placed += [number_cells(footprints[:, :4], 2), degree_cells(footprints[:, 4])]
        if site.origin_lon_lat:
            degrees = lon_lat(footprints[:, :2], np.array(site.origin_lon_lat))
            placed.append(number_cells(degrees[:, ::-1], 8))
    columns = [[image] * len(found), [names[label] for label in found.labels.tolist()]]
    columns += [*chain(*seen), *([cell] * len(found) for cell in when), *chain(*placed)]
    return zip(*columns)


def read_table(path: Path, required: Sequence[str] = ()) -> Iterator[ResultRow]:
    for place, row in read_csv(path, [*COLUMNS[:-1], *required]):
        try:
            score, *corners = decimals(row, COLUMNS[2:-1])
            if not row["image"] or not row["class"]:  # such as a spreadsheet's row of totals
                raise ValueError("needs an image and a class")
            box = decimals(row, BOX_COLUMNS) if BOX_COLUMNS[0] in row else None
            frame = int(*decimals(row, ["frame"])) if row.get("frame") else None
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        image, name = (row[column].removeprefix("'") for column in COLUMNS[:2])
        yield ResultRow(image, name, score, corners, row.get("heading") != "", box, frame)
