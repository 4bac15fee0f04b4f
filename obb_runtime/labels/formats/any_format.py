"""Telling a label file's format from its content."""

from functools import cache
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.formats import yolo
from obb_runtime.labels.formats.bottom_faces import is_face_row, read_faces
from obb_runtime.labels.formats.boxes_3d import is_kitti_row, read_dair, read_kitti
from obb_runtime.labels.formats.cvat import read_cvat
from obb_runtime.labels.formats.dota import read_dota
from obb_runtime.labels.formats.hrsc import read_hrsc
from obb_runtime.labels.formats.label_file import LabelFile
from obb_runtime.labels.formats.labelme import read_labelme
from obb_runtime.labels.formats.text_rows import NUMBER, Row, parse_rows
from obb_runtime.labels.formats.voc import read_voc
from obb_runtime.utils.reading import read_json, read_text
from obb_runtime.utils.xml_tree import read_xml

LABEL_SUFFIXES = frozenset({".json", ".txt", ".xml"})
# How far above the data folder a data.yaml may lie, as for `dataset/labels/train`.
LEVELS_ABOVE = 2


class LabelReader:
    """Reads the label files under one folder, and remembers the class lists beside them."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.listed_classes: dict[str, None] = {}
        self._names_in = cache(yolo.class_names)

    def read(self, path: Path) -> list[LabelFile]:
        """One entry for each image that the file labels. None if it is not a label file."""
        if path.suffix.lower() == ".json":
            document = read_json(path)
            if isinstance(document, list) and path.parent.match("label/camera"):
                return [read_dair(path.absolute(), document)]
            is_labelme = isinstance(document, dict) and "shapes" in document
            return [read_labelme(path, document)] if is_labelme else []
        if path.suffix.lower() == ".xml":
            root = read_xml(path)
            if root.tag == "annotations":
                return read_cvat(path, root)
            reader = {"HRSC_Image": read_hrsc, "annotation": read_voc}.get(root.tag)
            return [reader(path, root)] if reader else []
        header, rows = parse_rows(read_text(path))
        if any(is_kitti_row(fields) for _, fields in rows[:20]):
            return [read_kitti(path.absolute(), rows)]
        if 2 * sum(is_face_row(fields) for _, fields in rows) > len(rows):
            return [read_faces(path, rows)]
        if not _is_yolo(rows):
            return [read_dota(path, (header, rows))]
        return [yolo.read_yolo(path, rows, self._yolo_names(path))]

    def _yolo_names(self, path: Path) -> dict[int, str]:
        depth = len(path.relative_to(self.root).parts) + LEVELS_ABOVE
        for level, folder in enumerate(list(path.absolute().parents)[:depth]):
            try:
                names = self._names_in(folder)
            except InputError:
                if level < depth - LEVELS_ABOVE:
                    raise
                continue  # a file above the data folder need not be ours
            if names:
                self.listed_classes.update(dict.fromkeys(names.values()))
                return names
        return {}


def _is_yolo(rows: list[Row]) -> bool:
    """A DOTA row has a class name, or else coordinates in pixels, a class number and a flag."""

    def is_yolo_row(fields: list[str]) -> bool:
        if not all(map(NUMBER.fullmatch, fields)):
            return False
        return len(fields) != 10 or max(map(float, fields[1:9])) <= yolo.LARGEST_SHARE

    return 2 * sum(is_yolo_row(fields) for _, fields in rows[:20]) > len(rows[:20])
