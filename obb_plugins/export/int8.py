"""Quantising a traced network with NNCF. Decoding stays in float."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import networkx
import numpy as np

from obb_runtime.inference.backends.graph import inputs_for
from obb_runtime.utils.extras import import_extra

CONVOLUTIONS = ("Conv", "Convolution", "GroupConvolution")


def quantise(model: Any, crops: Sequence[np.ndarray]) -> Any:
    """`model` is an ONNX or an OpenVINO model, and the result is of the same kind."""
    nncf = import_extra("nncf", "export", "INT8")
    nncf.set_log_level(logging.ERROR)
    graph = nncf.build_graph(model).get_nx_graph_copy()
    names = dict(graph.nodes(data="node_name"))
    convolutions = [node for node, kind in graph.nodes(data="type") if kind in CONVOLUTIONS]
    after = set().union(*networkx.bfs_layers(graph, convolutions))
    before = set().union(*networkx.bfs_layers(graph.reverse(copy=False), convolutions))
    # The network is what lies between convolutions. The rest pads and decodes.
    decoding = [name for node, name in names.items() if node not in after & before]
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # its progress bars
        return nncf.quantize(
            model,
            nncf.Dataset([inputs_for(crop, 0.1) for crop in crops]),
            subset_size=len(crops),
            ignored_scope=nncf.Scope(names=decoding, validate=False),
        )
