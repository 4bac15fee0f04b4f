"""The cells that a head predicts from, numbered in one flat order."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor


class Priors(NamedTuple):
    cells: Tensor  # (N, 2) column and row
    strides: Tensor  # (N, 1) pixels per cell
    slots: Tensor  # (N,) level * anchors per cell + anchor


class Grid:
    """Priors run by level, then row, then column, then anchor. `describe` undoes `number`."""

    def __init__(self, maps: Sequence[Tensor], strides: Sequence[int], anchors: int) -> None:
        device = maps[0].device
        self.anchors = anchors
        self.strides = torch.tensor(strides, dtype=torch.float32, device=device)
        # Stacked, as torch.tensor would fix the sizes when the network is traced.
        sides = [
            torch.scalar_tensor(m.shape[axis], dtype=torch.long) for m in maps for axis in (3, 2)
        ]
        self.sizes_wh = torch.stack(sides).view(-1, 2).to(device)
        counts = self.sizes_wh[:, 0] * self.sizes_wh[:, 1] * anchors
        self.starts = counts.cumsum(dim=0) - counts
        self.total = sum(m.shape[2] * m.shape[3] for m in maps) * anchors

    def holds(self, levels: Tensor, cells: Tensor) -> Tensor:
        return ((cells >= 0) & (cells < self.sizes_wh[levels])).all(dim=-1)

    def number(self, levels: Tensor, cells: Tensor, anchors: Tensor | int = 0) -> Tensor:
        position = cells[..., 1] * self.sizes_wh[levels, 0] + cells[..., 0]
        return self.starts[levels] + position * self.anchors + anchors

    def describe(self, numbers: Tensor) -> Priors:
        levels = (numbers[:, None] >= self.starts).sum(dim=1) - 1
        within = numbers - self.starts[levels]
        position, columns = within // self.anchors, self.sizes_wh[levels, 0]
        cells = torch.stack([position % columns, position // columns], dim=1)
        slots = levels * self.anchors + within % self.anchors
        return Priors(cells.float(), self.strides[levels, None], slots)
