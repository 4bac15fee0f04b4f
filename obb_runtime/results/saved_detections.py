"""Reading a detections.csv in step with its recording."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.labels.labelled_set import class_key
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Picture
from obb_runtime.results.rows import ResultRow, as_detections
from obb_runtime.results.table import read_table
from obb_runtime.structures.objects import Detections


class SavedDetections:
    """Stands in for a detector. The rows must come in the recording's order."""

    def __init__(self, path: Path, files: Sequence[SourceFile], card: ModelCard) -> None:
        self.path, self.task = path, card.task
        self._files = {file.name: number for number, file in enumerate(files)}
        self._labels = {class_key(name): label for label, name in enumerate(card.classes)}
        rows = read_table(path, ["frame"] if files[0].is_video else [])
        self._groups = ((key, list(group)) for key, group in groupby(rows, self._place))
        self._coming = next(self._groups, None)

    def __call__(self, picture: Picture) -> Detections:
        wanted, rows = (self._files[picture.name], picture.frame or 0), []
        while self._coming and self._coming[0] <= wanted:
            (place, group), self._coming = self._coming, next(self._groups, None)
            if self._coming and self._coming[0] < place:
                raise InputError(f"{self.path}: its rows are not in the order of the frames")
            rows = group if place == wanted else []
        return as_detections(rows, self._labels, self.task)

    def _place(self, row: ResultRow) -> tuple[int, int]:
        if row.image not in self._files:
            raise InputError(
                f"{self.path}: has rows of {row.image!r}, which is not in this recording"
            )
        if class_key(row.name) not in self._labels:
            raise InputError(f"{self.path}: has the class {row.name!r}, which the model lacks")
        return self._files[row.image], row.frame or 0
