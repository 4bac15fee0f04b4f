"""Finding the image that a label file belongs to, however the folders are arranged."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from obb_runtime.errors import InputError
from obb_runtime.labels.splits import split_of_folder
from obb_runtime.media.images import IMAGE_SUFFIXES

# What Label Studio puts before the name of an uploaded image.
UPLOAD_PREFIX = r"^[0-9a-f]{8}(-|__)"
# Marks that say what a file holds. Others, such as "_flipped", may mean another picture.
LABEL_MARKS = re.compile(rf"{UPLOAD_PREFIX}|^gt_|[-_](gt|obb|labels?|anno?|annotations?)$")
IMAGE_MARKS = re.compile(rf"{UPLOAD_PREFIX}|[-_](co|rgb|vis|colou?r|ir|thermal|img|image)$")
INFRARED = ("ir", "thermal")


class ImageIndex:
    """Images under a root, by name. Paths in and out are relative to that root."""

    def __init__(self, images: Iterable[Path]) -> None:
        self.paths = dict.fromkeys(images)
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for image in self.paths:
            self._by_name[image.stem.casefold()].append(image)

    def named_like(self, label: Path) -> list[Path]:
        """Images that `a.txt`, `a.jpg.txt` or, inside a CVAT file, `a.jpg` could mean."""
        found = self._by_name.get(label.stem.casefold(), [])
        inner = Path(label.stem)
        if not found and inner.suffix.lower() in IMAGE_SUFFIXES:
            return self.named_like(inner)
        return [image for image in found if image.name == label.name] or found

    def named_nearly_like(self, label: Path) -> list[Path]:
        """The same, with a mark on one of the two names. Colour goes before infrared."""
        name = _spelling(label.stem)
        marked, unmarked = self._by_spelling
        found = unmarked.get(name) or marked.get(LABEL_MARKS.sub("", name), [])
        return [image for image in found if not image.stem.casefold().endswith(INFRARED)] or found

    @cached_property
    def _by_spelling(self) -> tuple[dict[str, list[Path]], dict[str, list[Path]]]:
        """The images by their whole names, and by their names without a mark."""
        marked, unmarked = defaultdict(list), defaultdict(list)
        for image in self.paths:
            name = _spelling(image.stem)
            marked[name].append(image)
            unmarked[IMAGE_MARKS.sub("", name)].append(image)
        return marked, unmarked

    def image_of(self, label: Path, subset: str = "") -> Path | None:
        """Of the images with the label's name, the one whose folders are most like its own."""
        if label in self.paths:
            return label
        images = self.named_like(label) or self.named_nearly_like(label)
        if split := split_of_folder(label.parent):
            images = [image for image in images if split_of_folder(image.parent) in (split, None)]
        if len(images) > 1:
            scores = [likeness(label, image, subset) for image in images]
            best = max(scores)
            images = [image for image, score in zip(images, scores) if score == best]
        if len(images) > 1:
            raise InputError(
                f"{label}: could label {images[0]} or {images[1]}. Rename one of them."
            )
        return images[0] if images else None

    def sequence_of(self, label: Path) -> list[Path]:
        """The images of the one folder that a whole sequence's label file can mean, or none."""
        folders = {image.parent for image in self.paths}
        found = {folder for folder in folders if folder.name == label.stem}
        # In `NAME/gt/gt.txt`, the images are NAME's or nobody's.
        for parent in label.parents[1:2] if label.parent.name == "gt" else label.parents:
            found = found or {folder for folder in folders if folder.is_relative_to(parent)}
        found = {folder for folder in found if folder.name == "img1"} or found
        return [image for image in self.paths if image.parent in found] if len(found) == 1 else []


def likeness(label: Path, image: Path, subset: str = "") -> tuple[int, int, bool]:
    """Higher for an image that shares more folders with the label, and has fewer others."""
    mine, theirs = {*label.parent.parts, subset}, set(image.parent.parts)
    return len(mine & theirs), -len(theirs - mine), label.stem == image.stem


def _spelling(stem: str) -> str:
    """An upload turns spaces into underscores, and a link into %20."""
    return unquote(stem).casefold().replace(" ", "_")
