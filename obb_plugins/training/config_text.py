"""The config.py that `obb train` writes and then runs."""

import re
from typing import Any

from obb_plugins.models.sizes import SIZES
from obb_plugins.training.plan import Plan, Request
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures.task import Task
from obb_runtime.utils.shipped import CONFIGS

BASES = {
    Task.AERIAL: ("fast.py", "LabelledFolderDataset"),
    Task.BOTTOM_FACE: ("fast_bfq.py", "BFQDataset"),
}
SYMMETRIC_BASE = "fast_symmetric.py"
TEMPLATE = """\
# Written by `obb train`. To run it again: mim train mmrotate config.py
_base_ = [{base}]

data_root = __import__("os").environ.get("DATA_ROOT", {data_root})
classes = {classes}
train_cfg = dict(minutes={minutes}, epochs={epochs})
scale = {scale}  # images are resized by this first
crop = {crop}  # the side of a training sample

model = dict(
{network})
optim_wrapper = dict(optimizer=dict(lr={learning_rate}))
auto_scale_lr = dict(base_batch_size={batch_size})
default_hooks = dict(model_file=dict(metres_per_pixel={metres_per_pixel}))
{fine_tuning}
dataset = dict(type={dataset}, data_root=data_root, classes=classes, scale=scale)
dataset.update(front={front}, labels={labels})
pipeline = _base_.train_dataloader.dataset.pipeline
view = next(step for step in pipeline if step.type == "RandomView")
view.update(size=crop, by_size={by_size})
train_dataloader = dict(
    batch_size={batch_size}, dataset=dict(split="train", crop=crop, pipeline=pipeline, **dataset)
)
{validation}
"""
VALIDATION = """\
val_dataloader = dict(dataset=dict(split="val", tile={tile}, stride={tile_stride}, **dataset))
test_dataloader = val_dataloader"""
NO_VALIDATION = """\
# There are no images to spare for validation.
val_cfg = val_dataloader = val_evaluator = test_cfg = test_dataloader = test_evaluator = None"""


def config_text(data: LabelledSet, request: Request, plan: Plan) -> str:
    base, dataset = BASES[data.task]
    settings = {
        **request._asdict(),
        **plan._asdict(),
        "base": str(CONFIGS / "_base_" / (SYMMETRIC_BASE if plan.is_symmetric else base)),
        "dataset": dataset,
        "data_root": str(request.data.absolute()),
        "classes": data.class_options,
    }
    values = {name: _literal(value) for name, value in settings.items()}
    start = request.start and _literal(str(request.start.absolute()))
    hook = f'dict(type="FineTuneHook", path={start}, prune={request.model in SIZES})'
    values.update(
        network="".join(f"    {name}={_call(part)},\n" for name, part in plan.network.items()),
        fine_tuning=f"custom_hooks = [{hook}]\n" if start else "",
        validation=VALIDATION.format(**values) if data.part("val").images else NO_VALIDATION,
    )
    return TEMPLATE.format(**values)


def _call(settings: dict[str, Any]) -> str:
    return f"dict({', '.join(f'{name}={_literal(value)}' for name, value in settings.items())})"


def _literal(value: Any) -> str:
    """Python source. MMEngine expands {{...}} even in a string, so such braces are escaped."""
    return re.sub(r"(?<=\{)\{", r"\\x7b", repr(value))
