"""The part that our metrics share: gathering tiles and merging them into whole images."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from mmengine.evaluator import BaseMetric

from obb_plugins.structures.instances import from_instances
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.tiling import Tile, merge_tiles, parse_tile_name


class WholeImageMetric(BaseMetric):
    """`nms_iou` is the overlap above which two tiles' detections are one object."""

    def __init__(self, nms_iou: float = 0.3, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.nms_iou = nms_iou

    def process(self, data_batch: Any, data_samples: Sequence[dict[str, Any]]) -> None:
        classes = self.dataset_meta["classes"]
        fronted = self.dataset_meta.get("front_classes", classes)
        for sample in data_samples:
            found = from_instances(sample["pred_instances"]).with_fronts_in(fronted, classes)
            height, width = sample["ori_shape"][:2]
            image_id, tile = parse_tile_name(str(sample["img_id"]), (width, height))
            # A dict, because MMEngine rebuilds tuples in a way that named ones do not survive.
            self.results.append({"image": image_id, "tile": list(tile), "found": found})

    def merged(self, results: Sequence[dict[str, Any]]) -> dict[str, Detections]:
        tiles, found = defaultdict(list), defaultdict(list)
        for result in results:
            tiles[result["image"]].append(Tile(*result["tile"]))
            found[result["image"]].append(result["found"])
        return {key: merge_tiles(tiles[key], found[key], self.nms_iou) for key in tiles}
