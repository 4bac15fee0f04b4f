"""The bottom-face paper's eleven encodings."""

from obb_plugins.models.task_modules.bfq_coders.base import BFQCoder, Reference
from obb_plugins.models.task_modules.bfq_coders.corner import CornerCoder
from obb_plugins.models.task_modules.bfq_coders.line import (
    EdgePointCoder,
    LineCoder,
    PerimeterCoder,
)
from obb_plugins.models.task_modules.bfq_coders.psa import PSACoder
