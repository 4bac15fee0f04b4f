"""A user's own folder, in any label format that we read."""

from collections.abc import Sequence
from contextvars import ContextVar
from pathlib import Path
from statistics import median
from typing import Any

from mmrotate.registry import DATASETS

from obb_plugins.datasets.base import TiledDataset
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures.task import Task

# `obb train` has read the folder by the time that the runner builds its datasets from a config.
ALREADY_READ = ContextVar[LabelledSet | None]("ALREADY_READ", default=None)


@DATASETS.register_module()
class LabelledFolderDataset(TiledDataset):
    """One split of the folder at `data_root`.

    `long_side` sets `scale`, so that the folder's typical image gets that size. The other
    options are those of `read_folder`.
    """

    task = Task.AERIAL

    def __init__(
        self,
        split: str = "train",
        classes: str | Sequence[str] | None = None,
        front: str | None = None,
        labels: str | None = None,
        long_side: int | None = None,
        **kwargs: Any,
    ) -> None:
        self.split, self.classes, self.front, self.labels = split, classes, front, labels
        self.long_side = long_side
        super().__init__(**kwargs)

    def read_labelled_set(self) -> LabelledSet:
        options = self.classes, self.front, self.labels, self.task
        data = ALREADY_READ.get() or with_usable_splits(read_folder(Path(self.data_root), *options))
        if self.long_side and data.images:
            typical = median(max(image.size_wh) for image in data.images)
            self.scale = self.long_side / typical
        return data.part(self.split)


@DATASETS.register_module()
class BFQDataset(LabelledFolderDataset):
    """Bottom faces: our own text, LabelMe or CVAT polygons, KITTI, Rope3D or DAIR-V2X."""

    task = Task.BOTTOM_FACE
