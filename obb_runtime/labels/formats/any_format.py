"""Telling a label file's format from its content."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.bottom_faces import is_face_row, read_faces
from obb_runtime.labels.formats.boxes_3d import is_kitti_row, read_dair, read_kitti
from obb_runtime.labels.formats.coco import is_coco, read_coco
from obb_runtime.labels.formats.cvat import read_cvat
from obb_runtime.labels.formats.dota import read_dota_rows
from obb_runtime.labels.formats.hrsc import read_hrsc
from obb_runtime.labels.formats.label_file import LabelFile
from obb_runtime.labels.formats.label_studio import is_label_studio, read_label_studio
from obb_runtime.labels.formats.labelme import read_labelme
from obb_runtime.labels.formats.mot import is_mot_row, read_mot
from obb_runtime.labels.formats.text_rows import NUMBER, Row, read_rows
from obb_runtime.labels.formats.voc import read_voc
from obb_runtime.labels.formats.yolo import LARGEST_SHARE, read_yolo
from obb_runtime.labels.formats.yolo_settings import Settings, listed_names, read_settings
from obb_runtime.labels.pairing import ImageIndex
from obb_runtime.media.images import read_header
from obb_runtime.utils.reading import read_json
from obb_runtime.utils.xml_tree import read_xml

LABEL_SUFFIXES = frozenset({".json", ".txt", ".xml"})
# How far above the data folder a data.yaml may lie, as for `dataset/labels/train`.
LEVELS_ABOVE = 2
ROWS_TO_JUDGE_BY = 20


class LabelReader:
    """Reads the label files under one folder, and remembers the class lists beside them.

    `settings` are those of a data.yaml that lies elsewhere and points to this folder.
    """

    def __init__(
        self, root: Path, images: Iterable[Path] = (), settings: Settings | None = None
    ) -> None:
        self.root = root
        self.images = ImageIndex(images)
        self.listed_classes: dict[str, None] = {}
        self.header = cache(read_header)
        self._given_settings = settings
        self._read_settings = cache(read_settings)
        self._settings_in = cache(self._find_settings)

    def read(self, path: Path) -> list[LabelFile]:
        """One entry for each image that the file labels. None if it is not a label file."""
        if path.suffix.lower() == ".json":
            return _read_json(path)
        if path.suffix.lower() == ".xml":
            return _read_xml(path)
        return self._read_text(path)

    def _read_text(self, path: Path) -> list[LabelFile]:
        header, rest = read_rows(path)
        first = list(islice(rest, ROWS_TO_JUDGE_BY))
        rows = chain(first, rest)
        if any(is_kitti_row(fields) for _, fields in first):
            return [read_kitti(path.absolute(), rows)]
        if _most(first, _is_in_shares):
            return [self._read_yolo(path, rows)]
        if _most(first, is_face_row):
            return [read_faces(path, rows)]
        if not self.images.named_like(path) and _most(first, is_mot_row):
            frames = self.images.sequence_of(path.relative_to(self.root))
            names = self._settings_in(path.parent).names
            return read_mot(path, rows, names, [self.root / frame for frame in frames])
        # Only DOTA has ten numbers, with a class number and a flag. For the rest, YOLO says why.
        if _most(first, lambda fields: len(fields) != 10 and _is_numeric(fields)):
            return [self._read_yolo(path, rows)]
        return [read_dota_rows(path, header, rows)]

    def _read_yolo(self, path: Path, rows: Iterable[Row]) -> LabelFile:
        image = self.images.image_of(path.relative_to(self.root))
        size_wh = self.header(self.root / image).size_wh if image else None
        return read_yolo(path, rows, self._settings_in(path.parent), size_wh)

    def _find_settings(self, folder: Path) -> Settings:
        """The nearest data.yaml, with the names of a list of classes if that is nearer."""
        depth = len(folder.relative_to(self.root).parts) + 1
        folders = [folder.absolute(), *folder.absolute().parents][: depth + LEVELS_ABOVE]
        settings, names = self._given_settings, dict[int, str]()
        for level, parent in enumerate(folders):
            if settings or (names and level >= depth):
                break
            try:
                settings = self._read_settings(parent)
                names = names or (settings and settings.names) or listed_names(parent)
            except InputError:
                if level < depth:  # a file above the data folder need not be ours
                    raise
        settings = settings or Settings()
        names = names or settings.names
        self.listed_classes.update(dict.fromkeys(filter(None, names.values())))
        return replace(settings, names=names)


def _read_json(path: Path) -> list[LabelFile]:
    document = read_json(path)
    if isinstance(document, list) and path.parent.match("label/camera"):
        return [read_dair(path.absolute(), document)]
    if isinstance(document, dict) and "shapes" in document:
        return [read_labelme(path, document)]
    if is_coco(document):
        return read_coco(path, document)
    if is_label_studio(document):
        return read_label_studio(path, document)
    return []


def _read_xml(path: Path) -> list[LabelFile]:
    root = read_xml(path)
    if root.tag == "annotations":
        return read_cvat(path, root)
    reader = {"HRSC_Image": read_hrsc, "annotation": read_voc}.get(root.tag)
    return [reader(path, root)] if reader else []


def _most(rows: list[Row], test: Callable[[list[str]], bool]) -> bool:
    return 2 * sum(test(fields) for _, fields in rows) > len(rows)


def _is_numeric(fields: list[str]) -> bool:
    return all(map(NUMBER.fullmatch, reversed(fields)))  # a class name is near the end


def _is_in_shares(fields: list[str]) -> bool:
    return _is_numeric(fields) and all(float(field) <= LARGEST_SHARE for field in fields[1:9])
