"""Saying in one message what is wrong with the OpenMMLab packages, and what to install."""

from __future__ import annotations

import importlib

from obb_runtime.errors import InputError

NEEDED = ("torch", "torchvision", "mmengine", "mmcv", "mmcv._ext", "mmdet", "mmrotate.registry")
CAUSES = {
    "mmcv._ext": "mmcv lacks its compiled operators, or they were built for another torch",
    "mmrotate.registry": "MMRotate is missing or is 0.x",
}


def check_host() -> None:
    for module in NEEDED:
        try:
            importlib.import_module(module)
        except (ImportError, AssertionError, RuntimeError) as error:  # they assert their versions
            cause = CAUSES.get(module, f"{module} cannot be imported")
            raise InputError(
                f"This needs torch and MMRotate 1.x, but {cause} ({error}). Run `make setup` in "
                "the obb-plugins folder, or install torchvision, mmcv 2 with its operators, "
                "mmdet 3 and mmrotate==1.0.0rc1. An exported model needs none of them."
            ) from None
