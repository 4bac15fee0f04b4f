"""Saying in one message what is wrong with the OpenMMLab packages, and what to install."""

import importlib

from obb_runtime.errors import InputError

NEEDED = ("torch", "torchvision", "mmengine", "mmcv", "mmcv._ext", "mmdet", "mmrotate.registry")
CAUSES = {
    "mmcv._ext": "mmcv lacks its compiled operators, or they were built for another torch",
    "mmrotate.registry": "MMRotate is missing",
}


def check_host() -> None:
    for module in NEEDED:
        try:
            importlib.import_module(module)
        except (ImportError, AssertionError, RuntimeError) as error:  # they assert their versions
            cause = CAUSES.get(module, f"{module} cannot be imported")
            raise InputError(
                f"This needs torch and MMRotate 1.x, but {cause} ({error}). Run `make setup` in "
                "the obb-plugins folder, or install torchvision, onedl-mmcv with its operators, "
                "and onedl-mmrotate. An exported model needs none of them."
            ) from None
