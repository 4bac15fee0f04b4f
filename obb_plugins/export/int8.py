"""Quantising a traced network with NNCF. Decoding stays in float."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

from obb_plugins.export.files import is_onnx
from obb_plugins.export.graph import NETWORK_SCOPES
from obb_runtime.inference.backends.graph import inputs_for
from obb_runtime.utils.extras import import_extra


def quantise(model: Any, crops: Sequence[np.ndarray]) -> Any:
    """`model` is an ONNX or an OpenVINO model, and the result is of the same kind."""
    nncf = import_extra("nncf", "export", "INT8")
    nncf.set_log_level(logging.ERROR)
    if is_onnx(model):
        names = [node.name for node in model.graph.node]
    else:
        names = [node.get_friendly_name() for node in model.get_ops()]
    decoding = [name for name in names if not name.startswith(NETWORK_SCOPES)]
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # its progress bars
        return nncf.quantize(
            model,
            nncf.Dataset([inputs_for(crop, 0.1) for crop in crops]),
            subset_size=len(crops),
            ignored_scope=nncf.IgnoredScope(names=decoding, validate=False),
        )
