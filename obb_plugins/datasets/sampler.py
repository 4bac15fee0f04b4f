"""A shuffle that the image cache can keep up with."""

from collections.abc import Iterator

import numpy as np
from mmengine.dataset import DefaultSampler
from mmrotate.registry import DATA_SAMPLERS

from obb_plugins.datasets.base import TiledDataset, parts_of

CACHE_SHARE = 0.8  # leaves room for the image that straddles two groups


@DATA_SAMPLERS.register_module()
class CachedImageSampler(DefaultSampler):
    """Deals the images into groups that fit the cache, and shuffles the samples of each group.

    Each image is then decoded once an epoch, however many tiles or crops it gives. A set that
    fits the cache is one group, which is an ordinary shuffle.
    """

    def __iter__(self) -> Iterator[int]:
        rng = np.random.default_rng([self.seed, self.epoch])
        groups = np.concatenate([_groups(part, rng) for part in parts_of(self.dataset)])
        order = np.lexsort((rng.random(len(groups)), groups))
        return iter(np.resize(order, self.total_size)[self.rank :: self.world_size].tolist())


def _groups(dataset: TiledDataset, rng: np.random.Generator) -> np.ndarray:
    """Each sample's group. They are equal, so that the last is not a handful of images."""
    sizes = np.array([image.size_wh for image in dataset.labelled.images], float)
    image_bytes = 3 * sizes.prod(axis=1) * dataset.scale**2
    dealt = rng.permutation(len(sizes))
    filled = np.cumsum(image_bytes[dealt]) - image_bytes[dealt]
    groups = np.ceil(image_bytes.sum() / (CACHE_SHARE * dataset.cache.maxsize))
    group_of = np.empty(len(sizes))
    group_of[dealt] = filled // (image_bytes.sum() / groups)
    return group_of[[index for index, _ in dataset.data_list]]
