"""Corners and the exact, differentiable IoU of rotated boxes, in plain torch for any device."""

import torch
from torch import Tensor

from obb_runtime.structures.geometry import CORNER_STEPS

# An edge that moves less than this along an axis, in pixels, counts as parallel to the other.
PARALLEL = 1e-6
# Keeps the IoU of two boxes without area at zero.
SMALLEST_UNION = 1e-6


def corners(centres: Tensor, sizes_lw: Tensor, directions: Tensor) -> Tensor:
    """(..., 2) centres, (length, width) and unit headings -> (..., 4, 2) ordered quads."""
    ahead = directions * sizes_lw[..., :1]
    right = torch.stack([-directions[..., 1], directions[..., 0]], dim=-1) * sizes_lw[..., 1:]
    steps = centres.new_tensor(CORNER_STEPS)
    offsets = steps[:, :1] * ahead.unsqueeze(-2) + steps[:, 1:] * right.unsqueeze(-2)
    return centres.unsqueeze(-2) + offsets


def unit_vectors(angles: Tensor) -> Tensor:
    return torch.stack([angles.cos(), angles.sin()], dim=-1)


def rotated_iou(first: Tensor, second: Tensor) -> Tensor:
    """IoU of first[i] with second[i], both (N, 5): cx, cy, length, width, heading.

    In the second box's frame, clamping the first box's outline to the second leaves an outline
    that encloses exactly their intersection. Its area is the integral of x dy, edge by edge.
    That is continuous in the inputs, so coinciding edges need no special case. Half precision
    cannot hold these areas, so the work is in float32 or better.
    """
    dtype = torch.promote_types(first.dtype, torch.float32)
    first, second = first.to(dtype), second.to(dtype)
    (dx, dy), cos, sin = (first[:, :2] - second[:, :2]).T, second[:, 4].cos(), second[:, 4].sin()
    centres = torch.stack([dx * cos + dy * sin, dy * cos - dx * sin], dim=1)
    outline = corners(centres, first[:, 2:4], unit_vectors(first[:, 4] - second[:, 4]))
    (x0, y0), (x1, y1) = outline.unbind(2), outline.roll(-1, dims=1).unbind(2)
    half_length, half_width = second[:, 2:3] / 2, second[:, 3:4] / 2

    # Only the part of an edge between the second box's sides moves in y once it is clamped.
    entry_y, exit_y = y0.clamp(-half_width, half_width), y1.clamp(-half_width, half_width)
    rise = _nonzero(y1 - y0)
    entry_x = x0 + (x1 - x0) * ((entry_y - y0) / rise).clamp(0, 1)
    exit_x = x1 + (x1 - x0) * ((exit_y - y1) / rise).clamp(-1, 0)

    # The mean of the clamped x: a ramp from `start` to `end`, with a flat run at each end.
    start, end = entry_x.clamp(-half_length, half_length), exit_x.clamp(-half_length, half_length)
    flat_runs = ((start - entry_x) - (exit_x - end)) / _nonzero(exit_x - entry_x)
    mean_x = (start + end + (start - end) * flat_runs) / 2

    shared = (mean_x * (exit_y - entry_y)).sum(dim=1).clamp(min=0)
    union = first[:, 2] * first[:, 3] + second[:, 2] * second[:, 3] - shared
    return (shared / union.clamp(min=SMALLEST_UNION)).clamp(max=1)


def _nonzero(steps: Tensor) -> Tensor:
    return torch.where(steps.abs() < PARALLEL, 1.0, steps)
