"""MOTChallenge text: `frame, id, left, top, width, height, used, class, ...` for a sequence."""

from collections.abc import Iterable, Mapping, Sequence
from os.path import relpath
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import Label, LabelFile
from obb_runtime.labels.formats.shapes import upright
from obb_runtime.labels.formats.text_rows import NUMBER, Row
from obb_runtime.labels.formats.yolo import LARGEST_SHARE, name_of_class
from obb_runtime.utils.reading import numbers

FORMAT = "MOT text"
# The class of every object, in a file that gives none.
ONLY_CLASS = "object"


def is_mot_row(fields: list[str]) -> bool:
    if not 6 <= len(fields) <= 10 or not all(map(NUMBER.fullmatch, fields)):
        return False
    frame, track, *values = map(float, fields)
    in_pixels = max(values[:4]) > LARGEST_SHARE
    # Where MOT has a flag or a score, a row of corners has a coordinate.
    has_flag = all(abs(value) <= 1 for value in values[4:5])
    return frame.is_integer() and track.is_integer() and in_pixels and has_flag


def read_mot(
    path: Path, rows: Iterable[Row], names: Mapping[int, str], images: Sequence[Path]
) -> list[LabelFile]:
    """`names` count from 0, and MOT's classes from 1. `images` are the sequence's, in order."""
    frames: dict[int, LabelFile] = {}
    names = {number + 1: name for number, name in names.items()}
    columns = 0
    for place, fields in rows:
        try:
            columns = columns or len(fields)
            if len(fields) != columns:  # a lost value would move the others along
                raise ValueError(f"has {len(fields)} values, but the first row has {columns}")
            frame, label = _read_row(fields, names, place)
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        if frame not in frames:
            frames[frame] = LabelFile(path, FORMAT)
        frames[frame].add(label)
    image_of = _images_by_frame(path, images, min(frames), max(frames))
    for frame, file in frames.items():
        image = image_of.get(frame, images[0].with_stem(f"{frame:06d}"))
        file.image_name = Path(relpath(image, path.parent))
    return list(frames.values())


def _read_row(fields: list[str], names: Mapping[int, str], place: str) -> tuple[int, Label]:
    if not 6 <= len(fields) <= 10:
        raise ValueError(f"expected a frame, an id and a box, found {len(fields)} fields")
    frame, _, left, top, width, height, *more = numbers(fields)
    if frame < 0 or not frame.is_integer():
        raise ValueError(f"{fields[0]} is not a frame number")
    # The first challenge has a place in the world, or -1, where the later ones have a class.
    has_class = len(more) > 1 and more[1] >= 0 and more[1].is_integer()
    name = name_of_class(more[1], names) if has_class else ONLY_CLASS
    corners = upright(left, top, left + width, top + height)
    return int(frame), Label(name, corners, place, difficult=more[:1] == [0], has_front=False)


def _images_by_frame(path: Path, images: Sequence[Path], first: int, last: int) -> dict[int, Path]:
    """By their names where those are frame numbers, and otherwise by their order."""
    remedy = "Save its frames as img1/000001.jpg and so on."
    if not images:
        raise InputError(f"{path}: is MOT text, but no one folder holds its images. {remedy}")
    if all(image.stem.isdecimal() for image in images):
        numbered = {int(image.stem): image for image in images}
        if (0 in numbered) == (first == 0):
            return numbered
    in_order = dict(enumerate(images, min(first, 1)))
    if last not in in_order:
        raise InputError(
            f"{path}: labels frame {last}, but {images[0].parent} has {len(images)} images. "
            f"{remedy}"
        )
    return in_order
