"""Any folder of images and labels, in any mix of the formats that we read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.any_format import LABEL_SUFFIXES, LabelReader
from obb_runtime.labels.formats.bottom_faces import VEHICLES, as_faces, look_like_faces
from obb_runtime.labels.formats.boxes_3d import SIDE_FOLDERS
from obb_runtime.labels.formats.dota import holds_upright_copies
from obb_runtime.labels.formats.label_file import LabelFile
from obb_runtime.labels.fronts import find_fronts
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet, choose_classes, class_key
from obb_runtime.labels.pairing import ImageIndex
from obb_runtime.labels.splits import UNLISTED, is_split_list, stated_splits, usable_splits
from obb_runtime.media.images import IMAGE_SUFFIXES, read_header
from obb_runtime.structures.task import Task
from obb_runtime.utils.choices import FRONT_EDGES, NO_FRONT
from obb_runtime.utils.files import find_files, natural_order, unique_names


def read_folder(
    root: Path,
    classes: str | Sequence[str] | None = None,
    front: str | None = None,
    labels: str | None = None,
    task: str | None = None,
    need_images: bool = True,
) -> LabelledSet:
    """Read every labelled image under `root`. Faults are gathered in `broken`, not raised.

    Args:
        classes: keep only these, in this order.
        front: one of `FRONT_EDGES`, or "none". By default the labels are asked.
        labels: a pattern for the paths of the label files to use, such as "*.json".
        task: aerial or bottom-face. By default the labels are asked.
        need_images: False also takes a folder of labels alone, which is enough for scoring.
    """
    if not root.is_dir():
        raise InputError(f"{root}: no such folder")
    if task not in (None, *Task):
        raise InputError(f"task must be one of {', '.join(Task)}: {task!r}")
    if front not in (None, NO_FRONT, *FRONT_EDGES):
        raise InputError(f"front must be one of {', '.join(FRONT_EDGES)} or {NO_FRONT}: {front!r}")
    paths = [path.relative_to(root) for path in find_files(root, IMAGE_SUFFIXES | LABEL_SUFFIXES)]
    images = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    texts = [path for path in paths if path.suffix.lower() in LABEL_SUFFIXES]
    wanted = (
        [p for p in texts if fnmatch(p.as_posix(), labels)] if labels else _likely_labels(texts)
    )
    data, reader = LabelledSet([], []), LabelReader(root)
    pairs = _pair(data, reader, ImageIndex(images), wanted, need_images or bool(images))
    for path in images:
        if path not in pairs:
            data.skip("images with no label file", path)

    files = list(pairs.values())
    _settle_task(data, files, task)
    known = _known_classes(files, reader.listed_classes)
    if not classes and any(file.is_driving_set for file in files):
        classes = [name for name in known if class_key(name) in VEHICLES]
    data.classes = choose_classes(classes, known) if known else []
    paired = sorted(pairs, key=natural_order)
    splits = stated_splits(root, paired, [root / path for path in texts if is_split_list(path)])
    first_corner = FRONT_EDGES.index(front) if front in FRONT_EDGES else 0
    for path, name, split in zip(paired, unique_names(paired), splits):
        with data.noting_faults():
            image = _labelled_image(data, pairs[path], root / path, name, known, first_corner)
            data.images.append(replace(image, split=split))
    if front is None and data.task.is_from_above:
        find_fronts(data)
    else:
        data.front_classes = [] if front == NO_FRONT else list(data.classes)
        data.settle_fronts(())
    return data


def with_usable_splits(data: LabelledSet) -> LabelledSet:
    """The same set with every image in train, val or test."""
    has_objects = [len(image.objects) > 0 for image in data.images]
    splits = usable_splits([image.split for image in data.images], has_objects)
    data = replace(data, images=[replace(i, split=s) for i, s in zip(data.images, splits)])
    for image in data.part(UNLISTED).images:
        data.skip("images that no list of a split names", image.path)
    return replace(data, images=[image for image in data.images if image.split != UNLISTED])


def _likely_labels(texts: list[Path]) -> list[Path]:
    if any("calib" in path.parts for path in texts):  # a driving set
        texts = [path for path in texts if SIDE_FOLDERS.isdisjoint(path.parent.parts[-2:])]
    return [path for path in texts if not (is_split_list(path) or holds_upright_copies(path))]


def _settle_task(data: LabelledSet, files: list[LabelFile], task: str | None) -> None:
    data.task = Task(task or (Task.BOTTOM_FACE if look_like_faces(files) else Task.AERIAL))
    if data.task.is_from_above:
        return
    if not task and any(label.is_polygon for file in files for label in file.labels):
        data.notes.append(
            "The polygons are read as bottom faces. If they are not, give --task aerial."
        )
    if guessed := sum(map(as_faces, files)):
        data.notes.append(
            f"{guessed} faces have no rectangle round their vehicle, so one is guessed."
        )


def _known_classes(files: list[LabelFile], listed: Iterable[str]) -> list[str]:
    """Those of a class list in its order, and then the others, each in its first spelling."""
    written = {row.name for file in files for row in file.labels if row.name}
    known: dict[str, str] = {}
    for name in (*listed, *sorted(written, key=natural_order)):
        known.setdefault(class_key(name), name)
    return list(known.values())


def _pair(
    data: LabelledSet, reader: LabelReader, index: ImageIndex, paths: list[Path], need_images: bool
) -> dict[Path, LabelFile]:
    pairs: dict[Path, LabelFile] = {}
    for path in paths:
        for file in _read(data, reader, path, is_expected=bool(index.named_like(path))):
            name = path.parent / file.image_name if file.image_name else path
            with data.noting_faults():
                image = index.image_of(name)
                if image is None and (need_images or file.in_shares):
                    data.skip("label files with no image", name)
                elif (other := pairs.setdefault(image or name, file)) is not file:
                    raise InputError(
                        f"{other.path} and {file.path} both label {image or name}. Keep one, or "
                        "choose with a pattern such as --labels '*.json'."
                    )
    return pairs


def _read(
    data: LabelledSet, reader: LabelReader, path: Path, is_expected: bool
) -> Iterator[LabelFile]:
    """A file's entries. One with no image's name is a fault only if it is meant as labels."""
    try:
        files = reader.read(reader.root / path)
    except InputError as error:
        if is_expected or path.stem.casefold().startswith("annotations"):
            data.broken.append(str(error))
        else:
            data.skip("other files that cannot be read", path)
        return
    if not files:
        data.skip("files with no labels that we can read", path)
    # Text that has no rows and no image is a README or a list of classes.
    yield from (f for f in files if is_expected or f.labels or path.suffix.lower() != ".txt")


def _labelled_image(
    data: LabelledSet, file: LabelFile, path: Path, name: str, known: list[str], first_corner: int
) -> LabelledImage:
    if path.suffix.lower() not in IMAGE_SUFFIXES:  # labels alone
        objects = data.annotations(file, known, first_corner)
        return LabelledImage(name, path, (0, 0), objects, format=file.format)
    size, apply_exif = _size_as_labelled(file, path)
    objects = data.annotations(file, known, first_corner)
    if file.in_shares:
        objects = objects.moved(np.eye(2, 3) * (*size, 1))
    inside = objects.reach_into(size)
    data.skip("objects outside their image", file.path, int((~inside).sum()))
    return LabelledImage(
        name, path, size, objects[inside], file.metres_per_pixel, apply_exif, file.format
    )


def _size_as_labelled(file: LabelFile, path: Path) -> tuple[tuple[int, int], bool]:
    """The image's size as its labelling tool showed it, and whether that was turned by EXIF."""
    header = read_header(path)
    shown, stored = header.size_wh, header.stored_wh
    if file.size_wh not in (None, shown, stored):
        raise InputError(
            f"{file.path}: was made for an image of {file.size_wh} px, but {path} has {shown}"
        )
    apply_exif = file.size_wh in (None, shown) if file.apply_exif is None else file.apply_exif
    return shown if apply_exif else stored, apply_exif
