"""An endless supply of scenes, as a dataset for the runner."""

from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from typing import Any

import numpy as np
import torch
from chance import Pool
from faults import in_any_light, through_any_camera
from meshes import read_meshes
from mmengine.dataset import default_collate
from mmengine.registry import FUNCTIONS
from mmrotate.registry import DATASETS
from scene import Scenes
from sources import CAR, CLASSES, MOTORCYCLE, read_pictures
from torch.multiprocessing.reductions import reduce_tensor

from obb_plugins.datasets.base import Instances, TiledDataset
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations

SHORTEST_MOTORCYCLE = 12  # in pixels
POOL = 48
LARGEST_PIPED_TENSOR = 100_000


@DATASETS.register_module()
class AerialScenes(TiledDataset):
    """Each loader process keeps a few dozen scenes. Each gives so many `views` through a camera,
    and each view so many `crops`.
    """

    def __init__(self, labels: str | None, views: int = 1, crops: int = 1, **kwargs: Any) -> None:
        folder = Path(kwargs["data_root"])
        self.pictures = read_pictures(folder, Path(labels) if labels else None)
        self.scenes = Pool(Scenes(self.pictures, read_meshes(folder / "cars_3d")), POOL, views)
        self.views = Pool(self.view, POOL, crops)
        super().__init__(**kwargs)

    def read_labelled_set(self) -> LabelledSet:
        images = [image for images in self.pictures.values() for image in images]
        return LabelledSet(CLASSES, CLASSES, images)

    def __len__(self) -> int:
        return 2**20

    def prepare_data(self, idx: int) -> Any:
        pixels, objects = self.views()
        shape, instances = pixels.shape[:2], Instances(objects, objects.difficult)
        return self.pipeline({"img": pixels, "img_shape": shape, "instances": instances})

    def view(self) -> tuple[np.ndarray, Annotations]:
        pixels, objects = self.scenes()
        lengths = geometry.edge_lengths(objects.quads).max(axis=1)
        objects.difficult[(objects.labels == MOTORCYCLE) & (lengths < SHORTEST_MOTORCYCLE)] = True
        cars = lengths[objects.labels == CAR]
        return through_any_camera(
            in_any_light(pixels), np.median(cars) if len(cars) else 30
        ), objects


@FUNCTIONS.register_module()
def collate_crops(samples: list[Any]) -> Any:
    """Only the pixels go by shared memory, which for each small tensor costs more than a step."""
    ForkingPickler.register(torch.Tensor, _piped_if_small)
    return default_collate(samples)


def _piped_if_small(tensor: torch.Tensor) -> tuple[Any, ...]:
    if tensor.numel() > LARGEST_PIPED_TENSOR:
        return reduce_tensor(tensor)
    return torch.from_numpy, (tensor.numpy(),)
