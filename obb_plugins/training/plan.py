"""Choosing scale, crop, tiles and network from the sizes of the labelled objects."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.stats import gmean

from obb_plugins.model_file.network import open_model
from obb_plugins.models.sizes import SIZES, STRIDES, Network, Size
from obb_plugins.models.task_modules.assigners import MOST_CELLS_ACROSS
from obb_runtime.errors import InputError
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures import geometry
from obb_runtime.structures.task import Task
from obb_runtime.utils.choices import FAST, PRETRAINED
from obb_runtime.utils.shipped import READY_WEIGHTS

SCALES = np.array([1 / 16, 1 / 12, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 1.5, 2, 3])
# Images are resized until the narrower objects have a width in this range. More pixels than
# that only cost time, and with fewer, neighbours share a cell.
GOOD_WIDTHS = {Task.AERIAL: (6, 14), Task.BOTTOM_FACE: (10, 18)}
READY_WIDTHS = (11, 16)  # what the ready model knows best
NEAR_FIRST_WIDTHS = (10, 12)  # where the narrow ones are far off, and matter least
NARROWER_PERCENTILE = 10
# An object that is longer than the first is learnt slowly, so it is shown smaller, but no
# narrower than the second, or ships that lie side by side would share their cells.
GOOD_LENGTH, NARROWEST_FOR_LENGTH = 64, 8
SMALLEST_CROP = 128
PIXELS_PER_BATCH = 32 * 128**2
# Near a pole camera a bus fills the frame, but crops of that size would slow all learning.
LARGEST_CROP = {Task.AERIAL: 384, Task.BOTTOM_FACE: 192}
LARGEST_CROP_FOR_SMALL = 160  # a cell of that network sees little further
# Up to here, the small network's extra steps make up for most of what it lacks.
MOST_MINUTES_FOR_SMALL = 10
# The large one is slow to train, and could learn a small set by heart.
FEWEST_MINUTES_FOR_LARGE, FEWEST_OBJECTS_FOR_LARGE = 120, 5000
TILE = 2048
SMALLEST_OVERLAP = 128
LEARNING_RATE = 0.01
GENTLE_LEARNING_RATE = 0.004


class Request(NamedTuple):
    data: Path
    front: str | None = None
    labels: str | None = None
    minutes: float | None = None
    epochs: float | None = None
    model: str = FAST
    start: Path | None = None
    metres_per_pixel: float | None = None
    resume: bool = False
    by_size: bool = False  # whether near road users matter more than far ones

    @property
    def is_from_scratch(self) -> bool:
        return not self.start and self.model not in PRETRAINED


class Plan(NamedTuple):
    is_symmetric: bool
    scale: float
    crop: int
    batch_size: int
    tile: int
    tile_stride: int
    learning_rate: float
    network: Network  # what differs from the base config


def make_plan(data: LabelledSet, request: Request) -> Plan:
    objects = data.objects
    if data.task.has_boxes:
        objects = objects[~objects.difficult]
        if not len(objects):
            raise InputError(f"{request.data}: no vehicle has a bottom face")
    sizes = np.sort(geometry.boxes_from_quads(objects.extents)[:, 2:4])
    per_class = [sizes[objects.labels == label] for label in np.unique(objects.labels)]
    is_symmetric = request.is_from_scratch and data.task.is_from_above
    # Of the typical class. Only the symmetric recipe goes by it.
    typical_length = gmean([np.median(part[:, 1]) for part in per_class]) if is_symmetric else 1
    scale = _scale(sizes[:, 0], typical_length, data.task, request)

    # By the largest class, however rare: its typical object must fit.
    width, length = scale * np.max([np.percentile(part, 75, axis=0) for part in per_class], axis=0)
    across = max(math.sqrt(width * length), float(scale * typical_length))
    levels = 1 + sum(across > MOST_CELLS_ACROSS * stride for stride in STRIDES[:2])
    size = SIZES.get(request.model) or size_for(request.minutes, len(objects))
    is_small = is_symmetric and size == SIZES["small"]
    largest_crop = LARGEST_CROP_FOR_SMALL if is_small else LARGEST_CROP[data.task]
    crop = min(max(_multiple_of_32(length), SMALLEST_CROP), largest_crop)
    longest = scale * np.percentile(sizes[:, 1], 99.5)
    overlap = min(max(_multiple_of_32(longest + 16), SMALLEST_OVERLAP), TILE // 2)
    return Plan(
        is_symmetric=is_symmetric,
        scale=round(scale, 4),
        crop=crop,
        batch_size=max(PIXELS_PER_BATCH // crop**2, 8),
        tile=TILE,
        tile_stride=TILE - overlap,
        learning_rate=LEARNING_RATE if request.is_from_scratch else GENTLE_LEARNING_RATE,
        network=_network(request, size.for_symmetry() if is_symmetric else size, levels, data),
    )


def size_for(minutes: float | None, objects: int) -> Size:
    """`minutes` is None for a run that is counted in epochs."""
    has_gpu = torch.cuda.is_available()
    if not has_gpu and minutes and minutes <= MOST_MINUTES_FOR_SMALL:
        return SIZES["small"]
    has_time = has_gpu or (minutes or 0) >= FEWEST_MINUTES_FOR_LARGE
    return SIZES["large" if has_time and objects >= FEWEST_OBJECTS_FOR_LARGE else "medium"]


def _scale(widths: np.ndarray, typical_length: float, task: Task, request: Request) -> float:
    narrow = float(np.percentile(widths, NARROWER_PERCENTILE))
    good = READY_WIDTHS if request.start == READY_WEIGHTS else GOOD_WIDTHS[task]
    narrowest, widest = NEAR_FIRST_WIDTHS if request.by_size else good
    for_length = max(GOOD_LENGTH / typical_length, NARROWEST_FOR_LENGTH / narrow)
    wanted = np.clip(min(for_length, 1), narrowest / narrow, widest / narrow)
    return float(SCALES[np.abs(np.log(SCALES / wanted)).argmin()])


def _multiple_of_32(value: float) -> int:
    return math.ceil(value / 32) * 32


def _network(request: Request, size: Size, levels: int, data: LabelledSet) -> Network:
    if request.start:
        network = _network_from(request.start, data.task, SIZES.get(request.model))
    elif name := PRETRAINED.get(request.model):
        network = SIZES["medium"].network(levels)
        network["backbone"] = {"_delete_": True, "type": "TimmBackbone", "name": name}
    else:
        network = size.network(levels)
    network["bbox_head"]["num_classes"] = len(data.classes)
    return network


def _network_from(model: Path, task: Task, pruned_to: Size | None) -> Network:
    card = open_model(model)[1]
    if card.task != task:
        raise InputError(f"{model}: is {card.task}, but the labels are {task}")
    network = {name: {"_delete_": True, **part} for name, part in card.network.items()}
    if "name" in network["backbone"]:
        network["backbone"]["pretrained"] = False
    if pruned_to:
        if not ((own := Size.of(network)) and own.holds(pruned_to)):
            raise InputError(f"{model}: cannot be pruned to that size. Leave out --model.")
        for name, part in pruned_to.network(len(network["bbox_head"]["strides"])).items():
            network[name] |= part
    return network
