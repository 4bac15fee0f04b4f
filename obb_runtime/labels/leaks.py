"""Noticing an image that is both taught and scored, which flatters the score."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path

from obb_runtime.labels.labelled_set import LabelledImage

SAMPLE_BYTES = 4096


def val_images_in_train(images: Sequence[LabelledImage]) -> list[Path]:
    """Those whose file has a copy in train, under any name. Few files need to be read whole."""
    groups = [[image for image in images if image.split in ("train", "val")]]
    for key in (_size, _sample, _digest):
        groups = [part for group in groups for part in _alike_across_splits(group, key)]
    return [image.path for group in groups for image in group if image.split == "val"]


def _alike_across_splits(
    images: Iterable[LabelledImage], key: Callable[[Path], Hashable]
) -> list[list[LabelledImage]]:
    groups = defaultdict(list)
    for image in images:
        groups[key(image.path)].append(image)
    return [group for group in groups.values() if len({image.split for image in group}) > 1]


def _size(path: Path) -> int:
    return path.stat().st_size


def _sample(path: Path) -> int:
    """Uncompressed frames all have one size."""
    with path.open("rb") as file:
        file.seek(_size(path) // 2)
        return hash(file.read(SAMPLE_BYTES))


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
