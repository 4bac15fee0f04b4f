"""What a model file may say of its network.

MMEngine would import any dotted `type`, and `init_cfg` can name a pickle, so neither gets through.
"""

from typing import Any

from mmrotate.registry import MODELS, TASK_UTILS

from obb_runtime.utils.choices import PRETRAINED

NETWORK_PARTS = ("data_preprocessor", "backbone", "neck", "bbox_head")
# Each of these only builds layers from its settings.
STOCK_PARTS = (
    "mmdet.CSPNeXt", "mmdet.Darknet", "mmdet.MobileNetV2", "mmdet.ResNeXt", "mmdet.ResNet",
    "mmdet.ResNetV1d", "mmdet.CSPNeXtPAFPN", "mmdet.ChannelMapper", "mmdet.FPN", "mmdet.PAFPN",
    "BN", "GN", "SyncBN", "LeakyReLU", "ReLU", "ReLU6", "SiLU", "Swish",
)  # fmt: skip
ALLOWED_TEXT = {
    "type": STOCK_PARTS,
    "name": tuple(PRETRAINED.values()),
    "reduction": ("mean", "sum", "none"),
    "arch": ("P5", "P6"),
    "style": ("pytorch", "caffe"),
    "add_extra_convs": ("on_input", "on_lateral", "on_output"),
}
LARGEST_NUMBER = 4096
LONGEST_LIST = 32
DEEPEST = 5
# These multiply the number of layers, or the padding of every image.
LARGEST = {
    "blocks": 32, "deepen_factor": 4, "depth": 4, "num_csp_blocks": 32, "num_outs": 8,
    "size_divisor": 256,
}  # fmt: skip


def described(model: dict[str, Any]) -> dict[str, Any]:
    """A config's network, without what only says where its first weights came from."""
    return {part: _without_starts(model.get(part)) for part in NETWORK_PARTS}


def _without_starts(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        name: _without_starts(item)
        for name, item in value.items()
        if name != "init_cfg" and not (name == "pretrained" and isinstance(item, str))
    }


def check_network(network: dict[str, Any]) -> None:
    """Raises ValueError for one that is not safe to build."""
    _check(network)
    if set(network) != set(NETWORK_PARTS):
        raise ValueError(f"its parts are {list(network)}")


def _check(value: Any, key: str = "", depth: int = 0) -> None:
    if depth > DEEPEST or (isinstance(value, list | tuple | dict) and len(value) > LONGEST_LIST):
        raise ValueError(f"{key} is too long or too deep")
    if isinstance(value, dict):
        for name, item in value.items():
            if not name.isidentifier() or name.startswith("_") or name == "init_cfg":
                raise ValueError(f"{name} is not allowed")
            # A stock depth, such as ResNet's 50, picks from a table and multiplies nothing.
            is_choice = name == "depth" and value.get("type") in STOCK_PARTS
            _check(item, "" if is_choice else name, depth + 1)
    elif isinstance(value, list | tuple):
        for item in value:
            _check(item, key, depth + 1)
    elif isinstance(value, str):
        if value not in ALLOWED_TEXT.get(key, ()) and not (key == "type" and _is_ours(value)):
            raise ValueError(f"{key}={value[:80]!r} is not a part that a model file may hold")
    elif value is not None and not abs(value) <= LARGEST.get(key, LARGEST_NUMBER):
        raise ValueError(f"{key}={value} is too large")


def _is_ours(name: str) -> bool:
    part = MODELS.module_dict.get(name) or TASK_UTILS.module_dict.get(name)
    return part is not None and part.__module__.startswith("obb_plugins.")
