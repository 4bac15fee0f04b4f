"""Any folder of images and labels, in any mix of the formats that we read."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.classes import choose_classes, class_key
from obb_runtime.labels.formats.any_format import LABEL_SUFFIXES, LabelReader
from obb_runtime.labels.formats.bottom_faces import VEHICLES, as_faces, look_like_faces
from obb_runtime.labels.formats.label_file import LabelFile
from obb_runtime.labels.formats.yolo_settings import Settings, read_settings
from obb_runtime.labels.fronts import FRONTLESS, find_fronts
from obb_runtime.labels.gathering import gather
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet, file_names
from obb_runtime.labels.layouts import likely_images, likely_labels, without_copies
from obb_runtime.labels.leaks import val_images_in_train
from obb_runtime.labels.splits import UNLISTED, split_of_subset, stated_splits, usable_splits
from obb_runtime.media.images import IMAGE_SUFFIXES, ImageHeader
from obb_runtime.structures.objects import Annotations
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
        classes: keep only these, in this order. `car=small-vehicle,van` renames and merges.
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
    settings = read_settings(root) or Settings()
    images, texts = _list_files(root)
    elsewhere = None if images else settings.data_folder(root)
    if elsewhere:
        root = elsewhere
        images, texts = _list_files(root)
    if labels:
        label_paths = [path for path in texts if fnmatch(path.as_posix(), labels)]
    else:
        label_paths = likely_labels(texts)

    data = LabelledSet([], [], root=root)
    reader = LabelReader(root, images, settings if elsewhere else None)
    files = gather(data, reader, label_paths, need_images or bool(images))
    _settle_task(data, files.values(), task)
    known = _known_classes(files.values(), reader.listed_classes)
    if not classes and any(file.is_driving_set for file in files.values()):
        classes = [name for name in known if class_key(name) in VEHICLES]
    if known:
        data.merged = choose_classes(classes, known, allow_unknown=not need_images)
        data.classes = list(data.merged)

    paired = sorted(files, key=natural_order)
    splits = stated_splits(root, images or paired, texts, settings)
    first_corner = FRONT_EDGES.index(front) if front in FRONT_EDGES else 0
    ask_labels = front is None and data.task.is_from_above
    for path, name in zip(paired, unique_names(paired)):
        file = files[path]
        with data.noting_faults():
            header = reader.header(root / path) if images else None
            size, apply_exif = _size_as_labelled(file, root / path, header)
            objects = data.annotations(file, known, first_corner, FRONTLESS if ask_labels else ())
            image = LabelledImage(
                id=name,
                path=root / path,
                size_wh=size,
                objects=_inside(data, file, objects, size) if images else objects,
                metres_per_pixel=file.metres_per_pixel,
                apply_exif=apply_exif,
                format=file.format,
                split=split_of_subset(file.subset) or splits[path],
                faceless=file.faceless,
            )
            data.images.append(image)
    if ask_labels:
        find_fronts(data)
    else:
        data.front_classes = [] if front == NO_FRONT else list(data.classes)
        data.settle_fronts(())
    return data


def with_usable_splits(data: LabelledSet) -> LabelledSet:
    """The same set with every image in train, val or test."""
    has_objects = [len(image.objects) > 0 for image in data.images]
    splits = usable_splits([image.split for image in data.images], has_objects)
    images = []
    for image, split in zip(data.images, splits):
        if split == UNLISTED:
            data.skip("images that no list of a split names", image.path)
        else:
            images.append(replace(image, split=split))
    notes = list(data.notes)
    if leaked := val_images_in_train(images):
        notes.append(
            f"{len(leaked)} images are in both train and val ({file_names(leaked)}), which "
            "flatters the score. Keep each in one of them."
        )
    return replace(data, images=images, notes=notes)


def _list_files(root: Path) -> tuple[list[Path], list[Path]]:
    """The images, and the files that may be labels, relative to `root`."""
    found = find_files(root, IMAGE_SUFFIXES | LABEL_SUFFIXES)
    paths = without_copies([path.relative_to(root) for path in found])
    images = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    texts = [path for path in paths if path.suffix.lower() in LABEL_SUFFIXES]
    return likely_images(images, texts), texts


def _settle_task(data: LabelledSet, files: Collection[LabelFile], task: str | None) -> None:
    data.task = Task(task or (Task.BOTTOM_FACE if look_like_faces(files) else Task.AERIAL))
    if data.task.is_from_above:
        return
    labels = (label for file in files for label in file.labels)
    if not task and any(label.is_polygon and not label.box for label in labels):
        data.notes.append(
            "The polygons are read as bottom faces. If they are not, give --task aerial."
        )
    for file in files:
        as_faces(file)


def _known_classes(files: Iterable[LabelFile], listed: Iterable[str]) -> list[str]:
    """Those of a class list in its order, and then the others, each in its first spelling."""
    written = {row.name for file in files for row in file.labels if row.name}
    known: dict[str, str] = {}
    for name in (*listed, *sorted(written, key=natural_order)):
        known.setdefault(class_key(name), name)
    return list(known.values())


def _inside(
    data: LabelledSet, file: LabelFile, objects: Annotations, size_wh: tuple[int, int]
) -> Annotations:
    inside = objects.reach_into(size_wh)
    data.skip("objects outside their image", file.path, int((~inside).sum()))
    return objects[inside]


def _size_as_labelled(
    file: LabelFile, path: Path, header: ImageHeader | None
) -> tuple[tuple[int, int], bool]:
    """The image's size as its labelling tool showed it, and whether that was turned by EXIF."""
    if header is None:  # labels alone
        return (0, 0), True
    shown, stored = header.size_wh, header.stored_wh
    if file.size_wh not in (None, shown, stored):
        raise InputError(
            f"{file.path}: was made for an image of {file.size_wh} px, but {path} has {shown}"
        )
    if file.size_wh == shown != stored:
        apply_exif = True
    elif file.apply_exif is None:
        apply_exif = file.size_wh in (None, shown)
    else:
        apply_exif = file.apply_exif
    return shown if apply_exif else stored, apply_exif
