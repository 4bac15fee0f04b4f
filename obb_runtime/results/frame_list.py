"""frames.csv: the pictures that were looked at. detections.csv leaves out the empty ones."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from obb_runtime.errors import InputError
from obb_runtime.media.picture import Picture
from obb_runtime.utils.csv_reading import decimals, read_csv
from obb_runtime.utils.csv_writing import as_text

FRAME_LIST = "frames.csv"
COLUMNS = ("image", "frame", "footage")
SAMPLED_BYTES = 2**14


class Origin(NamedTuple):
    """Where a picture came from, once its pixels are gone."""

    path: Path
    name: str
    frame: int | None
    seconds: float


def footage_of(path: Path) -> str:
    """Tells two files of one name apart. It is text to a spreadsheet, whatever its digits."""
    size = path.stat().st_size
    with path.open("rb") as file:
        file.seek(size // 2)
        return f"s{size}c{zlib.crc32(file.read(SAMPLED_BYTES)):08x}"


class FrameRows:
    def __init__(self) -> None:
        self._footage = lru_cache(maxsize=1)(footage_of)

    def __call__(self, picture: Picture | Origin) -> tuple[str, int | None, str]:
        return as_text(picture.name), picture.frame, self._footage(picture.path)


def read_frame_list(path: Path) -> Iterator[tuple[str, int | None, str]]:
    for place, row in read_csv(path, COLUMNS):
        try:
            frame = int(*decimals(row, ["frame"])) if row["frame"] else None
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        yield row["image"].removeprefix("'"), frame, row["footage"]
