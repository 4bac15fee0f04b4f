"""The two tables that everything passes around: labelled objects and detections."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from obb_runtime.structures import geometry


@dataclass(frozen=True, eq=False)
class Objects:
    """One row per object. Index it like an array, with a mask, a slice or indices.

    Seen from above, a quad outlines its object. Seen from a pole it is the bottom face, and
    `boxes` holds the (N, 4) upright bounds of the whole vehicles.
    """

    quads: np.ndarray  # (N, 4, 2), ordered as in `geometry`
    labels: np.ndarray  # (N,) indices into a list of class names
    has_front: np.ndarray  # (N,) False where edge 0-1 is just an edge
    if TYPE_CHECKING:
        # A field of each subclass, where it can come last and have a default.
        @property
        def boxes(self) -> np.ndarray | None: ...

    def __post_init__(self) -> None:
        for name, column in self._columns().items():
            shape = (len(self), *{"quads": (4, 2), "boxes": (4,)}.get(name, ()))
            if column.shape != shape:
                raise ValueError(f"{name} has shape {column.shape}, but should have {shape}")

    def __len__(self) -> int:
        return len(self.quads)

    def __getitem__(self, rows: Any) -> Self:
        return replace(self, **{name: column[rows] for name, column in self._columns().items()})

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """The rows of one or more tables, in order."""
        filled = [part for part in parts if len(part)] or parts[-1:]
        columns = {n: np.concatenate([vars(p)[n] for p in filled]) for n in filled[0]._columns()}
        return cls(**columns)

    def _columns(self) -> dict[str, np.ndarray]:
        return {name: column for name, column in vars(self).items() if column is not None}

    def moved(self, matrix: np.ndarray) -> Self:
        """These objects after an affine transform of the image."""
        moved = {"quads": geometry.transform_quads(self.quads, matrix)}
        if self.boxes is not None:
            moved["boxes"] = geometry.transform_bounds(self.boxes, matrix)
        return replace(self, **moved)

    def with_fronts_in(self, fronted: Collection[str], classes: Sequence[str]) -> Self:
        """These objects, with no front outside the `fronted` classes."""
        has_one = np.array([name in fronted for name in classes], bool)
        return replace(self, has_front=self.has_front & has_one[self.labels])

    @property
    def extents(self) -> np.ndarray:
        """(N, 4, 2) outlines of what is seen of each object, by which overlap is judged."""
        return self.quads if self.boxes is None else geometry.quads_from_bounds(self.boxes)

    @property
    def bounds(self) -> np.ndarray:
        """(N, 4) upright bounds of the extents."""
        return geometry.bounds(self.extents)

    def reach_into(self, size_wh: tuple[int, int]) -> np.ndarray:
        """A mask of the objects whose bounds overlap an image of this size."""
        bounds = self.bounds
        return np.all((bounds[:, 2:] > 0) & (bounds[:, :2] < size_wh), axis=1)

    def centred_in(self, size_wh: tuple[int, int]) -> np.ndarray:
        centres = geometry.centres(self.extents)
        return np.all((centres >= 0) & (centres < size_wh), axis=1)

    @property
    def headings(self) -> np.ndarray:
        """Radians, clockwise on screen from +x, and NaN where there is no front."""
        return np.where(self.has_front, geometry.headings(self.quads), np.nan)


@dataclass(frozen=True, eq=False)
class Annotations(Objects):
    """What a person or a tool labelled in one image."""

    difficult: np.ndarray  # (N,) True for objects that scoring ignores
    boxes: np.ndarray | None = None

    @classmethod
    def empty(cls) -> Annotations:
        return cls(np.zeros((0, 4, 2)), np.zeros(0, int), np.zeros(0, bool), np.zeros(0, bool))


@dataclass(frozen=True, eq=False)
class Detections(Objects):
    """What a model found in one image."""

    scores: np.ndarray  # (N,) in [0, 1]
    boxes: np.ndarray | None = None

    @classmethod
    def empty(cls) -> Detections:
        return cls(np.zeros((0, 4, 2)), np.zeros(0, int), np.zeros(0, bool), np.zeros(0))
