"""Moving a trajectory from one site's metres to another's, through the pixels that they share."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from obb_runtime.structures.geometry import unit_vectors
from obb_runtime.tracking.trajectory import Trajectory

NUDGE = 0.1  # metres


def regrounded(one: Trajectory, move: Callable[[np.ndarray], np.ndarray]) -> Trajectory | None:
    """`move` takes (..., 2) metres to the new ones, or to NaN. None if nothing of it is left."""
    ahead = unit_vectors(one.axes)
    steps = np.stack([0 * ahead, ahead, ahead[:, ::-1] * (-1, 1), one.velocities])
    centres, *nudged = move(one.centres + NUDGE * steps)
    ahead, aside, velocities = (np.array(nudged) - centres) / NUDGE
    is_placed = np.isfinite(ahead + aside + velocities).all(axis=1)
    if not is_placed.any():
        return None
    stretch = np.median(np.linalg.norm([ahead[is_placed], aside[is_placed]], axis=2), axis=1)
    moved = replace(one, centres=centres, velocities=velocities).take(is_placed)
    axes = np.unwrap(np.arctan2(*ahead[is_placed].T[::-1]))
    return replace(moved, axes=axes, size_lw=one.size_lw * stretch)
