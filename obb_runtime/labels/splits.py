"""Which images train a model, and which score it."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from obb_runtime.labels.formats.yolo import read_settings
from obb_runtime.media.images import IMAGE_SUFFIXES
from obb_runtime.utils.reading import read_text

SPLIT_NAMES = {
    "trainval": "train", "train": "train", "training": "train",
    "val": "val", "valid": "val", "validation": "val", "test": "test", "testing": "test",
}  # fmt: skip
# The split of an image that no list names, where a list names the training images.
UNLISTED = "unlisted"
HELD_OUT_SHARE = 0.15


def split_of_folders(relative: Path) -> str | None:
    names = (SPLIT_NAMES.get(part.casefold()) for part in reversed(relative.parent.parts))
    return next(filter(None, names), None)


def is_split_list(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and path.stem.casefold() in SPLIT_NAMES


def stated_splits(root: Path, images: Sequence[Path], lists: Sequence[Path]) -> list[str | None]:
    """Each relative image path's split, by data.yaml, by lists such as val.txt, or by folder."""
    sources = [(SPLIT_NAMES[path.stem.casefold()], path) for path in lists]
    by_folder: dict[Path, str] = {}
    settings = read_settings(root)
    for split in ("test", "val", "train"):  # a folder that is given twice is for training
        given = settings.get(split)
        for place in given if isinstance(given, list) else [given]:
            if isinstance(place, str) and (root / place).is_file():
                sources.append((split, root / place))
            elif isinstance(place, str):
                by_folder[Path(place)] = split
    by_name: dict[str, str] = {}
    # HRSC2016's trainval.txt also holds the images of its val.txt.
    for split, path in sorted(sources, key=lambda source: source[1].stem.casefold() != "trainval"):
        for line in filter(None, map(str.strip, read_text(path).splitlines())):
            name = PureWindowsPath(line)
            by_name[name.stem if name.suffix.lower() in IMAGE_SUFFIXES else name.name] = split
    unlisted = UNLISTED if "train" in by_name.values() else None
    return [
        next((by_folder[folder] for folder in image.parents if folder in by_folder), None)
        or split_of_folders(image)
        or by_name.get(image.stem, unlisted)
        for image in images
    ]


def usable_splits(stated: Sequence[str | None], has_objects: Sequence[bool]) -> list[str]:
    """The stated splits, made to have a train and a val where there are images enough.

    Test stands in for a missing val. Failing that, the last images in name order are held out:
    neighbouring video frames are so alike that a random choice would leak.
    """
    splits = [split or "train" for split in stated]
    if "train" not in splits:
        splits = ["train"] * len(splits)
    if "val" not in splits:
        splits = ["val" if split == "test" else split for split in splits]
    useful = [row for row, has in enumerate(has_objects) if has and splits[row] == "train"]
    if "val" not in splits and len(useful) > 1:
        first = useful[-max(round(HELD_OUT_SHARE * len(useful)), 1)]
        splits[first:] = ["val" if split == "train" else split for split in splits[first:]]
    return splits
