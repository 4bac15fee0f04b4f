"""Loading Darknet's yolov4.weights, the COCO start of both papers."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from obb_plugins.models.backbones.cspdarknet import CSPDarknet53
from obb_plugins.models.layers import ConvUnit
from obb_plugins.models.necks.yolov4 import YOLOv4Neck
from obb_runtime.errors import InputError

HEADER_BYTES = 20  # three int32 of version, and an int64 count of images seen
VALUES = 64_429_405
COCO_OUTPUTS = 255


def load_darknet_weights(
    path: Path, backbone: CSPDarknet53, neck: YOLOv4Neck | None = None
) -> list[nn.Conv2d]:
    """Fill a full-size backbone and neck, and return the file's three COCO output layers."""
    values = _read_values(path)
    neck = neck or YOLOv4Neck()
    last_units = (neck.fine_output, neck.middle_output, neck.coarse_output)
    tensors: list[Any] = []
    coco_layers = []
    for unit in (*backbone.modules(), *neck.modules()):
        if isinstance(unit, ConvUnit):
            norm = unit.norm
            tensors += [norm.bias, norm.weight, norm.running_mean, norm.running_var]
            tensors.append(unit.conv.weight)
        if unit in last_units:
            coco_layers.append(layer := nn.Conv2d(unit.conv.out_channels, COCO_OUTPUTS, 1))
            tensors += [layer.bias, layer.weight]
    sizes = [tensor.numel() for tensor in tensors]
    if sum(sizes) != VALUES:
        raise InputError(f"{path}: these weights fit only the full-size CSPDarknet53 and neck")
    with torch.no_grad():
        for tensor, part in zip(tensors, values.split(sizes)):
            tensor.copy_(part.view(tensor.shape))
    return coco_layers


def _read_values(path: Path) -> Tensor:
    if not path.is_file():
        raise InputError(f"{path}: no such weights file")
    size, expected = path.stat().st_size, HEADER_BYTES + 4 * VALUES
    if size != expected:
        raise InputError(
            f"{path}: has {size:,} bytes, but yolov4.weights has {expected:,}. "
            "It is cut off, or belongs to another network."
        )
    version = np.fromfile(path, "<i4", count=2).tolist()
    values = np.fromfile(path, "<f4", offset=HEADER_BYTES)
    if version != [0, 2] or not np.isfinite(values).all():
        raise InputError(f"{path}: not Darknet weights; its header or its values are wrong")
    return torch.from_numpy(values)
