"""What lies beside YOLO labels: data.yaml, or a list of classes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from os.path import normpath
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from obb_runtime.errors import InputError
from obb_runtime.utils.reading import MAX_YAML_BYTES, read_text, read_yaml

NAME_LISTS = ("classes.txt", "obj.names", "labels.txt")
SPLIT_KEYS = {"test": "test", "validation": "val", "val": "val", "train": "train"}


@dataclass(frozen=True)
class Settings:
    names: dict[int, str] = field(default_factory=dict)
    pose_shape: tuple[int, int] | None = None  # the points of a pose, and the values of each
    path: str = ""  # what the places are relative to
    places: list[tuple[str, str]] = field(default_factory=list)  # a split, and its folder or list

    def find(self, place: str, root: Path) -> Path | None:
        """A place under `root`. The file is often older than the folder's last move."""
        parts = PureWindowsPath(self.path, place).parts
        own = PureWindowsPath(place)
        kept = 1 if own.anchor else sum(part != ".." for part in own.parts)
        for start in range(len(parts) - kept + 1):
            relative = Path(normpath(Path(*parts[start:])))
            is_inside = not PureWindowsPath(relative).anchor and ".." not in relative.parts
            if is_inside and (root / relative).exists():
                return relative
        return None

    def data_folder(self, beside: Path) -> Path | None:
        """The folder that `path` names, if the places are there."""
        folder = beside / self.path
        if self.path and any((folder / place).exists() for _, place in self.places):
            return Path(normpath(folder))
        return None


def read_settings(folder: Path) -> Settings | None:
    """The folder's YAML file that has `names` or `kpt_shape`, whatever it is called."""
    for path in sorted(folder.glob("*.y*ml"), key=lambda path: (path.stem != "data", path)):
        if path.stem != "data" and path.is_file() and path.stat().st_size > MAX_YAML_BYTES:
            continue  # such as a site with its picture
        fields = read_yaml(path, as_text=True)  # or a class called "no" would be False
        if isinstance(fields, dict) and ("names" in fields or "kpt_shape" in fields):
            return Settings(
                names=_numbered(path, fields["names"]) if "names" in fields else {},
                pose_shape=_pose_shape(path, fields.get("kpt_shape")),
                path=next(iter(_texts(fields.get("path"))), ""),
                places=[
                    (split, place)
                    for key, split in SPLIT_KEYS.items()
                    for place in _texts(fields.get(key))
                ],
            )
    return None


def listed_names(folder: Path) -> dict[int, str]:
    """The names that a classes.txt or the like in this very folder gives."""
    for path in (folder / name for name in NAME_LISTS):
        if path.is_file():
            return dict(enumerate(filter(None, map(str.strip, read_text(path).splitlines()))))
    return {}


def settings_text(classes: Sequence[str], splits: Collection[str] = ()) -> str:
    """Ultralytics refuses a file without both `train` and `val`."""
    train = "images/train" if splits else "images"
    places = {"train": train, "val": train} | {split: f"images/{split}" for split in splits}
    settings = {**places, "names": dict(enumerate(classes))}
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)


def _texts(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [text.strip() for text in values if isinstance(text, str) and text.strip()]


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _numbered(path: Path, names: Any) -> dict[int, str]:
    if isinstance(names, list):
        names = {str(number): name for number, name in enumerate(names)}
    pairs = names.items() if isinstance(names, dict) else ()
    if not pairs or not all(_is_count(key) and isinstance(name, str) for key, name in pairs):
        raise InputError(f"{path}: `names` must be a list of names, or map numbers to names")
    return {int(key): " ".join(name.split()) for key, name in pairs}


def _pose_shape(path: Path, shape: Any) -> tuple[int, int] | None:
    if not shape:
        return None
    match _texts(shape):
        case [points, "2" | "3" as values] if _is_count(points):
            return int(points), int(values)
    raise InputError(f"{path}: `kpt_shape` must be a number of points and 2 or 3, as in [2, 3]")
