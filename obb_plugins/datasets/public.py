"""DOTA and HRSC2016."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmrotate.registry import DATASETS

from obb_plugins.datasets.base import TiledDataset
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.labels.public_sets import read_dota_set, read_hrsc_set
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.tiling import Tile, parse_tile_name, tile_name


@DATASETS.register_module()
class FrontPointDOTADataset(TiledDataset):
    """DOTA as downloaded, or as tiles that MMRotate's splitter has cut.

    Args:
        splits: folders under `data_root`, such as "train" or ["train", "val"].
        version: "1.0", "1.5" or "2.0".
        classes: some of that version's classes. The others are skipped and counted.
        labelled: False for the test set, which has images only.
    """

    def __init__(
        self,
        splits: str | Sequence[str] = "train",
        version: str = "1.0",
        classes: str | Sequence[str] | None = None,
        labelled: bool = True,
        **kwargs: Any,
    ) -> None:
        self.splits = [splits] if isinstance(splits, str) else splits
        self.version, self.classes, self.has_labels = str(version), classes, labelled
        super().__init__(**kwargs)

    def read_labelled_set(self) -> LabelledSet:
        root = Path(self.data_root)
        return read_dota_set(root, self.splits, self.version, self.classes, self.has_labels)

    def sample_name(self, image: LabelledImage, tile: Tile) -> str:
        image_id, place = parse_tile_name(image.id, image.size_wh)
        x, y = round(place.x * tile.scale) + tile.x, round(place.y * tile.scale) + tile.y
        return tile_name(image_id, tile._replace(x=x, y=y, scale=tile.scale * place.scale))

    def whole_image_truth(self) -> dict[str, Annotations]:
        parts = defaultdict(list)
        for image in self.labelled.images:
            image_id, place = parse_tile_name(image.id, image.size_wh)
            parts[image_id].append(image.objects.moved(place.to_image))
        return {image_id: _each_object_once(tiles) for image_id, tiles in parts.items()}


@DATASETS.register_module()
class FrontPointHRSCDataset(TiledDataset):
    """HRSC2016 as downloaded, as one class. `splits` names lists in its ImageSets folder."""

    def __init__(self, splits: str | Sequence[str] = "trainval", **kwargs: Any) -> None:
        self.splits = [splits] if isinstance(splits, str) else splits
        super().__init__(**kwargs)

    def read_labelled_set(self) -> LabelledSet:
        return read_hrsc_set(Path(self.data_root), self.splits)


def _each_object_once(tiles: list[Annotations]) -> Annotations:
    """The splitter copies an object, unclipped, to each tile, and marks cut copies as difficult."""
    if len(tiles) == 1:
        return tiles[0]
    objects = Annotations.join(tiles)
    objects = objects[np.argsort(objects.difficult, kind="stable")]
    keys = np.column_stack([objects.labels, objects.quads.reshape(-1, 8).round(2)])
    return objects[np.unique(keys, axis=0, return_index=True)[1]]
