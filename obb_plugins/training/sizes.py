"""The sizes of the fast network."""

from typing import Any, NamedTuple

import torch

STRIDES = (8, 16, 32)
# Up to here, the small network's extra steps make up for most of what it lacks.
MOST_MINUTES_FOR_SMALL = 10

type Network = dict[str, dict[str, Any]]


class Size(NamedTuple):
    channels: tuple[int, ...]  # of the stages at strides 4 to 32, as is the next
    blocks: tuple[int, ...]
    neck_blocks: int

    @classmethod
    def of(cls, network: Network) -> Size | None:
        """From a model's description, if that is of a fast network with these four stages."""
        backbone, neck = network["backbone"], network["neck"]
        is_fast = (backbone["type"], neck["type"]) == ("FastBackbone", "TopDownNeck")
        if not is_fast or len(backbone.get("channels", ())) != 4 or "blocks" not in backbone:
            return None
        return cls(backbone["channels"], backbone["blocks"], neck.get("blocks", 2))

    def holds(self, other: Size) -> bool:
        mine, theirs = ([*one.channels, *one.blocks, one.neck_blocks] for one in (self, other))
        return all(own >= wanted for own, wanted in zip(mine, theirs))

    def network(self, levels: int) -> Network:
        """The settings of a config's `model`, with outputs at that many strides."""
        channels = list(self.channels)
        return {
            "backbone": {"channels": channels, "blocks": list(self.blocks)},
            "neck": {"in_channels": channels[1:], "levels": levels, "blocks": self.neck_blocks},
            "bbox_head": {"in_channels": channels[1:][:levels], "strides": list(STRIDES[:levels])},
        }


SIZES = {
    "small": Size((16, 48, 64, 96), (0, 1, 2, 1), 1),
    "medium": Size((32, 64, 96, 128), (1, 2, 2, 1), 2),
    "large": Size((32, 64, 128, 192), (1, 3, 3, 2), 3),
}


def size_for(minutes: float | None) -> Size:
    is_brief = minutes and minutes <= MOST_MINUTES_FOR_SMALL and not torch.cuda.is_available()
    return SIZES["small" if is_brief else "medium"]
