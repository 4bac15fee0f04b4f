"""When two rectangles touch. A box is (..., 5): x, y, length, width and heading."""

import numpy as np


def first_contact(
    first: np.ndarray, second: np.ndarray, step: np.ndarray | None = None
) -> np.ndarray:
    """The share of its (..., 2) step after which the second touches the first, or infinity.

    They touch when their shadows overlap on all four of their axes. With no step it is 0 or never.
    """
    dx, dy = second[..., 0] - first[..., 0], second[..., 1] - first[..., 1]
    turn = second[..., 4] - first[..., 4]
    along, across = abs(np.cos(turn)), abs(np.sin(turn))
    enters, leaves = np.zeros_like(dx), np.ones_like(dx)
    for own, other in ((first, second), (second, first)):
        cos, sin = np.cos(own[..., 4]), np.sin(own[..., 4])
        for x, y, reach in (
            (cos, sin, own[..., 2] + other[..., 2] * along + other[..., 3] * across),
            (-sin, cos, own[..., 3] + other[..., 2] * across + other[..., 3] * along),
        ):
            apart = dx * x + dy * y
            if step is None:
                leaves = np.where(2 * abs(apart) > reach, -1, leaves)
                continue
            pace = step[..., 0] * x + step[..., 1] * y + 1e-12
            middle, half = -apart / pace, reach / 2 / abs(pace)
            enters, leaves = np.maximum(enters, middle - half), np.minimum(leaves, middle + half)
    return np.where(enters <= leaves, enters, np.inf)


def overlap(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.isfinite(first_contact(first, second))
