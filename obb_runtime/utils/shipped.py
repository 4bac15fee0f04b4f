"""Where the configs are, found without importing the plugin."""

from pathlib import Path

_ROOT = Path(__file__).parents[2]
# Inside the plugin in a wheel, and beside it in a checkout.
_IN_WHEEL = _ROOT / "obb_plugins" / "configs"
CONFIGS = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT / "configs"
