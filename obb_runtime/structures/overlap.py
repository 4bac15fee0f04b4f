"""Exact overlap of quadrilaterals on the CPU, computed only for pairs that are near each other."""

import numpy as np
import shapely

from obb_runtime.structures.geometry import bounds, signed_areas

# Small enough for the (4, 4, pairs) temporaries to stay in the processor's cache.
PAIRS_PER_PASS = 1024


def envelopes(quads: np.ndarray) -> np.ndarray:
    """Shapely geometries with the quads' bounds, for an STRtree."""
    return shapely.linestrings(bounds(quads).reshape(-1, 2, 2))


def nearby_pairs(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Indices of the pairs whose upright bounds meet."""
    in_first, in_second = shapely.STRtree(envelopes(second)).query(envelopes(first))
    return in_first, in_second


def paired_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """IoU of first[i] with second[i], for any simple quads of either winding. (N, 4, 2) -> (N,)."""
    origin = first[:, :1].astype(np.float64)
    first, second = first - origin, second - origin
    shared = np.empty(len(first))
    for start in range(0, len(first), PAIRS_PER_PASS):
        part = slice(start, start + PAIRS_PER_PASS)
        shared[part] = _intersection_areas(first[part], second[part])
    union = np.abs(signed_areas(first)) + np.abs(signed_areas(second)) - shared
    return np.clip(shared / np.maximum(union, 1e-12), 0, 1)


def upright_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The same for (..., 4) bounds, which broadcast."""
    (a, b, c, d), (e, f, g, h) = np.unstack(first, axis=-1), np.unstack(second, axis=-1)
    width, height = np.minimum(c, g) - np.maximum(a, e), np.minimum(d, h) - np.maximum(b, f)
    shared = np.maximum(width, 0) * np.maximum(height, 0)
    return shared / np.maximum((c - a) * (d - b) + (g - e) * (h - f) - shared, 1e-12)


def iou_matrix(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(N, 4) and (M, 4) bounds -> (N, M)."""
    return upright_iou(first[:, None], second[None])


def _intersection_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    # A polygon is the signed sum of the strips under its edges. Summed over all pairs of strips,
    # the intersection comes to half the signed area between each pair of edges: no clipping,
    # no sorting of vertices, and no special case for edges that coincide.
    left_a, right_a, slope_a, height_a, sign_a = (part[:, None] for part in _edges(first))
    left_b, right_b, slope_b, height_b, sign_b = _edges(second)
    left = np.maximum(left_a, left_b)
    width = np.maximum(np.minimum(right_a, right_b) - left, 0)
    gap_left = height_a + slope_a * (left - left_a) - height_b - slope_b * (left - left_b)
    gap_right = gap_left + (slope_a - slope_b) * width
    gaps = np.abs(gap_left) + np.abs(gap_right)
    crossing = 2 * np.minimum(gap_left * gap_right, 0) / (gaps + 1e-30)
    return np.abs((sign_a * sign_b * width * (gaps + crossing)).sum(axis=(0, 1))) / 4


def _edges(quads: np.ndarray) -> tuple[np.ndarray, ...]:
    """Left x, right x, slope, y at the left, and direction of each edge, all (4, N)."""
    x, y = np.ascontiguousarray(quads.T)
    next_x, next_y = x[[1, 2, 3, 0]], y[[1, 2, 3, 0]]
    run = next_x - x
    slope = (next_y - y) / np.where(run == 0, 1, run)
    start_y = np.where(run > 0, y, next_y)
    return np.minimum(x, next_x), np.maximum(x, next_x), slope, start_y, np.sign(run)
