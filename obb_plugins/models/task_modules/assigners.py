"""Which priors learn which objects. Memory grows with the objects, never objects times priors."""

from typing import NamedTuple

import torch
from torch import Tensor

from obb_plugins.models.task_modules.grid import Grid
from obb_plugins.models.task_modules.targets import Targets

# Eq. 2 and 3 cannot reach past four times the anchor.
LARGEST_ANCHOR_RATIO = 4
# An object's positive cells fill an ellipse with these shares of its length and width as radii,
ELLIPSE = (0.3, 0.4)
# but at least these many cells, so that the smallest object has one.
SMALLEST_RADII = (0.875, 0.75)
# No positive cell is further than this from the cell that holds the centre.
REACH = 3
# An object moves up a level once its side, by area, is this many cells long.
MOST_CELLS_ACROSS = 8


class Assignment(NamedTuple):
    priors: Tensor  # (N,) numbers in the grid
    targets: Targets  # (N,) the object of each


def assign_by_anchor(
    targets: Targets, grid: Grid, anchors_lw: Tensor, neighbours: bool = True
) -> Assignment:
    """Each anchor within a ratio of four, in the object's cell and its two nearest neighbours."""
    ratios = targets.boxes[:, None, 2:4] / anchors_lw
    misfit = torch.maximum(ratios, 1 / ratios).amax(dim=2)
    fits = (misfit < LARGEST_ANCHOR_RATIO) | (misfit == misfit.amin(dim=1, keepdim=True))
    objects, slots = fits.nonzero().T
    levels = (slots // grid.anchors)[:, None]
    centres = targets.boxes[objects, None, :2] / grid.strides[levels, None]
    towards = torch.where(centres % 1 < 0.5, -1, 1)
    steps = [[0, 0], [1, 0], [0, 1]] if neighbours else [[0, 0]]
    cells = centres.floor().long() + towards * towards.new_tensor(steps)
    priors = grid.number(levels, cells, (slots % grid.anchors)[:, None])
    distances = (cells + 0.5 - centres).norm(dim=2)
    return _nearest_wins(targets, grid, objects, priors, distances, grid.holds(levels, cells))


def assign_by_ellipse(
    targets: Targets, grid: Grid, most_cells_across: float = MOST_CELLS_ACROSS
) -> Assignment:
    """The cells around an object's middle, on the one level that suits its size."""
    boxes = targets.boxes
    sides = boxes[:, 2:4].prod(dim=1, keepdim=True).sqrt()
    levels = (sides > most_cells_across * grid.strides[:-1]).sum(dim=1, keepdim=True)
    centres, sizes = (boxes[:, None, :4] / grid.strides[levels, None]).split(2, dim=2)
    steps = torch.arange(-REACH, REACH + 1, device=boxes.device)
    cells = centres.floor().long() + torch.cartesian_prod(steps, steps)
    (dx, dy), cos, sin = (cells + 0.5 - centres).unbind(2), boxes[:, 4:].cos(), boxes[:, 4:].sin()
    offsets = torch.stack([dx * cos + dy * sin, dy * cos - dx * sin], dim=2)
    radii = torch.maximum(sizes * sizes.new_tensor(ELLIPSE), sizes.new_tensor(SMALLEST_RADII))
    distances = (offsets / radii).square().sum(dim=2)
    chosen = (distances < 1) & grid.holds(levels, cells)
    objects = torch.arange(len(boxes), device=boxes.device)
    return _nearest_wins(targets, grid, objects, grid.number(levels, cells), distances, chosen)


def _nearest_wins(
    targets: Targets, grid: Grid, objects: Tensor, priors: Tensor, distances: Tensor, valid: Tensor
) -> Assignment:
    """Settle (candidates, cells) claims so that each prior has one object."""
    objects, priors = objects[:, None].expand_as(priors)[valid], priors[valid]
    order = distances[valid].argsort(stable=True)
    claims, by_prior = (targets.images[objects] * grid.total + priors)[order].sort(stable=True)
    winners = order[by_prior[claims.diff(prepend=claims.new_tensor([-1])) > 0]]
    return Assignment(priors[winners], targets.take(objects[winners]))
