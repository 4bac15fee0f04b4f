"""L1 to L3: the four sides as lines, whose crossings are the corners."""

import torch
from mmrotate.registry import TASK_UTILS
from torch import Tensor
from torch.nn import functional

from obb_plugins.models.task_modules.bfq_coders.base import BFQCoder, Reference, smooth_l1
from obb_plugins.models.task_modules.decoding import shorter_way

# Lines that meet at a smaller sine than this are treated as meeting at this one.
LEAST_SINE = 1e-4
# No corner is placed further outside its box than this many boxes.
FARTHEST = 4
# The box is widened by this share, so that a side along its edge still crosses it cleanly.
MARGIN = 0.01
# The corners of the unit box clockwise, so edge k (top, right, bottom, left) runs from k to k + 1.
UNIT_BOX = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))
# The mean error, in boxes, that choosing a wrong edge causes is about this much per nat.
EDGE_WEIGHT = 0.2
# An edge's code. Any value works for the round trip; the network learns logits.
CERTAIN = 10.0


@TASK_UTILS.register_module()
class LineCoder(BFQCoder):
    """L1: each side's outward normal, and its distance from the box's top-left in diagonals."""

    channels = 12
    loss_scale = 0.6

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        points = (faces - reference.boxes[:, None, :2]) / _diagonals(reference)
        return _lines(points, points.roll(-1, dims=1)).flatten(1)

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        corners = _corners(codes.reshape(-1, 4, 3))
        return reference.boxes[:, None, :2] + corners * _diagonals(reference)


@TASK_UTILS.register_module()
class EdgePointCoder(BFQCoder):
    """L2: where each side's line enters and leaves the box: an edge and a share of it (Eq. 6)."""

    channels = 40
    loss_scale = 0.35  # L3's, whose points these are
    needs_enclosing_box = True

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        edges, shares = _crossings(faces, reference)
        ratios = _from_smaller_end(edges, shares)[..., None]
        return torch.cat([CERTAIN * functional.one_hot(edges, 4), ratios], dim=2).flatten(1)

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        codes = codes.reshape(-1, 8, 5)
        edges = codes[..., :4].argmax(dim=2)
        return _faces(edges, _from_smaller_end(edges, codes[..., 4]), reference)

    def loss(self, codes: Tensor, faces: Tensor, reference: Reference) -> Tensor:
        codes, (edges, shares) = codes.reshape(-1, 8, 5), _crossings(faces, reference)
        choices = functional.cross_entropy(codes[..., :4].mT, edges, reduction="none").mean(dim=1)
        ratios = smooth_l1(codes[..., 4] - _from_smaller_end(edges, shares))
        return self.loss_scale * (ratios + EDGE_WEIGHT * choices)


@TASK_UTILS.register_module()
class PerimeterCoder(BFQCoder):
    """L3: the same points, as shares of the perimeter, clockwise from the top-left (Eq. 7).

    `turn` is the code for once round the box. At the paper's 1, one step of training can move a
    point so far round that the loss pulls it on to another turn, and the code never settles.
    """

    channels = 8
    loss_scale = 0.35
    needs_enclosing_box = True

    def __init__(self, turn: float = 1.0) -> None:
        self.turn = turn
        self.starting_code = turn / 2  # so that the jump between turns falls far from the face

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        (edges, shares), (starts, lengths) = _crossings(faces, reference), _perimeter(reference)
        return self.turn * (starts.gather(1, edges) + shares * lengths.gather(1, edges))

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        (starts, lengths), codes = _perimeter(reference), codes / self.turn % 1
        edges = (codes[..., None] >= starts[:, None, 1:]).sum(dim=2)
        shares = (codes - starts.gather(1, edges)) / lengths.gather(1, edges)
        return _faces(edges, shares, reference)

    def units(self, faces: Tensor, reference: Reference) -> float:
        return self.turn / 4

    def differences(self, codes: Tensor, wanted: Tensor) -> Tensor:
        return shorter_way(codes - wanted, self.turn)


def _diagonals(reference: Reference) -> Tensor:
    return reference.boxes_wh.norm(dim=1)[:, None, None]


def _lines(starts: Tensor, ends: Tensor) -> Tensor:
    """(cos, sin, rho) of the lines through points. The normal points out of a clockwise face."""
    along = functional.normalize(ends - starts, dim=2, eps=1e-6)
    normals = torch.stack([along[..., 1], -along[..., 0]], dim=2)
    return torch.cat([normals, (normals * starts).sum(dim=2, keepdim=True)], dim=2)


def _corners(lines: Tensor) -> Tensor:
    """(N, 4, 3) sides -> (N, 4, 2), corner k being where side k - 1 meets side k."""
    x, y, sine = torch.linalg.cross(lines[:, [3, 0, 1, 2]], lines).unbind(2)
    sine = sine.masked_fill(sine.abs() < LEAST_SINE, LEAST_SINE)
    return (torch.stack([x, y], dim=2) / -sine[..., None]).clamp(-FARTHEST, 1 + FARTHEST)


def _widened(reference: Reference) -> tuple[Tensor, Tensor]:
    sizes = reference.boxes_wh[:, None]
    return reference.boxes[:, None, :2] - MARGIN * sizes, (1 + 2 * MARGIN) * sizes


def _crossings(faces: Tensor, reference: Reference) -> tuple[Tensor, Tensor]:
    """(N, 8) edges, and shares of the way clockwise along them: entry, then exit, for each side."""
    origins, sizes = _widened(reference)
    starts = (faces - origins) / sizes
    steps = starts.roll(-1, dims=1) - starts
    steps = torch.where(steps.abs() < 1e-6, 1e-6, steps)
    low, high = -starts / steps, (1 - starts) / steps
    entries, exits = torch.minimum(low, high).amax(dim=2), torch.maximum(low, high).amin(dim=2)
    times = torch.stack([entries, exits], dim=2)
    points = starts[:, :, None] + times[..., None] * steps[:, :, None]
    x, y = points.flatten(1, 2).clamp(0, 1).unbind(2)
    edges = torch.stack([y, 1 - x, 1 - y, x], dim=2).argmin(dim=2)
    return edges, torch.stack([x, y, 1 - x, 1 - y], dim=2).gather(2, edges[..., None])[..., 0]


def _faces(edges: Tensor, shares: Tensor, reference: Reference) -> Tensor:
    """Undoes `_crossings`."""
    box, (origins, sizes) = shares.new_tensor(UNIT_BOX), _widened(reference)
    points = torch.lerp(box[edges], box[(edges + 1) % 4], shares[..., None])
    return origins + _corners(_lines(points[:, ::2], points[:, 1::2])) * sizes


def _from_smaller_end(edges: Tensor, shares: Tensor) -> Tensor:
    """Clockwise shares to Eq. 6's, which run left to right and top to bottom, or back again."""
    return torch.where(edges >= 2, 1 - shares, shares)


def _perimeter(reference: Reference) -> tuple[Tensor, Tensor]:
    """(N, 4) where each edge starts and how long it is, in perimeters."""
    lengths = functional.normalize(reference.boxes_wh.repeat(1, 2), p=1, dim=1)
    return lengths.cumsum(dim=1) - lengths, lengths
