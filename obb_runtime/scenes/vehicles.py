"""The six kinds of vehicle, each built from a few tapered blocks."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from obb_runtime.structures.geometry import CORNER_STEPS

Colour = tuple[int, int, int]
GLASS, TYRE, CARGO = (58, 44, 36), (28, 28, 28), (205, 205, 200)
HEADLIGHT, TAIL_LIGHT = (215, 250, 255), (30, 25, 200)
PAINTS = (
    (235, 235, 235), (175, 175, 172), (110, 108, 105), (62, 58, 56),
    (45, 45, 175), (160, 85, 40), (60, 190, 225), (75, 115, 55),
)  # fmt: skip


class Block(NamedTuple):
    """Sizes are shares of the vehicle's: along from -0.5 to 0.5, and up from 0 to 1."""

    along: tuple[float, float]
    up: tuple[float, float]
    width: float = 1.0
    top: Colour | None = None  # None is the vehicle's paint
    sides: Colour | None = None
    slopes: tuple[float, float] = (0, 0)  # how far the top is drawn in at the rear and the front


class Kind(NamedTuple):
    name: str
    size_lwh: tuple[float, float, float]
    share: float  # of all traffic
    blocks: tuple[Block, ...]  # in drawing order, so lower ones first


def _chassis(height: float) -> tuple[Block, ...]:
    axles = (Block((x - 0.07, x + 0.07), (0, height), 1.0, TYRE, TYRE) for x in (-0.3, 0.3))
    return (Block((-0.48, 0.48), (0, height), 0.9, TYRE, TYRE), *axles)


def _lights(height: float) -> tuple[Block, ...]:
    return (
        Block((0.46, 0.5), (height - 0.06, height), 0.85, HEADLIGHT, HEADLIGHT),
        Block((-0.5, -0.465), (height - 0.06, height), 0.85, TAIL_LIGHT, TAIL_LIGHT),
    )


KINDS = (
    Kind("sedan", (4.5, 1.8, 1.45), 0.45, (
        *_chassis(0.2), Block((-0.5, 0.5), (0.2, 0.6)), *_lights(0.6),
        Block((-0.38, 0.22), (0.6, 1), 0.9, sides=GLASS, slopes=(0.08, 0.18)),
    )),
    Kind("truck", (7.5, 2.4, 3.0), 0.13, (
        *_chassis(0.15), Block((-0.5, 0.5), (0.15, 0.4)), *_lights(0.4),
        Block((0.22, 0.46), (0.4, 0.8), 0.95, sides=GLASS, slopes=(0, 0.08)),
        Block((-0.48, 0.18), (0.4, 1), top=CARGO, sides=CARGO),
    )),
    Kind("bus", (11.5, 2.5, 3.1), 0.09, (
        *_chassis(0.12), Block((-0.5, 0.5), (0.12, 0.45)), *_lights(0.45),
        Block((-0.48, 0.48), (0.45, 0.92), sides=GLASS, slopes=(0, 0.06)),
        Block((0.1, 0.3), (0.92, 1), 0.6, CARGO, CARGO),
    )),
    Kind("tractor", (6.0, 2.5, 3.3), 0.09, (
        *_chassis(0.3), Block((-0.35, -0.15), (0.3, 0.34), 0.45, CARGO, TYRE),
        Block((0.05, 0.5), (0.15, 0.55)),
        Block((0.05, 0.48), (0.55, 1), sides=GLASS, slopes=(0, 0.1)),
    )),
    Kind("trailer", (12.5, 2.5, 3.8), 0.09, (
        Block((-0.5, -0.15), (0, 0.3), 1.0, TYRE, TYRE),
        Block((-0.5, -0.47), (0.24, 0.3), 1.0, TAIL_LIGHT, TAIL_LIGHT),
        Block((-0.47, 0.44), (0.3, 1)), Block((0.44, 0.5), (0.55, 0.95), 0.6, GLASS, GLASS),
    )),
    Kind("motorbike", (2.2, 0.85, 1.5), 0.15, (
        Block((-0.5, 0.5), (0, 0.4), 0.3, TYRE, TYRE), Block((-0.42, 0.35), (0.4, 0.55), 0.55),
        Block((0.25, 0.38), (0.55, 0.65), 1.0, HEADLIGHT, HEADLIGHT),
        Block((-0.2, 0.1), (0.55, 1), 0.7, GLASS, GLASS),
    )),
)  # fmt: skip
CLASSES = [kind.name for kind in KINDS]


@dataclass(frozen=True)
class Vehicle:
    label: int
    size_lwh: np.ndarray
    paint: Colour
    x: float = 0.0
    y: float = 0.0
    heading: float = 0.0

    def to_world(self, shares: np.ndarray) -> np.ndarray:
        """(..., 3) shares ahead, to the right and up -> metres."""
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        axes = np.array([[cos, sin, 0], [sin, -cos, 0], [0, 0, 1]])
        return shares * self.size_lwh @ axes + (self.x, self.y, 0)

    @property
    def footprint(self) -> np.ndarray:
        """(4, 3) ground corners, front-left first."""
        return self.to_world(np.column_stack([CORNER_STEPS, np.zeros(4)]))

    @cached_property
    def block_corners(self) -> np.ndarray:
        """(blocks, 8, 3): four corners below and four above, each in the footprint's order."""
        shares = []
        for block in KINDS[self.label].blocks:
            for up, (rear_in, front_in) in zip(block.up, ((0, 0), block.slopes)):
                rear, front = block.along[0] + rear_in, block.along[1] - front_in
                side = block.width / 2
                shares += [
                    (front, -side, up),
                    (front, side, up),
                    (rear, side, up),
                    (rear, -side, up),
                ]
        return self.to_world(np.array(shares).reshape(-1, 8, 3))


def random_vehicle(rng: np.random.Generator) -> Vehicle:
    label = int(rng.choice(len(KINDS), p=[kind.share for kind in KINDS]))
    size = np.array(KINDS[label].size_lwh) * rng.uniform(0.92, 1.08, 3)
    return Vehicle(label, size, PAINTS[rng.integers(len(PAINTS))])
