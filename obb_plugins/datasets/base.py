"""What our datasets share: tiles and crops taken straight from whole images."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from cachetools import LRUCache
from mmengine.dataset import BaseDataset, ConcatDataset, RepeatDataset
from mmengine.logging import print_log

from obb_runtime.labels.formats import labelme
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.images import resize
from obb_runtime.structures.geometry import scaled_size
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.tiling import Tile, plan_tiles, tile_name

# So that even one small image fills whole batches.
FEWEST_CROPS_PER_EPOCH = 1024
# A class with less to teach than this many lone objects is not repeated any more for it.
RAREST_CLASS = 4


@dataclass
class Instances:
    """A sample's objects. Iterating gives the dicts that MMDetection's `LoadAnnotations` reads."""

    objects: Annotations
    ignored: np.ndarray

    def __len__(self) -> int:
        return len(self.objects)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for quad, label, ignored in zip(self.objects.quads, self.objects.labels, self.ignored):
            yield {"bbox": quad.ravel().tolist(), "bbox_label": int(label), "ignore_flag": ignored}


class ImageCache(LRUCache):
    def getsizeof(self, pixels: np.ndarray) -> float:  # type: ignore[override]
        return min(pixels.nbytes, self.maxsize)  # so that it always holds the last image


class TiledDataset(BaseDataset):
    """A labelled set as MMEngine samples. It supplies the pixels itself, from a cache.

    Args:
        tile, stride: cut each image into such tiles. Without them a sample is a whole image.
        shrink: let tiles be smaller than `tile` where that saves work, as `Detector` does.
        crop: the size that `RandomView` will cut from whole images. An epoch then has as many
            crops as would cover the images, with more from those that hold more objects.
        balance: from 0 to 1, how far those crops even out rare and common classes.
        scale: resize every image by this first.
        cache_gb: memory for decoded images, per loader process.
    """

    def __init__(
        self,
        tile: int | None = None,
        stride: int | None = None,
        shrink: bool = False,
        crop: int | None = None,
        balance: float = 0.0,
        scale: float = 1.0,
        cache_gb: float = 2.0,
        pipeline: Sequence[Any] = (),
        **kwargs: Any,
    ) -> None:
        self.tile, self.stride, self.shrink = tile, stride or tile or 0, shrink
        self.crop, self.balance, self.scale = crop, balance, scale
        self.cache = ImageCache(max(int(cache_gb * 2**30), 1))
        # A stock loading step would put the whole image in the place of the tile.
        steps = [step for step in pipeline if not _loads_image(step)]
        super().__init__(pipeline=steps, serialize_data=False, **kwargs)

    def read_labelled_set(self) -> LabelledSet:
        raise NotImplementedError

    def load_data_list(self) -> list[tuple[int, Tile]]:
        self.labelled = data = self.read_labelled_set()
        data.refuse_unusable(self.data_root, need_objects=not self.test_mode)
        for remark in data.remarks():
            print_log(remark, "current")
        self._warn_of_absent_classes()
        self._metainfo.update(
            classes=tuple(data.classes),
            front_classes=tuple(data.front_classes),
            task=data.task.value,
            scale=self.scale,
        )
        if self.test_mode:
            self._metainfo["truth"] = self.whole_image_truth()
        repeats = self._crops_per_image(self.crop) if self.crop else [1] * len(data.images)
        samples = []
        for index, image in enumerate(data.images):
            samples += [(index, tile) for tile in self._tiles(image)] * repeats[index]
        return samples

    def whole_image_truth(self) -> dict[str, Annotations]:
        """What the metric scores against. It travels in `metainfo`, so any pipeline will do."""
        return {image.id: image.objects for image in self.labelled.images}

    def sample_name(self, image: LabelledImage, tile: Tile) -> str:
        """The sample's `img_id`, from which the metric learns where the tile lies."""
        return tile_name(image.id, tile)

    def get_data_info(self, idx: int) -> dict[str, Any]:
        self.full_init()
        index, tile = self.data_list[idx]
        image = self.labelled.images[index]
        objects, size = image.objects, (tile.width, tile.height)
        if tile.x or tile.y or tile.scale != 1:
            objects = objects.moved(tile.from_image)
        # DOTA's difficult objects are still worth learning from. An unknown face is not, and nor
        # are the doubtful places that `obb label` marks.
        is_doubt = self.labelled.task.has_boxes or image.format == labelme.FORMAT
        ignored = objects.difficult & (self.test_mode or is_doubt)
        if self.tile:
            visible = objects.reach_into(size)
            ignored |= ~objects.centred_in(size)
            objects, ignored = objects[visible], ignored[visible]
        return {
            "sample_idx": idx % len(self.data_list),
            "img_id": self.sample_name(image, tile),
            "img_path": str(image.path),
            "width": tile.width,
            "height": tile.height,
            "instances": Instances(objects, ignored),
        }

    def pixels(self, idx: int) -> np.ndarray:
        index, tile = self.data_list[idx]
        if index not in self.cache:
            self.cache[index] = resize(self.labelled.images[index].pixels(), self.scale)
        return tile.crop(self.cache[index])

    def prepare_data(self, idx: int) -> Any:
        pixels = self.pixels(idx)
        if not self.crop:
            pixels = pixels.copy()  # some stock transforms paint in place
        shape = pixels.shape[:2]
        info = self.get_data_info(idx)
        return self.pipeline({**info, "img": pixels, "img_shape": shape, "ori_shape": shape})

    def _tiles(self, image: LabelledImage) -> list[Tile]:
        if self.tile:
            return plan_tiles(image.size_wh, self.tile, self.stride, self.scale, self.shrink)
        return [Tile(0, 0, *scaled_size(image.size_wh, self.scale), self.scale)]

    def _crops_per_image(self, crop: int) -> list[int]:
        # Roots, because the 800 boats of one marina teach less than 800 in different places.
        images, classes = self.labelled.images, len(self.labelled.classes)
        worth = np.sqrt([np.bincount(i.objects.labels, minlength=classes) for i in images])
        totals = worth.sum(axis=0).clip(min=RAREST_CLASS)
        weights = 1 + worth @ (totals.max() / totals) ** self.balance
        pixels = sum(np.prod(image.size_wh, dtype=float) for image in images) * self.scale**2
        crops = max(pixels / crop**2, FEWEST_CROPS_PER_EPOCH)
        return np.ceil(crops * weights / weights.sum()).astype(int).tolist()

    def _warn_of_absent_classes(self) -> None:
        present = set(self.labelled.objects.labels.tolist())
        absent = [name for label, name in enumerate(self.labelled.classes) if label not in present]
        if absent and not self.test_mode:
            print_log(f"No training objects of {', '.join(absent)}", "current", logging.WARNING)


def parts_of(dataset: Any) -> list[TiledDataset]:
    """The datasets inside MMEngine's wrappers, in the order of their samples."""
    if isinstance(dataset, ConcatDataset):
        return [part for inner in dataset.datasets for part in parts_of(inner)]
    if isinstance(dataset, RepeatDataset):
        return parts_of(dataset.dataset) * dataset.times
    return [dataset]


def _loads_image(step: Any) -> bool:
    return isinstance(step, dict) and str(step["type"]).endswith("LoadImageFromFile")
