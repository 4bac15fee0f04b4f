"""Writing a labelled set as DOTA, YOLO-OBB or bottom-face text, front edge first."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.bottom_faces import faces_text
from obb_runtime.labels.formats.dota import dota_text
from obb_runtime.labels.formats.yolo import settings_text, yolo_text
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.images import read_image, write_image
from obb_runtime.structures import geometry
from obb_runtime.structures.geometry import first_edge_is_short
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.output import copy_file, write_text


def convert(data: LabelledSet, to: str, out: Path) -> list[str]:
    """Write images and labels under `out`. Returns a note on anything the format cannot hold."""
    if (to == "bfq") != (data.task.has_boxes):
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
        if image.apply_exif:
            copy_file(image.path, pictures / f"{name}{image.path.suffix}")
        else:  # other tools would turn the image from under its labels
            write_image(pictures / f"{name}.png", read_image(image.path, apply_exif=False))
        write_text(labels / f"{name}.txt", text)
    if to != "yolo":
        return []
    splits = sorted({image.split for image in data.images if image.split})
    write_text(out / "data.yaml", settings_text(data.classes, splits))
    difficult = data.objects.difficult.sum()
    return [f"YOLO-OBB has no difficult flag: {difficult} objects lost it."] if difficult else []


def mark_unknown_fronts[Table: Objects](objects: Table) -> Table:
    """Start each object that has no front at a long side, which is how DOTA says so."""
    turn = ~objects.has_front & first_edge_is_short(objects.quads)
    quads = np.where(turn[:, None, None], np.roll(objects.quads, 1, axis=1), objects.quads)
    # Facing the top as well lets a reader notice it in classes that are as wide as long.
    downwards = ~objects.has_front & (geometry.axes(quads)[:, 1] > 0)
    return replace(
        objects, quads=np.where(downwards[:, None, None], np.roll(quads, 2, axis=1), quads)
    )


def _flat_names(images: list[LabelledImage]) -> list[str]:
    for names in ([i.path.stem for i in images], [i.id.replace("/", "_") for i in images]):
        if len({name.casefold() for name in names}) == len(names):
            return names
    return [f"{number}_{image.path.stem}" for number, image in enumerate(images)]
