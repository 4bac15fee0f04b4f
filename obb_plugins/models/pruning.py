"""Channel pruning of the fast network, by batch norms' scales (Liu et al., 2017)."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

import torch
from torch import Tensor

type Weights = Mapping[str, Tensor]


def pruned(weights: Weights, like: Weights) -> dict[str, Tensor]:
    """The strongest channels of a wider or deeper network, in the shapes of `like`.

    Layers whose outputs are added together keep the same channels. A stage keeps its first
    residual blocks, and the neck its last ones, which the head reads.
    """
    depth = _neck_depth(like)
    dropped = _neck_depth(weights) - depth
    sources = {name: weights[_shifted(name, dropped)] for name in like}
    scales, widths = defaultdict(list), {}
    for name in (name for name in like if name.endswith("norm.weight")):
        stream = _streams(name, depth)[0]
        scales[stream].append(sources[name].abs())
        widths[stream] = len(like[name])
    kept = {
        stream: torch.stack(parts).sum(dim=0).topk(widths[stream]).indices.sort().values
        for stream, parts in scales.items()
    }
    for name, tensor in sources.items():
        written, read = _streams(name, depth)
        tensor = tensor[kept[written]] if tensor.dim() and written in kept else tensor
        sources[name] = tensor[:, kept[read]] if tensor.dim() == 4 and read in kept else tensor
    return sources


def _streams(name: str, neck_depth: int) -> tuple[Hashable, Hashable]:
    """The sets of channels that a layer writes and reads: a stage's, or a block's of the neck."""
    match name.split("."):
        case "backbone", "stages", stage, block, *_:
            return int(stage), int(stage) - (block == "0")
        case "neck", "reducers", level, *_:
            return int(level) + 1, int(level) + 2
        case "neck", "outputs", level, block, *_:
            return (level, int(block)), (level, int(block) - 1) if int(block) else int(level) + 1
        case "bbox_head", "layers", level, _:
            return None, (level, neck_depth - 1)
    return None, None


def _neck_depth(weights: Weights) -> int:
    return len({name.split(".")[3] for name in weights if name.startswith("neck.outputs.")})


def _shifted(name: str, blocks: int) -> str:
    match name.split("."):
        case "neck", "outputs", level, block, *rest:
            return ".".join(["neck", "outputs", level, str(int(block) + blocks), *rest])
    return name
