"""Writing a labelled set as DOTA, YOLO-OBB or bottom-face text, front edge first."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.bottom_faces import faces_text
from obb_runtime.labels.formats.dota import dota_text, one_word
from obb_runtime.labels.formats.yolo import reach_too_far, yolo_text
from obb_runtime.labels.formats.yolo_settings import settings_text
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.images import read_header, read_image, write_image
from obb_runtime.structures import geometry
from obb_runtime.structures.geometry import first_edge_is_short
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.output import copy_file, write_text


def convert(data: LabelledSet, to: str, out: Path) -> list[str]:
    """Write images and labels under `out`. Returns a note on anything the format cannot hold."""
    if (to == "bfq") != data.task.has_boxes:
        raise InputError(
            f"The labels are {data.task}. Bottom faces, and nothing else, convert to bfq."
        )
    for image, name in zip(data.images, _flat_names(data.images)):
        split, objects = image.split or "", mark_unknown_fronts(image.objects)
        if to == "dota":
            pictures, labels = out / split / "images", out / split / "labelTxt"
            text = dota_text(objects, data.classes, image.metres_per_pixel)
        elif to == "bfq":
            pictures, labels = out / split / "images", out / split / "labels"
            text = faces_text(image.objects, data.classes)
        else:
            pictures, labels = out / "images" / split, out / "labels" / split
            text = yolo_text(objects, image.size_wh)
        copy_unturned(image.path, pictures, name, image.apply_exif)
        write_text(labels / f"{name}.txt", text)
    if to == "yolo":
        splits = sorted({image.split for image in data.images if image.split})
        write_text(out / "data.yaml", settings_text(data.classes, splits))
        return _yolo_losses(data)
    renamed = [name for name in data.classes if to == "dota" and one_word(name) != name]
    return [f"DOTA's classes hold no spaces: {name} is {one_word(name)}." for name in renamed]


def copy_unturned(image: Path, folder: Path, name: str, apply_exif: bool = True) -> Path:
    """Copy an image so that every tool shows it alike. Some obey its EXIF, and some do not."""
    header = read_header(image)
    if header.turns or header.mirror:
        copy = folder / f"{name}.png"
        write_image(copy, read_image(image, apply_exif))
    else:
        copy = folder / f"{name}{image.suffix}"
        copy_file(image, copy)
    return copy


def _yolo_losses(data: LabelledSet) -> list[str]:
    notes = []
    if difficult := data.objects.difficult.sum():
        notes.append(f"YOLO-OBB has no difficult flag: {difficult} objects lost it.")
    if cut := sum(reach_too_far(i.objects.quads, i.size_wh).sum() for i in data.images):
        notes.append(f"{cut} objects were cut to their image, which Ultralytics would else refuse.")
    return notes


def mark_unknown_fronts[Table: Objects](objects: Table) -> Table:
    """Start each object that has no front at a long side, which is how DOTA says so."""
    turn = ~objects.has_front & first_edge_is_short(objects.quads)
    quads = np.where(turn[:, None, None], np.roll(objects.quads, 1, axis=1), objects.quads)
    # Facing the top as well lets a reader notice it in classes that are as wide as long.
    downwards = ~objects.has_front & (geometry.axes(quads)[:, 1] > 0)
    quads = np.where(downwards[:, None, None], np.roll(quads, 2, axis=1), quads)
    return replace(objects, quads=quads)


def _flat_names(images: list[LabelledImage]) -> list[str]:
    stems = [image.path.stem for image in images]
    with_folders = [image.id.replace("/", "_") for image in images]
    for names in (stems, with_folders):
        if len({name.casefold() for name in names}) == len(names):
            return names
    return [f"{number}_{image.path.stem}" for number, image in enumerate(images)]
