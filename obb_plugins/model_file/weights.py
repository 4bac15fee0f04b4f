"""model.safetensors: weights and a JSON description, with no pickle and no Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
from mmengine.runner import CheckpointLoader
from torch import Tensor

from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import METADATA_KEY, ModelCard
from obb_runtime.utils.output import replacing


def save_model(path: Path, weights: Mapping[str, Tensor], card: ModelCard) -> None:
    tensors = {name: tensor.detach().cpu().contiguous() for name, tensor in weights.items()}
    with replacing(path) as partial:
        partial.write_bytes(safetensors.torch.save(tensors, {METADATA_KEY: card.to_json()}))


def read_model(path: Path) -> tuple[dict[str, Tensor], ModelCard]:
    try:
        with safetensors.safe_open(path, framework="pt") as file:
            card = ModelCard.from_json((file.metadata() or {}).get(METADATA_KEY), path)
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            return {n: w.float() if w.is_floating_point() else w for n, w in weights.items()}, card
    except (OSError, safetensors.SafetensorError) as error:
        raise InputError(f"{path}: not a whole safetensors file ({error})") from error


@CheckpointLoader.register_scheme(prefixes=r"(?!\w+://).*\.safetensors$", force=True)
def load_as_checkpoint(filename: str, map_location: Any = None) -> dict[str, Any]:
    """Lets `mim test --checkpoint` and `load_from` take a model file."""
    weights, card = read_model(Path(filename))
    meta: dict[str, Any] = {
        "classes": tuple(card.classes),
        "front_classes": tuple(card.front_classes),
    }
    meta["scale"] = card.scale
    return {"state_dict": weights, "meta": {"dataset_meta": meta}}
