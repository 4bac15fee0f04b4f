"""Where the configs and the ready model are, found without importing the plugin."""

from pathlib import Path

_ROOT = Path(__file__).parents[2]
# Inside the plugin in a wheel, and beside it in a checkout.
_IN_WHEEL = _ROOT / "obb_plugins" / "configs"
CONFIGS = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT / "configs"
READY_NAME = "aerial"
READY_MODEL = _ROOT / "obb_runtime" / "ready" / READY_NAME
READY_WEIGHTS = READY_MODEL / "model.safetensors"


def model_path(model: str | Path) -> Path:
    """The ready model's name stands for it, unless the user has a model of that name."""
    own = Path(model)
    is_model = own.is_file() or any(
        (own / name).exists() for name in ("model.safetensors", "model.xml")
    )
    return READY_MODEL if str(model) == READY_NAME and not is_model else own


def weights_path(model: str | Path) -> Path:
    """What training or exporting starts from. `model` may be a run's folder too."""
    path = model_path(model)
    return path / READY_WEIGHTS.name if (path / READY_WEIGHTS.name).is_file() else path
