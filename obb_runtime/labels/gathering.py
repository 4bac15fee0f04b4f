"""Reading a folder's label files, and giving each image its one set of labels."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import islice
from os.path import normpath
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.formats.any_format import LabelReader
from obb_runtime.labels.formats.label_file import Label, LabelFile, quads_of
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.labels.splits import SPLIT_NAMES

NO_IMAGE, NO_LABELS = "label files with no image", "images with no label file"
# Two exports of one piece of work differ by no more than their rounding, in pixels.
ROUNDING = 1.5
ORPHANS_TO_TRY = 20


def gather(
    data: LabelledSet, reader: LabelReader, paths: Sequence[Path], need_images: bool
) -> dict[Path, LabelFile]:
    """The labels of each image. Where images are not needed, a label's own name stands in."""
    exact: dict[Path, list[LabelFile]] = defaultdict(list)
    near: dict[Path, list[LabelFile]] = defaultdict(list)
    for path, file in _read_all(data, reader, paths):
        name = Path(normpath(path.parent / file.image_name)) if file.image_name else path
        with data.noting_faults():
            image = reader.images.image_of(name, file.subset)
            if image is None and (need_images or file.in_shares or not name.name):
                data.skip(NO_IMAGE, name)
            elif image is None or reader.images.named_like(name):
                exact[image or name].append(file)
            else:
                near[image].append(file)
    for image, files in near.items():
        if image in exact:
            for file in files:
                data.skip(NO_IMAGE, file.image_name or file.path)
        else:
            exact[image] = files
            data.assume("images are paired with labels of nearly the same name", image)

    for image, (first, *others) in exact.items():
        for other in (other for other in others if not _agree(first, other)):
            data.broken.append(
                f"{first.path} and {other.path} both label {image}, and differ. Keep one, or "
                "choose with a pattern such as --labels '*.json'."
            )
    for image in reader.images.paths:
        if image not in exact:
            data.skip(NO_LABELS, image)
    _hint_at_near_names(data, data.skipped.get(NO_IMAGE, ()), data.skipped.get(NO_LABELS, ()))
    return {image: files[0] for image, files in exact.items()}


def _read_all(
    data: LabelledSet, reader: LabelReader, paths: Sequence[Path]
) -> list[tuple[Path, LabelFile]]:
    """A file that cannot be read is a fault if it is meant as labels, or if nothing else is."""
    entries, unreadable = [], {}
    for path in paths:
        has_image = bool(reader.images.named_like(path))
        try:
            files = reader.read(reader.root / path)
        except InputError as error:
            if has_image or _is_named_as_labels(path):
                data.broken.append(str(error))
            else:
                unreadable[path] = str(error)
            continue
        if not files:
            data.skip("files with no labels that we can read", path)
        entries += [(path, file) for file in files if has_image or not file.is_prose]
    for path, fault in unreadable.items():
        if entries:
            data.skip("other files that cannot be read", path)
        else:
            data.broken.append(fault)
    return entries


def _is_named_as_labels(path: Path) -> bool:
    """As tools name a file that labels many images."""
    stem = path.stem.casefold()
    is_export = stem.lstrip("_").startswith(("annotations", "instances_", "project-"))
    return is_export or stem == "gt" or (stem in SPLIT_NAMES and path.suffix.lower() == ".json")


def _agree(first: LabelFile, second: LabelFile) -> bool:
    """Whether they hold the same objects, in any order."""
    from scipy.spatial import KDTree  # slow to import, and seldom needed

    if len(first.labels) != len(second.labels) or first.broken or second.broken:
        return False
    for mine, theirs in ((first.labels, second.labels), (second.labels, first.labels)):
        tree = KDTree(quads_of(theirs).reshape(-1, 8))
        gaps, rows = tree.query(quads_of(mine).reshape(-1, 8), p=float("inf"))
        for label, gap, row in zip(mine, gaps, rows):
            if gap > ROUNDING or _kind(label) != _kind(theirs[row]):
                return False
    return True


def _kind(label: Label) -> tuple[str, bool]:
    return class_key(label.name or ""), label.difficult


def _hint_at_near_names(
    data: LabelledSet, labels: Collection[Path], images: Collection[Path]
) -> None:
    for label in islice(labels, ORPHANS_TO_TRY):
        for image in images:
            short, long = sorted((label.stem.casefold(), image.stem.casefold()), key=len)
            if (
                short != long
                and short in long
                and re.search(rf"(^|[\W_]){re.escape(short)}($|[\W_])", long)
            ):
                data.notes.append(
                    f"If {label.name} is meant for {image.name}, give them the same name."
                )
                return
