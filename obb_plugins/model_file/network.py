"""Building the network that a model file describes, without trusting the file.

MMEngine would import any dotted `type`, and `init_cfg` can name a pickle, so neither gets through.
"""

import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import torch
from mmengine.registry import DefaultScope
from mmrotate.registry import MODELS, TASK_UTILS

from obb_plugins.model_file.weights import NETWORK_PARTS, read_model
from obb_plugins.models.detector import QuadDetector
from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.utils.choices import PRETRAINED

ALLOWED_TEXT = {"name": tuple(PRETRAINED.values()), "reduction": ("mean", "sum", "none")}
LARGEST_NUMBER = 4096
LONGEST_LIST = 32
DEEPEST = 5
# These multiply the number of layers, or the padding of every image.
LARGEST = {"blocks": 32, "depth": 4, "size_divisor": 256}


def open_model(path: Path) -> tuple[QuadDetector, ModelCard]:
    weights, card = read_model(path)
    try:
        _check(card.network)
        if set(card.network) != set(NETWORK_PARTS):
            raise ValueError(f"its parts are {list(card.network)}")
        with torch.device("meta"):  # takes no memory, however large the description
            shapes = {name: tensor.shape for name, tensor in _build(card).state_dict().items()}
        if shapes != {name: tensor.shape for name, tensor in weights.items()}:
            raise ValueError("its weights do not fit it")
        detector = _build(card)
        if detector.bbox_head.num_classes != len(card.classes):
            raise ValueError("its head and its list of classes differ in length")
    except (TypeError, ValueError, KeyError, IndexError, RuntimeError) as error:
        raise InputError(f"{path}: describes a network that is refused: {error}") from error
    detector.load_state_dict(weights)
    return detector.eval(), card


def _build(card: ModelCard) -> QuadDetector:
    # The first build imports the host's datasets, which print the optional parts that they lack.
    with DefaultScope.overwrite_default_scope("mmrotate"), redirect_stdout(io.StringIO()):
        return MODELS.build({"type": "QuadDetector", **card.network})


def _is_ours(name: str) -> bool:
    part = MODELS.module_dict.get(name) or TASK_UTILS.module_dict.get(name)
    return part is not None and part.__module__.startswith("obb_plugins.")


def _check(value: Any, key: str = "", depth: int = 0) -> None:
    if depth > DEEPEST or (isinstance(value, (list, dict)) and len(value) > LONGEST_LIST):
        raise ValueError(f"{key} is too long or too deep")
    if isinstance(value, dict):
        for name, item in value.items():
            if not name.isidentifier() or name.startswith("_") or name == "init_cfg":
                raise ValueError(f"{name} is not allowed")
            _check(item, name, depth + 1)
    elif isinstance(value, list):
        for item in value:
            _check(item, key, depth + 1)
    elif isinstance(value, str):
        if not (_is_ours(value) if key == "type" else value in ALLOWED_TEXT.get(key, ())):
            raise ValueError(f"{key}={value[:80]!r} is not a part of obb-plugins")
    elif value is not None and not abs(value) <= LARGEST.get(key, LARGEST_NUMBER):
        raise ValueError(f"{key}={value} is too large")
