"""Which images train a model, and which score it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from string import digits

from obb_runtime.labels.formats.label_file import recorded_path
from obb_runtime.labels.formats.yolo_settings import Settings
from obb_runtime.media.images import IMAGE_SUFFIXES
from obb_runtime.utils.reading import read_text

SPLIT_NAMES = {
    "trainval": "train", "train": "train", "training": "train",
    "val": "val", "valid": "val", "validation": "val", "test": "test", "testing": "test",
}  # fmt: skip
# The split of an image that no list names, where a list names the training images.
UNLISTED = "unlisted"
HELD_OUT_SHARE = 0.15


def split_of_folder(relative: Path) -> str | None:
    names = (SPLIT_NAMES.get(part.casefold()) for part in reversed(relative.parts))
    return next(filter(None, names), None)


def split_of_subset(subset: str) -> str | None:
    """For a tool's own name, such as "Validation" or "train2017"."""
    return SPLIT_NAMES.get(subset.casefold().rstrip(digits))


def is_split_list(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and path.stem.casefold() in SPLIT_NAMES


def stated_splits(
    root: Path, images: Sequence[Path], texts: Sequence[Path], settings: Settings
) -> dict[Path, str | None]:
    """Each image's split, by data.yaml, by folder, or by lists such as val.txt among `texts`.

    All paths are relative to `root`.
    """
    lists = [(SPLIT_NAMES[path.stem.casefold()], path) for path in filter(is_split_list, texts)]
    folders: dict[Path, str] = {}
    for split, place in settings.places:  # train is last, so it gets a folder that is given twice
        if (path := settings.find(place, root)) is None:
            continue
        if (root / path).is_file():
            lists.append((split, path))
        else:
            folders[path] = split
    by_folder = {
        folder: _stated_for(folder, folders) for folder in {image.parent for image in images}
    }
    by_list = _listed_splits(root, images, lists) if lists else {}
    unlisted = UNLISTED if "train" in by_list.values() else None
    splits = {image: by_folder[image.parent] or by_list.get(image, unlisted) for image in images}
    if "val" not in by_folder.values():  # KITTI's val.txt names images in its `training` folder
        for image, split in by_list.items():
            if split == "val" and splits[image] == "train":
                splits[image] = split
    return splits


def _stated_for(folder: Path, stated: dict[Path, str]) -> str | None:
    for parent in (folder, *folder.parents):
        if parent in stated:
            return stated[parent]
    return split_of_folder(folder)


def _listed_splits(
    root: Path, images: Sequence[Path], lists: Sequence[tuple[str, Path]]
) -> dict[Path, str]:
    """A line names the images whose paths end most like it. Its start may be any machine's."""
    by_ending = defaultdict(list)
    for image in images:
        for ending in _endings(image.with_suffix("")):
            by_ending[ending].append(image)
    splits: dict[Path, str] = {}
    matched_parts: dict[Path, int] = {}
    # HRSC2016's trainval.txt also holds the images of its val.txt, so it goes first.
    for split, path in sorted(lists, key=lambda entry: entry[1].stem.casefold() != "trainval"):
        for line in read_text(root / path).splitlines():
            name = recorded_path(line)
            if not name.name:
                continue
            if name.suffix.lower() in IMAGE_SUFFIXES:
                name = name.with_suffix("")
            ending = next((end for end in _endings(path.parent / name) if end in by_ending), ())
            for image in by_ending.get(ending, ()):
                if len(ending) >= matched_parts.get(image, 0):
                    splits[image], matched_parts[image] = split, len(ending)
    return splits


def _endings(path: Path) -> list[tuple[str, ...]]:
    """The longest first."""
    return [path.parts[start:] for start in range(len(path.parts))]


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
