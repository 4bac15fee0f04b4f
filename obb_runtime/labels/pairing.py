"""Finding the image that a label file belongs to, however the folders are arranged."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.splits import split_of_folders
from obb_runtime.media.images import IMAGE_SUFFIXES


class ImageIndex:
    """Images under a root, by name. Paths in and out are relative to that root."""

    def __init__(self, images: Iterable[Path]) -> None:
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for image in images:
            self._by_name[image.stem.casefold()].append(image)

    def named_like(self, label: Path) -> list[Path]:
        """Images that `a.txt`, `a.jpg.txt` or, inside a CVAT file, `a.jpg` could mean."""
        found = self._by_name.get(label.stem.casefold(), [])
        inner = Path(label.stem)
        if not found and inner.suffix.lower() in IMAGE_SUFFIXES:
            return self.named_like(inner)
        return [image for image in found if image.name == label.name] or found

    def image_of(self, label: Path) -> Path | None:
        """Of the images with the label's name, the one whose folders are most like its own."""
        split = split_of_folders(label)
        images = [
            i for i in self.named_like(label) if not split or split_of_folders(i) in (split, None)
        ]
        likeness = [_likeness(label, image) for image in images]
        best = [image for image, value in zip(images, likeness) if value == max(likeness)]
        if len(best) > 1:
            raise InputError(f"{label}: could label {best[0]} or {best[1]}. Rename one of them.")
        return best[0] if best else None


def _likeness(label: Path, image: Path) -> tuple[int, int, bool]:
    mine, theirs = set(label.parent.parts), set(image.parent.parts)
    return len(mine & theirs), -len(theirs - mine), label.stem == image.stem
