"""Solid things as dense points on their surfaces. Metres: x ahead, y to the side, z up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from chance import blotches

# Points lie this far apart, so that none of a sprite's pixels is missed.
SPACING = 0.035
MATTE, PAINT, GLASS = range(3)
DARK = np.full(3, 0.1)
WHITE = np.ones(3)


class Body(NamedTuple):
    points: np.ndarray
    normals: np.ndarray
    colours: np.ndarray  # for PAINT, a share of the paint's colour
    materials: np.ndarray

    def coat(self, where: np.ndarray, colour: Sequence[float], material: int = MATTE) -> None:
        self.colours[where], self.materials[where] = colour, material

    def take(self, rows: np.ndarray) -> Body:
        return Body(*(column.take(rows, axis=0) for column in self))

    def shifted(self, x: float, y: float = 0) -> Body:
        return self._replace(points=self.points + np.float32((x, y, 0)))


def joined(parts: Sequence[Body]) -> Body:
    """One body, centred over the origin."""
    body = Body(*map(np.concatenate, zip(*parts)))
    return body.shifted(-(body.points[:, 0].min() + body.points[:, 0].max()) / 2)


def steps(start: float, end: float) -> np.ndarray:
    return np.linspace(start, end, max(int(abs(end - start) / SPACING) + 2, 3), dtype=np.float32)


def sheet(
    x: np.ndarray, y: np.ndarray, z: np.ndarray, colour: Sequence[float], material: int = MATTE
) -> Body:
    """A surface from a grid of points. Its normals may point either way."""
    grid = np.stack(np.broadcast_arrays(x, y, z), axis=-1).astype(np.float32)
    normals = np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)).reshape(-1, 3)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
    stains = 1 + 0.02 * blotches(grid.shape, 15).reshape(-1, 1)
    materials = np.full(len(normals), material, np.uint8)
    return Body(grid.reshape(-1, 3), normals, stains * np.float32(colour), materials)


def block(
    along: tuple[float, float],
    width: float,
    up: tuple[float, float],
    colour: Sequence[float],
    material: int = MATTE,
    arch: float = 0.0,
) -> Body:
    """A box with no bottom. Its top rises by `arch` in the middle."""
    x, y, z = steps(*along)[:, None], steps(-width / 2, width / 2), steps(*up)
    faces = [(x, y, up[1] + arch * np.sqrt(1.001 - (2 * y / width) ** 2))]
    faces += [(x, side, z) for side in (y[0], y[-1])]
    faces += [(end, y[:, None], z) for end in along]
    return Body(*map(np.concatenate, zip(*(sheet(*face, colour, material) for face in faces))))


def between(values: np.ndarray, low: float | np.ndarray, high: float | np.ndarray) -> np.ndarray:
    return (values > low) & (values < high)
