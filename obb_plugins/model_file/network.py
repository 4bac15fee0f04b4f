"""Building the network that a model file describes, without trusting the file."""

import io
from contextlib import redirect_stdout
from pathlib import Path

import torch
from mmengine.registry import DefaultScope
from mmrotate.registry import MODELS

from obb_plugins.model_file.description import check_network
from obb_plugins.model_file.weights import read_model
from obb_plugins.models.detector import QuadDetector
from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import ModelCard


def open_model(path: Path) -> tuple[QuadDetector, ModelCard]:
    weights, card = read_model(path)
    try:
        check_network(card.network)
        with torch.device("meta"):  # takes no memory, however large the description
            shapes = {name: tensor.shape for name, tensor in _build(card).state_dict().items()}
        if shapes != {name: tensor.shape for name, tensor in weights.items()}:
            raise ValueError("its weights do not fit it")
        detector = _build(card)
        if detector.bbox_head.num_classes != len(card.classes):
            raise ValueError("its head and its list of classes differ in length")
    except (TypeError, ValueError, KeyError, IndexError, RuntimeError, AssertionError) as error:
        raise InputError(f"{path}: describes a network that is refused: {error}") from error
    detector.load_state_dict(weights)
    return detector.eval(), card


def _build(card: ModelCard) -> QuadDetector:
    # The first build imports the host's datasets, which print the optional parts that they lack.
    with DefaultScope.overwrite_default_scope("mmrotate"), redirect_stdout(io.StringIO()):
        return MODELS.build({"type": "QuadDetector", **card.network})
