"""The sizes of the fast network."""

from typing import Any, NamedTuple

STRIDES = (8, 16, 32, 64)
# A level at stride 64 takes a fifth stage, which has this many more channels than the fourth.
FIFTH_STAGE_GROWTH = 32
# `SymmetryHook` spends eight channels on each kernel, and two kernels are too few for a stem.
LEAST_TIED_STEM = 32

type Network = dict[str, dict[str, Any]]


class Size(NamedTuple):
    channels: tuple[int, ...]  # of the stages at strides 4 to 32, as is the next
    blocks: tuple[int, ...]
    neck_blocks: int

    @classmethod
    def of(cls, network: Network) -> Size | None:
        """From a model's description, if that is of a fast network of four stages, unrefined."""
        backbone, neck = network["backbone"], network["neck"]
        is_fast = (backbone["type"], neck["type"]) == ("FastBackbone", "TopDownNeck")
        if not is_fast or network["bbox_head"].get("refiner"):
            return None
        if len(backbone.get("channels", ())) != 4 or "blocks" not in backbone:
            return None
        return cls(backbone["channels"], backbone["blocks"], neck.get("blocks", 2))

    def holds(self, other: Size) -> bool:
        mine, theirs = ([*one.channels, *one.blocks, one.neck_blocks] for one in (self, other))
        return all(own >= wanted for own, wanted in zip(mine, theirs))

    def for_symmetry(self) -> Size:
        return self._replace(channels=(max(self.channels[0], LEAST_TIED_STEM), *self.channels[1:]))

    def network(self, levels: int) -> Network:
        """The settings of a config's `model`, with outputs at that many strides."""
        channels, blocks = list(self.channels), list(self.blocks)
        if levels == len(STRIDES):
            channels.append(channels[-1] + FIFTH_STAGE_GROWTH)
            blocks.append(blocks[-1])
        return {
            "data_preprocessor": {"size_divisor": STRIDES[len(channels) - 2]},
            "backbone": {"channels": channels, "blocks": blocks},
            "neck": {"in_channels": channels[1:], "levels": levels, "blocks": self.neck_blocks},
            "bbox_head": {"in_channels": channels[1:][:levels], "strides": list(STRIDES[:levels])},
        }


SIZES = {
    "small": Size((16, 48, 64, 96), (0, 1, 2, 1), 1),
    "medium": Size((32, 64, 96, 128), (1, 2, 2, 1), 2),
    "large": Size((32, 64, 128, 192), (1, 3, 3, 2), 3),
}


def symmetric_network(size: str, levels: int) -> Network:
    """For the configs that train with `SymmetryHook`."""
    return SIZES[size].for_symmetry().network(levels)
