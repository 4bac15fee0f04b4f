"""YOLO-OBB text: a class number, then corners as shares of the image's width and height."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import Label, LabelFile, upright
from obb_runtime.labels.formats.text_rows import Row
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.reading import numbers, read_text, read_yaml

# Corners may lie outside the image, but a value past this is in pixels.
LARGEST_SHARE = 4
NAME_LISTS = ("classes.txt", "obj.names", "labels.txt")


def read_yolo(path: Path, rows: list[Row], names: dict[int, str]) -> LabelFile:
    """Without `names`, a class is called by its number. A score after the corners is ignored."""
    file = LabelFile(path, "YOLO-OBB", in_shares=True)
    for place, fields in rows:
        with file.reading(place):
            if len(fields) not in (5, 9, 10):
                raise ValueError(f"expected a class and 8 coordinates, found {len(fields)} fields")
            number, *values = numbers(fields[:9])
            if number < 0 or not number.is_integer():
                raise ValueError(f"{fields[0]} is not a class number")
            if max(map(abs, values)) > LARGEST_SHARE:
                raise ValueError("coordinates after a class number must be shares of the image")
            if names and number not in names:
                known = ", ".join(f"{key} {name}" for key, name in names.items())
                raise ValueError(f"unknown class {number:.0f}. The known classes are {known}.")
            name = names.get(int(number), f"{number:.0f}")
            if len(values) == 4:
                x, y, width, height = values
                values = upright(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            file.add(Label(name, values, place, has_front=len(fields) > 5))
    return file


def read_settings(folder: Path) -> dict[str, Any]:
    """The folder's YAML file that has `names`, whatever it is called; or else nothing."""
    for path in sorted(folder.glob("*.y*ml"), key=lambda path: path.stem != "data"):
        settings = read_yaml(path)
        if isinstance(settings, dict) and "names" in settings:
            return {**settings, "names": _numbered(path, settings["names"])}
    return {}


def class_names(folder: Path) -> dict[int, str]:
    """The names that a data.yaml or a classes.txt in this very folder gives."""
    if settings := read_settings(folder):
        return settings["names"]
    for path in (folder / name for name in NAME_LISTS):
        if path.is_file():
            return dict(enumerate(filter(None, map(str.strip, read_text(path).splitlines()))))
    return {}


def _numbered(path: Path, names: Any) -> dict[int, str]:
    pairs = list(names.items() if isinstance(names, dict) else ())
    pairs = list(enumerate(names)) if isinstance(names, list) else pairs
    if not pairs or any(not isinstance(n, (str, int)) or not str(k).isdecimal() for k, n in pairs):
        raise InputError(f"{path}: `names` must be a list of names, or map numbers to names")
    return {int(key): str(name) for key, name in pairs}


def yolo_text(objects: Objects, size_wh: tuple[int, int]) -> str:
    rows = (objects.quads / size_wh).reshape(-1, 8).tolist()
    return "".join(f"{n}{' %.7f' * 8 % tuple(row)}\n" for n, row in zip(objects.labels, rows))


def settings_text(classes: Sequence[str], splits: Sequence[str] = ()) -> str:
    settings = {**{split: f"images/{split}" for split in splits}, "names": dict(enumerate(classes))}
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
