"""One trajectory from the pieces of a journey, with the time between them filled in."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from obb_runtime.structures.geometry import unit_vectors
from obb_runtime.tracking.trajectory import SAMPLED, Trajectory

# A cubic with steeper ends than this, against its mean slope, would go back on itself.
STEEPEST_END = 3


def joined(pieces: Sequence[Trajectory], rate: float) -> Trajectory:
    """The piece that was seen longest gives the class and the size."""
    pieces = sorted(pieces, key=lambda piece: piece.frames[0])
    whole = reduce(lambda first, second: _followed_by(first, second, rate), pieces)
    main = max(pieces, key=lambda piece: piece.is_seen.sum())
    count = sum(piece.pieces for piece in pieces)
    return replace(whole, label=main.label, kind=main.kind, size_lw=main.size_lw, pieces=count)


def _followed_by(first: Trajectory, second: Trajectory, rate: float) -> Trajectory:
    if second.frames[-1] <= first.frames[-1]:
        return first
    second = second.take(second.frames > first.frames[-1])
    if math.cos(second.axes[0] - first.axes[-1]) < 0:  # one that only stood may face either way
        if second.is_parked:
            second = replace(second, axes=second.axes + math.pi)
        elif first.is_parked:
            first = replace(first, axes=first.axes + math.pi)
    parts = first, _bridge(first, second, rate), second
    columns: dict[str, Any] = {
        name: np.concatenate([getattr(part, name) for part in parts]) for name in SAMPLED
    }
    columns["axes"] = np.unwrap(columns["axes"])
    return replace(first, **columns, has_front=first.has_front or second.has_front)


def _bridge(first: Trajectory, second: Trajectory, rate: float) -> Trajectory:
    """Along a curve that leaves and arrives the way that they face."""
    ends = np.array([first.centres[-1], second.centres[0]])
    times, metres = np.array([first.seconds[-1], second.seconds[0]]), math.dist(*ends)
    axes = np.unwrap([first.axes[-1], second.axes[0]])
    way = CubicHermiteSpline([0, 1], ends, metres * unit_vectors(axes))
    paces = np.array([first.speeds[-1], second.speeds[0]]) / max(metres, 1e-6)
    progress = CubicHermiteSpline(times, [0, 1], paces.clip(max=STEEPEST_END / np.ptp(times)))
    frames = np.arange(first.frames[-1] + 1, second.frames[0])
    shares = progress(frames / rate)
    return replace(
        first,
        frames=frames,
        seconds=frames / rate,
        centres=way(shares),
        velocities=way(shares, 1) * progress(frames / rate, 1)[:, None],
        accelerations=way(shares, 1) * progress(frames / rate, 2)[:, None],
        axes=np.interp(shares, [0, 1], axes),
        bounds=first.bounds[-1] + shares[:, None] * (second.bounds[0] - first.bounds[-1]),
        is_seen=np.zeros(len(frames), bool),
    )
