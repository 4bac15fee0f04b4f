"""Reading a detections.csv in step with its recording."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.labels.classes import class_key
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Picture
from obb_runtime.results.frame_list import FRAME_LIST, footage_of, read_frame_list
from obb_runtime.results.rows import ResultRow, as_detections
from obb_runtime.results.table import read_table
from obb_runtime.structures.objects import Detections

FRAMES_PER_FILE = 2**32  # so that one number places a frame in a recording of several videos
LONGEST_QUIET_END = 0.25  # a share of the recording


class SavedDetections:
    """Stands in for a detector. The rows must come in the recording's order.

    Attributes:
        is_listed: whether a frames.csv says which frames were looked at. If not, the spacing of
            the rows tells, and the road was empty where they pause.
        step: the typical number of frames from one that was looked at to the next.
    """

    def __init__(self, path: Path, files: Sequence[SourceFile], card: ModelCard) -> None:
        self.path, self.task, self._files = path, card.task, files
        self._numbers = {file.name: number for number, file in enumerate(files)}
        self._labels = {class_key(name): label for label, name in enumerate(card.classes)}
        required = ["frame"] if files[0].is_video else []
        listing = path.with_name(FRAME_LIST)
        self.is_listed = path.name == "detections.csv" and listing.exists()
        if self.is_listed:
            self._looked_at = self._listed(listing)
        else:
            rows = groupby(read_table(path, required), self._place_of_row)
            self._looked_at = np.fromiter((place for place, _ in rows), np.int64)
        steps = np.diff(self._looked_at)
        if (steps <= 0).any():
            raise InputError(f"{path}: its rows are not in the order of the frames")
        steps = steps[steps < FRAMES_PER_FILE / 2]
        self.step = 1.0
        if len(steps) and (self.is_listed or steps.min() > 1):
            self.step = float(steps[steps <= steps.min() + 1].mean())
        rows = groupby(read_table(path, required), self._place_of_row)
        self._groups = ((place, list(group)) for place, group in rows)
        self._coming = next(self._groups, None)
        self._latest_offered = self._frames_given = self._frames_after = 0

    def looked_at(self, name: str, frame: int | None) -> bool:
        place, known = self._place(name, frame), self._looked_at
        self._latest_offered = place
        row = int(np.searchsorted(known, place, "right"))
        before = int(known[row - 1]) if row else 0
        if (row and before == place) or self.is_listed:
            return bool(row) and before == place
        is_clear = row == len(known) or known[row] - place > self.step / 2
        return is_clear and (place - before) % round(self.step) == 0

    def __call__(self, picture: Picture) -> Detections:
        wanted, rows = self._place(picture.name, picture.frame), []
        self._frames_given += 1
        self._frames_after += self._coming is None
        while self._coming and self._coming[0] <= wanted:
            (place, group), self._coming = self._coming, next(self._groups, None)
            if self._coming and self._coming[0] < place:
                raise InputError(f"{self.path}: its rows are not in the order of the frames")
            rows = group if place == wanted else []
        return as_detections(rows, self._labels, self.task)

    def why_it_ends_early(self) -> str | None:
        """After the recording was read. It may go on further than the run that saved these."""
        if self.is_listed and self._latest_offered - self._looked_at[-1] > 2 * self.step:
            return f"{self.path}: its run did not look at the whole recording"
        return None

    def doubts(self) -> list[str]:
        """After the recording was read."""
        doubts = []
        if not self.is_listed and self.step > 1:
            doubts.append(
                f"{self.path}: has one frame in {self.step:.3g}, so only those were used."
            )
        if not self.is_listed and self._frames_after > LONGEST_QUIET_END * self._frames_given:
            doubts.append(
                f"{self.path}: has no rows for the last {self._frames_after} frames, which count "
                "as an empty road. If its run was stopped early, the counts are short."
            )
        return doubts

    def _listed(self, listing: Path) -> np.ndarray:
        places, checked = [], None
        for name, frame, footage in read_frame_list(listing):
            if frame is None and self._files[0].is_video:
                raise InputError(f"{listing}: a row of {name!r} has no frame")
            places.append(self._place(name, frame))
            if name != checked:
                checked, path = name, self._files[self._numbers[name]].path
                if footage != footage_of(path):
                    raise InputError(f"{self.path}: was made from another {name} than {path}")
        if not places:
            raise InputError(f"{self.path}: its run looked at no frame")
        return np.array(places)

    def _place(self, name: str, frame: int | None) -> int:
        if name not in self._numbers:
            raise InputError(f"{self.path}: has rows of {name!r}, which is not in this recording")
        number = self._numbers[name]
        return number * FRAMES_PER_FILE + (frame or 0) if self._files[0].is_video else number

    def _place_of_row(self, row: ResultRow) -> int:
        if class_key(row.name) not in self._labels:
            raise InputError(f"{self.path}: has the class {row.name!r}, which the model lacks")
        return self._place(row.image, row.frame)
