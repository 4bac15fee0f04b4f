"""Everything that uses a model. Nothing here imports torch or OpenMMLab at module level."""

from typing import TYPE_CHECKING, Any

from obb_runtime.errors import InputError
from obb_runtime.utils.extras import import_extra

if TYPE_CHECKING:
    from obb_runtime.inference.detector import Detector

__all__ = ["Detector", "InputError"]
__version__ = "0.3.0"


def __getattr__(name: str) -> Any:
    # Importing OpenCV and shapely only when asked keeps `obb --help` quick.
    if name != "Detector":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_extra("obb_runtime.inference.detector", "deploy", "Detector").Detector
