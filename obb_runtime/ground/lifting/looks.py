"""What is known of one road user in one frame before it is lifted."""

from collections.abc import Sequence

import numpy as np

from obb_runtime.ground.lifting.bodies import BUS
from obb_runtime.structures import geometry

# An outline is measured by how far it reaches in each of these. A bare box gives every fourth.
DIRECTIONS = geometry.unit_vectors(np.arange(16) * np.pi / 8)
UPRIGHT = np.arange(len(DIRECTIONS)) % 4 == 0
# A side this near to the frame's edge may go on beyond it, in shares of the frame.
EDGE_SHARE = 0.005
SIZE_GROUPS = 3

LOOK = np.dtype(
    [
        ("frame", int),
        ("track", int),
        ("label", int),  # what it was taken for, among the bodies
        ("score", float),
        ("box", float, 4),
        ("reach", float, len(DIRECTIONS)),  # NaN where it is unknown
        ("is_cut", bool, len(DIRECTIONS)),  # by the frame or a nearer one, so it may reach further
        ("velocity", float, 2),  # pixels a second
        ("bearing", float),  # of its motion on screen
        ("bearing_error", float),  # infinite if it was not seen to move
    ]
)


def looks_in_frame(
    boxes: np.ndarray,
    outlines: Sequence[np.ndarray | None],
    hides: np.ndarray,
    size_wh: tuple[int, int],
) -> np.ndarray:
    """From (N, 4) boxes, each perhaps with a (K, 2) outline. Those in `hides` can cover others."""
    looks = np.zeros(len(boxes), LOOK)
    looks["box"], looks["bearing_error"] = boxes, np.inf
    margin = EDGE_SHARE * np.array(size_wh) + 1
    for row, (look, box, outline) in enumerate(zip(looks, boxes, outlines)):
        (x, y), (left, top, right, bottom) = (box[:2] + box[2:]) / 2, box
        middles = np.array([[right, y], [x, bottom], [left, y], [x, top]])
        points = middles if outline is None else outline
        tips = points[(points @ DIRECTIONS.T).argmax(axis=0)]
        look["reach"] = np.vecdot(tips, DIRECTIONS)
        if outline is None:
            look["reach"][~UPRIGHT] = np.nan
        nearer = boxes[hides & (boxes[:, 3] > bottom) & (np.arange(len(boxes)) != row)]
        is_covered = ((tips[:, None] > nearer[:, :2]) & (tips[:, None] < nearer[:, 2:])).all(axis=2)
        is_at_edge = ((tips < margin) | (tips > size_wh - margin)).any(axis=1)
        look["is_cut"] = is_at_edge | is_covered.any(axis=1)
    return looks


def centres_of(looks: np.ndarray) -> np.ndarray:
    return (looks["box"][:, :2] + looks["box"][:, 2:]) / 2


def sizes_of(looks: np.ndarray) -> np.ndarray:
    """The side of a square with the box's area."""
    return np.sqrt((looks["box"][:, 2:] - looks["box"][:, :2]).prod(axis=1))


def shifted(looks: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """A copy, moved by (N, 2) pixels."""
    looks = looks.copy()
    looks["box"] += np.tile(shifts, 2)
    looks["reach"] += shifts @ DIRECTIONS.T
    return looks


def tightened(looks: np.ndarray) -> np.ndarray:
    """A copy, whose bare boxes lose the margin that this detector leaves round such outlines."""
    looks, sizes = looks.copy(), sizes_of(looks)
    outlined = np.flatnonzero(are_outlined(looks))
    bare = np.flatnonzero(~are_outlined(looks) & (looks["label"] <= BUS))
    if len(outlined) < SIZE_GROUPS:
        return looks
    margins = looks["box"][:, [2, 3, 0, 1]] * (1, 1, -1, -1) - looks["reach"][:, UPRIGHT]
    groups = np.array_split(outlined[np.argsort(sizes[outlined])], SIZE_GROUPS)
    usual = np.array([np.median(np.c_[sizes[rows], margins[rows]], axis=0) for rows in groups])
    for direction, margin in zip(np.flatnonzero(UPRIGHT), usual.T[1:]):
        pixels = np.interp(sizes[bare], usual[:, 0], margin)
        looks["reach"][bare, direction] -= np.minimum(pixels, sizes[bare] / 8)
    return looks


def are_outlined(looks: np.ndarray) -> np.ndarray:
    return np.isfinite(looks["reach"][:, 1])
