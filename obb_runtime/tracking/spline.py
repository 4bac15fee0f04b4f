"""Fitting a smooth curve through noisy points in time."""

import math

import numpy as np
from scipy import sparse
from scipy.interpolate import BSpline
from scipy.sparse.linalg import spsolve

KNOT_SECONDS = 0.3
# Points further off than this many standard deviations count for less and less.
OUTLIER_DEVIATIONS = 2.0
ROUNDS = 3
SECOND_DIFFERENCE = (1.0, -2.0, 1.0)
THIRD_DIFFERENCE = (1.0, -3.0, 3.0, -1.0)


def robust_spline(
    times: np.ndarray, points: np.ndarray, weights: np.ndarray, second: float, third: float
) -> BSpline:
    """The likeliest cubic spline through (N, 2) points with (N, 2, 2) inverse covariances.

    `second` and `third` are the usual sizes of its derivatives. With noise in those, this is a
    Kalman smoother, solved at once and not frame by frame.
    """
    spans = math.floor(np.ptp(times) / KNOT_SECONDS) + 1
    knots = times.min() + KNOT_SECONDS * np.arange(-3, spans + 4)
    basis = sparse.kron(BSpline.design_matrix(times, knots, 3, extrapolate=True), np.eye(2), "csr")
    prior = _penalty(SECOND_DIFFERENCE, second, spans) + _penalty(THIRD_DIFFERENCE, third, spans)
    shares, rows = np.ones(len(times)), np.arange(len(times) + 1)
    for _ in range(ROUNDS):
        weighted = basis.T @ sparse.bsr_array((weights * shares[:, None, None], rows[:-1], rows))
        values = spsolve((weighted @ basis + prior).tocsc(), weighted @ points.ravel())
        errors = (basis @ values).reshape(-1, 2) - points
        shares = 1 / (1 + np.vecdot(errors, np.matvec(weights, errors)) / OUTLIER_DEVIATIONS**2)
    return BSpline(knots, values.reshape(-1, 2), 3)


def _penalty(difference: tuple[float, ...], usual: float, spans: int) -> sparse.sparray:
    """The quadratic form of one derivative, on coefficients that alternate between x and y."""
    order, coefficients = len(difference) - 1, spans + 3
    shape = 2 * (coefficients - order), 2 * coefficients
    rows = sparse.diags_array(difference, offsets=2 * np.arange(order + 1), shape=shape)
    return rows.T @ rows / (usual**2 * KNOT_SECONDS ** (2 * order - 1))
