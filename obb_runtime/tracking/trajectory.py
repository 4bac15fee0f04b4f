"""One road user's smooth way over the ground."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import RoadUser

SAMPLED = (
    "frames", "seconds", "centres", "velocities", "accelerations", "axes", "bounds", "is_seen",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Trajectory:
    """Sampled at frame / rate seconds, with gaps filled. Metres, seconds and radians.

    Where `frames` jumps, it stood all that while as in the sample before.
    """

    label: int
    kind: RoadUser
    size_lw: np.ndarray
    frames: np.ndarray
    seconds: np.ndarray
    centres: np.ndarray
    velocities: np.ndarray
    accelerations: np.ndarray
    axes: np.ndarray  # continuous, and the heading if `has_front`
    has_front: bool
    bounds: np.ndarray  # (N, 4) of what is seen of it, in the reference frame's pixels
    is_seen: np.ndarray  # False in a gap that was filled
    pieces: int = 1  # how many tracks were joined to make it

    def take(self, rows: Any) -> Trajectory:
        return replace(self, **{name: getattr(self, name)[rows] for name in SAMPLED})

    def thinned(self, step: int) -> Trajectory:
        """At `step` times fewer frames a second. One too brief for that keeps its first sample."""
        rows = np.flatnonzero(self.frames % step == 0)
        thin = self.take(rows if len(rows) else [0])
        return replace(thin, frames=thin.frames // step)

    @cached_property
    def is_parked(self) -> bool:
        return bool(np.hypot(*(self.centres - self.centres[0]).T).max() < self.kind.parked_metres)

    @cached_property
    def speeds(self) -> np.ndarray:
        return np.hypot(*self.velocities.T)

    @property
    def fronts(self) -> np.ndarray:
        return geometry.unit_vectors(self.axes)

    @property
    def boxes(self) -> np.ndarray:
        sizes = np.tile(self.size_lw, (len(self.axes), 1))
        return np.column_stack([self.centres, sizes, self.axes])

    def states_at(self, seconds: np.ndarray) -> np.ndarray:
        """(N, 6) boxes and speeds, each carried on from the sample before."""
        then = self.take((np.searchsorted(self.seconds, seconds, "right") - 1).clip(0))
        centres = then.centres + then.velocities * (seconds - then.seconds)[:, None]
        return np.column_stack([centres, then.boxes[:, 2:], then.speeds])


class Track(NamedTuple):
    number: int  # in the order of their starts
    trajectory: Trajectory
