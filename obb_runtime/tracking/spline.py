"""Fitting a smooth curve through noisy points in time."""

import math
from itertools import combinations_with_replacement

import numpy as np
from scipy.interpolate import BSpline
from scipy.linalg import solveh_banded

KNOT_SECONDS = 0.3
# Points further off than this many standard deviations count for less and less.
OUTLIER_DEVIATIONS = 2.0
ROUNDS = 3
SECOND_DIFFERENCE = (1.0, -2.0, 1.0)
THIRD_DIFFERENCE = (1.0, -3.0, 3.0, -1.0)
BANDS = 8
LOWER = np.tril_indices(BANDS)


def robust_spline(
    times: np.ndarray, points: np.ndarray, weights: np.ndarray, second: float, third: float
) -> BSpline:
    """The likeliest cubic spline through (N, 2) points with (N, 2, 2) inverse covariances.

    `second` and `third` are the usual sizes of its derivatives. With noise in those, this is a
    Kalman smoother, solved at once and not frame by frame.
    """
    spans = math.floor(np.ptp(times) / KNOT_SECONDS) + 1
    knots = times.min() + KNOT_SECONDS * np.arange(-3, spans + 4)
    design = BSpline.design_matrix(times, knots, 3, extrapolate=True)
    # Each point rests on four coefficients of each coordinate, and those alternate x and y.
    basis, columns = design.data.reshape(-1, 4), 2 * design.indices[::4, None] + np.arange(BANDS)
    size = 2 * (spans + 3)
    rows = np.einsum("nk,ij->nikj", basis, np.eye(2)).reshape(-1, 2, BANDS)
    pulls = rows.mT @ weights
    stiffness, loads = (pulls @ rows)[:, LOWER[0], LOWER[1]], np.matvec(pulls, points)
    cells = (LOWER[0] - LOWER[1]) * size + columns[:, LOWER[1]]
    prior = _penalty(SECOND_DIFFERENCE, second, size) + _penalty(THIRD_DIFFERENCE, third, size)
    shares = np.ones((len(times), 1))
    for _ in range(ROUNDS):
        bands = np.bincount(cells.ravel(), (shares * stiffness).ravel(), BANDS * size)
        load = np.bincount(columns.ravel(), (shares * loads).ravel(), size)
        values = solveh_banded(bands.reshape(BANDS, size) + prior, load, lower=True)
        errors = np.matvec(rows, values[columns]) - points
        squares = np.vecdot(errors, np.matvec(weights, errors))[:, None]
        shares = 1 / (1 + squares / OUTLIER_DEVIATIONS**2)
    return BSpline(knots, values.reshape(-1, 2), 3)


def _penalty(difference: tuple[float, ...], usual: float, size: int) -> np.ndarray:
    """The lower bands of one derivative's quadratic form."""
    order, bands = len(difference) - 1, np.zeros((BANDS, size))
    for low, high in combinations_with_replacement(range(order + 1), 2):
        own = slice(2 * low, size - 2 * (order - low))
        bands[2 * (high - low), own] += difference[low] * difference[high]
    return bands / (usual**2 * KNOT_SECONDS ** (2 * order - 1))
