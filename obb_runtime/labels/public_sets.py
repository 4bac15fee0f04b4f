"""DOTA and HRSC2016, in the folders that their downloads unpack to."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.classes import choose_classes
from obb_runtime.labels.formats import dota
from obb_runtime.labels.formats.hrsc import read_hrsc
from obb_runtime.labels.fronts import FRONTLESS, WIDE_FRONTED
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.images import IMAGE_SUFFIXES, read_header
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.files import find_files
from obb_runtime.utils.reading import read_text
from obb_runtime.utils.xml_tree import read_xml


def read_dota_set(
    root: Path,
    splits: Sequence[str],
    version: str = "1.0",
    classes: str | Sequence[str] | None = None,
    labelled: bool = True,
) -> LabelledSet:
    """Images in `<split>/images`; labels in `labelTxt-v<version>`, `labelTxt` or `annfiles`."""
    if version not in dota.CLASSES:
        raise InputError(f"No DOTA version {version!r}. The versions are {list(dota.CLASSES)}.")
    chosen = choose_classes(classes, dota.CLASSES[version])
    data = LabelledSet(list(chosen), [], root=root, merged=chosen)
    data.front_classes = data.classes_holding(dota.FRONT_CLASSES)
    for split in splits:
        labels = _dota_labels(root / split, version) if labelled else {}
        for stem, path in _images(root / split / "images").items():
            objects, metres_per_pixel = Annotations.empty(), None
            if stem in labels:
                file = dota.read_dota(labels.pop(stem))
                objects = data.annotations(file, dota.CLASSES[version], frontless=FRONTLESS)
                metres_per_pixel = file.metres_per_pixel
            elif labelled:
                data.skip("images with no label file", path)
                continue
            size = read_header(path).size_wh
            data.images.append(LabelledImage(stem, path, size, objects, metres_per_pixel))
        for path in labels.values():
            data.skip("label files with no image", path)
    data.settle_fronts(set(data.front_classes) - set(data.classes_holding(WIDE_FRONTED)))
    return data


def read_hrsc_set(root: Path, splits: Sequence[str]) -> LabelledSet:
    """The images of `FullDataSet` that `ImageSets/<split>.txt` names."""
    data = LabelledSet(["ship"], ["ship"], root=root)
    images = _images(root / "FullDataSet" / "AllImages")
    for split in splits:
        listing = root / "ImageSets" / f"{split}.txt"
        for stem in read_text(listing).split():
            if stem not in images:
                raise InputError(f"{listing} names {stem}, which is not in FullDataSet/AllImages")
            path = root / "FullDataSet" / "Annotations" / f"{stem}.xml"
            objects = data.annotations(read_hrsc(path, read_xml(path)), data.classes)
            size = read_header(images[stem]).size_wh
            data.images.append(LabelledImage(stem, images[stem], size, objects))
    return data


def _dota_labels(split: Path, version: str) -> dict[str, Path]:
    names = [f"labelTxt-v{version}", "labelTxt", "annfiles"]
    for folder in (split / name for name in names):
        if folder.is_dir():
            return _by_stem(
                path
                for path in find_files(folder, {".txt"})
                if not dota.holds_upright_copies(path.relative_to(folder))
            )
    raise InputError(f"{split}: no label folder ({', '.join(names)}). Is DATA_ROOT set?")


def _images(folder: Path) -> dict[str, Path]:
    images = _by_stem(find_files(folder, IMAGE_SUFFIXES))
    if not images:
        raise InputError(f"{folder}: no images there. Is DATA_ROOT set?")
    return images


def _by_stem(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        if found.setdefault(path.stem, path) != path:
            raise InputError(f"{found[path.stem]} and {path} have the same name. Keep one.")
    return found
