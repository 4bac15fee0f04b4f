"""Ordered quadrilaterals, and the conventions of the whole project.

Pixels run x right and y down, from the top-left corner of the top-left pixel. A quad is a (4, 2)
array of corners, clockwise on screen: front-left, front-right, rear-right, rear-left. Its heading
points from its centre to the middle of edge 0-1, in radians in (-pi, pi], clockwise from +x.
A box is (cx, cy, length, width, heading), with the length along the heading.
"""

import numpy as np

# The corner order that keeps the front edge and reverses the winding.
MIRRORED = [1, 0, 3, 2]
# Each corner, in lengths ahead of the centre and widths to its right.
CORNER_STEPS = ((0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5))


def axes(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 2) vectors from the middle of the rear edge to the middle of the front."""
    return (quads[:, 0] + quads[:, 1] - quads[:, 2] - quads[:, 3]) / 2


def headings(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N,) radians."""
    axis = axes(quads)
    return np.arctan2(axis[:, 1] + 0.0, axis[:, 0])  # adding zero turns -0, which gives -pi, to +0


def angles_between(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The smaller angle between two directions, in [0, pi]."""
    return np.abs((first - second + np.pi) % (2 * np.pi) - np.pi)


def signed_areas(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N,) areas, positive when the corners run clockwise on screen."""
    first, second = quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1]
    return (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]) / 2


def edge_lengths(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 4) lengths of the front, right, rear and left edges."""
    return np.linalg.norm(np.roll(quads, -1, axis=1) - quads, axis=2)


def bounds(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 4) upright (xmin, ymin, xmax, ymax)."""
    a, b, c, d = quads.transpose(1, 0, 2)  # several times quicker than reducing a short axis
    low = np.minimum(np.minimum(a, b), np.minimum(c, d))
    high = np.maximum(np.maximum(a, b), np.maximum(c, d))
    return np.concatenate([low, high], axis=1)


def quads_from_bounds(upright: np.ndarray) -> np.ndarray:
    """(N, 4) -> (N, 4, 2), clockwise from the top-left. `bounds` undoes it."""
    return upright[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]


def shares_inside(inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    """(N, 4) and (M, 4) bounds -> (N, M) share of each inner area that lies in each outer one."""
    sides = np.minimum(inner[:, None, 2:], outer[:, 2:]) - np.maximum(
        inner[:, None, :2], outer[:, :2]
    )
    areas = (inner[:, 2:] - inner[:, :2]).prod(axis=1, keepdims=True)
    return sides.clip(min=0).prod(axis=2) / np.maximum(areas, 1e-12)


def centres(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 2)."""
    return (quads[:, 0] + quads[:, 1] + quads[:, 2] + quads[:, 3]) / 4


def clockwise(quads: np.ndarray) -> np.ndarray:
    """The same quads with the same front edges, all wound clockwise."""
    return np.where((signed_areas(quads) < 0)[:, None, None], quads[:, MIRRORED], quads)


def quads_from_boxes(boxes: np.ndarray) -> np.ndarray:
    """(N, 5) -> (N, 4, 2). `boxes_from_quads` undoes it."""
    cos, sin = np.cos(boxes[:, 4]), np.sin(boxes[:, 4])
    ahead = np.stack([cos, sin], axis=1) * boxes[:, 2:3]
    right = np.stack([-sin, cos], axis=1) * boxes[:, 3:4]
    return np.array(CORNER_STEPS, cos.dtype) @ np.stack([ahead, right], axis=1) + boxes[:, None, :2]


def boxes_from_quads(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 5) rectangles with each quad's centre, heading, length and area."""
    lengths = np.linalg.norm(axes(quads), axis=1)
    widths = np.abs(signed_areas(quads)) / np.maximum(lengths, 1e-12)
    return np.column_stack([centres(quads), lengths, widths, headings(quads)])


def lengthwise_boxes(quads: np.ndarray, has_front: np.ndarray) -> np.ndarray:
    """`boxes_from_quads`, but where there is no front, the longer side is the length."""
    is_sideways = ~has_front & ~first_edge_is_short(quads)
    return boxes_from_quads(np.where(is_sideways[:, None, None], np.roll(quads, 1, axis=1), quads))


def unit_vectors(angles: np.ndarray) -> np.ndarray:
    """(N,) radians -> (N, 2)."""
    return np.column_stack([np.cos(angles), np.sin(angles)])


def along_and_across(vectors: np.ndarray, angles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The parts of (..., N, 2) vectors along (N,) directions, and a quarter turn on from them."""
    cos, sin, x, y = np.cos(angles), np.sin(angles), vectors[..., 0], vectors[..., 1]
    return x * cos + y * sin, y * cos - x * sin


def transform_points(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Apply a 2x3 affine matrix or a 3x3 homography to (..., 2) points."""
    moved = points.reshape(-1, 2) @ matrix[:, :2].T + matrix[:, 2]
    if len(matrix) == 3:
        moved = moved[:, :2] / moved[:, 2:]
    return moved.reshape(points.shape)


def transform_quads(quads: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Move quads by an affine matrix. A mirror swaps left and right corners, but not the front."""
    moved = transform_points(quads, matrix).astype(quads.dtype)
    mirrors = matrix[0, 0] * matrix[1, 1] < matrix[0, 1] * matrix[1, 0]
    return moved[:, MIRRORED] if mirrors else moved


def transform_bounds(upright: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return bounds(transform_quads(quads_from_bounds(upright), matrix))


def scale_and_shift(scale: float = 1.0, x: float = 0.0, y: float = 0.0) -> np.ndarray:
    """The 2x3 matrix that scales about the origin and then shifts."""
    return np.array([[scale, 0.0, x], [0.0, scale, y]])


def scaled_size(size_wh: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(round(size_wh[0] * scale), 1), max(round(size_wh[1] * scale), 1)


def first_edge_is_short(quads: np.ndarray) -> np.ndarray:
    """Opposite edges count together, since a labelled quad is seldom a true rectangle."""
    front, right, rear, left = edge_lengths(quads).T
    return front + rear < right + left
