"""A shuffle that the image cache can keep up with."""

from collections.abc import Iterator

import numpy as np
from mmengine.dataset import DefaultSampler
from mmrotate.registry import DATA_SAMPLERS


@DATA_SAMPLERS.register_module()
class CachedImageSampler(DefaultSampler):
    """Deals the images into groups that fit the cache, and shuffles the samples of each group.

    Each image is then decoded once an epoch, however many tiles or crops it gives. A set that
    fits the cache is one group, which is an ordinary shuffle.
    """

    def __iter__(self) -> Iterator[int]:
        dataset, rng = self.dataset, np.random.default_rng([self.seed, self.epoch])
        sizes = np.array([image.size_wh for image in dataset.labelled.images], float)
        image_bytes = 3 * sizes.prod(axis=1) * dataset.scale**2
        dealt = rng.permutation(len(sizes))
        filled = np.cumsum(image_bytes[dealt]) - image_bytes[dealt]
        # Equal groups, so that the last is not a handful of images.
        groups = np.ceil(image_bytes.sum() / max(0.8 * dataset.cache.max_bytes, 1))
        group_of = np.empty(len(sizes))
        group_of[dealt] = filled // (image_bytes.sum() / groups)
        sample_groups = group_of[[index for index, _ in dataset.data_list]]
        order = np.lexsort((rng.random(len(sample_groups)), sample_groups))
        return iter(np.resize(order, self.total_size)[self.rank :: self.world_size].tolist())
